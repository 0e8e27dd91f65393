"""Bragging: rounds of play among a mixed crowd, each followed by a refit of every network."""

from concurrent.futures import Executor
from copy import deepcopy
from functools import partial

import numpy as np

from engines.bragging.advice.claims import Audience, Evidence, Exposure, Showing, Truth
from engines.bragging.advice.decision import Networks
from engines.bragging.advice.opponents import Habits, Setting
from engines.bragging.advice.outlook import Following, Record, Rivals, Sequel
from engines.bragging.advice.shapes import Shape
from scripts.fit.bragging_games import Course, Examples, Sort, examples_of
from scripts.fit.training import FIRST_SEED, Array, Model, save

# Each network's inputs, before the `Setting`, and its hidden units.
LAYOUTS = {
    "skill": ((Habits,), 12),
    "lie": ((Showing, Evidence), 48),
    "challenge": ((Showing, Audience, Exposure), 32),
    "rival": ((Truth, Audience, Showing, Evidence), 24),
    "win": ((Shape, Following, Sequel, Rivals, Record), 64),
}
ROUNDS = 60
GAMES_A_ROUND = {Sort.CROWD: 180, Sort.PLAIN: 120, Sort.PROBE: 500}
SETTLING_ROUNDS = 3
_SETTLING_GAMES = 600
_RECENT = 3000
_STEPS = 1200
# How far an outlook's target leans on what really followed, against the estimate for the next outlook.
_LAMBDA = 0.92


def unfitted() -> dict[str, Model]:
    return {
        name: Model([field for part in (*parts, Setting) for field in part._fields], units)
        for name, (parts, units) in LAYOUTS.items()
    }


def _targets(estimates: Array, ends: Array) -> Array:
    targets = ends.tolist()
    chances = estimates.tolist()
    for at in np.flatnonzero(np.isnan(ends))[::-1].tolist():
        targets[at] = _LAMBDA * targets[at + 1] + (1 - _LAMBDA) * chances[at + 1]
    return np.array(targets, np.float32)


def _attention(inputs: dict[str, Array]) -> Array:
    """How often to show each outlook. The rare ones would be given up for a closer fit to the common."""
    is_waiting_to_go_out = (inputs["out_on_a_lead"] > 0) & (inputs["passed"] > 0)
    has_large_pile = inputs["pile"] + inputs["taken"] > 0.5
    times: Array = (1 + 4 * is_waiting_to_go_out) * (1 + 2 * has_large_pile)
    return times


def _fit_winning(model: Model, courses: list[Course], rate: float) -> None:
    outlooks = np.vstack([course.outlooks for course in courses])
    ends = np.concatenate([course.ends for course in courses])
    targets = _targets(model.predict(outlooks), ends)
    rows = np.repeat(np.arange(len(outlooks)), _attention(dict(zip(model.inputs, outlooks.T, strict=True))))
    model.train(outlooks[rows], targets[rows], 6 * _STEPS, 3 * rate)


def refit(models: dict[str, Model], games: dict[Sort, list[Examples]], rate: float) -> None:
    # The chances are shown to people who play the bots, so they must hold above all in the latest plain games.
    recent = games[Sort.CROWD][-_RECENT:] + 3 * games[Sort.PLAIN][-_RECENT:]
    for name, model in models.items():
        if name == "win":
            _fit_winning(model, [course for kept in games.values() for game in kept for course in game.courses], rate)
        else:
            rows = np.vstack([game.rows[name] for game in recent if name in game.rows])
            model.train(rows[:, :-1], rows[:, -1], _STEPS, rate)


def _networks(models: dict[str, Model]) -> Networks:
    return Networks(**{name: model.network() for name, model in models.items()})


def play_round(pool: Executor, models: dict[str, Model], games: dict[Sort, list[Examples]], number: int) -> None:
    networks = _networks(models)
    first = FIRST_SEED + number * sum(GAMES_A_ROUND.values())
    for sort, count in GAMES_A_ROUND.items():
        games[sort] += pool.map(partial(examples_of, networks, sort), range(first, first + count), chunksize=20)
        first += count
        # The first rounds are played badly, and are soon forgotten.
        del games[sort][: -count * (number // 2 + 1)]
    # The bots answer each change in the estimates, so the changes must die away for the two to agree.
    refit(models, games, rate=0.01 * 0.93**number)


def settle(pool: Executor, models: dict[str, Model], games: dict[Sort, list[Examples]], number: int) -> None:
    """Small steps, on fresh plain games, so that the chances hold for the bots as they now play."""
    first = FIRST_SEED + ROUNDS * sum(GAMES_A_ROUND.values()) + number * _SETTLING_GAMES
    plain = partial(examples_of, _networks(models), Sort.PLAIN)
    games[Sort.PLAIN] += pool.map(plain, range(first, first + _SETTLING_GAMES), chunksize=20)
    del games[Sort.PLAIN][: -4 * _SETTLING_GAMES]
    refit(models, games, rate=0.0002)


def average(models: dict[str, Model], earlier: dict[str, Model]) -> None:
    """The bots overshoot in answering one another, and the truth lies between one fit and the next."""
    for name, model in models.items():
        model.hidden = (model.hidden + earlier[name].hidden) / 2
        model.last = (model.last + earlier[name].last) / 2


def temper(model: Model) -> None:
    """The best of many estimates runs high, so the log odds are drawn in, by as much as bench.calibration showed."""
    model.last *= 0.94
    model.last[-1] -= 0.13


def fit(pool: Executor) -> None:
    models = unfitted()
    games: dict[Sort, list[Examples]] = {sort: [] for sort in Sort}
    for number in range(ROUNDS):
        play_round(pool, models, games, number)
        save("bragging", models)
        print(f"round {number + 1} of {ROUNDS}", flush=True)
    unsettled = deepcopy(models)
    for number in range(SETTLING_ROUNDS):
        settle(pool, models, games, number)
    average(models, unsettled)
    temper(models["win"])
    save("bragging", models)

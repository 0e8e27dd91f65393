"""Bragging: rounds of self-play among a mixed crowd, each followed by a refit of all three networks."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from bench.recipes import Recipe
from engines import load_game
from engines.arena import player_for
from engines.bragging.advice.opponents import Claim, Exposure, TableRead
from engines.bragging.advice.outlook import Outlook
from engines.bragging.advice.weighing import BraggingStrategy
from engines.bragging.rules import judges
from engines.bragging.rules.moves import CHALLENGE_MOVE
from engines.core.advice.outcomes import Weighed
from engines.core.advice.strategy import Level, pick_loosely
from engines.core.play.bots import Player, step
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from engines.core.verdict import Move
from scripts.fit.training import FIRST_SEED, Array, Model, save

ROUNDS = 35
GAMES_A_ROUND = 500
ROUNDS_REMEMBERED = 14
GAMES_AMONG_LEVELS = 2500
_CROWD_KEPT = 300
_LONGEST_GAME = 300
_AT_RANDOM = 0.04
# How far an outlook's target leans on the game's real outcome, against the estimate for the next outlook.
_LAMBDA = 0.85
Seating = Callable[[Any, BraggingStrategy, SeededRandom], list[Player]]


class Examples(NamedTuple):
    """A row of `claims` or `exposures` ends in what happened. A course is one seat's outlooks, and whether it won."""

    claims: Array
    exposures: Array
    courses: list[tuple[Array, bool | None]]


class Learner:
    """Plays one seat, and keeps the outlook that each of its moves led to."""

    def __init__(self, strategy: BraggingStrategy, looseness: float) -> None:
        self.strategy = strategy
        self.looseness = looseness
        self.outlooks: list[Sequence[float]] = []
        self.chosen: Weighed | None = None

    def __call__(self, position: Any, verbs: list[str], rng: SeededRandom) -> Move:
        ranked = self.strategy.rank(position, verbs)
        self.chosen = rng.pick(ranked) if rng.chance(_AT_RANDOM) else pick_loosely(ranked, self.looseness, rng)
        return self.chosen.move

    def settle(self, seat: int, challenger: int | None, was_lie: bool) -> None:
        chosen = self.chosen
        self.chosen = None
        if chosen is None or (chosen.move == CHALLENGE_MOVE and challenger != seat):
            return
        is_so = was_lie if chosen.move == CHALLENGE_MOVE else bool(chosen.move.cards and challenger)
        found = chosen.figures.if_so if is_so else chosen.figures.if_not
        if found:
            self.outlooks.append(found)


def _crowd(table: Any, strategy: BraggingStrategy, rng: SeededRandom) -> list[Player]:
    def learner() -> Player:
        return Learner(strategy, rng.pick((0.3, 0.6, 1.2)))

    def recipe(seat: int) -> Player:
        lies = rng.pick(("always", "stuck", "never"))
        challenges = rng.pick((0, 0, 0, 0.2, 0.5, 1))
        return player_for(table, seat, Recipe(lies, rng.between(1, 4), challenges, rng.chance()))

    seats = range(1, table.players + 1)
    sort = rng.fraction()
    players = [learner() for _ in seats]
    if sort < 0.25:
        players = [player_for(table, seat, "easy") for seat in seats]
        players[rng.pick(seats) - 1] = learner()
    elif sort < 0.7 and table.house == table.game.default_house:
        for seat in rng.shuffled(seats)[: rng.pick((1, 1, 1, 2))]:
            players[seat - 1] = recipe(seat) if rng.chance(0.85) else player_for(table, seat, "easy")
    return players


def _levels(table: Any, strategy: BraggingStrategy, rng: SeededRandom) -> list[Player]:
    return [partial(strategy.choose, rng.pick(list(Level))) for _ in range(table.players)]


def _game(models: dict[str, Model], seating: Seating, seed: int) -> Examples:
    game = load_game("bragging")
    rng = SeededRandom(seed, "crowd")
    # Of every eight games, one has random house rules, and that one and one more a random number of players.
    house = {name: rng.pick(option.choices) for name, option in game.options.items() if seed % 8 == 0}
    seats = rng.between(3, 7) if seed % 8 < 2 else 4
    table: Any = game.table(Setup(game.read_house(dict(house)), seats, seed))
    players = seating(table, BraggingStrategy(**models), rng)
    learners = {seat: player for seat, player in enumerate(players, 1) if isinstance(player, Learner)}
    claims = []
    exposures = []
    while not table.finished and len(table.lines) < _LONGEST_GAME:
        seat = table.waiting[0]
        read = TableRead(table.position(seat))
        step(table, players[seat - 1])
        challenger = None
        was_lie = False
        if table.claiming:
            was_lie = judges.lie(read.position._replace(last=table.state.last, rank=table.state.rank)).answer
            exposure = read.exposure(table.state.rank, table.state.last.size)
            claims.append((*TableRead(table.position(rng.pick(read.others))).claim(), was_lie))
            while table.claiming:
                step(table, players[table.waiting[0] - 1])
            challenger = next(iter(table.state.claims), None)
            exposures.append((*exposure, challenger is not None))
        for other, learner in learners.items():
            learner.settle(other, challenger, was_lie)
    courses = [
        (np.array(learner.outlooks, np.float32), table.winner == seat if table.finished else None)
        for seat, learner in learners.items()
        if learner.outlooks
    ]
    return Examples(np.array(claims, np.float32), np.array(exposures, np.float32), courses)


def _targets(estimates: Array, courses: list[tuple[Array, bool | None]]) -> Array:
    targets = [0.0] * len(estimates)
    chances = estimates.tolist()
    end = 0
    for outlooks, won in courses:
        start = end
        end += len(outlooks)
        later = chances[end - 1] if won is None else float(won)
        for at in reversed(range(start, end)):
            targets[at] = later
            later = _LAMBDA * later + (1 - _LAMBDA) * chances[at]
    return np.array(targets)


def _calibrate(pool: Executor, models: dict[str, Model], games: list[Examples]) -> None:
    """The chance of a lie is shown to people who play the finished bots, so it must hold among those too."""
    games = games[-_CROWD_KEPT:]
    # The bots change with the estimate that they use, so it is fitted twice.
    for number in range(2):
        first = FIRST_SEED + ROUNDS * GAMES_A_ROUND + number * GAMES_AMONG_LEVELS
        games += pool.map(partial(_game, models, _levels), range(first, first + GAMES_AMONG_LEVELS), chunksize=10)
        claims = np.vstack([game.claims for game in games])
        models["lie"] = Model(Claim._fields, units=48)
        models["lie"].train(claims[:, :-1], claims[:, -1], steps=30000, rate=0.006)
    save("bragging", models)


def fit(pool: Executor) -> None:
    models = {
        "lie": Model(Claim._fields, units=16),
        "challenge": Model(Exposure._fields, units=12),
        "win": Model(Outlook._fields, units=32),
    }
    games: list[Examples] = []
    for number in range(ROUNDS):
        first = FIRST_SEED + number * GAMES_A_ROUND
        games += pool.map(partial(_game, models, _crowd), range(first, first + GAMES_A_ROUND), chunksize=10)
        # The first rounds are played badly, and are soon forgotten.
        rounds_kept = min(number // 2 + 1, ROUNDS_REMEMBERED)
        games = games[-GAMES_A_ROUND * rounds_kept :]
        rate = 0.01 if number < ROUNDS // 3 else 0.004
        claims = np.vstack([game.claims for game in games])
        exposures = np.vstack([game.exposures for game in games])
        for name, rows in (("lie", claims), ("challenge", exposures)):
            models[name].train(rows[:, :-1], rows[:, -1], steps=2500, rate=rate)
        courses = [course for game in games for course in game.courses]
        outlooks = np.vstack([rows for rows, _ in courses])
        for _ in range(2):
            targets = _targets(models["win"].predict(outlooks), courses)
            models["win"].train(outlooks, targets, steps=3000, rate=rate)
        save("bragging", models)
        shares = f"{claims[:, -1].mean():.0%} lies, {exposures[:, -1].mean():.0%} challenged"
        print(f"round {number + 1}: {len(claims) / len(games):.0f} plays a game, {shares}", flush=True)
    _calibrate(pool, models, games)

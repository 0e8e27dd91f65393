"""Sichuan: rounds of play among a mixed crowd, each followed by a refit of both networks."""

from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from typing import Any

import numpy as np

from engines import load_game
from engines.core.advice.strategy import Level, pick_loosely
from engines.core.play.bots import Player, step
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from engines.core.verdict import Move
from engines.sichuan.advice.opponents import Appetite
from engines.sichuan.advice.outlook import Outlook
from engines.sichuan.advice.weighing import SichuanStrategy
from engines.sichuan.rules.cards import OTHER_SIDE
from engines.sichuan.rules.holding import Holding
from scripts.fit.training import FIRST_SEED, Array, Model, save

GAMES_BY_ROUND = (1000, 2000, 5000, 8000, 8000)
_LOOSENESS = 1.5
_MOST_SEATS = 7


def _game(models: dict[str, Model], seed: int) -> tuple[Array, Array]:
    game = load_game("sichuan")
    rng = SeededRandom(seed, "crowd")
    strategy = SichuanStrategy(**models)
    seats = rng.between(2, _MOST_SEATS) if seed % 5 == 0 else 4
    table: Any = game.table(Setup(game.default_house, seats, seed))
    appetites: list[tuple[float, ...]] = []
    outlooks: list[tuple[int, Sequence[float]]] = []

    def learner(position: Any, verbs: list[str], luck: SeededRandom) -> Move:
        chosen = pick_loosely(strategy.rank(position), _LOOSENESS, luck)
        read = chosen.figures.read
        if chosen.figures.outlook and not position.stolen:
            outlooks.append((position.seat, chosen.figures.outlook))
        for seat in read.eaters:
            player = table.state.seats[seat]
            side = rng.pick(list(OTHER_SIDE))
            is_wanted = Holding((*player.hand, *player.checked)).lead(OTHER_SIDE[side]) > 0
            appetites.append((*read.appetite(seat, side), is_wanted))
        return chosen.move

    easy = partial(strategy.choose, Level.EASY)
    players: list[Player] = [learner if rng.chance(0.8) else easy for _ in range(_MOST_SEATS)]
    while not table.finished:
        step(table, players[(table.waiting or [1])[0] - 1])
    outcomes = [(*found, table.winner == seat) for seat, found in outlooks]
    return (
        np.array(appetites, np.float32).reshape(-1, len(Appetite._fields) + 1),
        np.array(outcomes, np.float32).reshape(-1, len(Outlook._fields) + 1),
    )


def fit(pool: Executor) -> None:
    models = {"wants": Model(Appetite._fields, units=6), "win": Model(Outlook._fields, units=8)}
    first = FIRST_SEED
    games: list[tuple[Array, Array]] = []
    for number, count in enumerate(GAMES_BY_ROUND):
        # The first rounds' outlooks rest on estimates of the others' wants that were not yet fitted.
        if number <= 2:
            games = []
        games += pool.map(partial(_game, models), range(first, first + count), chunksize=20)
        first += count
        for at, model in enumerate(models.values()):
            rows = np.vstack([game[at] for game in games])
            model.train(rows[:, :-1], rows[:, -1], steps=8000, decay=1e-4)
        save("sichuan", models)
        print(f"round {number + 1}: {len(rows)} outlooks", flush=True)

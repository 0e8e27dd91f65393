"""Changchun: which tiles the ready players were waiting on, in easy bots' games."""

from concurrent.futures import Executor
from typing import Any

import numpy as np

from engines import load_game
from engines.changchun.advice.danger import Signs, signs, threats, unseen_counts
from engines.changchun.advice.stakes import fans_by_wait
from engines.changchun.play.state import Phase
from engines.changchun.rules.hands.tiles import in_order
from engines.core.play.bots import step
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from scripts.fit import changchun_worths
from scripts.fit.training import FIRST_SEED, Array, Model, save

GAMES = 1500
_HOUSES: tuple[dict[str, Any], ...] = ({}, {}, {}, {}, {}, {"minimum": "no"}, {"declare": "no"})


def _examples(table: Any) -> list[tuple[float, ...]]:
    position = table.position(table.waiting[0])
    unseen = unseen_counts(position)
    return [
        (*signs(position, seen, tile, unseen), tile in fans_by_wait(table.state.seats[seat].hand, table.house))
        for seat, seen in threats(position).items()
        for tile in in_order(set(position.whole.tiles))
        if tile not in seen.let_go
    ]


def _game(seed: int) -> Array:
    game = load_game("changchun")
    rng = SeededRandom(seed, "crowd")
    table = game.table(Setup(game.read_house(rng.pick(_HOUSES)), 4, seed))
    rows: list[tuple[float, ...]] = []
    while not table.finished:
        if table.state.phase is Phase.TURN and (table.house.declare or rng.chance(0.2)):
            rows += _examples(table)
        step(table)
    return np.array(rows, np.float32).reshape(-1, len(Signs._fields) + 1)


def fit(pool: Executor) -> None:
    model = Model(Signs._fields, units=10)
    rows = np.vstack(list(pool.map(_game, range(FIRST_SEED, FIRST_SEED + GAMES), chunksize=10)))
    model.train(rows[:, :-1], rows[:, -1], steps=12000, decay=3e-5)
    save("changchun", {"waits_on": model})
    print(f"{len(rows)} tiles, {rows[:, -1].mean():.1%} of them waits")
    changchun_worths.fit()

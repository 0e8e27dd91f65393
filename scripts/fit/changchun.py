"""Changchun: which tiles the ready players were waiting on, in games among a mixed crowd."""

from concurrent.futures import Executor
from functools import partial
from typing import Any

import numpy as np

from engines import load_game
from engines.changchun.state import Phase
from engines.changchun.strategy.danger import Signs, signs, threats, unseen_counts
from engines.changchun.strategy.stakes import fans_by_wait
from engines.changchun.strategy.weighing import ChangchunStrategy
from engines.changchun.tiles import in_order
from engines.core.bots import step
from engines.core.seeded import SeededRandom
from engines.core.state import Setup
from engines.core.strategy import Level
from scripts.fit.training import FIRST_SEED, Array, Model, save

GAMES_BY_ROUND = (1500, 3000)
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


def _game(model: Model, strong_share: float, seed: int) -> Array:
    game, rng, strategy = load_game("changchun"), SeededRandom(seed, "crowd"), ChangchunStrategy(model)
    table = game.table(Setup(game.read_house(rng.pick(_HOUSES)), 4, seed))
    players = [partial(strategy.choose, Level.STRONG if rng.chance(strong_share) else Level.EASY) for _ in range(4)]
    rows: list[tuple[float, ...]] = []
    while not table.finished:
        if table.state.phase is Phase.TURN and (table.house.declare or rng.chance(0.2)):
            rows += _examples(table)
        step(table, players[(table.waiting or [1])[0] - 1])
    return np.array(rows, np.float32).reshape(-1, len(Signs._fields) + 1)


def fit(pool: Executor) -> None:
    """The first round is played by easy bots alone, since the strong one needs what is being fitted."""
    model, first = Model(Signs._fields, 10), FIRST_SEED
    games: list[Array] = []
    for number, count in enumerate(GAMES_BY_ROUND):
        games += pool.map(partial(_game, model, 0.3 * number), range(first, first + count), chunksize=10)
        first += count
        rows = np.vstack(games)
        model.train(rows[:, :-1], rows[:, -1], 12000, decay=3e-5)
        save("changchun", {"waits_on": model})
        print(f"round {number + 1}: {len(rows)} tiles, {rows[:, -1].mean():.1%} of them waits", flush=True)

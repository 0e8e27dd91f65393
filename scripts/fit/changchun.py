"""Changchun: what the ready players were waiting on, and where the unseen tiles were, in easy bots' games."""

from collections import Counter
from concurrent.futures import Executor
from typing import Any, NamedTuple

import numpy as np

from engines import load_game
from engines.changchun.advice.ahead.supply import ROUNDS_WATCHED, Clues, clues
from engines.changchun.advice.danger import Signs, signs, threats, unseen_counts
from engines.changchun.advice.stakes import fans_by_wait
from engines.changchun.play.state import Phase
from engines.changchun.play.table import DISCARDING
from engines.changchun.rules.hands.tiles import KINDS, in_order
from engines.changchun.rules.position import PLAYERS, Position
from engines.core.play.bots import step
from engines.core.play.state import Line, Setup
from engines.core.seeded import SeededRandom
from scripts.fit.training import FIRST_SEED, Array, Model, save

GAMES = 1500
_HOUSES: tuple[dict[str, Any], ...] = ({}, {}, {}, {}, {}, {"minimum": "no"}, {"declare": "no"})
_INPUTS = {"waits_on": Signs._fields, "in_wall": Clues._fields, "is_thrown": Clues._fields}
_UNITS = {"waits_on": 10, "in_wall": 6, "is_thrown": 6}
# The turns of one game are much alike, so only some are used.
_SHARE_USED = 0.2

Rows = list[tuple[float, ...]]


class Turn(NamedTuple):
    position: Position
    wall: Counter[str]
    lines_so_far: int


def _waits(table: Any, position: Position) -> Rows:
    unseen = unseen_counts(position)
    return [
        (*signs(position, seen, tile, unseen), tile in fans_by_wait(table.state.seats[seat].hand, table.house))
        for seat, seen in threats(position).items()
        for tile in in_order(set(position.whole.tiles))
        if tile not in seen.let_go
    ]


def _shares_of_copies(position: Position, counts: Counter[str]) -> Rows:
    """A row for each unseen copy."""
    rows: Rows = []
    for tile, read, unseen in zip(KINDS, clues(position), unseen_counts(position), strict=True):
        rows += [(*read, min(counts[tile] / unseen, 1)) for _ in range(unseen)]
    return rows


def _thrown_after(turn: Turn, lines: list[Line]) -> Counter[str]:
    later = lines[turn.lines_so_far :]
    discards = [line for line in later if line.move.verb in DISCARDING and line.seat != turn.position.seat]
    return Counter(line.move.cards[0] for line in discards[: ROUNDS_WATCHED * (PLAYERS - 1)])


def _game(seed: int) -> dict[str, Array]:
    game = load_game("changchun")
    rng = SeededRandom(seed, "crowd")
    table: Any = game.table(Setup(game.read_house(rng.pick(_HOUSES)), PLAYERS, seed))
    rows: dict[str, Rows] = {name: [] for name in _INPUTS}
    turns = []
    while not table.finished:
        if table.state.phase is Phase.TURN:
            position = table.position(table.waiting[0])
            is_used = rng.chance(_SHARE_USED)
            if is_used or table.house.declare:
                rows["waits_on"] += _waits(table, position)
            if is_used:
                turns.append(Turn(position, Counter(table.state.wall.tiles()), len(table.lines)))
        step(table)
    for turn in turns:
        rows["in_wall"] += _shares_of_copies(turn.position, turn.wall)
        rows["is_thrown"] += _shares_of_copies(turn.position, _thrown_after(turn, table.lines))
    return {name: np.array(rows[name], np.float32).reshape(-1, len(inputs) + 1) for name, inputs in _INPUTS.items()}


def fit(pool: Executor) -> None:
    games = list(pool.map(_game, range(FIRST_SEED, FIRST_SEED + GAMES), chunksize=10))
    models = {name: Model(inputs, _UNITS[name]) for name, inputs in _INPUTS.items()}
    for name, model in models.items():
        rows = np.vstack([game[name] for game in games])
        model.train(rows[:, :-1], rows[:, -1], steps=12000, decay=3e-5)
        print(f"{name}: {len(rows)} cases, of which {rows[:, -1].mean():.1%} came true")
    save("changchun", models)

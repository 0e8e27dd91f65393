"""Playing a table's seats."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from engines.core.advice.strategy import Level
from engines.core.game import Game
from engines.core.play.table import Table
from engines.core.seeded import SeededRandom
from engines.core.verdict import Move

# From a seat's position, and the verbs that it may use, to its move.
Player: TypeAlias = Callable[[Any, list[str], SeededRandom], Move]


def bot(game: Game[Any], level: Level) -> Player:
    return partial(game.strategy().choose, level)


def rng_for(table: Table[Any], seat: int) -> SeededRandom:
    """The same moment always gets the same luck, so that undoing or resuming changes nothing."""
    return SeededRandom(table.setup.seed or 0, "bot", len(table.events), seat)


def step(table: Table[Any], player: Player | None = None) -> None:
    """Turn up the card that is due, or let the next waiting seat move, by default as the easy bot."""
    if table.due:
        table.turn_up()
        return
    seat = table.waiting[0]
    idle = table.idle_move(seat)
    position = table.position(seat)
    rulings = [ruling for ruling in table.game.rulings(position) if ruling.legal]
    if [ruling.move for ruling in rulings] == [idle]:
        table.play(seat, rulings[0], written=False)
        return
    verbs = table.verbs([ruling.move for ruling in rulings])
    move = (player or bot(table.game, Level.EASY))(position, verbs, rng_for(table, seat))
    if table.claiming and idle and not table.expects(move):
        move = idle
    ruling = table.judge(seat, move)
    if not ruling.legal:
        raise RuntimeError(f"seat {seat} chose an illegal move: {ruling}")
    table.play(seat, ruling)

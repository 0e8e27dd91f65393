"""Playing a table's seats by the game's own advice."""

from collections.abc import Callable
from typing import Any, TypeAlias

from engines.core.seeded import SeededRandom
from engines.core.table import Table, has_choice
from engines.core.verdict import Move

Player: TypeAlias = Callable[[Any, SeededRandom], Move]


def rng_for(table: Table[Any], seat: int) -> SeededRandom:
    """The same moment always gets the same luck, so that undoing or resuming changes nothing."""
    return SeededRandom(table.setup.seed or 0, "bot", len(table.events), seat)


def step(table: Table[Any], player: Player | None = None) -> None:
    """Turn up the card that is due, or let the next waiting seat move. A player sees only its position."""
    if table.due:
        table.turn_up()
        return
    seat = table.waiting[0]
    idle = table.idle_move(seat)
    if idle and not has_choice(table, seat):
        table.play(seat, table.judge(seat, idle), written=False)
        return
    position, rng = table.position(seat), rng_for(table, seat)
    move = player(position, rng) if player else table.game.advise(position, rng)[0]
    if table.claiming and idle and not table.expects(move):
        move = idle
    ruling = table.judge(seat, move)
    if not ruling.legal:
        raise RuntimeError(f"seat {seat} chose an illegal move: {ruling}")
    table.play(seat, ruling)

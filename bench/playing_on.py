"""What a move comes to, when the game is played out after it."""

from collections.abc import Sequence
from typing import Any

from bench.luck import reshuffled, stakes_without_luck
from engines.arena import play_out
from engines.core.advice.strategy import Unit
from engines.core.play.bots import Player, step
from engines.core.play.table import Table
from engines.core.seeded import SeededRandom
from engines.core.verdict import Move


def result_after(table: Table[Any], move: Move, players: Sequence[Player], repeat: int = 0) -> float:
    """For the seat that is to move, in its game's unit. The table is used up."""
    seat = table.waiting[0]
    is_for_stakes = table.game.strategy().unit is Unit.STAKES
    if is_for_stakes and repeat:
        table = reshuffled(table, SeededRandom(table.setup.seed or 0, "wall", repeat))
    step(table, lambda position, verbs, rng: move)
    if is_for_stakes:
        return stakes_without_luck(table, players)[seat - 1]
    play_out(table, players)
    return 100.0 if table.winner == seat else 0.0

"""Reading a move that is typed at the table."""

from typing import Any

from engines.core.facts import Ambiguous
from engines.core.game import Game
from engines.core.verdict import Move


def read_move_at(game: Game[Any], position: Any, text: str) -> Move:
    """Cards alone are a move only on the person's own turn. At any other time they are a slip, not a foul."""
    move = game.read_move(text)
    if game.speech.has_verb(text):
        return move
    if all(ruling.move.verb != move.verb for ruling in game.rulings(position)):
        raise Ambiguous("core.table.say-what")
    return move

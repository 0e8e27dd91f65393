"""Making a move of what is pointed at and what is typed, together."""

from typing import Any, NamedTuple

from engines.core.game import Game
from engines.core.verdict import Move
from engines.text.words import markers


class Selection(NamedTuple):
    typed: str = ""
    cards: tuple[str, ...] = ()
    call: Move | None = None
    # Where in the hand the cards lie.
    places: tuple[int, ...] = ()


def _rank_after_as(typed: str) -> str | None:
    for marker in markers("as"):
        if typed.startswith(marker):
            return typed.removeprefix(marker)
    return None


def selected_move(game: Game[Any], position: Any, selection: Selection) -> Move | None:
    """None if nothing is pointed at, or what is typed is a whole move. Raises `Problem`."""
    typed, cards, call, _ = selection
    if not cards and not call:
        return None
    if not typed:
        return game.pointed_at(position, cards, call)
    takes_a_rank = bool(cards) and any(offered.rank for offered in game.calls(position))
    rank = _rank_after_as(typed) if takes_a_rank else None
    if rank is None and game.speech.has_verb(typed):
        spoken = game.read_move(typed)
        return None if spoken.cards else game.pointed_at(position, cards, spoken)
    if not cards:
        return game.pointed_at(position, game.read_cards(typed), call)
    move = game.pointed_at(position, cards, call)
    if not takes_a_rank:
        return None
    return game.read_move(f"{game.write_move(move._replace(rank=None))} as {rank or typed}")

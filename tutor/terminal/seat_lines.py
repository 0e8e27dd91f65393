"""What lies before a player, in a line or two. It looks the same at the table, in a lesson and in an analysis."""

from collections.abc import Sequence
from typing import Any

from engines.core.judging.judge import Judge
from engines.core.verdict import SeatSeen
from engines.text.catalogue import tell
from tutor.terminal.faces import short_of
from tutor.terminal.full_screen.pieces import BOLD, Line, Piece, ink, padded, width_of

_INDENT = Piece("    ")


def cards_line(game: Judge[Any], cards: tuple[str, ...]) -> Line:
    return [piece for card in cards for piece in (Piece(" "), ink(*short_of(game.id, card)))][1:]


def _set(game: Judge[Any], cards: tuple[str, ...]) -> Line:
    is_alike = len(set(cards)) == 1 and len(cards) > 2
    inside = [*cards_line(game, cards[:1]), Piece(f"×{len(cards)}")] if is_alike else cards_line(game, cards)
    return [Piece("["), *inside, Piece("]")]


def flowed(parts: list[Line], width: int) -> list[Line]:
    """Indented, with no part broken."""
    lines: list[Line] = []
    for part in parts:
        if lines and width_of([*lines[-1], *part]) < width:
            lines[-1] += [Piece(" "), *part]
        else:
            lines.append([_INDENT, *part])
    return lines


def seat_lines(game: Judge[Any], label: Line, place: SeatSeen, width: int) -> list[Line]:
    """The discards go beside the sets if all of them fit there, and otherwise below."""
    lines = [list(label)]
    marks = [[Piece(tell(mark, game)), Piece("  ")] for mark in place.marks]
    for part in (*marks, *(_set(game, cards) for cards in place.laid)):
        if width_of([*lines[-1], *part]) > width:
            lines.append([_INDENT])
        lines[-1] += part
    if not place.discards:
        return lines
    beside = [*lines[-1], Piece("  " if place.laid else ""), *cards_line(game, place.discards)]
    if width_of(beside) <= width:
        return [*lines[:-1], beside]
    return lines + flowed([cards_line(game, (card,)) for card in place.discards], width)


def seen_lines(game: Judge[Any], seats: Sequence[SeatSeen], width: int) -> list[Line]:
    """A position's players, laid out as they are on the table's screen."""
    names = [[Piece(tell(seen.name, game), BOLD)] for seen in seats]
    widest = max(map(width_of, names), default=0)
    labels = [[*padded(name, widest), Piece("  ")] for name in names]
    return [line for label, seen in zip(labels, seats, strict=True) for line in seat_lines(game, label, seen, width)]

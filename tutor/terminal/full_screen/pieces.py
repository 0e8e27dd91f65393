"""Lines of styled text that know their width."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from rich.cells import cell_len, set_cell_size

from tutor.terminal.wrapping import wrap

# Styles are prompt_toolkit's. None names a shade of grey, so that all show on any background.
BOLD = "bold"
CHOSEN = "reverse"
WARNING = "bold ansired"


class Target(NamedTuple):
    """What a click picks: a card of the hand or a call, by its place."""

    sort: Literal["card", "call"]
    place: int


class Piece(NamedTuple):
    text: str
    style: str = ""
    target: Target | None = None


Line: TypeAlias = list[Piece]


def ink(text: str, colour: str, target: Target | None = None) -> Piece:
    return Piece(text, f"ansi{colour}" if colour else "", target)


def width_of(line: Iterable[Piece]) -> int:
    return sum(cell_len(piece.text) for piece in line)


def padded(line: Line, width: int) -> Line:
    return [*line, Piece(" " * max(width - width_of(line), 0))]


def spread(left: Line, right: Line, width: int) -> Line:
    return [*padded(left, width - width_of(right)), *right]


def cropped(line: Line, width: int) -> Line:
    if width_of(line) <= width:
        return line
    kept: Line = []
    for piece in line:
        room = width - 1 - width_of(kept)
        if cell_len(piece.text) > room:
            return [*kept, piece._replace(text=set_cell_size(piece.text, room)), Piece("…")]
        kept.append(piece)
    return kept


def paragraph(text: str, width: int, style: str = "") -> list[Line]:
    return [[Piece(line, style)] for line in wrap(text, width)] if text else []

"""One card face a game: a module named after it, with `face(card)`."""

from importlib import import_module
from typing import NamedTuple

# A stretch of text and its colour; "" is the reader's own ink, so that black pips show on any background.
Ink = tuple[str, str]
FACE_DOWN = "?"


class Face(NamedTuple):
    """What is inside a card's frame, line by line, and what is set into its top and bottom edges."""

    lines: list[list[Ink]]
    top: str = ""
    bottom: str = ""


def face_of(game: str, card: str) -> Face:
    found: Face = import_module(f"{__name__}.{game}").face(card)
    return found

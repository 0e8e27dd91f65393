"""One card face a game: a module named after it, with `face(card)` and `colour(card)`."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import NamedTuple, SupportsIndex

from rich.cells import cell_len

from engines.text.catalogue import name_in

# A stretch of text and its colour; "" is the reader's own ink, so that black pips show on any background.
Ink = tuple[str, str]
FACE_DOWN = "?"


class Label(str):
    """Text for a card's edge. It is centred by the columns that it takes, of which 万 takes two."""

    def center(self, width: SupportsIndex, fill: str = " ", /) -> str:
        return super().center(int(width) - cell_len(self) + len(self), fill)


class Face(NamedTuple):
    """What is inside a card's frame, line by line, and what is set into its top and bottom edges."""

    lines: list[list[Ink]]
    top: str = ""
    bottom: str = ""


@cache
def module_for(package: str, game: str) -> ModuleType:
    """The game's own module in the package, or else the plain one."""
    own = f"{package}.{game}"
    return import_module(own if find_spec(own) else f"{package}.plain")


def face_of(game: str, card: str, indexed: bool = True) -> Face:
    """Without its index, a card shows only what the real one does."""
    found: Face = module_for(__name__, game).face(card)
    # Bare points have no face but their index.
    if indexed or card.isdigit():
        return Face(found.lines, Label(found.top), Label(found.bottom))
    return Face(found.lines)


def short_of(game: str, card: str) -> Ink:
    """A card in a line of text, by the name that sentences give it."""
    return ("░", "") if card == FACE_DOWN else (name_in(game, card), module_for(__name__, game).colour(card))

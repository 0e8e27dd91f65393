"""A playing card: its rank, and its suit where that matters."""

from rich.cells import set_cell_size

from engines.text.catalogue import caption
from tutor.terminal.faces import FACE_DOWN, Face

_SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


def index(card: str) -> str:
    return card[:-1] + _SUITS[card[-1]] if card[-1] in _SUITS else caption("bragging", card)


def face(card: str) -> Face:
    if card == FACE_DOWN:
        return Face([[("░░", "")]])
    text = index(card)
    return Face([[(set_cell_size(text, max(len(text), 2)), colour(card))]])


def colour(card: str) -> str:
    return "red" if card == "joker" or card[-1] in "dh" else ""

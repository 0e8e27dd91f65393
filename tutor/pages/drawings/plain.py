"""For a game with no drawings of its own: a card as it is written."""

from html import escape

from tutor.pages.drawings import BLACK, Drawing, word
from tutor.terminal.faces import FACE_DOWN

_WIDTH = 24
_HEIGHT = 34


def drawing(card: str) -> Drawing:
    size = _WIDTH / max(len(card), 2)
    shapes = [] if card == FACE_DOWN else [word(_WIDTH / 2, _HEIGHT / 2, size, BLACK, escape(card))]
    return Drawing(_WIDTH, _HEIGHT, shapes)

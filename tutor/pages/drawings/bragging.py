"""A playing card, with its rank large enough to read when it is drawn small."""

from tutor.pages.drawings import BLACK, RED, Drawing, word
from tutor.terminal.faces import FACE_DOWN
from tutor.terminal.faces.bragging import colour, index

_WIDTH = 57
_HEIGHT = 88
_RANK_SIZE = 40
# Two signs, as in 10, must fit in the widest of fonts.
_LONG_RANK_SIZE = 32


def drawing(card: str) -> Drawing:
    if card == FACE_DOWN:
        return Drawing(_WIDTH, _HEIGHT, [])
    rank = index(card)
    size = _RANK_SIZE if len(rank) == 1 else _LONG_RANK_SIZE
    return Drawing(_WIDTH, _HEIGHT, [word(_WIDTH / 2, _HEIGHT / 2, size, RED if colour(card) else BLACK, rank)])

"""A playing card, with its rank large enough to read when it is drawn small."""

from tutor.pages.drawings import BLACK, RED, Drawing, word
from tutor.terminal.faces import FACE_DOWN
from tutor.terminal.faces.bragging import colour, index

_WIDTH = 57
_HEIGHT = 88
_RANK_SIZE = 34


def drawing(card: str) -> Drawing:
    if card == FACE_DOWN:
        return Drawing(_WIDTH, _HEIGHT, [])
    return Drawing(
        _WIDTH, _HEIGHT, [word(_WIDTH / 2, _HEIGHT / 2, _RANK_SIZE, RED if colour(card) else BLACK, index(card))]
    )

"""A long card, more than three times as long as it is wide, with a die's pips at each end."""

from tutor.pages.drawings import BLACK, RED, Drawing, circle, word
from tutor.terminal.faces import FACE_DOWN
from tutor.terminal.faces.sichuan import WILD_NAMES

_WIDTH = 40
_HEIGHT = 140
_LEFT = 12
_MIDDLE = 20
_RIGHT = 28
# Each pip's place across the card, and its distance from the card's end.
_PIPS = {
    1: [(_MIDDLE, 22)],
    2: [(_LEFT, 18), (_RIGHT, 18)],
    3: [(10, 13), (_MIDDLE, 27), (30, 41)],
    4: [(x, y) for x in (_LEFT, _RIGHT) for y in (15, 33)],
    5: [(10, 13), (30, 13), (_MIDDLE, 28), (10, 43), (30, 43)],
    6: [(x, y) for x in (_LEFT, _RIGHT) for y in (13, 29, 45)],
}


def _end(pips: int, is_heaven: bool, is_lower: bool) -> list[str]:
    def colour(x: int) -> str:
        return RED if pips in (1, 4) or (is_heaven and (x == _LEFT) != is_lower) else BLACK

    return [circle(x, _HEIGHT - y if is_lower else y, 10 if pips == 1 else 6, colour(x)) for x, y in _PIPS[pips]]


def drawing(card: str) -> Drawing:
    if card == FACE_DOWN:
        shapes = []
    elif card in WILD_NAMES:
        shapes = [word(_MIDDLE, y, 30, RED, each) for y, each in zip((50, 90), WILD_NAMES[card], strict=True)]
    elif card.isdigit():
        shapes = [word(_MIDDLE, _HEIGHT / 2, 28, BLACK, card)]
    else:
        top = int(card[0])
        bottom = int(card[2])
        shapes = _end(top, top == bottom == 6, is_lower=False) + _end(bottom, top == bottom == 6, is_lower=True)
        shapes.append(f'<path d="M10 {_HEIGHT // 2}h20" stroke="#999" stroke-width=".8"/>')
    return Drawing(_WIDTH, _HEIGHT, shapes)

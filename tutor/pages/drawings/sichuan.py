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
    """Ones and fours are red. So is one column of each end of Heaven, the double six."""
    radius = 10 if pips == 1 else 6
    red_column = _RIGHT if is_lower else _LEFT
    shapes = []
    for x, from_the_end in _PIPS[pips]:
        y = _HEIGHT - from_the_end if is_lower else from_the_end
        is_red = pips in (1, 4) or (is_heaven and x == red_column)
        shapes.append(circle(x, y, radius, RED if is_red else BLACK))
    return shapes


def drawing(card: str) -> Drawing:
    if card == FACE_DOWN:
        shapes = []
    elif card in WILD_NAMES:
        upper, lower = WILD_NAMES[card]
        shapes = [word(_MIDDLE, 50, 30, RED, upper), word(_MIDDLE, 90, 30, RED, lower)]
    elif card.isdigit():
        shapes = [word(_MIDDLE, _HEIGHT / 2, 28, BLACK, card)]
    else:
        top = int(card[0])
        bottom = int(card[2])
        is_heaven = top == bottom == 6
        shapes = _end(top, is_heaven, is_lower=False) + _end(bottom, is_heaven, is_lower=True)
        shapes.append(f'<path d="M10 {_HEIGHT // 2}h20" stroke="#999" stroke-width=".8"/>')
    return Drawing(_WIDTH, _HEIGHT, shapes)

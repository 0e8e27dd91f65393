"""A mahjong tile."""

from tutor.pages.drawings import BLACK, BLUE, GREEN, RED, Drawing, circle, word
from tutor.terminal.faces import FACE_DOWN
from tutor.terminal.faces.changchun import HONOURS, NUMERALS

_WIDTH = 30
_HEIGHT = 40
_INKS = {"": BLACK, "red": RED, "green": GREEN}
Places = list[tuple[float, float]]


def _grid(across: tuple[float, ...], down: tuple[float, ...]) -> Places:
    return [(x, y) for y in down for x in across]


_TWO_ACROSS = (9.5, 20.5)
_THREE_ACROSS = (7, 15, 23)
# By number: the radius, the places, and which of those are red.
_DOTS: dict[int, tuple[float, Places, tuple[int, ...]]] = {
    1: (10, [(15, 20)], (0,)),
    2: (6, _grid((15,), (12, 28)), ()),
    3: (4.6, [(8, 9), (15, 20), (22, 31)], (1,)),
    4: (4.8, _grid(_TWO_ACROSS, (12, 28)), ()),
    5: (4.2, [*_grid((8, 22), (9, 31)), (15, 20)], (4,)),
    6: (4.2, _grid(_TWO_ACROSS, (8, 22, 32)), (2, 3, 4, 5)),
    7: (3.5, [(7, 6.5), (15, 10.5), (23, 14.5), *_grid(_TWO_ACROSS, (24.5, 33))], (3, 4, 5, 6)),
    8: (3.7, _grid(_TWO_ACROSS, (7, 15.7, 24.3, 33)), ()),
    9: (3.6, _grid(_THREE_ACROSS, (9, 20, 31)), (3, 4, 5)),
}
# By number: each stick's length, the places, and which of those are red.
_STICKS: dict[int, tuple[float, Places, tuple[int, ...]]] = {
    2: (14, _grid((15,), (11.5, 28.5)), ()),
    3: (14, [(15, 11.5), *_grid(_TWO_ACROSS, (28.5,))], ()),
    4: (14, _grid(_TWO_ACROSS, (11.5, 28.5)), ()),
    5: (14, [*_grid((7, 23), (11.5, 28.5)), (15, 20)], (4,)),
    6: (14, _grid(_THREE_ACROSS, (11.5, 28.5)), ()),
    7: (9.5, [(15, 8.5), *_grid(_THREE_ACROSS, (20, 31.5))], (0,)),
    8: (14, _grid((5.5, 12, 18, 24.5), (11.5, 28.5)), ()),
    9: (9.5, _grid(_THREE_ACROSS, (8.5, 20, 31.5)), (1, 4, 7)),
}
# The eight's inner sticks lean, to make a W over an M.
_LEANS = {1: 22, 2: -22, 5: -22, 6: 22}
_BIRD = [
    f'<path d="M18 14c5 6 1 14-5 14l-9 6 3-8-4 1c5-3 8-8 9-12z" fill="{GREEN}"/>',
    circle(17, 11, 4.2, GREEN),
    circle(18.2, 10.2, 0.9, "#fff"),
    f'<path d="M21 9.5l5 2-5 1.7zM14 7.5l1-4 2 3 2-2.5v4z" fill="{RED}"/>',
    f'<path d="M14 28v7h3M17.5 27l1.5 8h3" fill="none" stroke="{RED}" stroke-width="1"/>',
]


def _dots(number: int) -> list[str]:
    radius, places, reds = _DOTS[number]
    shapes = []
    for at, (x, y) in enumerate(places):
        colour = RED if at in reds else BLUE
        ring = f' stroke="{GREEN if number == 1 else colour}" stroke-width="{radius * 0.4:.1f}"'
        shapes += [circle(x, y, round(radius * 0.8, 1), "none", ring), circle(x, y, round(radius * 0.35, 1), colour)]
    return shapes


def _sticks(number: int) -> list[str]:
    length, places, reds = _STICKS[number]
    shapes = []
    for at, (x, y) in enumerate(places):
        lean = _LEANS.get(at, 0) if number == 8 else 0
        end = length / 2 - 1
        pen = f'stroke="{RED if at in reds else GREEN}" stroke-width="2" stroke-linecap="round"'
        path = f"M0 {-end:g}V{end:g}M-.9 {-end:g}h1.8M-.9 0h1.8M-.9 {end:g}h1.8"
        shapes.append(f'<path d="{path}" {pen} transform="translate({x:g} {y:g}) rotate({lean})"/>')
    return shapes


def _shapes(number: int, suit: str) -> list[str]:
    if suit == "m":
        return [word(15, 11, 15, BLACK, NUMERALS[number - 1]), word(15, 28, 17, RED, "萬")]
    if suit == "p":
        return _dots(number)
    if suit == "s":
        return _sticks(number) if number > 1 else _BIRD
    if str(number) not in HONOURS:
        return []
    text, colour = HONOURS[str(number)]
    return [word(15, 20, 23, _INKS[colour], text)]


def drawing(card: str) -> Drawing:
    return Drawing(_WIDTH, _HEIGHT, [] if card == FACE_DOWN else _shapes(int(card[0]), card[1]))

"""Cards as SVG, for pages: a module a game, with `drawing(card)`. Lengths are in millimetres of the real card."""

from typing import NamedTuple

from tutor.terminal.faces import FACE_DOWN, module_for

BLACK = "#1a1a1a"
RED = "#c62020"
GREEN = "#17773a"
BLUE = "#1d4f9c"
_FACE = "#fffef8"
_BACK = "#7d9c8a"
# A card drawn as wide as a finger then has an edge of about a pixel.
_EDGES_ACROSS = 36
# How far a letter's middle is above its baseline, as a share of the font's size.
_MIDDLE_OF_A_LETTER = 0.36


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: list[str]


def circle(x: float, y: float, radius: float, fill: str, more: str = "") -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"{more}/>'


def word(x: float, y: float, size: float, fill: str, text: str) -> str:
    """Centred on the point."""
    baseline = y + size * _MIDDLE_OF_A_LETTER
    return f'<text x="{x:g}" y="{baseline:g}" font-size="{size:g}" fill="{fill}" text-anchor="middle">{text}</text>'


def drawing_of(game: str, card: str) -> Drawing:
    """With its outline."""
    width, height, shapes = module_for(__name__, game).drawing(card)
    fill = _BACK if card == FACE_DOWN else _FACE
    edge = round(width / _EDGES_ACROSS, 1)
    size = f'width="{width - 2 * edge:g}" height="{height - 2 * edge:g}" rx="{width / 9:.1f}"'
    outline = f'<rect x="{edge:g}" y="{edge:g}" {size} fill="{fill}" stroke="#555" stroke-width="{edge:g}"/>'
    return Drawing(width, height, [outline, *shapes])

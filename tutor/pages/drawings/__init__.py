"""Cards as SVG, for pages: a module a game, with `drawing(card)`. Lengths are in millimetres of the real card."""

from importlib import import_module
from typing import NamedTuple

from tutor.terminal.faces import FACE_DOWN

BLACK, RED, GREEN, BLUE = "#1a1a1a", "#c62020", "#17773a", "#1d4f9c"
_BACK = "#7d9c8a"


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: list[str]


def circle(x: float, y: float, radius: float, fill: str, more: str = "") -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"{more}/>'


def word(x: float, y: float, size: float, fill: str, text: str) -> str:
    """Centred on the point."""
    return (
        f'<text x="{x:g}" y="{y + size * 0.36:g}" font-size="{size:g}" fill="{fill}" text-anchor="middle">{text}</text>'
    )


def drawing_of(game: str, card: str) -> Drawing:
    """With its outline."""
    width, height, shapes = import_module(f"{__name__}.{game}").drawing(card)
    fill = _BACK if card == FACE_DOWN else "#fffef8"
    size = f'width="{width - 0.8:g}" height="{height - 0.8:g}" rx="{width / 9:.1f}"'
    return Drawing(
        width, height, [f'<rect x=".4" y=".4" {size} fill="{fill}" stroke="#555" stroke-width=".6"/>', *shapes]
    )

"""The README's picture: the full-screen table in the middle of a hand, drawn from the product's own lines."""

from collections.abc import Iterator
from html import escape

from rich.cells import cell_len

from engines import load_game
from engines.core.advice.strategy import Level
from engines.core.exercises.aids import Aids
from engines.core.play.runner import Decision, Runner
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from engines.text.catalogue import say, tell
from engines.text.names import Viewpoint, seated, seen_from
from tutor.terminal.full_screen.frame import Frame, NewsLine, frame_lines
from tutor.terminal.full_screen.hand import Pointing
from tutor.terminal.full_screen.pieces import Line, Piece

_COLUMNS = 80
_ROWS = 24
_CELL = 9
_LINE = 18
_MARGIN = 12
_INKS = {"ansired": "#ff6b6b", "ansigreen": "#5fd38d", "ansiblue": "#6cb0ff"}
_SEED = 11
_EVENTS_BEFORE = 38


def _lines() -> list[Line]:
    game = load_game("changchun")
    view = Viewpoint(1, 4)
    runner = Runner(game.table(Setup(game.default_house, 4, _SEED)), 1, Level.EASY, decoys=0.0)
    while runner.advance() is not Decision.CLAIM or len(runner.table.events) < _EVENTS_BEFORE:
        runner.news()
        runner.submit(game.strategy().easy(runner.view(), SeededRandom()))
    with seated(("", *say("screen.names").split()[:3])), seen_from(view):
        news = [NewsLine(tell(told, game), True) for told in runner.news()]
        title = say("screen.hand-of", name=say("changchun.short-name"), number=1, count=4)
        scene = runner.table.scene(1)
        calls = game.calls(runner.view())
        frame = Frame(game, scene, view, Aids.ALL, title, [0] * 4, news, Piece(""), Pointing(), calls, None)
        lines = frame_lines(frame, _COLUMNS - 1, _ROWS - 2)
    return [*lines, [Piece(f"{say('screen.prompt.claim')} ›")], [Piece(say("screen.keys.deciding"))]]


def _texts(row: int, line: Line) -> Iterator[str]:
    """Every character has its own place, so that the picture does not depend on the reader's font."""
    column = 0
    for text, style, _ in line:
        places = []
        for character in text:
            places += [str(_MARGIN + column * _CELL)] * (character != " ")
            column += cell_len(character)
        look = "".join(f' fill="{_INKS[name]}"' for name in style.split() if name in _INKS)
        look += ' font-weight="bold"' * ("bold" in style)
        if places:
            y = _MARGIN + (row + 1) * _LINE - 4
            yield f'<text x="{" ".join(places)}" y="{y}"{look}>{escape(text.replace(" ", ""))}</text>'


def table_picture() -> str:
    size = f'width="{_COLUMNS * _CELL + 2 * _MARGIN}" height="{_ROWS * _LINE + 2 * _MARGIN}"'
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" fill="#e4e4e4"'
    texts = [text for row, line in enumerate(_lines()) for text in _texts(row, line)]
    start = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}><rect {size} rx="8" fill="#1e1e1e"/>'
    return "\n".join([start, *texts, "</svg>\n"])

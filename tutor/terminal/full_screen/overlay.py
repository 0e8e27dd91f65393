"""What is usually printed, such as the rulebook, laid over the table, where it scrolls."""

import io

from prompt_toolkit.formatted_text import ANSI, to_formatted_text

from tutor.activities.views.elements import Element
from tutor.terminal.drawing import draw
from tutor.terminal.full_screen.pieces import Line, Piece, paragraph
from tutor.terminal.screen import Screen


def printed(elements: tuple[Element, ...], width: int) -> list[Line]:
    file = io.StringIO()
    draw(Screen(file=file, width=width, force_terminal=True, color_system="standard"), elements)
    lines = (to_formatted_text(ANSI(line)) for line in file.getvalue().splitlines())
    return [[Piece(text, style) for style, text, *_ in line] for line in lines]


class Overlay:
    """Its `notice` stays in view under the text."""

    def __init__(self, elements: tuple[Element, ...], from_the_end: bool = False, label: str = "") -> None:
        self.elements = elements
        self.label = label
        self.top = 10**9 if from_the_end else 0
        self.has_more = False
        self.notice = Piece("")
        self._last_top = 0
        self._by_width: dict[int, list[Line]] = {}

    @property
    def is_at_the_end(self) -> bool:
        return self.top >= self._last_top

    def lines(self, width: int, height: int) -> list[Line]:
        if width not in self._by_width:
            self._by_width[width] = printed(self.elements, width)
        lines = self._by_width[width]
        notice = paragraph(self.notice.text, width, self.notice.style)[: height - 1]
        room = height - len(notice)
        self._last_top = max(len(lines) - room, 0)
        self.top = max(min(self.top, self._last_top), 0)
        self.has_more = len(lines) > room
        shown = lines[self.top : self.top + room]
        return [*shown, *[[]] * (room - len(shown)), *notice]

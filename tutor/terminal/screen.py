"""Laying text out for the terminal. Text is always given to rich as text, never as markup."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from engines.text.catalogue import say
from tutor.terminal.output import clear_of_status, fitted, is_plain, narrowed
from tutor.terminal.wrapping import wrap

GOOD = "bold green"
BAD = "bold red"
STRONG = "bold"
QUIET = "dim"
TITLE = "italic"
# Prose is hard to read in longer lines than this, however wide the terminal.
_WIDEST_PROSE = 100
_UNBROKEN = 10**9
_GAP = 2


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


class Screen:
    """`pause` is called when a block would push lines that have not been read off the top."""

    def __init__(self, **console_options: Any) -> None:
        console_options.setdefault("color_system", None if is_plain() else "auto")
        self.console = _Console(markup=False, emoji=False, highlight=False, **console_options)
        # A pipe has no width, even where FORCE_COLOR makes rich take it for a terminal.
        self._has_width = self.console.file.isatty() or "COLUMNS" in os.environ or "width" in console_options
        self.pause: Callable[[], None] | None = None
        self.unread = 0
        self._held: list[Text] | None = None
        self._after_gap = True

    @property
    def width(self) -> int:
        return max(self.console.width, 20)

    @property
    def _prose_width(self) -> int:
        # A screen reader has no use for a width.
        return min(self.width, _WIDEST_PROSE) if self._has_width and not is_plain() else _UNBROKEN

    def put(self, lines: Iterable[Text]) -> None:
        lines = list(lines)
        for line in lines:
            line.rstrip()
            line.plain = narrowed(line.plain)
        if lines:
            self._after_gap = not lines[-1].plain
        if self._held is not None:
            self._held += lines
        elif lines:
            self.unread += len(lines)
            with clear_of_status():
                self.console.print(Text("\n").join(lines), soft_wrap=True)

    @contextmanager
    def block(self) -> Iterator[None]:
        """What is written inside appears together."""
        held: list[Text] = []
        self._held = held
        try:
            yield
        finally:
            self._held = None
        if self.pause and self.unread and self.unread + len(held) + 2 > self.console.height:
            self.pause()
        self.put(held)

    @contextmanager
    def already_read(self) -> Iterator[None]:
        """What is written inside is only for the scrollback, so nothing waits for it to be read."""
        pause = self.pause
        self.pause = None
        try:
            yield
        finally:
            self.pause = pause
            self.unread = 0

    def gap(self) -> None:
        if not self._after_gap:
            self.put([Text()])

    def prompted(self) -> None:
        """All that is on the screen has been read, and a prompt follows it."""
        self.unread = 0
        self._after_gap = False

    def write(self, text: str, style: str = "", indent: int = 0, mark: Text | None = None) -> None:
        """A paragraph. Its later lines are indented past `mark`."""
        lead = Text.assemble(" " * indent, *((mark, " ") if mark else ()))
        lines = wrap(fitted(text), max(self._prose_width - lead.cell_len, 10))
        self.put(
            Text.assemble(" " * lead.cell_len if number else lead, (line, style)) for number, line in enumerate(lines)
        )

    def listed(self, text: str, indent: int) -> None:
        self.write(text, indent=indent, mark=Text("-"))

    def heading(self, text: str, aside: str = "") -> None:
        self.gap()
        text = fitted(text)
        aside = fitted(aside)
        room = min(self.width, _WIDEST_PROSE) - cell_len(text) - cell_len(aside)
        if aside and room >= _GAP and not is_plain():
            self.put([Text.assemble((text, STRONG), " " * room, (aside, QUIET))])
            return
        if aside:
            self.write(aside, QUIET)
        self.write(text, STRONG)

    def judged(self, good: bool, text: str, style: str = STRONG) -> None:
        """A line under a tick or a cross. Its words must say which, since plain output has no marks."""
        self.write(text, style, mark=None if is_plain() else tick(good))

    def columns(self, rows: Sequence[Sequence[str | Text]], header: Sequence[str] = (), indent: int = 2) -> None:
        """The widest columns are wrapped to fit, and plain output gets a line a row."""
        if is_plain():
            for row in rows:
                self.write(_in_one_line(row, header), indent=indent)
            return
        table = [[Text(name, QUIET) for name in header]] if header else []
        table += [[cell if isinstance(cell, Text) else Text(cell) for cell in row] for row in rows]
        widths = [max(cell.cell_len for cell in column) for column in zip(*table, strict=True)]
        room = self._prose_width - indent - _GAP * (len(widths) - 1)
        while sum(widths) > room and max(widths) > 2:
            widths[widths.index(max(widths))] -= 1
        for row in table:
            self.put(_side_by_side(row, widths, indent))


def _in_one_line(row: Sequence[str | Text], header: Sequence[str]) -> str:
    if header:
        cells = [say("core.labelled", label=name, value=cell) for name, cell in zip(header, row, strict=False) if cell]
    else:
        cells = [str(cell) for cell in row if cell]
    return say("core.joint.cells").join(cells)


def _side_by_side(cells: list[Text], widths: list[int], indent: int) -> Iterator[Text]:
    wrapped = [wrap(cell.plain, width) for cell, width in zip(cells, widths, strict=True)]
    for number in range(max(map(len, wrapped))):
        line = Text(" " * indent)
        for cell, lines, width in zip(cells, wrapped, widths, strict=True):
            part = lines[number] if number < len(lines) else ""
            line.append(part, cell.style).append(" " * (width - cell_len(part) + _GAP))
        yield line


def tick(good: bool) -> Text:
    return Text("✓", GOOD) if good else Text("✗", BAD)

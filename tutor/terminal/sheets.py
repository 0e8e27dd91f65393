"""Drawing an engine's sheet: rows of words, numbers and ticks."""

from typing import Any

from rich.text import Text

from engines.core.judging.explaining import cell_text, sheet_lines
from engines.core.judging.judge import Judge
from engines.core.verdict import Sheet
from engines.text.catalogue import tell
from tutor.terminal.output import is_plain
from tutor.terminal.screen import Screen, tick


def _cell(game: Judge[Any], cell: Any) -> str | Text:
    return tick(cell) if isinstance(cell, bool) else cell_text(cell, game)


def draw_sheet(screen: Screen, game: Judge[Any], sheet: Sheet) -> None:
    if is_plain():
        for line in sheet_lines(sheet, game):
            screen.write(line, indent=2)
        return
    rows = [[_cell(game, cell) for cell in row] for row in sheet.rows]
    screen.columns(rows, [tell(name, game) for name in sheet.header])

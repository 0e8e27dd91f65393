"""A verdict in words."""

from typing import Any

from engines.core.facts import Fact
from engines.core.judging.judge import Judge
from engines.core.verdict import Sheet, Verdict
from engines.text.catalogue import say, sentences, tell, words_for


def cell_text(cell: Any, game: Judge[Any]) -> str:
    return say("core.met" if cell else "core.unmet") if isinstance(cell, bool) else words_for(cell, game)


def sheet_lines(sheet: Sheet, game: Judge[Any]) -> list[str]:
    """A sheet's rows as plain lines, each cell named by its column."""
    lines = []
    for row in sheet.rows:
        cells = [cell_text(cell, game) for cell in row]
        if sheet.header:
            named = zip(sheet.header, cells, strict=True)
            lines.append(
                say("core.joint.cells").join(
                    say("core.labelled", label=name, value=cell) for name, cell in named if cell
                )
            )
        else:
            lines.append(say("core.labelled", label=cells[0], value=cells[1:]) if cells[1:] else cells[0])
    return lines


def unsheeted(verdict: Verdict) -> list[Fact]:
    """The reasons that no sheet shows already."""
    in_sheets = [cell for sheet in verdict.sheets for row in sheet.rows for cell in row]
    return [reason for reason in verdict.reasons if reason not in in_sheets]


def explanation(game: Judge[Any], verdict: Verdict) -> str:
    lines = [sentences([tell(reason, game) for reason in verdict.reasons])]
    for sheet in verdict.sheets:
        lines += [tell(sheet.title, game), *sheet_lines(sheet, game)]
    return "\n".join(lines)

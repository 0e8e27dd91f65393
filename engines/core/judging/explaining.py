"""A verdict in words."""

from typing import Any

from engines.core.facts import Fact
from engines.core.judging.judge import Judge
from engines.core.verdict import SeatSeen, Sheet, Verdict
from engines.text.catalogue import say, sentences, tell, words_for


def cell_text(cell: Any, game: Judge[Any]) -> str:
    if isinstance(cell, bool):
        return say("core.met" if cell else "core.unmet")
    return words_for(cell, game)


def _line(cells: list[str], header: tuple[Fact, ...]) -> str:
    if header:
        columns = [(tell(name), cell) for name, cell in zip(header, cells, strict=True) if cell]
        labelled = [say("core.labelled", label=name, value=cell) if name else cell for name, cell in columns]
        return say("core.joint.cells").join(labelled)
    first, *rest = cells
    return say("core.labelled", label=first, value=rest) if rest else first


def sheet_lines(sheet: Sheet, game: Judge[Any]) -> list[str]:
    """A sheet's rows as plain lines, each cell named by its column."""
    return [_line([cell_text(cell, game) for cell in row], sheet.header) for row in sheet.rows]


def seen_in_words(seen: SeatSeen, game: Judge[Any]) -> str:
    parts = say("core.joint.cells").join([tell(part, game) for part in seen.in_words])
    return say("core.labelled", label=seen.name, value=parts)


def unsheeted(verdict: Verdict) -> list[Fact]:
    """The reasons that no sheet shows already."""
    in_sheets = [cell for sheet in verdict.sheets for row in sheet.rows for cell in row]
    return [reason for reason in verdict.reasons if reason not in in_sheets]


def explanation(game: Judge[Any], verdict: Verdict) -> str:
    lines = [sentences([tell(reason, game) for reason in verdict.reasons])]
    for sheet in verdict.sheets:
        lines += [tell(sheet.title, game), *sheet_lines(sheet, game)]
    return "\n".join(lines)

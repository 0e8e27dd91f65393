"""Breaking lines in text that mixes English and Chinese, which rich breaks only at spaces."""

import re
from collections.abc import Iterator

from rich.cells import cell_len, chop_cells

# Naming what is narrow compiles far quicker than naming what is wide.
_NARROW = "!-\u017f\u01cd-\u01dc’"
_OPENING = "（“《「"
_CLOSING = "，。、；：？！）”》」…"
# A word, or one wide character, with the punctuation that must stay beside it and the spaces that follow.
_UNIT = re.compile(rf"[{_OPENING}]*(?:\d[万饼筒条]|[{_NARROW}]+|\S(?:\(\d+\))?)[{_CLOSING}]*\s*|\s+")
_COMMAND = re.compile(rf"(\(?`[^`]+`[).,{_CLOSING}]*\s*)")


def _units(paragraph: str, width: int) -> Iterator[str]:
    """A command in backticks is kept whole if it can be, so that it can be copied."""
    for index, part in enumerate(_COMMAND.split(paragraph)):
        yield from [part] if index % 2 and cell_len(part) <= width else _UNIT.findall(part)


def wrap(text: str, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        if 2 * len(paragraph) <= width:
            lines.append(paragraph.rstrip())
            continue
        line = ""
        used = 0
        for unit in _units(paragraph, width):
            needed = cell_len(unit.rstrip())
            if line and needed and used + needed > width:
                lines.append(line.rstrip())
                line = ""
                used = 0
            if needed > width:
                *full, unit = chop_cells(unit, width)
                lines += full
            line += unit
            used += cell_len(unit)
        lines.append(line.rstrip())
    return lines

"""Breaking lines in text that mixes English and Chinese, which rich breaks only at spaces."""

import re

from rich.cells import cell_len, chop_cells

_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_OPENING, _CLOSING = "（“《「", "，。、；：？！）”》」…"
# A word, or one wide character, with the punctuation that must stay beside it and the spaces that follow.
_UNIT = re.compile(rf"[{_OPENING}]*(?:[{_WIDE}](?:\(\d+\))?|[^\s{_WIDE}]+)[{_CLOSING}]*\s*|\s+")


def wrap(text: str, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for unit in _UNIT.findall(paragraph):
            if line and cell_len(line + unit.rstrip()) > width:
                lines.append(line.rstrip())
                line = ""
            line += unit
            if cell_len(line.rstrip()) > width:
                *full, line = chop_cells(line, width)
                lines += full
        lines.append(line.rstrip())
    return lines

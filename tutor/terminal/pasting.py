"""What a terminal sends as one paste, as lines of text."""

import re

from engines.text.safety import harmless

_LINE_END = re.compile(r"\r\n|\r|\n")


def pasted_lines(paste: str) -> list[str]:
    """Blank lines at either end come of how the text was selected, and are left out."""
    lines = [harmless(line) for line in _LINE_END.split(paste)]
    filled = [at for at, line in enumerate(lines) if line.strip()]
    if not filled:
        return lines if len(lines) == 1 else []
    return lines[filled[0] : filled[-1] + 1]


def ends_its_line(paste: str) -> bool:
    return paste.rstrip(" \t").endswith(("\r", "\n"))

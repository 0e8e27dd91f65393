"""How much is read before input is refused. docs/scenarios.md lists these."""

import re
import unicodedata

from engines.core.facts import Unreadable
from engines.core.parsing.values import Raw

MEGABYTE = 1_000_000
FILE_BYTES = 20 * MEGABYTE
NESTING = 30
PACK_BYTES = 200 * MEGABYTE
PACK_FILES = 20_000
# No position, question or answer needs more, and a parser is not asked to chew on more.
VALUE_CHARACTERS = 10_000
LESSON_STEPS = 10_000
FILE_STEPS = 100_000
# The limit of Unicode's own stream-safe format.
MARKS_IN_A_ROW = 30
FORMAT_VERSION = 2


def _length(raw: Raw) -> int:
    if isinstance(raw, str):
        return len(raw) + 1
    return sum(map(_length, raw.values() if isinstance(raw, dict) else raw))


def brief(raw: Raw) -> Raw:
    """The value, if it is short enough to be notation."""
    if _length(raw) > VALUE_CHARACTERS:
        raise Unreadable("file.too-long", most=VALUE_CHARACTERS)
    return raw


def showable(text: str) -> str:
    """The text, unless it piles up more accents on one letter than any script does."""
    for run in () if text.isascii() else re.findall(rf"[^\w\x00-\x7f]{{{MARKS_IN_A_ROW + 1},}}", text):
        marks = "".join("m" if unicodedata.category(each)[0] == "M" else " " for each in run)
        if "m" * (MARKS_IN_A_ROW + 1) in marks:
            raise Unreadable("file.marks", most=MARKS_IN_A_ROW)
    return text

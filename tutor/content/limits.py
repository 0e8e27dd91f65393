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
# Neither letters nor ASCII. Only such a run can hold too many marks.
_LONG_RUN_OF_SIGNS = rf"[^\w\x00-\x7f]{{{MARKS_IN_A_ROW + 1},}}"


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
    if text.isascii():
        return text
    for run in re.findall(_LONG_RUN_OF_SIGNS, text):
        marks_in_a_row = 0
        for character in run:
            is_mark = unicodedata.category(character).startswith("M")
            marks_in_a_row = marks_in_a_row + 1 if is_mark else 0
            if marks_in_a_row > MARKS_IN_A_ROW:
                raise Unreadable("file.marks", most=MARKS_IN_A_ROW)
    return text

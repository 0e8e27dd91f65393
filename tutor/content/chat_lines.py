"""One line of plain text that carries something back through a chat: fields between bars, and then a check.

    rules-tutor: KIND | FIELD | FIELD | #1a2b3c4d

`tutor/pages/chat_line.js` writes the same. The check shows damage, and is no defence against cheating.
"""

import re
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

OPENING = "rules-tutor:"
_OPENING = re.compile(r"rules-tutor\s*:", re.IGNORECASE)
_CLOSING = re.compile(r"\|\s*#\s*([0-9a-f]{8})", re.IGNORECASE)


class ChatLine(NamedTuple):
    """`line` counts from 1. One that is damaged has no `fields`, and `text` is how it begins."""

    line: int
    text: str
    fields: list[str] | None


def as_a_field(text: str) -> str:
    """Without anything that a chat would drop, or that would end the field or the line."""
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    shown = "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cf", "Cs"))
    return _OPENING.sub("rules-tutor", shown.replace("|", "/").replace("#", "")).strip()


def _check(fields: Sequence[str]) -> str:
    """Spaces are left out, since a chat may wrap a line anywhere."""
    return f"{zlib.crc32(''.join('|'.join(fields).split()).encode()):08x}"


def chat_line(*fields: str) -> str:
    clean = list(map(as_a_field, fields))
    return f"{OPENING} {' | '.join(clean)} | #{_check(clean)}"


def chat_lines_in(text: str) -> Iterator[ChatLine]:
    before, *parts = _OPENING.split(unicodedata.normalize("NFKC", text))
    line = before.count("\n") + 1
    for part in parts:
        closing = _CLOSING.search(part)
        fields = list(map(as_a_field, part[: closing.start()].split("|"))) if closing else []
        is_whole = closing is not None and closing[1].lower() == _check(fields)
        yield ChatLine(line, OPENING + part.partition("\n")[0], fields if is_whole else None)
        line += part.count("\n")

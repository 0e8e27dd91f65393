"""Noticing one of the lines of `chat_lines`, or a piece of one, before it is read."""

import re

from tutor.content.chat_lines import chat_lines_in

ENDING = re.compile(r"[|｜]\s*[#＃]\s*[0-9a-f]{8}", re.IGNORECASE)


def has_a_line(text: str) -> bool:
    return any(chat_lines_in(text)) or bool(ENDING.search(text))


def is_unfinished(text: str) -> bool:
    """Whether the last line in it has yet to reach its check."""
    lines = list(chat_lines_in(text))
    return bool(lines) and not lines[-1].fields and not ENDING.search(text.split("\n", lines[-1].line - 1)[-1])

"""Keeping users' text from acting on a terminal."""

import re

# Control characters but the line feed, the marks that reorder text, and halves of surrogate pairs.
_ACTIVE = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def harmless(text: str) -> str:
    """The text, with each character that a terminal would obey spelt out instead."""
    if text.isprintable():
        return text
    return re.sub(_ACTIVE, lambda found: " " if found[0] == "\t" else ascii(found[0])[1:-1], text)

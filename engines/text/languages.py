"""Which languages there are, and which one is spoken. A language is a folder of JSON files beside this one."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

ENGLISH = "en"
_FOLDER = os.path.dirname(__file__)
_OTHERS = [name for name in sorted(os.listdir(_FOLDER)) if name != ENGLISH and "." not in name and name[0] != "_"]
LANGUAGES = (ENGLISH, *_OTHERS)
_language = ENGLISH


def language() -> str:
    return _language


def set_language(name: str) -> None:
    global _language
    _language = name


@contextmanager
def in_language(name: str) -> Iterator[None]:
    before = language()
    set_language(name)
    try:
        yield
    finally:
        set_language(before)


@cache
def section(written_in: str, name: str) -> dict[str, Any]:
    """One file of a language. Any but English may leave a file out."""
    try:
        with open(os.path.join(_FOLDER, written_in, f"{name}.json"), "rb") as file:
            found: dict[str, Any] = json.load(file)
    except FileNotFoundError:
        if written_in == ENGLISH:
            raise
        return {}
    return found

"""Which languages there are, and which one is spoken. A language is a folder of JSON files beside this one."""

import json
import os
from contextlib import AbstractContextManager
from contextvars import ContextVar
from functools import cache
from typing import Any

from engines.text.context import set_to

ENGLISH = "en"
_FOLDER = os.path.dirname(__file__)
_OTHERS = [name for name in sorted(os.listdir(_FOLDER)) if name != ENGLISH and "." not in name and name[0] != "_"]
LANGUAGES = (ENGLISH, *_OTHERS)
_language = ContextVar("language", default=ENGLISH)


def language() -> str:
    return _language.get()


def set_language(name: str) -> None:
    """For this thread, or this activity, alone."""
    _language.set(name)


def in_language(name: str) -> AbstractContextManager[None]:
    return set_to(_language, name)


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

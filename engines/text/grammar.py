"""The grammar of what people say, read from each language's `grammar.txt`. All languages are understood at once.

Under `[words]`, a line is `kind = spellings`, or `kind/value = spellings`. A hyphen in a spelling stands for a space
too. A `filler` may stand anywhere, and means nothing, so no word that could turn a line round may be one.

Every other section is a *topic*, and has a phrase on each line: `items => act key=value…`. An item is a kind of word,
or several with `|` between. With `:key`, the word's value is kept under that key, and with `?` it may be left out.
"""

import os
from functools import cache
from typing import NamedTuple

from engines.text.languages import LANGUAGES

_FOLDER = os.path.dirname(__file__)


class Item(NamedTuple):
    kinds: frozenset[str]
    key: str
    is_optional: bool


class Pattern(NamedTuple):
    items: tuple[Item, ...]
    act: str
    settings: tuple[tuple[str, str], ...]


class Grammar(NamedTuple):
    """`words` has the kinds of each spelling, with its value as that kind."""

    words: dict[str, dict[str, str]]
    topics: dict[str, list[Pattern]]


def _item(written: str) -> Item:
    kinds, _, key = written.removesuffix("?").partition(":")
    return Item(frozenset(kinds.split("|")), key, written.endswith("?"))


def _pattern(line: str) -> Pattern:
    items, _, meaning = line.partition("=>")
    act, *settings = meaning.split()
    pairs = [setting.partition("=") for setting in settings]
    return Pattern(tuple(map(_item, items.split())), act, tuple((key, value) for key, _, value in pairs))


def _lines(language: str) -> list[str]:
    """A language need not have a grammar."""
    path = os.path.join(_FOLDER, language, "grammar.txt")
    if not os.path.exists(path):
        return []
    with open(path, encoding="utf-8") as file:
        return [line.strip() for line in file if line.strip() and not line.startswith("#")]


@cache
def grammar() -> Grammar:
    found = Grammar({}, {})
    section = ""
    for line in (line for language in LANGUAGES for line in _lines(language)):
        if line.startswith("["):
            section = line.strip("[]")
        elif section == "words":
            name, _, spellings = line.partition(" = ")
            kind, _, value = name.partition("/")
            for spelling in spellings.split():
                found.words.setdefault(spelling, {})[kind] = value or kind
        else:
            pattern = _pattern(line)
            if pattern not in found.topics.setdefault(section, []):
                found.topics[section].append(pattern)
    return found

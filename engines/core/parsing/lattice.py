"""Every way to cut a line into words. 二饼 may be a player and a tile, and only the whole line can tell."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from engines.core.parsing.values import any_of, plain
from engines.text.grammar import grammar
from engines.text.words import vocabulary

FILLER = "filler"
NAME = "name"
PAUSE = "pause"
# A semicolon ends whatever was being said of somebody.
STOP = "stop"
_SPACE = re.compile(r"(?:\s|[\"'](?!s\b)|(?<=\w)-(?=[a-z]))*")
_PAUSE = re.compile(r"[,:!~()/]+|\.+(?![0-9])|-+(?![0-9>])")
_DIGITS = re.compile(r"[+-]?[0-9]+(?:\.[0-9]+)?")


class Word(NamedTuple):
    end: int
    kind: str
    value: str


# From a folded line and a place in it, to the words that begin there.
Finder: TypeAlias = Callable[[str, int], Iterable[Word]]


def is_inside_a_word(text: str, at: int) -> bool:
    """Between two letters, or two digits."""
    return bool(0 < at < len(text) and re.fullmatch("[a-z]{2}|[0-9]{2}", text[at - 1 : at + 1]))


def spelt_as(words: Mapping[str, Mapping[str, str]]) -> Finder:
    """`words` has each spelling's kinds and values.

    Where words are not spaced, only the longest counts, or 没开门 could be 没 before a filler. Nor is the start of
    a longer word a filler anywhere.
    """
    longest = max(map(len, words))

    def find(text: str, at: int) -> Iterator[Word]:
        stretch = re.sub(r"[\s_]", "-", text[at : at + longest])
        is_longest = True
        for length in range(len(stretch), 0, -1):
            spelling = stretch[:length]
            if spelling not in words or is_inside_a_word(text, at + length):
                continue
            for kind, value in words[spelling].items():
                if is_longest or (spelling.isascii() and kind != FILLER):
                    yield Word(at + length, kind, value)
            is_longest = False

    return find


def each_of(kind: str, names: Iterable[str]) -> Finder:
    """A name matches in any case, and with or without its spaces."""
    patterns = {}
    for name in names:
        letters = re.sub(r"[\s_-]", "", plain(name).lower())
        patterns[name] = re.compile(r"[\s_-]?".join(map(re.escape, letters)))

    def find(text: str, at: int) -> Iterator[Word]:
        for name, pattern in patterns.items():
            found = pattern.match(text, at)
            if found and not is_inside_a_word(text, found.end()):
                yield Word(found.end(), kind, name)

    return find


@cache
def _numerals() -> tuple[re.Pattern[str], re.Pattern[str]]:
    names = [name for name in vocabulary("number") if not name.isdigit()]
    digit = "|".join(name for name in names if len(name) == 1 and vocabulary("number")[name] != "10")
    ten = "|".join(name for name in names if len(name) == 1 and vocabulary("number")[name] == "10")
    return re.compile(f"({digit})?(?:{ten})({digit})?"), re.compile(any_of(names))


def numbers(text: str, at: int) -> list[Word]:
    """In digits, as a word, or as tens and units: 二十四."""
    in_tens, in_a_word = _numerals()
    values = vocabulary("number")
    found = in_tens.match(text, at)
    if found:
        return [Word(found.end(), "number", str(10 * int(values.get(found[1], 1)) + int(values.get(found[2], 0))))]
    found = _DIGITS.match(text, at) or in_a_word.match(text, at)
    return [Word(found.end(), "number", values.get(found[0], found[0]))] if found else []


@cache
def known_words() -> Finder:
    return spelt_as(grammar().words)


class Lattice:
    """`written` is the line in its own case, with each letter in the same place as in `text`."""

    def __init__(self, line: str, finders: Sequence[Finder]) -> None:
        self.written = re.sub(r"[^\S\n]+", " ", plain(line)).strip()
        self.text = "".join(letter.lower()[0] for letter in self.written)
        self._finders = finders
        self._words: dict[int, list[Word]] = {}
        self._starts: dict[tuple[int, bool], list[int]] = {}

    def words_at(self, at: int) -> list[Word]:
        if at not in self._words:
            self._words[at] = self._found_at(at) if at < len(self.text) else []
        return self._words[at]

    def _found_at(self, at: int) -> list[Word]:
        found = [word for find in self._finders for word in find(self.text, at)]
        # A name is not cut up: 小东 is no small east wind.
        name_ends = min((word.end for word in found if word.kind == NAME), default=at)
        found = [word for word in found if word.end >= name_ends]
        pause = _PAUSE.match(self.text, at)
        if pause:
            found.append(Word(pause.end(), PAUSE, ""))
        return [*found, Word(at + 1, STOP, "")] if self.text[at] in ";\n" else found

    def is_inside(self, at: int) -> bool:
        return is_inside_a_word(self.text, at)

    def past_spaces(self, at: int) -> int:
        found = _SPACE.match(self.text, at)
        return found.end() if found else at

    def starts(self, at: int, past_pauses: bool = False) -> list[int]:
        """Where the next word that means something may begin."""
        if (at, past_pauses) not in self._starts:
            first = self.past_spaces(at)
            idle = (FILLER, PAUSE) if past_pauses else (FILLER,)
            ends = [word.end for word in self.words_at(first) if word.kind in idle]
            later = [start for end in ends for start in self.starts(end, past_pauses)]
            self._starts[at, past_pauses] = sorted({first, *later})
        return self._starts[at, past_pauses]

    def first_unknown(self) -> str | None:
        """The first stretch that no way of cutting the line gets past."""
        reached = {self.past_spaces(0)}
        for at in range(len(self.text)):
            if at in reached:
                reached.update(self.past_spaces(word.end) for word in self.words_at(at))
        start = max(reached)
        if start == len(self.text):
            return None
        end = start + 1
        while end < len(self.text) and not self.text[end].isspace():
            if self.words_at(end) and not self.is_inside(end):
                break
            end += 1
        return self.written[start:end]

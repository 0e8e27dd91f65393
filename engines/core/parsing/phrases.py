"""Every way to read a line as a row of the grammar's phrases, with each word accounted for."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from engines.core.facts import Unreadable
from engines.core.parsing.lattice import PAUSE, STOP, Lattice
from engines.text.grammar import Item, Pattern, grammar

LONGEST_LINE = 300
_MOST_WAYS = 4000
Values: TypeAlias = tuple[tuple[str, str], ...]


class Phrase(NamedTuple):
    """`last` is the key of its last word, if that was kept."""

    act: str
    values: Values = ()
    last: str = ""

    def get(self, key: str) -> str:
        """Empty for what was not said."""
        return dict(self.values).get(key, "")


def _matches(
    lattice: Lattice, items: Sequence[Item], at: int, loosely: bool
) -> Iterator[tuple[int, Values, str | None]]:
    """Each end, with the values and the last word's key. That is None if every item was left out."""
    if not items:
        yield at, (), None
        return
    item = items[0]
    if item.is_optional:
        yield from _matches(lattice, items[1:], at, loosely)
    for start in lattice.starts(at, loosely):
        for word in lattice.words_at(start):
            if word.kind in item.kinds:
                kept = ((item.key, word.value),) if item.key else ()
                for end, values, last in _matches(lattice, items[1:], word.end, loosely):
                    yield end, kept + values, item.key if last is None else last


def _phrases_at(lattice: Lattice, patterns: list[Pattern], at: int, loosely: bool = False) -> set[tuple[int, Phrase]]:
    return {
        (end, Phrase(pattern.act, values + pattern.settings, last))
        for pattern in patterns
        for end, values, last in _matches(lattice, pattern.items, at, loosely)
        if last is not None
    }


def _patterns(lattice: Lattice, topics: Iterable[str]) -> list[Pattern]:
    if len(lattice.text) > LONGEST_LINE:
        raise Unreadable("said.too-long", most=LONGEST_LINE)
    return [pattern for topic in topics for pattern in grammar().topics[topic]]


def as_one_phrase(lattice: Lattice, topic: str) -> list[Phrase]:
    """Commas do not matter in a line that says one thing."""
    found = _phrases_at(lattice, _patterns(lattice, [topic]), 0, loosely=True)
    return sorted({phrase for end, phrase in found if len(lattice.text) in lattice.starts(end, past_pauses=True)})


def _extended(row: tuple[Phrase, ...], phrase: Phrase) -> tuple[Phrase, ...] | None:
    """None where a phrase that is marked `whole` would be cut in two, or one does not come after what it `follows`."""
    last = next((other for other in reversed(row) if other.act != PAUSE), Phrase(STOP))
    if last.get("whole") and phrase.get("whole"):
        return None
    if phrase.get("follows"):
        before = next((other for other in reversed(row) if other.act not in (PAUSE, "subject")), Phrase(STOP))
        if phrase.get("follows") not in (before.act, before.get("follows")):
            return None
    return row if phrase.act == PAUSE and (not row or row[-1].act == PAUSE) else (*row, phrase)


def as_phrases(lattice: Lattice, topics: Iterable[str]) -> list[tuple[Phrase, ...]]:
    """Pauses and stops are among them, with those for their acts."""
    patterns = _patterns(lattice, topics)
    rows: dict[int, set[tuple[Phrase, ...]]] = {0: {()}}
    found: set[tuple[Phrase, ...]] = set()
    for at in range(len(lattice.text) + 1):
        so_far = rows.pop(at, set())
        if not so_far:
            continue
        if len(so_far) > _MOST_WAYS:
            raise Unreadable("said.too-tangled")
        if len(lattice.text) in lattice.starts(at):
            found |= so_far
        words = [word for start in lattice.starts(at) for word in lattice.words_at(start)]
        marks = {(word.end, Phrase(word.kind)) for word in words if word.kind in (PAUSE, STOP)}
        for end, phrase in marks | _phrases_at(lattice, patterns, at):
            longer = (_extended(row, phrase) for row in so_far)
            rows.setdefault(end, set()).update(row for row in longer if row is not None)
    return sorted(found)

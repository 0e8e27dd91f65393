"""A line about who sits where, or what they are called."""

import re
from collections.abc import Iterator, Sequence

from engines.core.parsing.lattice import NAME, Finder, Lattice, Word, each_of, is_inside_a_word, known_words
from engines.core.parsing.phrases import Phrase, as_one_phrase
from engines.core.scoring.tally import Entry
from engines.text.grammar import grammar

_LONGEST_NAME = 40
_LONGEST_UNSPACED = 4
_NAME = re.compile(r"[^\W\d][\w' -]*")


def _could_be_unspaced_name(name: str) -> bool:
    """It is short, and has no particle in it, nor any longer word of the grammar."""
    words = [(word.end - at, word.kind) for at in range(len(name)) for word in known_words()(name, at)]
    has_grammar = any(length > 1 or kind in ("particle", "dealer") for length, kind in words)
    return len(name) <= _LONGEST_UNSPACED and not has_grammar


def _could_be_a_name(name: str) -> bool:
    """A word of the grammar is part of a name only with a capital, as in Li An."""
    if not name[-1].isalnum() or name.endswith("'s"):
        return False
    if not name[0].isascii() and " " not in name and name == name.lower():
        return _could_be_unspaced_name(name)
    return not any(word in grammar().words for word in name.split())


def _anyone(written: str, seated: Finder) -> Finder:
    """A seated player, or else any stretch that could be a name and has none of theirs in it."""

    def find(text: str, at: int) -> Iterator[Word]:
        yield from (word._replace(kind="anyone") for word in seated(text, at))
        stretch = _NAME.match(text, at, at + _LONGEST_NAME)
        ends = [end for end in range(at + 1, stretch.end() + 1) if not is_inside_a_word(text, end)] if stretch else []
        starts = [start for start in [at, *ends] if not is_inside_a_word(text, start)]
        is_seated_by = min((word.end for start in starts for word in seated(text, start)), default=len(text) + 1)
        for end in ends:
            if end < is_seated_by and _could_be_a_name(written[at:end]):
                yield Word(end, "anyone", written[at:end])

    return find


def _entry(phrase: Phrase, names: Sequence[str]) -> Entry | None:
    if phrase.act == "rename":
        return None if phrase.get("new") in names else {"rename": [phrase.get("old"), phrase.get("new")]}
    # Whichever way round it is said, the one who leaves is the one who is seated.
    leaving, coming = sorted([phrase.get("one"), phrase.get("other")], key=lambda name: name not in names)
    return {"swap": [leaving, coming]} if leaving in names and leaving != coming else None


def _second_name(entry: Entry) -> str:
    [names] = entry.values()
    return str(names[-1]) if isinstance(names, list) else ""


def seat_changes(line: str, names: Sequence[str]) -> list[Entry]:
    seated = each_of(NAME, names)
    lattice = Lattice(line, [known_words(), seated, _anyone(Lattice(line, []).written, seated)])
    phrases = as_one_phrase(lattice, "seats")
    entries = [entry for entry in (_entry(phrase, names) for phrase in phrases) if entry]
    found = [entry for at, entry in enumerate(entries) if entry not in entries[:at]]
    # A surname may be a filler too, as 张 is. What is left of the name without it is no rival.
    return [entry for entry in found if len(_second_name(entry)) != 1] or found

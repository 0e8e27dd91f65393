"""A match as a file: one record a hand, saved again after every move."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engines.core.facts import Unreadable
from engines.core.play.table import Table
from tutor.content.faults import Fault, Place
from tutor.content.files import Reader, context_at
from tutor.content.items.records import Record, record_data
from tutor.content.saving import disk, seals
from tutor.content.saving.writing import as_argument, require_fit_name, require_writable, to_yaml


class MatchSoFar(NamedTuple):
    """`seat` is the learner's, and `length` the number of hands agreed on."""

    tables: Sequence[Table[Any]]
    seat: int | None
    level: str
    length: int


def records_in(file: str) -> list[Record]:
    items = list(Reader().items([file]))
    for item in items:
        if isinstance(item, Fault):
            raise item
    return [item for item in items if isinstance(item, Record)]


def is_unfinished(match: Sequence[Record]) -> bool:
    return match[-1].unfinished or len(match) < (match[-1].match or 1)


def was_played(record: Record) -> bool:
    """False for a hand that was only dealt and looked at."""
    return not record.unfinished or any(record.seat in (None, line.seat) for line in record.lines)


class GameFile:
    """`seen` is what the file held when this tutor last read or wrote it."""

    def __init__(self, name: str, seen: bytes | None, seal: seals.Seal = seals.GAME) -> None:
        self.name = name
        self.seen = seen
        self.seal = seal
        self._context = context_at(name)
        # Hands that are over do not change, and a long match must not be written out anew for each move.
        self._earlier_hands: list[str] = []

    @classmethod
    def for_a_new_game(cls, name: str) -> "GameFile":
        held = require_writable(name, seals.GAME)
        match = records_in(name) if held else []
        if match and is_unfinished(match) and any(map(was_played, match)):
            raise Fault(Place(name), Unreadable("save.unfinished", file=as_argument(name)))
        return cls(name, held)

    def text_of(self, match: MatchSoFar) -> str:
        def hand_text(table: Table[Any]) -> str:
            length = str(match.length) if match.length > 1 else None
            return to_yaml([record_data(table, match.seat, self._context, level=match.level, match=length)])

        self._earlier_hands += map(hand_text, match.tables[len(self._earlier_hands) : -1])
        return "---\n".join([*self._earlier_hands, hand_text(match.tables[-1])])

    @property
    def was_saved_by_the_tutor(self) -> bool:
        return (self.seen or b"").startswith(self.seal.label.rstrip().encode())

    def holds_only(self, match: MatchSoFar) -> bool:
        """Is there nothing in the file, such as a comment, that saving this match would lose?"""
        held = self.seen or b""
        if self.seal.is_unbroken(held):
            return True
        kept = seals.encoded(f"{self.seal.label.rstrip()}\n{self.text_of(match)}")
        return self.was_saved_by_the_tutor and set(held.splitlines()) <= set(kept.splitlines())

    def save(self, match: MatchSoFar) -> None:
        data = self.seal.sealed(self.text_of(match))
        if disk.contents(self.name) is None:
            require_fit_name(self.name)
            self.seen = None
        elif data == self.seen and data == disk.contents(self.name):
            return
        disk.replace(self.name, data, self.seen)
        self.seen = data

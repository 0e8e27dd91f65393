"""Reading the `start` of a half-remembered record, and the question marks in it."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from engines.core.facts import Problem, Unreadable, fact
from engines.core.judging.judge import Judge
from engines.core.parsing.counts import counted
from engines.core.parsing.seats import read_seat
from engines.core.parsing.values import Raw, any_of, fold, pairs, slug, text_of, word
from engines.core.play.state import Setup
from engines.core.verdict import UNKNOWN
from engines.text.words import Word, markers, vocabulary

T = TypeVar("T")
_COUNTED_MARK = rf"(?:\w\s*(?:{any_of(markers('copies'))})\s*)?\?(?:\s*[x×*]\s*[1-9](?![0-9]))?"
# A position copied into a start brings these with it, but the table already says them.
_IMPLIED = ("seat", "players", "small")


def without_unknowns(raw: Raw) -> tuple[str, tuple[str, ...]]:
    """The text less its question marks, and the unknown cards that those stand for."""
    text = fold(text_of(raw))
    marks = " ".join(re.findall(_COUNTED_MARK, text))
    unknown = counted(marks, lambda piece: [UNKNOWN] * piece.count("?"))
    return re.sub(_COUNTED_MARK, " ", text).strip(" ,"), tuple(unknown)


class Fields(NamedTuple):
    """What is remembered of the table, or with a `seat`, of one player."""

    written: dict[str, Raw]
    seat: int | None = None

    @contextmanager
    def placed(self, name: str) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            if self.seat is None:
                raise problem.at(name) from None
            place = fact("core.start.field", seat=self.seat, field=Word("field", name))
            text = problem.fact.values.get("text", "")
            placed = type(problem)("core.start.problem", place=place, why=problem.fact, text=text)
            raise placed.suggesting(problem.suggestion).at("seats") from None

    def read(self, name: str, reader: Callable[[Raw], T]) -> T | None:
        with self.placed(name):
            return reader(self.written[name]) if name in self.written else None

    def cards(self, game: Judge[Any], name: str) -> tuple[str, ...]:
        def read(raw: Raw) -> tuple[str, ...]:
            text, unknown = without_unknowns(raw)
            return game.read_cards(text) + unknown

        return self.read(name, read) or ()


class Start(NamedTuple):
    """`seats` has every seat. One that nobody remembers has no `hand`."""

    turn: int
    table: Fields
    seats: dict[int, Fields]

    @property
    def unremembered(self) -> set[int]:
        return {seat for seat, fields in self.seats.items() if "hand" not in fields.written}


def _given(raw: Raw, names: tuple[str, ...]) -> dict[str, Raw]:
    given = {}
    for name, value in pairs(raw).items():
        try:
            known = word(name, vocabulary("field", names), "field")
        except Problem as problem:
            raise problem.at(name) from None
        if isinstance(value, str) and slug(value) in ("", "?", "unknown", *markers("not-known")):
            continue
        given[known] = value
    return given


def read_start(game: Judge[Any], setup: Setup, table_keys: tuple[str, ...], seat_keys: tuple[str, ...]) -> Start:
    table = Fields(_given(dict(setup.start or {}), ("turn", "seats", *table_keys)))
    seats = {seat: Fields({}, seat) for seat in range(1, setup.players + 1)}
    for name, raw in (table.read("seats", pairs) or {}).items():
        with table.placed("seats"):
            fields = seats[read_seat(name, game.id, setup.players)]
            if fields.written:
                raise Unreadable("core.repeated-key", text=name)
        with fields.placed("hand"):
            given = _given(raw if isinstance(raw, dict) else {"hand": raw}, (*seat_keys, *table_keys, *_IMPLIED))
        for key, value in given.items():
            owner = table if key in table_keys else fields
            owner.written.setdefault(key, value)
    turn = table.read("turn", lambda raw: read_seat(raw, game.id, setup.players))
    if turn is None:
        raise Unreadable("core.start.no-turn")
    return Start(turn, table, seats)

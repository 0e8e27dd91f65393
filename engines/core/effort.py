"""Bounding a search by counted work. Unlike a clock, that gives the same result on every machine."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from typing import TypeAlias

# It is told what share of the work is done, from 0 to 1.
Progress: TypeAlias = Callable[[float], None]
_REPORTS = 100


class _Exhausted(Exception):
    pass


class Effort:
    """`expected` is the most work that is foreseen, against which progress is told."""

    def __init__(self, expected: int, progress: Progress | None = None) -> None:
        self.spent = 0
        self._expected = expected
        self._progress = progress
        self._next_report = 0.0
        self._limit = inf

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent > self._limit:
            raise _Exhausted
        if self._progress and self._next_report <= self.spent < self._expected:
            self._next_report = self.spent + self._expected / _REPORTS
            self._progress(self.spent / self._expected)

    @contextmanager
    def at_most(self, work: int) -> Iterator[None]:
        """The block is left, wherever it stands, once it has spent so much."""
        self._limit = self.spent + work
        with suppress(_Exhausted):
            yield
        self._limit = inf

    def finish(self) -> None:
        if self._progress:
            self._progress(1.0)

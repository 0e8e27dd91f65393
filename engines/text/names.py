"""What the players are called, for as long as one record or position is being read or told."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

_names: tuple[str, ...] = ()


def seat_names() -> tuple[str, ...]:
    return _names


@contextmanager
def seated(names: tuple[str, ...]) -> Iterator[None]:
    """In playing order. With none, seats go by their numbers."""
    global _names
    before = _names
    _names = names
    try:
        yield
    finally:
        _names = before


class Viewpoint(NamedTuple):
    """Who "you" is. With `numbered`, the others keep their seat numbers beside what a table would call them."""

    seat: int
    players: int
    numbered: bool = False

    def place_of(self, seat: int) -> str | None:
        """Where another seat is, if a table has a word for it."""
        steps = (seat - self.seat) % self.players
        if steps == 1 or steps == self.players - 1:
            return "next" if steps == 1 else "previous"
        return "opposite" if 2 * steps == self.players else None


_viewpoint: Viewpoint | None = None


def viewpoint() -> Viewpoint | None:
    return _viewpoint


@contextmanager
def seen_from(view: Viewpoint | None) -> Iterator[None]:
    global _viewpoint
    before = _viewpoint
    _viewpoint = view
    try:
        yield
    finally:
        _viewpoint = before

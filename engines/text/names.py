"""What the players are called, for as long as one record or position is being read or told."""

from contextlib import AbstractContextManager
from contextvars import ContextVar
from typing import NamedTuple

from engines.text.context import set_to

_names: ContextVar[tuple[str, ...]] = ContextVar("names", default=())


def seat_names() -> tuple[str, ...]:
    return _names.get()


def seated(names: tuple[str, ...]) -> AbstractContextManager[None]:
    """In playing order. With none, seats go by their numbers."""
    return set_to(_names, names)


class Viewpoint(NamedTuple):
    """Who "you" is. With `numbered`, the others keep their seat numbers beside what a table would call them."""

    seat: int
    players: int
    numbered: bool = False

    def place_of(self, seat: int) -> str | None:
        """Where another seat is, if a table has a word for it."""
        steps = (seat - self.seat) % self.players
        if steps == 1:
            return "next"
        if steps == self.players - 1:
            return "previous"
        return "opposite" if 2 * steps == self.players else None


_viewpoint: ContextVar[Viewpoint | None] = ContextVar("viewpoint", default=None)


def viewpoint() -> Viewpoint | None:
    return _viewpoint.get()


def seen_from(view: Viewpoint | None) -> AbstractContextManager[None]:
    return set_to(_viewpoint, view)

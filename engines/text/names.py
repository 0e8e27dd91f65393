"""The players' names, for as long as a record or a position that has some is being read or told."""

from collections.abc import Iterator
from contextlib import contextmanager

_names: tuple[str, ...] = ()


def seat_names() -> tuple[str, ...]:
    return _names


@contextmanager
def seated(names: tuple[str, ...]) -> Iterator[None]:
    """In playing order. With none, seats go by their numbers."""
    global _names
    before, _names = _names, names
    try:
        yield
    finally:
        _names = before

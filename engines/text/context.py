"""Setting a context variable for a while."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")


@contextmanager
def set_to(variable: ContextVar[T], value: T) -> Iterator[None]:
    before = variable.set(value)
    try:
        yield
    finally:
        # A generator that is dropped half-way is unwound in another context, where there is nothing to undo.
        with suppress(ValueError):
            variable.reset(before)

"""What commands and activities both need, to make sense of an option."""

from collections.abc import Iterator
from contextlib import contextmanager

from engines.core.facts import Problem

_SEEDS = 10**6


@contextmanager
def about_option(name: str) -> Iterator[None]:
    """Any problem inside is reported as this option's."""
    try:
        yield
    except Problem as problem:
        problem.field = name
        raise


def seed_or_new(seed: int | None) -> int:
    # `tutor check` loads this module, and has no use for chance.
    import random

    return random.randrange(_SEEDS) if seed is None else seed

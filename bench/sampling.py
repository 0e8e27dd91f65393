"""Many games at once, and how sure a figure from them is."""

import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple


def workers() -> ProcessPoolExecutor:
    """One for each processor that this process may use, so that `taskset` holds them back."""
    return ProcessPoolExecutor(len(os.sched_getaffinity(0)))


class Figure(NamedTuple):
    """`margin` is half the width of the 95% interval."""

    mean: float
    margin: float

    def __format__(self, form: str) -> str:
        return f"{self.mean:{form}} ({self.mean - self.margin:{form}} to {self.mean + self.margin:{form}})"


def ratio(games: Sequence[tuple[float, float]]) -> Figure:
    """Of two sums, given each game's part of both. A game is one sample, since its cases are alike."""
    total = sum(below for _, below in games)
    mean = sum(above for above, _ in games) / total
    spread = sum((above - mean * below) ** 2 for above, below in games) * len(games) / max(len(games) - 1, 1)
    return Figure(mean, 1.96 * spread**0.5 / total)

"""Chance that a seed fixes everywhere."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class SeededRandom:
    """Built on `Random.random` alone: Python promises its sequence, but not that of `shuffle` or `choice`."""

    def __init__(self, *seed: int | str) -> None:
        self._next = Random("/".join(map(str, seed))).random

    def fraction(self) -> float:
        return self._next()

    def between(self, low: int, high: int) -> int:
        return low + int(self._next() * (high - low + 1))

    def chance(self, probability: float = 0.5) -> bool:
        return self._next() < probability

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._next() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.between(0, last)
            result[last], result[other] = result[other], result[last]
        return result

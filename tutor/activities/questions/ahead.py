"""Finding questions on playing well while the learner is still reading: one can take a second of bots' games."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")
_IN_HAND = 4


@contextmanager
def finder() -> Iterator[Executor]:
    """One thread, so that things are found in the order asked, and a seed gives the same questions."""
    worker = ThreadPoolExecutor(1)
    try:
        yield worker
    finally:
        worker.shutdown(wait=False, cancel_futures=True)


def found_ahead(worker: Executor, items: Iterator[T], count: int) -> Iterator[T]:
    coming = deque(worker.submit(next, items) for _ in range(min(_IN_HAND, count)))
    for number in range(count):
        item = coming.popleft().result()
        if number + _IN_HAND < count:
            coming.append(worker.submit(next, items))
        yield item

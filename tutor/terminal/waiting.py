"""A line that shows that slow work is going on. Work that is quick shows nothing."""

import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from engines.text.catalogue import say
from tutor.terminal import output

T = TypeVar("T")
# Start-up comes before this, and the line must be there within a second in all.
_SECONDS_UNSEEN = 0.5
_SECONDS_BETWEEN = 0.2


class Work:
    """`share` is how much is done, from 0 to 1, where that is known."""

    def __init__(self, label: str) -> None:
        self.label = label
        self.share: float | None = None
        self.is_done = threading.Event()
        self._start = time.monotonic()

    def reached(self, share: float) -> None:
        self.share = share

    def through(self, items: Iterable[T], count: int) -> Iterator[T]:
        for done, item in enumerate(items):
            self.share = done / count
            yield item

    def show(self) -> None:
        if self.is_done.wait(_SECONDS_UNSEEN):
            return
        if output.is_plain():
            # A screen reader would read every redrawing aloud.
            sys.stderr.write(output.fitted(say("waiting.once", label=self.label)) + "\n")
            return
        output.show_status(self._line())
        while not self.is_done.wait(_SECONDS_BETWEEN):
            output.show_status(self._line())

    def _line(self) -> str:
        if self.share is None:
            return say("waiting.for", label=self.label, seconds=round(time.monotonic() - self._start))
        return say("waiting.share", label=self.label, percent=min(int(100 * self.share), 99))


@contextmanager
def waiting(label: str) -> Iterator[Work]:
    """Nothing inside may prompt. What it writes goes through `Screen` or `terminal`, which clear the line first."""
    work = Work(label)
    if not sys.stderr.isatty():
        yield work
        return
    shower = threading.Thread(target=work.show, daemon=True)
    shower.start()
    try:
        yield work
    finally:
        work.is_done.set()
        shower.join()
        output.show_status("")

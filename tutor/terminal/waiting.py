"""A line that shows that slow work is going on. Work that is quick shows nothing."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import copy_context

from engines.text.catalogue import say
from tutor.activities.activity import Working
from tutor.terminal import output

# Start-up comes before this, and the line must be there within a second in all.
_SECONDS_UNSEEN = 0.5
_SECONDS_BETWEEN = 0.2


def _line(work: Working, seconds: float) -> str:
    if work.share is None:
        return say("waiting.for", label=work.label, seconds=round(seconds))
    return say("waiting.share", label=work.label, percent=min(int(100 * work.share), 99))


def _show_until(is_done: threading.Event, work: Working) -> None:
    start = time.monotonic()
    if is_done.wait(_SECONDS_UNSEEN):
        return
    if output.is_plain():
        # A screen reader would read every redrawing aloud.
        sys.stderr.write(output.fitted(say("waiting.once", label=work.label)) + "\n")
        return
    output.show_status(_line(work, time.monotonic() - start))
    while not is_done.wait(_SECONDS_BETWEEN):
        output.show_status(_line(work, time.monotonic() - start))


@contextmanager
def progress_of(work: Working) -> Iterator[Working]:
    """Nothing inside may prompt. What it writes goes through `Screen` or `output`, which clear the line first."""
    if not (work.label and sys.stderr.isatty()):
        yield work
        return
    is_done = threading.Event()
    # A new thread would speak English.
    shower = threading.Thread(target=copy_context().run, args=(_show_until, is_done, work), daemon=True)
    shower.start()
    try:
        yield work
    finally:
        is_done.set()
        shower.join()
        output.show_status("")


def waiting(label: str) -> AbstractContextManager[Working]:
    return progress_of(Working(label))

"""Checking a large collection on several processors, with the same output as on one."""

import os
import signal
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager, suppress
from typing import TYPE_CHECKING, TypeAlias

from engines.text.languages import language, set_language
from tutor.cli.checking.reports import result_line
from tutor.content.checking import Checker
from tutor.content.faults import Fault
from tutor.content.files import Reader, Stretch, read_stretch
from tutor.terminal import output

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# Below this, starting processes costs more than it saves.
WORTHWHILE_BYTES = 300_000
_TASK_CHARACTERS = 30_000
_MOST_WORKERS = 4
# A stretch to check, or the line for a file that could not be opened, with its exit code.
Job: TypeAlias = Stretch | tuple[str, int]
Checked: TypeAlias = tuple[str, int, int]
# A newly started Python imports from its current folder, which may be someone's pack. So it is started in this one.
_SAFE_FOLDER = os.path.dirname(os.__file__)


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    parent = parent_process()
    if parent:
        parent.join()
        os._exit(1)


def _start_worker(folder: str, in_language: str, plain: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    os.chdir(folder)
    set_language(in_language)
    output.prepare(plain)


def _check(jobs: list[Job]) -> Checked:
    """JSON lines, the highest exit code, and how many characters were read."""
    checker = Checker()
    lines = []
    for job in jobs:
        if isinstance(job, Stretch):
            for found in read_stretch(job):
                lines += [(result_line(result), result.code) for result in checker.check(found.item)]
        else:
            lines.append(job)
    size = sum(len(job.text) for job in jobs if isinstance(job, Stretch))
    return "".join(line for line, _ in lines), max((code for _, code in lines), default=0), size


def _processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers() -> Iterator["Executor | None"]:
    """None where there is one processor, or the system starts no more processes."""
    count = min(_processors(), _MOST_WORKERS)
    pool = None
    with suppress(OSError, ImportError, NotImplementedError):
        from concurrent.futures import ProcessPoolExecutor

        settings = (os.getcwd(), language(), output.is_plain())
        with chdir(_SAFE_FOLDER):
            pool = ProcessPoolExecutor(count, initializer=_start_worker, initargs=settings) if count > 1 else None
    try:
        yield pool
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _tasks(reader: Reader, files: Sequence[str | Fault]) -> Iterator[list[Job]]:
    jobs: list[Job] = []
    size = 0
    for file in files:
        try:
            whole = reader.open(file)
        except Fault as fault:
            jobs += [(result_line(result), result.code) for result in Checker().check(fault)]
            continue
        for stretch in whole.split(_TASK_CHARACTERS):
            jobs.append(stretch)
            size += len(stretch.text)
            if size >= _TASK_CHARACTERS:
                yield jobs
                jobs = []
                size = 0
    yield jobs


def _handed_out(pool: "Executor", task: list[Job]) -> "Future[Checked] | None":
    """None if a worker has died, or cannot be started."""
    with suppress(RuntimeError, OSError), chdir(_SAFE_FOLDER):
        return pool.submit(_check, task)
    return None


def _collected(task: list[Job], future: "Future[Checked] | None") -> Checked:
    """What a killed worker left undone is done here."""
    from concurrent.futures import BrokenExecutor

    with suppress(BrokenExecutor):
        if future:
            return future.result()
    return _check(task)


def check_together(pool: "Executor", reader: Reader, files: Sequence[str | Fault]) -> Iterator[Checked]:
    """In order, with only a few tasks out at a time, so that memory stays flat."""
    pending: deque[tuple[list[Job], Future[Checked] | None]] = deque()
    for task in _tasks(reader, files):
        pending.append((task, _handed_out(pool, task)))
        if len(pending) > 2 * _MOST_WORKERS:
            yield _collected(*pending.popleft())
    for task, future in pending:
        yield _collected(task, future)

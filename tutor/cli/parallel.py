"""Checking a large collection on several processors, with the same output as on one."""

import os
import signal
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeAlias

from engines.text.languages import language, set_language
from tutor.cli.reports import result_line
from tutor.content.checking import Checker
from tutor.content.faults import Fault
from tutor.content.files import Reader, Stretch, read_stretch
from tutor.view import terminal

if TYPE_CHECKING:
    from multiprocessing.pool import AsyncResult, Pool

# Below this, starting processes costs more than it saves.
WORTHWHILE_BYTES = 300_000
_TASK_CHARACTERS, _MOST_WORKERS = 30_000, 4
# A stretch to check, or the line for a file that could not be opened, with its exit code.
Job: TypeAlias = Stretch | tuple[str, int]


def _start_worker(in_language: str, plain: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    set_language(in_language)
    terminal.prepare(plain)


def _check(jobs: list[Job]) -> tuple[str, int, int]:
    """JSON lines, the highest exit code, and how many characters were read."""
    checker, lines = Checker(), []
    for job in jobs:
        if isinstance(job, Stretch):
            lines += [
                (result_line(each), each.code) for found in read_stretch(job) for each in checker.check(found.item)
            ]
        else:
            lines.append(job)
    size = sum(len(job.text) for job in jobs if isinstance(job, Stretch))
    return "".join(line for line, _ in lines), max((code for _, code in lines), default=0), size


def _processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers() -> Iterator["Pool | None"]:
    """None where there is one processor, or the system starts no more processes."""
    count = min(_processors(), _MOST_WORKERS)
    try:
        from multiprocessing import Pool

        pool = Pool(count, _start_worker, (language(), terminal.is_plain())) if count > 1 else None
    except (OSError, ImportError):
        pool = None
    try:
        yield pool
    finally:
        if pool:
            pool.terminate()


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
                jobs, size = [], 0
    yield jobs


def check_together(pool: "Pool", reader: Reader, files: Sequence[str | Fault]) -> Iterator[tuple[str, int, int]]:
    """In order, with only a few tasks out at a time, so that memory stays flat."""
    pending: deque[AsyncResult[tuple[str, int, int]]] = deque()
    for task in _tasks(reader, files):
        pending.append(pool.apply_async(_check, (task,)))
        if len(pending) > 2 * _MOST_WORKERS:
            yield pending.popleft().get()
    yield from (result.get() for result in pending)

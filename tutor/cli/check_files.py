"""tutor check PATH…: scenario files, lessons and game records."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

from engines import GAME_NAMES
from engines.core.facts import Problem
from engines.core.reading import closest
from engines.text.catalogue import say
from tutor.cli import parallel
from tutor.cli.houses import Given
from tutor.cli.reports import JsonReport, Report
from tutor.content.checking import DIFFERS, OK, Checker, Result
from tutor.content.faults import Fault, Place
from tutor.content.files import Reader, expand
from tutor.content.manifests import is_manifest
from tutor.view.terminal import is_plain

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Content smaller than this is checked before a progress bar could be read.
_LONG_RUN_BYTES = 200_000


def reader_for(house: Given) -> Reader:
    """Saved house rules are never applied to files; only those given for this run are."""
    return Reader(house.by_game())


def _size(file: str | Fault) -> int:
    return os.path.getsize(file) if isinstance(file, str) and os.path.isfile(file) else 0


@contextmanager
def _progress(total: int, wanted: bool) -> Iterator[Callable[[float], None]]:
    if not wanted or total < _LONG_RUN_BYTES or not sys.stderr.isatty() or is_plain():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False, redirect_stderr=False) as bar:
        task = bar.add_task(say("app.check.progress"), total=total)
        yield lambda done: bar.update(task, completed=done)


def check_files(paths: Sequence[str], house: Given, report: Report, strict: bool) -> int:
    reader, files = reader_for(house), expand(paths)
    total = sum(map(_size, files))
    # Duplicates can be found only by one process that sees every item.
    together = isinstance(report, JsonReport) and not strict and total >= parallel.WORTHWHILE_BYTES
    with (
        parallel.workers() if together else nullcontext() as pool,
        _progress(total, not report.streams or not sys.stdout.isatty()) as advance,
    ):
        code = (
            _check_together(pool, reader, files, advance)
            if pool
            else _check(reader, files, Checker(strict), report, advance)
        )
    report.finish()
    return code


def _check(
    reader: Reader, files: list[str | Fault], checker: Checker, report: Report, advance: Callable[[float], None]
) -> int:
    done = 0
    for file in files:
        size, before = _size(file), report.codes.total()
        for item, share in reader.read(file):
            if isinstance(item, Fault) and item.problem.fact.key == "file.missing":
                item.problem.suggesting(closest(item.place.file, GAME_NAMES))
            for result in checker.check(item):
                report.add(result)
            advance(done + size * share)
        if checker.strict and report.codes.total() == before and not is_manifest(str(file)):
            empty = Fault(Place(str(file), 1), Problem("file.strict.empty"))
            report.add(Result(empty.place, empty, DIFFERS))
        done += size
    return max(report.codes, default=OK)


def _check_together(
    pool: "Executor", reader: Reader, files: list[str | Fault], advance: Callable[[float], None]
) -> int:
    highest = done = 0
    for lines, code, size in parallel.check_together(pool, reader, files):
        sys.stdout.write(lines)
        highest, done = max(highest, code), done + size
        advance(done)
    return highest

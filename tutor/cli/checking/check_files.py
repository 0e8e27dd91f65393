"""tutor check PATH…: scenario files, lessons and game records."""

import os
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING

from engines import GAME_NAMES
from engines.core.facts import Problem
from engines.core.parsing.values import closest
from engines.text.catalogue import say
from tutor.cli.checking import parallel
from tutor.cli.checking.reports import JsonReport, Report
from tutor.cli.houses import Given
from tutor.content.checking import DIFFERS, OK, Checker, Result
from tutor.content.faults import Fault, MissingFile, Place
from tutor.content.files import Reader, expand
from tutor.content.items.manifests import is_manifest
from tutor.terminal.output import write_lines
from tutor.terminal.waiting import waiting

if TYPE_CHECKING:
    from concurrent.futures import Executor


def reader_for(house: Given) -> Reader:
    """Saved house rules are never applied to files; only those given for this run are."""
    return Reader(house.by_game())


def _size(file: str | Fault) -> int:
    return os.path.getsize(file) if isinstance(file, str) and os.path.isfile(file) else 0


def check_files(paths: Sequence[str], house: Given, report: Report, strict: bool) -> int:
    reader = reader_for(house)
    files = expand(paths)
    total = sum(map(_size, files))
    # Duplicates can be found only by one process that sees every item.
    together = isinstance(report, JsonReport) and not strict and total >= parallel.WORTHWHILE_BYTES
    with parallel.workers() if together else nullcontext() as pool, waiting(say("waiting.checking")) as work:

        def advance(done: float) -> None:
            work.reached(done / max(total, 1))

        if pool:
            code = _check_together(pool, reader, files, advance)
        else:
            code = _check(reader, files, Checker(strict), report, advance)
    report.finish()
    return code


def _check(
    reader: Reader, files: list[str | Fault], checker: Checker, report: Report, advance: Callable[[float], None]
) -> int:
    done = 0
    for file in files:
        size = _size(file)
        before = report.codes.total()
        for item, share in reader.read(file):
            if isinstance(item, MissingFile):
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
    highest = OK
    done = 0
    for lines, code, size in parallel.check_together(pool, reader, files):
        write_lines(lines)
        highest = max(highest, code)
        done += size
        advance(done)
    return highest

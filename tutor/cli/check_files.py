"""tutor check PATH…: scenario files, lessons and game records."""

import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from engines import GAME_NAMES
from engines.core.reading import Raw, closest
from tutor.cli.base import about_option
from tutor.cli.reports import GithubReport, JsonReport, Report, TextReport
from tutor.content.checking import Checker
from tutor.content.faults import Fault
from tutor.content.files import Reader, expand
from tutor.content.houses import house_settings
from tutor.text.catalogue import say
from tutor.view.terminal import is_plain

# Content smaller than this is checked before a progress bar could be read.
_LONG_RUN_BYTES = 200_000


def reader_for(house: dict[str, Raw]) -> Reader:
    """Saved house rules are never applied to files; only those given for this run are."""
    with about_option("house"):
        return Reader(house_settings(house))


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


def check_files(paths: Sequence[str], house: dict[str, Raw], form: str, strict: bool, verbose: bool) -> int:
    reader, checker, files = reader_for(house), Checker(strict), expand(paths)
    report: Report = JsonReport() if form == "json" else GithubReport() if form == "github" else TextReport(verbose)
    sizes = list(map(_size, files))
    code = done = 0
    # What is loaded by now stays for the whole run, so the collector need not keep looking at it.
    gc.freeze()
    with _progress(sum(sizes), form == "text" or not sys.stdout.isatty()) as advance:
        for file, size in zip(files, sizes, strict=True):
            for item, share in reader.read(file):
                if isinstance(item, Fault) and item.problem.fact.key == "file.missing" and file == paths[0]:
                    item.problem.suggesting(closest(paths[0], GAME_NAMES))
                for result in checker.check(item):
                    report.add(result)
                    code = max(code, result.code)
                advance(done + size * share)
            done += size
    gc.unfreeze()
    report.finish()
    return code

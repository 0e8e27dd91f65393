"""Running commands in fresh processes, for their time and peak memory."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

TUTOR = str(Path(sys.executable).with_name("tutor"))


class Run(NamedTuple):
    seconds: float
    megabytes: float
    code: int


def run(*command: str) -> Run:
    start = time.perf_counter()
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as child:
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024, child.returncode)


def seconds(*command: str) -> float:
    done = run(*command)
    assert done.code == 0, f"{command} exited with {done.code}"
    return done.seconds


def paired(measures: Sequence[Callable[[], float]], rounds: int) -> list[float]:
    """The median of each measure. They take turns, so that the machine's moods fall on all alike."""
    _warm_up, *counted = [[measure() for measure in measures] for _ in range(rounds + 1)]
    return [statistics.median(column) for column in zip(*counted, strict=True)]


@contextmanager
def scratch_home() -> Iterator[Path]:
    """A new learner's home, found as it usually is on Linux. Bytecode is cached, as it is after an install."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.pop("TUTOR_HOME", None)
        os.environ |= {"XDG_DATA_HOME": str(Path(folder, "data")), "LC_ALL": "C.UTF-8"}
        yield Path(folder)

import gc
import io
import json
import os
import random
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from engines.text.languages import set_language
from tutor.activities.activity import Activity
from tutor.cli.main import main
from tutor.terminal import output

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Containers often set this. Every tutor that a test starts would then compile the whole program again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# The tests already fill every core, so numpy's own threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
pytest.register_assert_rewrite("tests.engines.scripted")


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run the comparisons at full size")


def pytest_collection_finish():
    """Collect garbage as seldom as the command does, and never search the collected tests for it."""
    gc.set_threshold(50_000)
    gc.freeze()


@pytest.fixture
def sample(request):
    """How many cases to try: the quick number, or with --thorough the full one."""
    return lambda quick, full: full if request.config.getoption("--thorough") else quick


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test is a new learner, in English, in an empty folder."""
    for name in ("LANGUAGE", "COLUMNS", "LINES", "NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("TUTOR_HOME", str(tmp_path / "home"))
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    # A command that is given no seed draws one, which must be the same on every run.
    random.seed(0)
    set_language("en")
    output.prepare(ascii_only=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _close_activities(home, monkeypatch):
    """One that was left half-way would save its game when it is collected, in some later test's home."""
    begun = []
    begin = Activity.begin

    def noted(activity):
        begun.append(activity)
        return begin(activity)

    monkeypatch.setattr(Activity, "begin", noted)
    yield
    for activity in begun:
        activity.close()


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def tutor(capsys, monkeypatch):
    """Run the command in this process. `typed` is its standard input."""

    def run(*arguments, typed=""):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        code = main([str(argument) for argument in arguments])
        return Ran(code, *capsys.readouterr())

    return run

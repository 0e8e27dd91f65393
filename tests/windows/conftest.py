import json
import locale
import os
import subprocess
import sysconfig
from typing import NamedTuple

import pytest

collect_ignore_glob = [] if os.name == "nt" else ["test_*.py"]
COMMAND = os.path.join(sysconfig.get_path("scripts"), "tutor.exe")
# What a pipe is written in.
CODE_PAGE = locale.getencoding()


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


class Running:
    """A tutor that is typed to a line at a time."""

    def __init__(self, arguments, language="en"):
        command = [COMMAND, *map(str, arguments), *(["--lang", language] if language else [])]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def type(self, line):
        self.process.stdin.write(f"{line}\r\n".encode())
        self.process.stdin.flush()

    def until_prompt(self):
        shown = b""
        while not shown.endswith((b" > ", " › ".encode(CODE_PAGE, "replace"))):
            more = os.read(self.process.stdout.fileno(), 65536)
            assert more, shown
            shown += more
        return shown.decode(CODE_PAGE)

    def finish(self, typed=""):
        data = typed if isinstance(typed, bytes) else typed.replace("\n", "\r\n").encode()
        try:
            streams = self.process.communicate(data, timeout=300)
        finally:
            self.process.kill()
        ran = Ran(self.process.returncode, *(stream.decode(CODE_PAGE).replace("\r\n", "\n") for stream in streams))
        assert "Traceback" not in ran.err
        return ran


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A new learner with a Chinese user name, in an empty folder, and with no variables from Unix."""
    for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE", "TERM", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TUTOR_HOME", str(tmp_path / "老王 的"))
    (tmp_path / "桌面").mkdir()
    monkeypatch.chdir(tmp_path / "桌面")
    return tmp_path / "老王 的"


@pytest.fixture
def start():
    started = []

    def start(*arguments):
        started.append(Running(arguments))
        started[-1].until_prompt()
        return started[-1]

    yield start
    for running in started:
        running.process.kill()


@pytest.fixture
def tutor():
    return lambda *arguments, typed="", language="en": Running(arguments, language).finish(typed)

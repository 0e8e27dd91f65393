import io
import sys
import threading

import pyte
import pytest

from tutor.terminal import output, waiting


class Watched(io.StringIO):
    def __init__(self, is_a_terminal):
        super().__init__()
        self.isatty = lambda: is_a_terminal
        self.was_written = threading.Event()

    def write(self, text):
        count = super().write(text)
        self.was_written.set()
        return count

    @property
    def lines(self):
        screen = pyte.Screen(80, 3)
        pyte.Stream(screen).feed(self.getvalue().replace("\n", "\r\n"))
        return [line.rstrip() for line in screen.display if line.strip()]


@pytest.fixture
def stderr(monkeypatch):
    def watch(seconds_unseen, is_a_terminal=True):
        monkeypatch.setattr(waiting, "_SECONDS_UNSEEN", seconds_unseen)
        monkeypatch.setattr(waiting, "_SECONDS_BETWEEN", 60)
        monkeypatch.setattr(sys, "stderr", Watched(is_a_terminal))
        return sys.stderr

    return watch


def test_slow_work_shows_a_line_that_is_gone_afterwards(stderr):
    shown = stderr(0)
    with waiting.waiting("正在出题"):
        assert shown.was_written.wait(30)
        with output._status.lock:
            assert shown.lines[0].startswith("正在出题")
        output.complain("No.")
    assert shown.lines == ["No."]


@pytest.mark.parametrize(("seconds_unseen", "is_a_terminal"), [(60, True), (0, False)])
def test_quick_work_and_a_pipe_get_no_line(stderr, seconds_unseen, is_a_terminal):
    shown = stderr(seconds_unseen, is_a_terminal)
    with waiting.waiting("Reading") as work:
        assert [(item, work.share) for item in work.through("ab", 2)] == [("a", 0), ("b", 0.5)]
    assert shown.getvalue() == ""

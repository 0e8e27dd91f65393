"""Saving while another program, here the test, has the file open."""

import ctypes
import json
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest

GENERIC_READ = 0x80000000
SHARE_READ = 1
SHARE_NOTHING = 0
OPEN_EXISTING = 3


@contextmanager
def opened_by_windows(sharing, file):
    kernel = ctypes.WinDLL("kernel32")
    handle = kernel.CreateFileW(str(file), ctypes.c_uint(GENERIC_READ), sharing, None, OPEN_EXISTING, 0, None)
    assert handle != -1
    try:
        yield
    finally:
        kernel.CloseHandle(handle)


HOLDERS = {
    "python": partial(open, mode="rb"),
    "share read": partial(opened_by_windows, SHARE_READ),
    "share nothing": partial(opened_by_windows, SHARE_NOTHING),
}


@pytest.fixture(params=HOLDERS)
def held(request):
    return HOLDERS[request.param]


def files_with(text):
    """In the working folder or the learner's."""
    return [file for file in Path.cwd().parent.rglob("*.yaml") if text in file.read_text("utf-8")]


@pytest.fixture
def evening(start):
    running = start("score", "周五.yaml", "--game", "changchun", "--players", "Ann,Bo,Li,Wang", "--stake", 1)
    running.type("Ann self-drawn, 3 fan")
    running.until_prompt()
    return running


def test_an_evening_catches_up_once_its_file_is_let_go(evening, held):
    with held("周五.yaml"):
        evening.type("Bo self-drawn, 2 fan")
        evening.until_prompt()
    evening.finish("done\n")
    assert "winner: Ann" in Path("周五.yaml").read_text("utf-8") and Path("周五.yaml").absolute() in files_with(
        "winner: Bo"
    )


def test_an_evening_that_ends_while_its_file_is_held_says_where_it_is(evening, held):
    with held("周五.yaml"):
        ran = evening.finish("Bo self-drawn, 2 fan\ndone\n")
    [kept] = files_with("winner: Bo")
    assert "winner: Ann" in kept.read_text("utf-8") and kept.name.encode("ascii", "ignore").decode() in ran.text
    assert kept.name == "周五.yaml" or "score 周五.yaml`" not in ran.text


def test_a_match_that_is_stopped_while_its_file_is_held(start, held):
    match = start("play", "bragging", "--seed", 1, "--save", "match.yaml")
    with held("match.yaml"):
        ran = match.finish("A as A\nquit\n")
    kept = [file.name for file in files_with("1 play A as A")]
    assert kept, ran.text
    assert "match.yaml" in kept or "--resume match.yaml" not in ran.text


def test_settings_are_saved_or_the_command_fails(tutor, home, held):
    tutor("table", "use", "cheat")
    before = json.loads((home / "settings.json").read_bytes())
    with held(home / "settings.json"):
        ran = tutor("settings", "--symbols", "wide", language=None)
    after = json.loads((home / "settings.json").read_bytes())
    assert (ran.code, after) in ((0, before | {"symbols": "wide"}), (2, before))


def test_an_export_is_written_or_the_command_fails(tutor, held):
    tutor("progress", "--export", "backup.json")
    tutor("learn", "sichuan-1", typed="9\nquit\n")
    with held("backup.json"):
        ran = tutor("progress", "--export", "backup.json")
    answers = json.loads(Path("backup.json").read_bytes())["answers"]
    assert (ran.code, len(answers), "Your progress is in" in ran.out) in ((0, 1, True), (2, 0, False))

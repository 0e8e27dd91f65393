"""A command replaces only what the same sort of command wrote, and nobody has changed since."""

import json
from pathlib import Path

import pytest

from tutor.progress.memory import Grade
from tutor.progress.store import Store

WRITERS = {
    "drills": ["drill", "sichuan", "--count", 1, "--export"],
    "quiz": ["drill", "sichuan", "--count", 1, "--sheet"],
    "rules": ["rules", "sichuan", "--sheet"],
    "card": ["rules", "sichuan", "--short", "--sheet"],
    "survey": ["table", "find", "bragging", "--sheet"],
    "game": ["play", "sichuan", "--watch", "--level", "easy", "--save"],
    "mistakes": ["analyse", "played.yaml", "--json", "--save"],
    "progress": ["progress", "--export"],
}
FILE = Path("out")


@pytest.fixture
def write(tutor):
    tutor("play", "sichuan", "--watch", "--level", "easy", "--seed", 1, "--save", "played.yaml")
    return lambda kind: tutor(*WRITERS[kind], FILE).code


@pytest.mark.parametrize("kind", WRITERS)
def test_its_own_file_is_replaced_through_a_link_and_no_other_kind_replaces_it(write, kind):
    assert write(kind) == 0
    FILE.rename("real")
    FILE.symlink_to("real")
    FILE.chmod(0o600)
    FILE.write_bytes(FILE.read_bytes().replace(b"\n", b"\r\n"))
    assert write(kind) == 0 and b"\r" not in FILE.read_bytes()
    assert FILE.is_symlink() and FILE.stat().st_mode & 0o777 == 0o600
    before = FILE.read_bytes()
    assert {write(other) for other in WRITERS if other != kind} == {2} and FILE.read_bytes() == before


@pytest.mark.parametrize("kind", WRITERS)
def test_an_edited_file_is_left(write, kind):
    write(kind)
    edited = FILE.read_bytes()[:-20] + FILE.read_bytes()[-20:].swapcase()
    FILE.write_bytes(edited)
    assert write(kind) == 2 and FILE.read_bytes() == edited


def test_another_computers_backup_is_not_exported_over(tutor, monkeypatch, home):
    Store(print).record("sichuan.check", Grade.RIGHT, "drill", {})
    tutor("progress", "--export", FILE)
    monkeypatch.setenv("TUTOR_HOME", str(home.with_name("new")))
    assert tutor("progress", "--export", FILE).code == 2 and len(json.loads(FILE.read_text())["answers"]) == 1


def test_settings_that_cannot_be_read_are_not_lost(tutor, home):
    tutor("settings", "--house", "cap=32")
    tutor("progress", "--export", FILE)
    (home / "settings.json").write_text('{"format": 99}')
    assert tutor("progress", "--import", FILE).code == 2 and (home / "settings.json").read_text() == '{"format": 99}'
    assert tutor("settings", "--clear").code == 0 and (home / "settings.json.orig").read_text() == '{"format": 99}'


def test_settings_keep_what_someone_added(tutor, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 2, "why": "for Nan"}')
    tutor("table", "use", "cheat")
    saved = json.loads((home / "settings.json").read_text())
    assert saved["why"] == "for Nan" and saved["house"]["bragging"]["passing"] == "no"

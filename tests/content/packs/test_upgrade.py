"""Packs that an earlier release installed are upgraded once, by themselves. No others are."""

import os
import shutil
import subprocess
from pathlib import Path

import filelock
import pytest

from engines.core.facts import Problem
from tests.helpers import COMMAND, ROOT, environment
from tutor.content.faults import Fault, Place
from tutor.content.saving import disk

OLD_HOME = ROOT / "tests" / "fixtures" / "format-2" / "home"
COPIES = ["ends.yaml.orig", "impossible.yaml.orig", "lesson.yaml.orig", "list.yaml.orig"]
HAND = "hand: 34p 99m 789s chow 123m pung 222s, tile: 5p, from: 2"
TWO_SIDED = f"{{game: changchun, position: {{{HAND}}}, ask: wins, answer: yes}}"


@pytest.fixture
def club(home):
    shutil.copytree(OLD_HOME, home)
    return home / "packs" / "club"


def copies(folder):
    return sorted(file.name for file in folder.rglob("*.orig*"))


def assert_opens_whole(tutor):
    quiz = tutor("quiz", "club", typed="yes\nnone\n2p 5p\n4p\n4\n0\nno\n")
    assert "7 of 7 right" in quiz.out and not quiz.err
    lesson = tutor("learn", "club/ends", typed="yes\n")
    assert "Right: yes" in lesson.out and not lesson.err
    assert tutor("pack", "list", "--json").objects[0]["scenarios"] == 5


@pytest.mark.parametrize(
    "command", ["quiz club", "learn club/ends", "lessons", "pack list", "table list", "table show club"]
)
def test_the_first_command_to_read_it_upgrades_it(tutor, club, command):
    assert not tutor(*command.split()).err
    assert copies(club.parent) == COPIES
    assert (club / "ends.yaml.orig").read_bytes() == (OLD_HOME / "packs" / "club" / "ends.yaml").read_bytes()
    assert_opens_whole(tutor)


def test_it_is_upgraded_only_once(tutor, club):
    tutor("lessons")
    (club / "later.yaml").write_text(TWO_SIDED)
    assert "club is skipped" in tutor("lessons").err and copies(club) == COPIES


def test_tutors_that_start_together_upgrade_it_once(club):
    command = [*COMMAND, "pack", "list"]
    tutors = [
        subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE, stderr=subprocess.PIPE) for _ in "abc"
    ]
    assert [started.communicate()[1] for started in tutors] == [b""] * 3
    assert copies(club) == COPIES and (club / "ends.yaml").read_text().count("format: 1") == 1


@pytest.mark.parametrize("lock_fails", [True, False])
def test_it_opens_whole_where_nothing_can_be_written_and_is_upgraded_later(tutor, club, monkeypatch, lock_fails):
    def forbidden(file, *_):
        raise Fault(Place(file), Problem("file.forbidden"))

    def no_lock(*_, **__):
        raise PermissionError

    with monkeypatch.context() as read_only:
        read_only.setattr(disk, "replace", forbidden)
        if lock_fails:
            read_only.setattr(filelock.FileLock, "acquire", no_lock)
        assert_opens_whole(tutor)
    assert copies(club) == []
    tutor("lessons")
    assert copies(club) == COPIES


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        (f"- &a {TWO_SIDED}\n- {{<<: *a, answer: no}}\n", [True, False]),
        # It cannot be ready, and its answer is today's.
        (f"{{game: changchun, position: {{{HAND}, ready: yes}}, ask: wins, answer: no, house: cap=16}}", [False]),
    ],
)
def test_answers_are_kept_where_adding_the_format_would_not_do(tutor, club, text, answers):
    (club / "odd.yaml").write_text(text)
    assert not tutor("lessons").err
    assert [found["answer"] for found in tutor("check", club / "odd.yaml", "--json").objects] == answers
    assert (club / "odd.yaml.orig").read_text() == text


def test_a_pack_that_is_added_now_is_never_upgraded(tutor, home):
    Path("mine.yaml").write_text(TWO_SIDED)
    refused = tutor("pack", "add", "mine.yaml")
    assert refused.code == 1 and "tutor upgrade" in refused.err
    tutor("upgrade", "mine.yaml")
    assert tutor("pack", "add", "mine.yaml").code == 0
    (home / "packs" / "mine" / "mine.yaml").write_text(TWO_SIDED)
    assert "mine is skipped" in tutor("lessons").err and copies(home) == []


def test_a_new_version_is_on_the_disk_before_it_replaces_the_old(tutor, home, monkeypatch):
    tutor("pack", "add", ROOT / "packs" / "jilin")
    synced = set()
    synced_at_renames = []
    rename = os.rename
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.add(os.fstat(descriptor).st_ino))
    monkeypatch.setattr(os, "rename", lambda *names: synced_at_renames.append(set(synced)) or rename(*names))
    tutor("pack", "add", ROOT / "packs" / "jilin")
    assert {file.stat().st_ino for file in (home / "packs" / "jilin").rglob("*.yaml")} <= synced_at_renames[0]

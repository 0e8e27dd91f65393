import os
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from tutor.content.faults import Fault
from tutor.content.saving import disk


def mode_of(file):
    return stat.S_IMODE(os.stat(file).st_mode)


@pytest.fixture
def old():
    Path("a").write_bytes(b"old and long")
    return b"old and long"


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_file_and_its_copy_keep_its_mode(old, mode):
    os.chmod("a", mode)
    disk.replace("a", b"new", old)
    assert (Path("a").read_bytes(), mode_of("a")) == (b"new", mode)
    assert [disk.keep_copy("a", old), disk.keep_copy("a", old)] == ["a.orig", "a.orig1"]
    assert Path("a.orig").read_bytes() == old and mode_of("a.orig") & ~mode == 0


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="only root can give a file away")
def test_a_file_keeps_its_owner(old):
    os.chown("a", 1234, 5678)
    disk.replace("a", b"new", old)
    assert (os.stat("a").st_uid, os.stat("a").st_gid) == (1234, 5678)


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_file_keeps_its_links(old, link):
    link("a", "b")
    disk.replace("b", b"new", old)
    assert Path("a").read_bytes() == b"new" and os.path.samefile("a", "b") and sorted(os.listdir()) == ["a", "b"]


@pytest.mark.parametrize("expected", [None, b"other"])
def test_what_someone_else_wrote_is_left(old, expected):
    with pytest.raises(disk.Changed):
        disk.replace("a", b"new", expected)
    assert Path("a").read_bytes() == old and os.listdir() == ["a"]


def test_the_bytes_are_synced_before_the_rename_and_the_folder_after_it(old, monkeypatch):
    synced = []
    monkeypatch.setattr(
        os, "fsync", lambda at: synced.append((stat.S_ISDIR(os.fstat(at).st_mode), Path("a").read_bytes()))
    )
    disk.replace("a", b"new", old)
    assert synced == [(False, old), (True, b"new")]


def test_a_file_that_cannot_be_renamed_over_is_written_in_place(old, monkeypatch):
    def held_open(*arguments):
        raise PermissionError

    monkeypatch.setattr(os, "replace", held_open)
    disk.replace("a", b"new", old)
    assert Path("a").read_bytes() == b"new" and os.listdir() == ["a"]


def test_a_write_in_place_that_fails_puts_the_old_bytes_back(old, monkeypatch):
    def full_once_written(descriptor):
        if Path("a").read_bytes() == b"new":
            raise OSError(28, "No space left on device")

    os.link("a", "b")
    monkeypatch.setattr(os, "fsync", full_once_written)
    with pytest.raises(Fault, match="No space"):
        disk.replace("a", b"new", old)
    assert Path("a").read_bytes() == old


def test_of_writers_that_saw_the_same_bytes_only_one_succeeds():
    def add_marks(mark):
        before = disk.contents("a")
        while before.count(mark) < 25:
            with suppress(disk.Changed):
                disk.replace("a", before + mark, before)
                written.append(mark)
            before = disk.contents("a")

    written = []
    Path("a").write_bytes(b"")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_marks, [b"w", b"x", b"y", b"z"]))
    assert len(written) == len(Path("a").read_bytes()) == 100

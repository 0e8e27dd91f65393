"""Packs as other people's programs make them, and what an installed one costs."""

import json
import os
import struct
import subprocess
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tutor.content.packs import installed

SCENARIO = "game: sichuan\nposition: {hand: 4 6 5}\nask: spare\n"


def installed_files(home):
    return sorted(file.relative_to(home / "packs" / "p").as_posix() for file in (home / "packs").rglob("*.yaml"))


def zip_with_raw_names(*names):
    """zipfile flags every name that is not ASCII, so the names are put in afterwards."""
    stand_ins = [bytes([65 + at]) * len(name) for at, name in enumerate(names)]
    with zipfile.ZipFile("p.zip", "w") as archive:
        for name in stand_ins:
            archive.writestr(name.decode(), SCENARIO)
    data = Path("p.zip").read_bytes()
    for stand_in, name in zip(stand_ins, names, strict=True):
        data = data.replace(stand_in, name)
    Path("p.zip").write_bytes(data)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ["川牌.yaml", "第一课/吃.yaml"]),
        ("gbk", ["川牌.yaml", "第一课/吃.yaml", "第一课/錦.yaml", "第一课/淺.yaml"]),
        ("big5", ["功/許.yaml", "長牌.yaml"]),
        ("cp437", ["a.yaml", "résumé.yaml"]),
    ],
)
def test_names_in_a_zip_that_does_not_say_their_encoding(tutor, home, encoding, names):
    zip_with_raw_names(*(name.encode(encoding) for name in names))
    ran = tutor("pack", "add", "p.zip")
    assert f"{len(names)} scenarios" in ran.out and ("guessed" in ran.err) == (encoding != "utf-8")
    assert installed_files(home) == sorted([*names, "pack.yaml"])


def test_a_name_that_could_be_gbk_or_big5_is_shown_as_it_was_read(tutor, home):
    zip_with_raw_names(b"a.yaml", "规则.yaml".encode("gbk"))
    ran = tutor("pack", "add", "p.zip")
    assert ran.code == 0 and installed_files(home)[-1] == "规则.yaml" and '"规则.yaml"' in ran.err


def test_a_zip_from_windows(tutor, home):
    zip_with_raw_names(b"folder\\", b"folder\\a.yaml", b"folder\\a.yaml:Zone.Identifier")
    assert tutor("pack", "add", "p.zip").code == 0 and installed_files(home) == ["a.yaml", "pack.yaml"]


def test_a_small_zip64(tutor, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP_FILECOUNT_LIMIT", 0)
    zip_with_raw_names(b"a.yaml")
    data = Path("p.zip").read_bytes()
    Path("p.zip").write_bytes(data[:-14] + struct.pack("<HH", 0xFFFF, 0xFFFF) + data[-10:])
    assert "1 scenario" in tutor("pack", "add", "p.zip").out


@pytest.mark.parametrize("method", [zipfile.ZIP_LZMA, zipfile.ZIP_BZIP2, zipfile.ZIP_DEFLATED])
def test_a_damaged_member_is_named(tutor, method):
    with zipfile.ZipFile("p.zip", "w", method) as archive:
        archive.writestr("a.yaml", SCENARIO * 5)
    data = Path("p.zip").read_bytes()
    Path("p.zip").write_bytes(data[:45] + b"\xff" * 12 + data[57:])
    ran = tutor("pack", "add", "p.zip")
    assert ran.code == 2 and "a.yaml" in ran.err


def git(*arguments):
    identity = ["-c", "user.name=a", "-c", "user.email=a@example.com"]
    subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)


@pytest.fixture
def published():
    """A bare repository whose HEAD names a branch that was never pushed."""
    git("init", "--bare", "--initial-branch=unborn", "p.git")
    git("init", "work")
    Path("work/a.yaml").write_text(SCENARIO)
    git("-C", "work", "add", ".")
    git("-C", "work", "update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},more")
    git("-C", "work", "commit", "-m", "a")
    return lambda branch: git("-C", "work", "push", "../p.git", f"HEAD:refs/heads/{branch}")


def test_a_head_that_names_no_branch_and_a_submodule(tutor, published):
    assert "no commits yet" in tutor("pack", "add", "p.git").err
    published("one")
    ran = tutor("pack", "add", "p.git")
    assert "1 scenario" in ran.out and '"more" is a submodule' in ran.err
    published("two")
    assert "several: one, two" in tutor("pack", "add", "p.git").err
    published("main")
    assert tutor("pack", "add", Path("p.git").absolute().as_uri()).code == 0


@pytest.fixture
def static_site(monkeypatch):
    """The address of the working folder, served as plain files."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=os.getcwd())) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("branch", ["unborn", "other"], ids=["at HEAD", "HEAD names no branch"])
@pytest.mark.parametrize("packed", [False, True])
def test_a_repository_served_as_static_files(tutor, home, published, static_site, monkeypatch, branch, packed):
    monkeypatch.setenv("LANGUAGE", "fr")
    published(branch)
    if packed:
        git("-C", "p.git", "repack", "-ad")
    git("-C", "p.git", "update-server-info")
    assert "1 scenario" in tutor("pack", "add", f"{static_site}/p.git").out
    assert installed_files(home) == ["a.yaml", "pack.yaml"]


def test_a_static_site_with_no_repository(tutor, static_site):
    ran = tutor("pack", "add", f"{static_site}/p.git")
    assert ran.code == 2 and "not found" in ran.err


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for ssh is a shell script")
def test_a_host_with_no_user(tutor, published, monkeypatch):
    published("main")
    Path("ssh").write_text(f'#!/bin/sh\ncd "{os.getcwd()}" && exec sh -c "$2"\n')
    Path("ssh").chmod(0o755)
    monkeypatch.setenv("GIT_SSH_COMMAND", str(Path("ssh").absolute()))
    monkeypatch.setenv("GIT_SSH_VARIANT", "simple")
    assert "1 scenario" in tutor("pack", "add", "host.invalid:p.git").out


def test_what_a_killed_install_left_is_cleared_and_the_old_pack_put_back(tutor, home):
    Path("q.yaml").write_text(SCENARIO)
    for left in ("new", "old-p"):
        folder = home / "packs" / ".k1ll3d_a" / left
        folder.mkdir(parents=True)
        (folder / "a.yaml").write_text(SCENARIO)
    tutor("pack", "add", "q.yaml")
    assert sorted(os.listdir(home / "packs")) == ["p", "q"]


def test_listing_reads_a_pack_only_when_it_has_changed(tutor, home, monkeypatch):
    Path("p.yaml").write_text(SCENARIO)
    tutor("pack", "add", "p.yaml")
    read = []
    read_pack = installed.read_pack
    monkeypatch.setattr(installed, "read_pack", lambda *given, **named: read.append(1) or read_pack(*given, **named))

    def questions():
        return tutor("lessons", "--json").objects[-1]["questions"]

    assert (questions(), tutor("pack", "list", "--json").objects[0]["scenarios"], len(read)) == (1, 1, 0)
    (home / "packs" / "p" / "b.yaml").write_text(SCENARIO)
    assert (questions(), questions(), len(read)) == (2, 2, 1)
    (home / "packs" / "p" / ".index.json").write_text(json.dumps({"damaged": 1}))
    assert (questions(), len(read)) == (2, 2)

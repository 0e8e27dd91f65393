"""Packs on a disk that ignores case, and keeps some names for itself."""

import shutil
import zipfile
from pathlib import Path

import pytest

SCENARIO = "game: sichuan\r\nposition: {hand: 4 6 5}\r\nask: spare\r\n"


def zip_of(*names):
    with zipfile.ZipFile("p.zip", "w") as archive:
        for name in names:
            archive.writestr(name, SCENARIO)
    return "p.zip"


def test_a_new_pack_is_checked_added_updated_and_removed(tutor, home):
    assert tutor("pack", "new", "我们的", "--game", "sichuan").code == 0
    assert tutor("check", "--strict", "我们的").code == 0
    assert "Installed" in tutor("pack", "add", ".\\我们的\\").out
    assert "Updated" in tutor("pack", "add", Path("我们的").absolute()).out
    assert [pack["name"] for pack in tutor("pack", "list", "--json").objects] == ["我们的"]
    assert tutor("pack", "remove", "我们的").code == 0 and not list((home / "packs").iterdir())


def test_a_zip_with_chinese_names(tutor, home):
    shutil.move(zip_of("题/第一课/吃.yaml", "题/碰.yaml"), "川牌题.zip")
    assert "2 scenarios" in tutor("pack", "add", "川牌题.zip").out
    assert (home / "packs" / "川牌题" / "第一课" / "吃.yaml").exists()


def test_names_that_differ_only_in_case_do_not_replace_each_other(tutor):
    ran = tutor("pack", "add", zip_of("eat.yaml", "Eat.yaml"))
    assert ran.code == 2 and '"Eat.yaml" is in the pack twice' in ran.err


@pytest.mark.parametrize("name", ["nul.yaml", "aux/a.yaml", "why?.yaml"])
def test_a_name_that_windows_forbids(tutor, name):
    ran = tutor("pack", "add", zip_of("a.yaml", name))
    assert ran.code == 2 and f'Windows does not allow the name "{name}"' in ran.err


def test_a_computer_with_no_git(tutor, monkeypatch):
    monkeypatch.setenv("PATH", "")
    ran = tutor("pack", "add", "file:///C:/p.git")
    assert ran.code == 2 and "git is not installed" in ran.err

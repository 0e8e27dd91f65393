"""Each line-mode command, with Chinese file names and Windows line endings."""

import json
import locale
import os
import shutil
from pathlib import Path

import pytest

SCENARIO = "game: sichuan\nid: 吃不吃\nposition: {hand: 4 9 5, offered: 6}\nask: must eat\nanswer: yes\n"
IS_CHINESE = locale.getencoding() == "cp936"
on_chinese_windows = pytest.mark.skipif(not IS_CHINESE, reason="needs code page 936")


def test_a_written_hand(tutor):
    ran = tutor("check", "sichuan", "4 9 5", "--offered", "6", "--ask", "must eat")
    assert ran.code == 0 and "4 + 6 makes 10" in ran.out


def test_a_hand_written_in_chinese(tutor):
    ran = tutor("check", "长春麻将", "二万 三万 456p 789s 345s 88p", "--ask", "distance", "--json")
    assert ran.objects[0]["answer"] == 1


def test_files_as_notepad_saves_them(tutor):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "gbk"):
        Path(f"题 {encoding}.yaml").write_text(SCENARIO, encoding, newline="\r\n")
    ran = tutor("check", ".", "--json")
    assert [(item["id"], item["ok"]) for item in ran.objects] == [("吃不吃", True)] * 4


def test_standard_input(tutor):
    assert tutor("check", "-", "--json", typed=SCENARIO).objects[0]["id"] == "吃不吃"


def test_a_slip_is_placed(tutor):
    Path("a.yaml").write_text(SCENARIO.replace("must eat", "must eet"), "utf-8", newline="\r\n")
    ran = tutor("check", "a.yaml")
    assert ran.code == 2 and "a.yaml:4:11: " in ran.err


@pytest.mark.parametrize("pattern", ["题[1]\\*.yaml", "题[1]/?.yaml", "**\\*.YAML"])
def test_wildcards(tutor, pattern):
    os.mkdir("题[1]")
    for name in ("吃.yaml", "碰.yaml", "notes.txt"):
        Path("题[1]", name).write_text(SCENARIO, "utf-8")
    assert [Path(item["file"]).name for item in tutor("check", pattern, "--json").objects] == ["吃.yaml", "碰.yaml"]


def test_a_wildcard_that_matches_nothing(tutor):
    ran = tutor("check", "*.yaml")
    assert ran.code == 2 and "*.yaml" in ran.err and "WinError" not in ran.err and "Invalid" not in ran.err


def test_the_language_is_that_of_windows(tutor):
    assert ("用法" if IS_CHINESE else "Usage") in tutor("--help", language=None).out


@on_chinese_windows
def test_chinese_is_read_and_written_in_the_code_page(tutor):
    Path("题.yaml").write_text(SCENARIO, "utf-8")
    ran = tutor("quiz", "题.yaml", typed="是\r\n".encode("gbk"), language=None)
    assert "答对了：必须吃" in ran.out and "\\u" not in ran.out
    assert sum(rule["right"] for rule in tutor("progress", "--json").objects) == 1


def test_a_lesson_goes_on_where_it_stopped(tutor):
    assert "sichuan-cards" in tutor("lessons", "sichuan").out
    assert "Right: 9" in tutor("learn", "sichuan-1", typed="9\nquit\n").out
    assert "2 of " in tutor("learn", typed="quit\n").out


def test_a_quiz(tutor):
    Path("题.yaml").write_text(SCENARIO, "utf-8")
    assert "Right" in tutor("quiz", "题.yaml", typed="是\n").out


@pytest.mark.parametrize("game", ["bragging", "sichuan", "changchun"])
def test_a_drill_is_exported_and_checks(tutor, game):
    assert tutor("drill", game, "--count", 2, "--seed", 1, "--export", "练习.yaml").code == 0
    assert [item["ok"] for item in tutor("check", "练习.yaml", "--json").objects] == [True, True]


def test_a_drill_is_asked(tutor):
    ran = tutor("drill", "sichuan", "--count", 2, "--seed", 1, typed="skip\nquit\n")
    assert ran.code == 0 and "2 of 2" in ran.out


@pytest.mark.parametrize("command", [["drill", "sichuan", "--count", 2, "--both"], ["rules", "sichuan"]])
def test_a_sheet_is_utf8(tutor, command):
    assert tutor(*command, "--sheet", "川牌.html").code == 0
    assert "川牌" in Path("川牌.html").read_text("utf-8")


def test_an_evening_is_scored_and_taken_up_again(tutor):
    tutor("score", "周五.yaml", typed="changchun\n老王 小李 Ann Bo\n1\nAnn self-drawn, 3 fan\n")
    tutor("score", "周五.yaml", typed="算账 老王 -3 小李 3\ndone\n")
    assert tutor("check", "周五.yaml", "--json").objects[0]["totals"] == {"老王": -19, "小李": -5, "Ann": 32, "Bo": -8}


def test_a_game_is_saved_and_resumed(tutor):
    tutor("play", "bragging", "--seed", 1, "--save", "牌局.yaml", typed="A as A\nquit\n")
    tutor("play", "--resume", "牌局.yaml", "--save", "牌局.yaml", typed="challenge\nquit\n")
    record = Path("牌局.yaml").read_text("utf-8")
    assert "1 play A as A" in record and "1 challenge" in record
    assert tutor("check", "牌局.yaml").code == 0


def test_a_match_is_watched_and_analysed(tutor):
    tutor("play", "sichuan", "--watch", "--hands", 1, "--seed", 1, "--level", "easy", "--save", "牌局.yaml")
    ran = tutor("analyse", "牌局.yaml", "--seat", 1, "--json")
    assert ran.code == 0 and {decision["seat"] for decision in ran.objects} == {1}


def test_settings_are_kept(tutor, home):
    assert tutor("settings", "--symbols", "wide").code == 0
    assert tutor("table", "use", "cheat").code == 0
    assert json.loads((home / "settings.json").read_bytes())["symbols"] == "wide"
    assert "wilds=none" in tutor("settings").out


def test_progress_is_carried_to_another_computer(tutor, home):
    tutor("learn", "sichuan-1", typed="9\nquit\n")
    assert tutor("progress", "--export", "进度.json").code == 0
    shutil.rmtree(home)
    assert "1 new answer" in tutor("progress", "--import", "进度.json").out


def test_a_damaged_store_is_set_aside(tutor, home):
    home.mkdir()
    (home / "progress.sqlite3").write_bytes(b"not a database" * 100)
    assert "Right: 9" in tutor("learn", "sichuan-1", typed="9\nquit\n").out
    assert list(home.glob("progress.sqlite3.damaged-*"))
    assert sum(rule["right"] for rule in tutor("progress", "--json").objects) == 1

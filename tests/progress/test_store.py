import json
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.helpers import COMMAND, ROOT, environment
from tutor.progress.memory import Grade, Memory, reviewed
from tutor.progress.store import FILE, Store

DAY = 86_400
QUESTION = "---\ngame: sichuan\nposition: {hand: 4 9 5, offered: 6}\nask: must eat\n"


def answered(tutor):
    return {row["id"]: (row["right"], row["answers"]) for row in tutor("progress", "--json").objects if row["answers"]}


def quiz(count):
    Path("quiz.yaml").write_text(QUESTION * count)
    Path("answers.txt").write_text("yes\n" * count)


def start_quiz():
    with open("answers.txt") as answers:
        command = [*COMMAND, "quiz", "quiz.yaml", "--ascii"]
        return subprocess.Popen(command, stdin=answers, stdout=subprocess.PIPE, env=environment(PYTHONUNBUFFERED="1"))


def test_mastery_grows_with_spaced_right_answers_and_fades():
    once = reviewed(Memory("rule"), Grade.RIGHT, 0)
    spaced = reviewed(reviewed(once, Grade.RIGHT, 3 * DAY), Grade.RIGHT, 15 * DAY)
    missed = reviewed(spaced, Grade.WRONG, 16 * DAY)
    assert 0 < once.mastery(0) < spaced.mastery(15 * DAY) > spaced.mastery(400 * DAY)
    assert missed.mastery(16 * DAY) < spaced.mastery(16 * DAY) and missed.due == 16 * DAY < spaced.due


def test_review_asks_only_what_is_due(tutor, monkeypatch):
    quiz(1)
    assert "answered nothing yet" in tutor("review").out
    tutor("quiz", "quiz.yaml", typed="yes\n")
    assert "Nothing is due until" in tutor("review").out
    later = time.time() + DAY
    monkeypatch.setattr(time, "time", lambda: later)
    assert "Sichuan · 1 of 1" in tutor("review", "--seed", 1, typed="yes\n").out
    assert answered(tutor)["sichuan.must-eat"][1] == 2


@pytest.mark.parametrize("batch", range(4))
def test_killing_the_process_at_any_moment_loses_no_answer_whose_feedback_showed(sample, batch):
    quiz(60)
    random = Random(batch)
    shown = 0
    kills = sample(6, 25)
    for _ in range(kills):
        with start_quiz() as process:
            output = b"".join(process.stdout.readline() for _ in range(random.randint(1, 90)))
            time.sleep(random.random() / 100)
            process.kill()
            shown += (output + process.stdout.read()).count(b"Right: yes")
        warnings = []
        saved = len(Store(warnings.append).answers())
        assert shown <= saved <= shown + 1 and not warnings
        shown = saved
    assert shown > kills


def test_two_tutors_at_once_both_keep_their_answers(tutor):
    quiz(40)
    for process in [start_quiz() for _ in range(3)]:
        process.communicate()
    assert answered(tutor) == {"sichuan.must-eat": (120, 120)}


@pytest.mark.parametrize(
    "damage", [lambda data: b"not a database" * 99, lambda data: data[:4096] + b"\xff" * (len(data) - 4096)]
)
def test_a_damaged_store_is_kept_aside_and_reported(tutor, home, damage):
    quiz(1)
    tutor("quiz", "quiz.yaml", typed="yes\n")
    damaged = damage((home / FILE).read_bytes())
    (home / FILE).write_bytes(damaged)
    ran = tutor("quiz", "quiz.yaml", typed="no\n")
    [aside] = home.glob("*.damaged-*")
    assert ran.code == 0 and str(aside) in ran.err and aside.read_bytes() == damaged
    assert answered(tutor) == {"sichuan.must-eat": (0, 1)}


def test_a_newer_store_is_left_untouched(tutor, home):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = (home / FILE).read_bytes()
    ran = tutor("learn", "bragging-1", typed="yes\n")
    assert "Right: yes" in ran.out and "newer tutor" in ran.err and (home / FILE).read_bytes() == before
    assert tutor("progress", "--reset", "bragging", "--yes").code == 2


def test_a_home_that_cannot_be_written_still_teaches(tutor, home):
    home.write_text("a file where the folder should be")
    ran = tutor("learn", "bragging-1", typed="yes\n")
    assert ran.code == 0 and "Right: yes" in ran.out and ran.err.count("will not be saved") == 1


def test_a_read_only_store_is_still_read(tutor, home, monkeypatch):
    tutor("learn", "bragging-1", typed="yes\n")
    before = (home / FILE).read_bytes()
    connect = sqlite3.connect

    def read_only(target, **options):
        """File modes do not bind root, so SQLite is told instead."""
        return (
            connect(f"file:{target}?mode=ro", uri=True, **options)
            if target == str(home / FILE)
            else connect(target, **options)
        )

    monkeypatch.setattr(sqlite3, "connect", read_only)
    ran = tutor("learn", typed="no\n")
    assert "2 of" in ran.out and "Right: no" in ran.out and "will not be saved" in ran.err
    assert (home / FILE).read_bytes() == before


def test_a_store_of_version_1_opens_whole(tutor, home):
    home.mkdir()
    shutil.copy(ROOT / "tests" / "fixtures" / "progress-1.sqlite3", home / FILE)
    assert answered(tutor) == {"bragging.deal": (2, 3)}
    assert "Bragging · 4 of" in tutor("learn").out


def test_an_export_of_version_1_imports_whole(tutor):
    assert "Imported 3 new" in tutor("progress", "--import", ROOT / "tests" / "fixtures" / "export-1.json").out
    assert answered(tutor) == {"bragging.deal": (2, 3)} and "cap=32" in tutor("settings").out


def test_export_and_import_merge_without_doubling(tutor, monkeypatch, home):
    tutor("learn", "bragging-1", typed="yes\nyes\n")
    tutor("progress", "--export", "mine.json")
    before = tutor("progress", "bragging", "--json").out, tutor("lessons", "--json").out
    monkeypatch.setenv("TUTOR_HOME", str(home.with_name("other")))
    quiz(1)
    tutor("quiz", "quiz.yaml", typed="yes\n")
    assert "Imported 2 new" in tutor("progress", "--import", "mine.json").out
    assert "Imported 0 new" in tutor("progress", "--import", "mine.json").out
    assert (tutor("progress", "bragging", "--json").out, tutor("lessons", "--json").out) == before
    assert "sichuan.must-eat" in answered(tutor)


def test_a_damaged_export_imports_nothing(tutor):
    data = json.loads((ROOT / "tests" / "fixtures" / "export-1.json").read_text())
    data["answers"][-1]["grade"] = 9
    for text in (json.dumps(data), "[]", "{"):
        Path("bad.json").write_text(text)
        assert tutor("progress", "--import", "bad.json").code == 2 and answered(tutor) == {}


def test_reset_asks_first_and_spares_other_games(tutor):
    tutor("learn", "bragging-1", typed="yes\n")
    tutor("learn", "sichuan-1", typed="9\n")
    assert "Nothing was erased" in tutor("progress", "--reset", "bragging").out and len(answered(tutor)) == 2
    tutor("progress", "--reset", "bragging", typed="yes\n")
    assert list(answered(tutor)) == ["sichuan.deck"]


def test_saved_house_rules_apply_to_a_hand_and_say_so_but_never_to_files(tutor):
    tutor("settings", "changchun", "--house", "three-suits=no", "--house", "cap=999")
    ran = tutor("check", "changchun", "123m 456p 789p 222m 55p")
    assert ran.code == 0 and "affected this verdict: three-suits=no." in ran.out
    assert "affected" not in tutor("check", "changchun", "123m 456p 789s 222m 55p").out
    Path("a.yaml").write_text("game: changchun\nposition: {hand: 123m 456p 789p 222m 55p}\nask: wins\nanswer: no\n")
    assert tutor("check", "a.yaml").code == 0


def test_damaged_settings_are_reported_and_not_overwritten(tutor, home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    assert "damaged" in tutor("rules", "must-eat").err
    assert tutor("settings", "--lang", "zh").code == 2 and (home / "settings.json").read_text() == "{"

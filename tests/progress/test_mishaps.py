"""Calendar days, wrong clocks, damage and backups."""

import json
import sqlite3
import time
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from tutor.progress.memory import DAY, Grade
from tutor.progress.store import FILE, Bookmark, Store

RULE = "sichuan.must-eat"
MORNING = datetime(2024, 1, 1, 9)


@pytest.fixture
def answer(monkeypatch):
    def at(moment, grade=Grade.RIGHT, mark=None):
        with monkeypatch.context() as patched:
            patched.setattr(time, "time", moment.timestamp)
            Store(pytest.fail).record(RULE, grade, "drill", {}, mark)

    return at


def memory():
    return Store(pytest.fail).memories()[RULE]


def change(home, *statements):
    with closing(sqlite3.connect(home / FILE)) as connection, connection:
        for statement in statements:
            connection.execute(statement)


def twice_a_day(answer, days):
    for day in range(days):
        answer(MORNING + timedelta(days=day))
        answer(MORNING + timedelta(days=day, hours=11))
    return (MORNING + timedelta(days=days)).timestamp()


def test_two_right_answers_a_day_for_60_days_are_mastery(answer):
    end = twice_a_day(answer, 60)
    assert memory().mastery(end) > 0.95


def test_memories_of_version_1_are_rebuilt(answer, home):
    end = twice_a_day(answer, 20)
    right = memory()
    stale = json.dumps(json.loads(right.card) | {"stability": 2.3})
    change(home, f"UPDATE memories SET card = '{stale}'")
    assert memory().mastery(end) < 0.3
    columns = ("answers DROP COLUMN house", "memories DROP COLUMN missed_under")
    later_tables = ("DROP TABLE mistakes", "DROP TABLE hands", "DROP TABLE begun", "DROP TABLE exams")
    change(home, *(f"ALTER TABLE {drop}" for drop in columns), *later_tables, "PRAGMA user_version = 1")
    assert memory() == right


def test_an_answer_under_a_fast_clock_does_not_stop_reviews(answer):
    now = datetime.now()
    answer(now - timedelta(days=40), mark=Bookmark("early", "sichuan"))
    answer(now + timedelta(days=3650), mark=Bookmark("future", "sichuan"))
    assert memory().due < time.time() and list(Store(pytest.fail).bookmarks()) == ["future", "early"]
    answer(now)
    assert time.time() < memory().due < time.time() + 200 * DAY and memory().answers == 3


@pytest.mark.parametrize(
    "damage",
    [
        "card = 'banana'", "card = '[]'", "card = '{}'", "card = x'ff00'", "card = replace(card, '+00:00', '')",
        "card = json_set(card, '$.stability', -1)", "card = json_set(card, '$.state', 9)", "due = 'soon'",
    ],
)  # fmt: skip
def test_a_damaged_memory_is_rebuilt_from_the_answers(tutor, answer, home, damage):
    twice_a_day(answer, 2)
    right = memory()
    change(home, f"UPDATE memories SET {damage}")
    assert tutor("progress").code == 0 and memory() == right
    change(home, f"UPDATE memories SET {damage}")
    answer(MORNING + timedelta(days=9))
    assert memory().answers == 5


def test_a_damaged_store_never_replaces_a_good_backup(tutor, answer, home):
    twice_a_day(answer, 2)
    tutor("progress", "--export", "backup.json")
    good = Path("backup.json").read_text()
    (home / FILE).write_text("not a database, " * 100)
    for _ in range(2):
        ran = tutor("progress", "--export", "backup.json")
        assert ran.code == 2 and "4 answers" in ran.err and Path("backup.json").read_text() == good
    tutor("progress", "--import", "backup.json")
    assert tutor("progress", "--export", "backup.json").code == 0 and memory().answers == 4


def test_a_second_tutor_does_not_set_the_first_ones_new_store_aside(answer, home):
    answer(MORNING)
    first = Store(lambda warning: None)
    second = Store(lambda warning: None)
    first.memories()
    second.memories()
    with (home / FILE).open("r+b") as file:
        file.write(b"damage" * 1000)
    for store in (first, second):
        store.record(RULE, Grade.RIGHT, "drill", {})
    assert len(list(home.glob("*.damaged-*"))) == 1 and memory().answers == 2


def test_an_import_says_which_settings_it_takes_and_leaves_out_bad_ones(tutor, home):
    settings = {"format": 1, "language": "zh", "house": {"changchun": {"cap": "banana"}, "sichuan": {"sevens": "free"}}}
    Path("p.json").write_text(
        json.dumps({"rules-tutor-progress": 1, "settings": settings, "lessons": [], "answers": []})
    )
    ran = tutor("progress", "--import", "p.json")
    assert "banana" in ran.err and "language is now zh" in ran.out and "sevens=free" in ran.out
    assert json.loads((home / "settings.json").read_text())["house"] == {"sichuan": {"sevens": "free"}}

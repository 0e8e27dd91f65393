"""Lessons and reviews under the learner's house rules."""

import re
import time
from pathlib import Path
from random import Random

import pytest

from engines import GAME_NAMES
from tests.helpers import random_house, rules_course
from tests.shortcuts import share_drills, store_without_syncing
from tutor.content.library import course


def test_a_lesson_says_where_the_table_differs_and_asks_by_its_rules(tutor):
    out = tutor("learn", "bragging-first-cards", "--table", "cheat", typed="skip\n" * 5 + "yes\n").out
    assert "(lead-most=4)" in out and "(reveal=all)" not in out
    assert "Right: yes" in out and "you lay 1 to 4 cards" in out
    tutor("table", "use", "any-wait")
    assert "so it is passed over" in tutor("learn", "changchun-minimum").out
    assert "(minimum=no)" in tutor("learn", "changchun-waits").out


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_whole_course_can_be_taken_at_any_table(tutor, monkeypatch, tmp_path, sample, game):
    share_drills(monkeypatch, sample)
    store_without_syncing(monkeypatch)
    for seed in range(sample(1, 3)):
        monkeypatch.setenv("TUTOR_HOME", str(tmp_path / f"home-{seed}"))
        house = [f"--house={name}={value}" for name, value in random_house(game, Random(seed), usual=0).items()]
        lessons = rules_course(game) if seed else course(game)
        for lesson in lessons:
            typed = "skip\nback\n" + "skip\n" * (len(lesson.steps) + 30)
            ran = tutor("learn", lesson.id, *house, typed=typed)
            assert ran.code == 0 and not ran.err
        assert {row["status"] for row in tutor("lessons", game, "--json").objects[: len(lessons)]} == {"finished"}


def test_review_keeps_the_house_rules_of_a_miss_until_it_is_made_good(tutor, monkeypatch):
    Path("a.yaml").write_text(
        "game: sichuan\nhouse: {kong-steals: 1}\nposition: {hand: 2-4 2-4 2-4, offered: 2-4}\nask: steals"
    )
    tutor("quiz", "a.yaml", typed="2\n")
    tutor("progress", "--export", "mine.json")
    tutor("progress", "--reset", "sichuan", "--yes")
    tutor("progress", "--import", "mine.json")
    assert "kong-steals" not in tutor("review", "--table", "default").out
    first = tutor("review", "--seed", 1, typed="9\n").out
    assert "House rules: kong-steals=1." in first
    tutor("review", "--seed", 1, typed=re.search(r"The answer is (\d)", first)[1])
    later = time.time() + 90 * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    out = tutor("review").out
    assert "1 of 1" in out and "kong-steals" not in out


def test_a_rule_that_the_table_has_dropped_is_not_reviewed_or_drilled(tutor, monkeypatch):
    tutor("learn", "changchun-minimum", typed="yes\n")
    later = time.time() + 90 * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    tutor("table", "use", "any-wait")
    assert "1 of 1" not in tutor("review").out and "due" not in tutor("progress").out
    tutor("drill", "changchun", "--count", 46, "--export", "drills.yaml")
    assert "rule: changchun.terminal" in Path("drills.yaml").read_text()
    assert "rule: changchun.minimum" not in Path("drills.yaml").read_text()

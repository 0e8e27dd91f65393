"""The results of exams, as the store keeps them."""

import json

import pytest

from engines.core.facts import Unreadable
from tests.activities.driving import refuse_warning
from tutor.progress.memory import DAY
from tutor.progress.settings import Settings
from tutor.progress.store import Store
from tutor.progress.transfer import export_text, read_export


def store_at(time):
    return Store(refuse_warning, now=lambda: time)


def test_the_latest_exam_of_a_game_is_ready_only_if_all_three_hold():
    assert store_at(0).exams.latest("sichuan") is None
    store_at(10).exams.keep("sichuan", True, True, True)
    store_at(20).exams.keep("sichuan", True, False, True)
    store_at(30).exams.keep("bragging", True, True, True)
    exams = store_at(40).exams
    assert exams.latest("sichuan")[1:] == ("sichuan", 20, False, True, False, True)
    assert exams.latest("bragging").is_ready


def test_an_exam_under_a_fast_clock_does_not_stay_the_latest():
    store_at(400 * DAY).exams.keep("sichuan", True, True, True)
    assert store_at(10).exams.latest("sichuan").is_ready
    store_at(10).exams.keep("sichuan", False, True, True)
    assert not store_at(20).exams.latest("sichuan").is_ready


def test_a_reset_erases_that_games_exams_alone():
    store = store_at(10)
    store.exams.keep("sichuan", True, True, True)
    store.exams.keep("bragging", True, True, True)
    store.reset("sichuan")
    assert [exam.game for exam in store.exams.all()] == ["bragging"]


def test_an_export_whose_verdict_is_not_true_or_false_is_refused():
    store = store_at(10)
    store.exams.keep("sichuan", False, False, False)
    data = json.loads(export_text(store, Settings()))
    data["exams"][0]["is_ready"] = "no"
    with pytest.raises(Unreadable):
        read_export(json.dumps(data))

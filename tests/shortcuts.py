"""What takes whole games to make is made once a process. Each is seeded, so a test gets what it would have made."""

from functools import cache

from engines.core.exercises import exam_hands, exam_questions
from tutor.activities.questions import quiz
from tutor.progress import database

# Its questions turn up early in their games.
_QUICK_SEED = 1

exam_items = cache(exam_questions.exam_items)
_opening = cache(exam_hands.opening)
_fresh_scenario = cache(quiz.fresh_scenario)


def share_exams(monkeypatch):
    monkeypatch.setattr("tutor.activities.exam.exam.exam_items", exam_items)
    monkeypatch.setattr(exam_hands, "opening", _opening)


def share_drills(monkeypatch, sample):
    """Without --thorough, a tip gives one question however often it is drilled. Returns the maker of questions."""

    def fresh_scenario(game, rule, seed, house):
        is_a_tip = any(tip.id == rule for tip in game.tips)
        return _fresh_scenario(game, rule, sample(_QUICK_SEED, seed) if is_a_tip else seed, house)

    monkeypatch.setattr("tutor.activities.courses.adapting.fresh_scenario", fresh_scenario)
    return fresh_scenario


def store_without_syncing(monkeypatch):
    """For a test that gives hundreds of answers, and is not about surviving a crash."""
    connect = database._connect

    def quick(target):
        connection = connect(target)
        connection.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY")
        return connection

    monkeypatch.setattr(database, "_connect", quick)

"""What counts against a learner in an exam."""

from itertools import count
from types import SimpleNamespace

from engines import load_game
from engines.core.exercises.exam import Item
from tutor.activities.questions import exam as examiner
from tutor.cli.learning import exam
from tutor.terminal.prompt import Prompt

CHANGCHUN = load_game("changchun")


def offered(hand):
    return Item(CHANGCHUN.read_position({"hand": hand, "tile": "5p", "from": "4"}), CHANGCHUN.read_ask("moves"))


def sit(tutor, monkeypatch, item, answers, *options):
    """An exam of one question, each answer to which takes a minute."""
    monkeypatch.setattr(exam, "exam_items", lambda *_: [item])
    monkeypatch.setattr(exam, "_play", lambda *_: None)
    monkeypatch.setattr(examiner, "time", SimpleNamespace(monotonic=count(0, 60).__next__))
    monkeypatch.setattr(Prompt, "read", lambda *_: answers.pop(0))
    return tutor("exam", "changchun", *options).out


def test_a_wrong_answer_that_is_also_late_is_one_miss(tutor, monkeypatch):
    out = sit(tutor, monkeypatch, offered("34p 123m 789m 119s 12z"), ["pass"], "--clock", 5)
    assert "You are ready" in out and "0 of 1" in out and "too slow" not in out


def test_a_bare_verb_is_right_and_may_still_be_late(tutor, monkeypatch):
    out = sit(tutor, monkeypatch, offered("34p 123m 789m 119s 12z"), ["chow, pass"], "--clock", 5)
    assert "1 of 1" in out and "1 decision was too slow" in out


def test_a_verb_that_could_mean_two_moves_is_asked_about(tutor, monkeypatch):
    out = sit(tutor, monkeypatch, offered("346p 123m 789m 119s 1z"), ["chow, pass", "chow 345p, chow 456p, pass"])
    assert "Say which cards go with `chow`." in out and "1 of 1" in out

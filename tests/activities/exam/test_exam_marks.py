"""What counts against a learner in an exam."""

import pytest

from engines import load_game
from engines.core.exercises import exam_hands
from engines.core.exercises.exam_questions import Item
from engines.core.exercises.exam_topics import Topic
from engines.core.play.state import Setup
from tests.activities.driving import Driver, StillClock, learner
from tutor.activities.exam import exam
from tutor.activities.exam.exam import Exam, ExamTerms
from tutor.activities.exam.marking import Marked
from tutor.activities.exam.result import ExamResult

CHANGCHUN = load_game("changchun")
ONE_CHOW = "34p 123m 789m 119s 12z"


def offered(hand):
    return Item(CHANGCHUN.read_position({"hand": hand, "tile": "5p", "from": "4"}), CHANGCHUN.read_ask("moves"))


@pytest.fixture
def sit(monkeypatch):
    """An exam of these questions and no hands. Each answer takes a minute."""

    def no_hands(match):
        yield from ()

    def run(items, answers, seconds=None):
        monkeypatch.setattr(exam, "exam_items", lambda *_: items)
        monkeypatch.setattr(exam, "calls_asked", lambda *_: [])
        monkeypatch.setattr(exam_hands, "opening", lambda game, house, *_: exam_hands.Opening(Setup(house, 4, 1)))
        monkeypatch.setattr(exam.MatchPlay, "script", no_hands)
        clock = StillClock()
        sitting = Driver(Exam(learner(clock), ExamTerms(CHANGCHUN, CHANGCHUN.default_house, 1, 1, seconds)))
        for answer in answers:
            clock.seconds += 60
            sitting.do(answer)
        return sitting

    return run


@pytest.mark.parametrize(("wrong", "is_ready"), [(0, True), (1, True), (2, False), (3, False)])
def test_more_than_one_wrong_answer_fails(sit, wrong, is_ready):
    sitting = sit([offered(ONE_CHOW)] * 3, ["pass"] * wrong + ["chow, pass"] * (3 - wrong))
    assert sitting.result.is_ready is is_ready
    assert ("You are ready" in sitting.text) is is_ready and f"{3 - wrong} of 3" in sitting.text


def test_a_wrong_answer_that_is_also_late_is_one_miss(sit):
    out = sit([offered(ONE_CHOW)], ["pass"], seconds=5).text
    assert "You are ready" in out and "0 of 1" in out and "too slow" not in out


def test_a_bare_verb_is_right_and_may_still_be_late(sit):
    out = sit([offered(ONE_CHOW)], ["chow, pass"], seconds=5).text
    assert "1 of 1" in out and "1 decision was too slow" in out


def test_a_verb_that_could_mean_two_moves_is_asked_about(sit):
    out = sit([offered("346p 123m 789m 119s 1z")], ["chow, pass", "chow 345p, chow 456p, pass"]).transcript
    assert 'Say which cards go with "chow".' in out and "1 of 1" in out


@pytest.mark.parametrize(
    ("topic", "asked", "wrong", "verdicts"),
    [
        (Topic.CALLS, 2, 2, (False, True, True)),
        (Topic.WAITS, 2, 1, (True, True, True)),
        (Topic.PAYMENTS, 8, 1, (True, True, True)),
        (Topic.PAYMENTS, 2, 1, (True, False, True)),
        (Topic.FAN, 8, 2, (True, False, True)),
        (Topic.CARDS, 7, 2, (True, False, True)),
        (Topic.CHOICE, 3, 1, (True, True, True)),
        (Topic.CHOICE, 3, 2, (True, True, False)),
    ],
)
def test_a_miss_counts_against_its_own_verdict_alone(topic, asked, wrong, verdicts):
    result = ExamResult([Marked(topic, "", number >= wrong, "") for number in range(asked)], [], [], 0, 2)
    assert (result.will_not_foul, result.can_count, result.plays_soundly) == verdicts
    assert result.is_ready is all(verdicts)

"""A whole exam: its questions, then real hands at the table."""

import pytest

from engines.core.advice.strategy import Level
from engines.core.exercises.aids import Aids
from engines.core.exercises.exam_questions import Item
from tests.activities.driving import Driver, StillClock, learner
from tests.activities.written import SICHUAN, headings, pips, scenario, stored
from tutor.activities.activity import Signal
from tutor.activities.exam import exam
from tutor.activities.exam.exam import Exam, ExamTerms
from tutor.activities.views.elements import Judged
from tutor.progress.memory import Grade

HOUSE = SICHUAN.read_house("sevens=free")
SEED = 3
RIGHT = ("9", "3", "2")


@pytest.fixture(autouse=True)
def three_questions(monkeypatch):
    def items(*terms):
        assert terms == (SICHUAN, HOUSE, SEED)
        asked = [pips("3-6"), scenario("sichuan", "partners", "offered: 2-5"), pips("1-1")]
        return [Item(question.position, question.ask) for question in asked]

    monkeypatch.setattr(exam, "exam_items", items)


class Sitting(Driver):
    def __init__(self, hands=1, **terms):
        self.clock = StillClock()
        self.person = learner(self.clock)
        super().__init__(Exam(self.person, ExamTerms(SICHUAN, HOUSE, SEED, hands, **terms)))

    def answer(self, *lines, late=0):
        for number, line in enumerate(lines):
            self.clock.seconds += 60 if number < late else 0
            self.do(line)

    def play_out(self, late=0):
        """Legal moves to the end."""
        while self.view:
            move = SICHUAN.choices(self.view.subject.runner.view())[0]
            self.answer(SICHUAN.write_move(move), late=late)
            late -= 1

    @property
    def closing(self):
        """Whether the last word is a tick, and the lines from there on."""
        judged = [element for element in self.happened if isinstance(element, Judged)][-1]
        return judged.is_good, self.text[self.text.index(judged.text) :].splitlines()


def test_an_exam_begins_with_its_terms():
    sitting = Sitting(hands=2)
    assert headings(sitting.happened) == [
        ("Exam: Sichuan long cards (川牌 chuānpái)", "seed 3"),
        ("How many points do you see in all?", "Exam · 1 of 3"),
    ]
    about, house = sitting.text.splitlines()[1:3]
    assert about.startswith("First 3 questions, then 2 hands at the table.")
    assert about.endswith("A foul ends the hand, and you pay each other player (a ruling).")
    assert house == "House rules: sevens=free."


def test_only_misses_are_gone_over_and_only_once_all_are_answered():
    sitting = Sitting()
    assert sitting.do("8") == "Which points pair with this card?"
    text = sitting.do("3", "2")
    assert text.count("Right would be") == 1 and "You said: 8. Right would be: 9." in text
    assert "\n2 of 3 right.\nNow at the table. A foul cannot be taken back. Type a move:" in text


def test_the_hands_are_dealt_by_the_exams_terms_and_played_without_aids():
    sitting = Sitting(hands=2, seconds=10)
    sitting.answer(*RIGHT)
    playing = sitting.view.subject
    assert (playing.is_exam, playing.aids, playing.seconds_allowed, playing.match.length) == (True, Aids.NONE, 10, 2)
    assert (playing.runner.seat, playing.runner.level, playing.runner.decoys) == (1, Level.NORMAL, 0.25)
    assert playing.table.setup[:3] == (HOUSE, 4, SEED)


def test_the_table_does_not_cover_the_misses_until_the_learner_is_ready():
    sitting = Sitting(is_at_a_glance=True)
    assert sitting.do(*RIGHT) == "3 of 3 right."
    assert sitting.view.label == "Enter to sit down at the table"
    sitting.do("")
    assert sitting.view.greeting == "Now at the table. A foul cannot be taken back."


def test_right_answers_and_legal_moves_pass():
    sitting = Sitting(seconds=10)
    sitting.answer(*RIGHT)
    sitting.play_out()
    assert sitting.result.is_ready
    assert sitting.closing == (True, ["You are ready for the table.", "3 of 3 questions right, and 0 fouls."])


def test_wrong_answers_fail_however_well_the_hand_is_played_and_their_rules_are_named_once():
    sitting = Sitting()
    sitting.answer("8", "skip", "8")
    sitting.play_out()
    assert not sitting.result.is_ready
    assert sitting.closing == (
        False,
        [
            "Not yet.",
            "0 of 3 questions right, and 0 fouls.",
            "To practise: The cards (牌 pái), Partners (配对 pèiduì).",
            "`tutor review sichuan` brings them back, and `tutor play sichuan --focus sichuan.deck` deals for one.",
        ],
    )


def test_one_foul_fails_though_every_answer_is_right():
    sitting = Sitting()
    sitting.answer(*RIGHT, "win")
    assert (sitting.result.is_ready, sitting.result.to_practise) == (False, ["sichuan.win"])
    assert sitting.closing[1][:2] == ["Not yet.", "3 of 3 questions right, and 1 foul."]
    assert stored(sitting.person)[-1] == ("sichuan.win", Grade.WRONG, "play")


@pytest.mark.parametrize(
    ("answers", "late_answers", "late_moves", "is_ready"),
    [(RIGHT, 0, 1, True), (RIGHT, 2, 0, False), (RIGHT, 1, 1, False), (("9", "3", "8"), 1, 0, False)],
)
def test_each_late_answer_or_move_is_a_miss(answers, late_answers, late_moves, is_ready):
    sitting = Sitting(seconds=10)
    sitting.answer(*answers, late=late_answers)
    sitting.play_out(late=late_moves)
    assert (sitting.result.is_ready, sitting.result.late) == (is_ready, late_answers + late_moves)
    assert f"0 fouls. {late_answers + late_moves} decision" in sitting.text


@pytest.mark.parametrize("way_out", ["quit", Signal.STOP, Signal.INTERRUPT])
@pytest.mark.parametrize("answers", [RIGHT[:1], RIGHT])
def test_an_exam_that_is_stopped_has_no_result_but_keeps_its_answers(answers, way_out):
    sitting = Sitting()
    assert sitting.do(*answers, way_out) == "The exam is stopped, with no result."
    assert sitting.result is None and len(stored(sitting.person)) == len(answers)

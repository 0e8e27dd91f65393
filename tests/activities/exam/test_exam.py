"""A whole exam: its questions, then real hands at the table."""

from functools import cache

import pytest

from engines.core.advice.strategy import Level
from engines.core.exercises import exam_hands
from engines.core.exercises.aids import Aids
from engines.core.exercises.exam_questions import Item
from engines.core.verdict import PASS
from tests.activities.driving import Driver, StillClock, learner
from tests.activities.written import SICHUAN, headings, pips, scenario, stored
from tutor.activities.activity import Signal
from tutor.activities.exam import exam
from tutor.activities.exam.exam import Exam, ExamTerms
from tutor.activities.views.elements import Heading, Judged
from tutor.progress.memory import Grade

HOUSE = SICHUAN.read_house("sevens=free")
SEED = 3
OPENING = cache(exam_hands.opening)
RIGHT = ("9", "3", "2")


@pytest.fixture(autouse=True)
def three_questions(monkeypatch):
    def items(*terms):
        assert terms == (SICHUAN, HOUSE, SEED)
        asked = [pips("3-6"), scenario("sichuan", "partners", "offered: 2-5"), pips("1-1")]
        return [Item(question.position, question.ask) for question in asked]

    monkeypatch.setattr(exam, "exam_items", items)
    monkeypatch.setattr(exam, "calls_asked", lambda *_: [])
    monkeypatch.setattr(exam_hands, "opening", OPENING)


class Sitting(Driver):
    def __init__(self, hands=1, **terms):
        self.clock = StillClock()
        self.person = learner(self.clock)
        super().__init__(Exam(self.person, ExamTerms(SICHUAN, HOUSE, SEED, hands, **terms)))

    def answer(self, *lines, late=0):
        for number, line in enumerate(lines):
            self.clock.seconds += 60 if number < late else 0
            self.do(line)

    def play_out(self, late=0, is_lazy=False):
        """The adviser's moves to the end, but for a pass wherever a lazy player may."""
        while self.view:
            runner = self.view.subject.runner
            move = PASS if is_lazy and PASS in SICHUAN.legal_moves(runner.view()) else runner.advice()[0]
            self.answer(SICHUAN.write_move(move), late=late)
            late -= 1

    @property
    def closing(self):
        return self.text[self.text.index("Your result") :].splitlines()[1:]

    @property
    def verdicts(self):
        """The ticks and crosses shown, which must be what is stored."""
        shown = [element.is_good for element in self.happened if isinstance(element, Judged)][-4:]
        sat = self.person.store.exams.latest("sichuan")
        assert shown == [sat.will_not_foul, sat.can_count, sat.plays_soundly, sat.is_ready]
        assert self.result.is_ready is sat.is_ready
        return shown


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
    assert sitting.do("8") == "Which points pair with this card, whether or not you hold them?"
    text = sitting.do("3", "2")
    assert text.count("Right would be") == 1 and "You said: 8. Right would be: 9." in text
    assert "\n2 of 3 right.\nNow at the table. A foul cannot be taken back. You take over each hand" in text


def test_the_hands_are_dealt_by_the_exams_terms_and_played_without_aids():
    sitting = Sitting(hands=2, seconds=10)
    sitting.answer(*RIGHT)
    playing = sitting.view.subject
    assert (playing.is_exam, playing.aids, playing.seconds_allowed, playing.match.length) == (True, Aids.NONE, 10, 2)
    assert (playing.runner.seat, playing.runner.level, playing.runner.decoys) == (1, Level.EASY, 0.25)
    assert playing.table.setup[:2] == (HOUSE, 4)


def test_the_table_does_not_cover_the_misses_until_the_learner_is_ready():
    sitting = Sitting(is_at_a_glance=True)
    assert sitting.do(*RIGHT).startswith("3 of 3 right.\nNow at the table.")
    assert sitting.view.label == "Enter to sit down at the table"
    sitting.do("")
    assert sitting.view.greeting == "Now at the table. A foul cannot be taken back."


def test_right_answers_and_sound_moves_pass():
    sitting = Sitting(seconds=10)
    sitting.answer(*RIGHT)
    sitting.play_out()
    assert sitting.verdicts == [True] * 4
    assert sitting.closing[:2] == [
        "You will not foul.",
        "Right answers: rules and legal moves 3 of 3. At the table you did not foul.",
    ]
    assert sitting.closing[-1] == "You are ready for the table." and "Your moves lost 0% of" in sitting.text


def test_nobody_is_said_to_cut_for_a_hand_that_the_exam_chooses():
    sitting = Sitting()
    sitting.answer(*RIGHT)
    table = sitting.view.subject.table
    sitting.play_out()
    assert table.next_starter and "for the next hand" not in sitting.transcript


def test_passing_everything_fails_and_the_costly_moves_are_gone_over_and_kept():
    sitting = Sitting(hands=2)
    sitting.answer(*RIGHT)
    sitting.play_out(is_lazy=True)
    assert sitting.verdicts == [True, True, False, False]
    assert "Where passing would have cost you, you usually chose wrongly." in sitting.text
    gone_over = [shown.text for shown in sitting.happened if isinstance(shown, Heading) and "Costliest" in shown.aside]
    assert gone_over == ["You chose to pass."] and len(sitting.person.store.games.mistakes()) == 1
    assert sitting.result.to_practise == ["sichuan.free-sets"]


def test_wrong_answers_fail_however_well_the_hand_is_played_and_their_rules_are_named_once():
    sitting = Sitting()
    sitting.answer("8", "skip", "8")
    sitting.play_out()
    assert sitting.verdicts == [False, True, True, False]
    assert sitting.closing[-3:] == [
        "Not yet.",
        "To practise: The cards (牌 pái), Partners (配对 pèiduì).",
        "Your next review brings back the rules and moves that you missed.",
    ]


def test_one_foul_fails_though_every_answer_is_right_and_leaves_sound_play_unshown():
    sitting = Sitting()
    sitting.answer(*RIGHT, "win")
    assert (sitting.verdicts, sitting.result.to_practise) == ([False, True, False, False], ["sichuan.win"])
    assert "you fouled 1 time." in sitting.text and "before you had made a real decision" in sitting.text
    assert stored(sitting.person)[-1] == ("sichuan.win", Grade.WRONG, "play")


@pytest.mark.parametrize(
    ("answers", "late_answers", "late_moves", "is_ready"),
    [(RIGHT, 0, 1, True), (RIGHT, 2, 0, False), (RIGHT, 0, 2, False), (("9", "3", "8"), 1, 0, False)],
)
def test_each_late_answer_or_move_is_a_miss(answers, late_answers, late_moves, is_ready):
    sitting = Sitting(seconds=10)
    sitting.answer(*answers, late=late_answers)
    sitting.play_out(late=late_moves)
    assert (sitting.result.is_ready, sitting.result.late) == (is_ready, late_answers + late_moves)
    assert f"\n{late_answers + late_moves} decision" in sitting.text


@pytest.mark.parametrize("way_out", ["quit", Signal.STOP, Signal.INTERRUPT])
@pytest.mark.parametrize("answers", [RIGHT[:1], RIGHT])
def test_an_exam_that_is_stopped_has_no_result_but_keeps_its_answers(answers, way_out):
    sitting = Sitting()
    assert sitting.do(*answers, way_out) == "The exam is stopped, with no result."
    assert sitting.result is None and len(stored(sitting.person)) == len(answers)
    assert sitting.person.store.exams.latest("sichuan") is None

"""A run of questions, and a drill."""

import threading
from itertools import islice

import pytest

from engines.core.facts import Impossible
from tests.activities.driving import Driver, learner
from tests.activities.written import BRAGGING, SICHUAN, headings, pips, scenario, stored, stored_houses
from tests.helpers import typed_answer
from tutor.activities.activity import Signal
from tutor.activities.questions import quiz
from tutor.activities.questions.question import Reply
from tutor.activities.questions.quiz import Drill, Quiz, fresh_scenario, fresh_scenarios
from tutor.progress.memory import Grade

RULES = ["bragging.deal", "bragging.pile", "bragging.reveal"]


def quizzing(person, count=3):
    """The answers are 2, 3 and 4."""
    return Driver(Quiz(person, [pips("1-1"), pips("1-2"), pips("1-3")], count, "quiz"))


def place(driver):
    return headings(driver.happened)[-1][1]


def test_each_answer_is_stored_and_a_skip_is_left_out_of_the_score():
    person = learner()
    run = quizzing(person)
    assert run.do("2", "skip", "9").endswith("\n1 of 2 right.")
    assert run.result == {0: Reply.RIGHT, 2: Reply.WRONG}
    assert stored(person) == [("sichuan.deck", Grade.RIGHT, "quiz"), ("sichuan.deck", Grade.WRONG, "quiz")]


def test_no_more_are_asked_than_the_count():
    run = quizzing(learner(), count=2)
    assert run.do("2", "3").endswith("\n2 of 2 right.") and run.view is None


def test_back_goes_to_the_question_before_and_no_further_than_the_first():
    run = quizzing(learner())
    places = []
    for line in ("back", "skip", "skip", "back", "back"):
        run.do(line)
        places.append((place(run), run.view.subject.verdict.answer))
    assert places == [(f"Sichuan · {number} of 3", number + 1) for number in (1, 2, 3, 2, 1)]


def test_only_the_first_answer_to_a_question_scores():
    run = quizzing(learner())
    assert run.do("9", "back", "2", "3", "4").endswith("\n2 of 3 right.")
    assert run.result == {0: Reply.WRONG, 1: Reply.RIGHT, 2: Reply.RIGHT}


@pytest.mark.parametrize("way_out", ["quit", Signal.STOP])
def test_a_quiz_that_is_stopped_scores_what_was_answered(way_out):
    run = quizzing(learner())
    assert run.do("2", way_out) == "1 of 1 right."
    assert run.result == {0: Reply.RIGHT}


def test_an_answer_is_credited_to_the_authors_rule_under_the_scenarios_house():
    person = learner()
    asked = scenario("bragging", "may play 2 4 as A", "hand: 2 4 9", "rule: lead, house: {wilds: none}")
    Driver(Quiz(person, [asked], 1, "quiz")).do("yes")
    assert (stored(person), stored_houses(person)) == ([("bragging.lead", Grade.RIGHT, "quiz")], [{"wilds": "none"}])


def fresh(seed, count=6):
    return list(islice(fresh_scenarios(BRAGGING, RULES, seed, BRAGGING.default_house), count))


def test_fresh_questions_go_round_the_rules_in_an_order_that_the_seed_fixes():
    rules = [asked.main_rule for asked in fresh(1)]
    assert sorted(rules[:3]) == RULES and rules[3:] == rules[:3]
    assert fresh(1) == fresh(1)
    assert len({fresh(seed, 1)[0].main_rule for seed in range(6)}) > 1


def test_another_seed_gives_another_position():
    first, second = (fresh_scenario(BRAGGING, "bragging.pile", seed, BRAGGING.default_house) for seed in (1, 2))
    assert first.position != second.position
    assert first.rules == ("bragging.pile",) and first.verdict == BRAGGING.judge(first.position, first.ask)


def test_a_seed_that_was_written_down_gives_its_position_again():
    asked = fresh_scenario(SICHUAN, "sichuan.partners", 1, SICHUAN.default_house)
    assert SICHUAN.write_position(asked.position) == {"hand": "2-2 2-3 3-3 3-6 4-6 5-6"}


def test_a_rule_that_cannot_be_drilled_gives_no_question(monkeypatch):
    def never(*_):
        raise Impossible("core.no-drill", rule="bragging.shed")

    monkeypatch.setattr(quiz, "drills", never)
    assert fresh_scenario(BRAGGING, "bragging.shed", 1, BRAGGING.default_house) is None


def test_a_drill_asks_the_seeds_questions_under_the_house_and_says_how_to_repeat_them():
    person = learner()
    house = SICHUAN.read_house("sevens=free")
    drill = Driver(Drill(person, SICHUAN, ["sichuan.deck"], house, count=2, seed=7))
    for expected in islice(fresh_scenarios(SICHUAN, ["sichuan.deck"], 7, house), 2):
        assert drill.view.subject == expected
        drill.do(typed_answer(expected))
    assert drill.text.endswith("\n2 of 2 right.\nTo repeat these positions, add --seed 7.")
    assert stored(person) == [("sichuan.deck", Grade.RIGHT, "drill")] * 2
    assert stored_houses(person) == [{"sevens": "free"}] * 2


@pytest.mark.parametrize(("rule", "is_found_ahead"), [("sichuan.starve", True), ("sichuan.deck", False)])
def test_only_questions_on_playing_well_are_found_on_another_thread(monkeypatch, rule, is_found_ahead):
    threads = set()

    def found(*_):
        while True:
            threads.add(threading.current_thread())
            yield pips("1-1")

    monkeypatch.setattr(quiz, "fresh_scenarios", found)
    drill = Driver(Drill(learner(), SICHUAN, [rule], SICHUAN.default_house, count=2, seed=7))
    assert "2 of 2 right." in drill.do("2", "2")
    assert (threading.current_thread() not in threads) is is_found_ahead

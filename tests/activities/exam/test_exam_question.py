"""One of an exam's questions: no help, one try, and the time that it took."""

import pytest

from engines.core.exercises.exam_questions import Item
from engines.core.exercises.exam_topics import Topic
from engines.text.languages import in_language
from tests.activities.driving import Driver, StillClock, flat, learner, words_of
from tests.activities.written import (
    CHOW_FROM_THE_LEFT,
    caught_lying,
    headings,
    own_hand,
    pictures,
    pips,
    scenario,
    stored,
    stored_houses,
)
from tutor.activities.activity import Quit, Signal
from tutor.activities.exam.calls import CallQuestion, calls_asked
from tutor.activities.exam.question import ExamQuestion
from tutor.activities.views.elements import Judged
from tutor.progress.memory import Grade

NO_HINTS = "An exam has no hints. You can type skip or quit."


def question(asked, person=None, seconds=None, is_a_move=False):
    item = Item(asked.position, None if is_a_move else asked.ask)
    return ExamQuestion(person or learner(), asked.game, item, "1 of 12", seconds)


def must_eat():
    return scenario("sichuan", "must eat", "hand: 4-5 2-2 2-5, offered: 5-6")


def gone_over(driver):
    return words_of([driver.activity.gone_over(driver.result)]).splitlines()


@pytest.mark.parametrize(
    ("line", "taken", "allowed", "grade", "is_late"),
    [
        ("9", 1000, None, Grade.RIGHT, False),
        ("9", 10, 10, Grade.RIGHT, False),
        ("9", 10.5, 10, Grade.HINTED, True),
        ("8", 1, 10, Grade.WRONG, False),
        ("8", 11, 10, Grade.WRONG, True),
        ("skip", 1, 10, Grade.WRONG, False),
    ],
)
def test_an_answer_is_stored_in_silence_and_a_late_one_counts_as_hinted(line, taken, allowed, grade, is_late):
    clock = StillClock()
    person = learner(clock)
    asking = Driver(question(pips("3-6", "house: {sevens: free}"), person, allowed))
    clock.seconds += taken
    assert asking.do(line) == ""
    assert (asking.result.is_right, asking.result.is_late) == (line == "9", is_late)
    assert (stored(person), stored_houses(person)) == ([("sichuan.deck", grade, "exam")], [{"sevens": "free"}])


def test_the_time_runs_only_once_the_question_is_in_sight():
    clock = StillClock()
    asking = question(pips("3-6"), learner(clock), seconds=10)
    asking.begin()
    assert words_of(asking.view().shown) == "How many points do you see in all?"
    clock.seconds += 60
    asking.submit(Signal.GO_ON)
    assert (asking.view().label, asking.view().subject) == ("your answer (10 s)", asking.item)
    asking.submit("9")
    assert not asking.result.is_late


@pytest.mark.parametrize("line", ["hint", "help", "back", "undo", ""])
def test_there_is_no_help_but_how_to_answer(line):
    asking = Driver(question(pips("3-6")))
    assert asking.do(line) == f"Type a whole number. {NO_HINTS}"
    assert asking.view.label == "your answer"


def test_what_cannot_be_read_is_asked_again_and_quitting_stores_nothing():
    person = learner()
    asking = Driver(question(pips("3-6"), person))
    assert asking.do("cat") == '"cat" is not a whole number. Type a whole number.'
    with pytest.raises(Quit):
        asking.do("quit")
    assert stored(person) == []


def test_the_hand_is_shown_unsorted_and_without_labels():
    asking = Driver(question(must_eat()))
    [picture] = pictures(asking.happened)
    assert headings(asking.happened) == [("Must you eat this 5-6?", "1 of 12")]
    assert len(own_hand(asking.happened)) == 1 and not picture.layout.indexed and picture.game.id == "sichuan"


def test_a_move_is_asked_for_without_a_question():
    asking = Driver(question(must_eat(), is_a_move=True))
    assert (asking.text, asking.view.label) == ("Make any legal move.", "your move")
    assert asking.do("help").startswith("Type a move: `discard 4-5`")


@pytest.mark.parametrize(
    ("line", "is_right", "rule"),
    [
        ("eat 4-5", True, "must-eat"),
        ("pass", False, "must-eat"),
        ("pung", False, "set-duty"),
        ("skip", False, "must-eat"),
    ],
)
def test_any_legal_move_is_right_and_is_credited_to_the_rule_that_decides_it(line, is_right, rule):
    asking = Driver(question(must_eat(), is_a_move=True))
    asking.do(line)
    assert (asking.result.is_right, asking.result.rule) == (is_right, f"sichuan.{rule}")
    assert (asking.result.right_answer, asking.result.typed) == ("eat with 4-5", "" if line == "skip" else line)


def test_a_miss_is_gone_over_with_the_question_the_learners_answer_and_the_reasons():
    asking = Driver(question(caught_lying("Ann Bo Cy Di")))
    asking.do("Ann")
    lines = gone_over(asking)
    assert lines[:2] == ["Which seat takes the pile?", "You said: Ann. Right would be: Cy."]
    assert lines[2].startswith("Cy is caught lying") and "bragging.pile" in lines[3]
    [judged] = [shown for shown in flat([asking.activity.gone_over(asking.result)]) if isinstance(shown, Judged)]
    assert judged.is_good is False


def test_a_skip_is_gone_over_with_nothing_said():
    asking = Driver(question(pips("3-6")))
    asking.do("skip")
    assert gone_over(asking)[1] == "Right would be: 9."


def test_the_picture_is_the_one_for_the_question():
    [picture] = pictures(Driver(question(pips("3-6"))).happened)
    assert picture.layout.cards == ["3:6"]


def test_a_skipped_move_is_put_down_to_the_first_rule_in_play():
    free_set = scenario("sichuan", "moves", "hand: 5-6 5-6 3-6 2-4 4-6, offered: 5-6")
    asking = Driver(question(free_set, is_a_move=True))
    asking.do("skip")
    assert asking.result.rule == "sichuan.set-duty"


def test_an_answer_that_turns_on_no_rule_is_marked_but_not_stored():
    person = learner()
    asking = Driver(question(scenario("sichuan", "best", "hand: 1-3 2-2"), person))
    asking.do("discard 2-2")
    assert (asking.result.is_right, asking.result.rule, stored(person)) == (True, None, [])


def test_in_chinese_a_seat_goes_by_its_place_from_the_learners():
    asking = Driver(question(scenario(*CHOW_FROM_THE_LEFT), learner(language="zh")))
    assert pictures(asking.happened)[0].voice.viewpoint.seat == 1
    asking.do("skip")
    with in_language("zh"):
        assert "上家4号" in gone_over(asking)[2]


def test_where_a_pass_is_legal_it_is_no_answer():
    following = scenario("bragging", "may pass", "hand: 3 5 5 9, rank: 5, last: {seat: 4, count: 1}")
    asking = Driver(question(following, is_a_move=True))
    assert asking.text == "Make any legal move with cards from your hand."
    for line in ("pass", "challenge"):
        assert asking.do(line).startswith("That is allowed, but this question asks for a move with cards")
    asking.do("play 9 as 5")
    assert asking.result.is_right and "pass" not in asking.result.right_answer


def test_a_queen_is_an_answer_and_not_the_way_out():
    asking = Driver(question(scenario("bragging", "aside", "hand: 3 Q Q Q, pile: 5 Q")))
    asking.do("Q")
    assert asking.result.is_right


@pytest.mark.parametrize(("line", "is_right"), [("discard 5p", True), ("discard 2m", False), ("win", False)])
def test_a_choice_is_right_unless_it_is_costly_or_illegal(line, is_right):
    asked = scenario("changchun", "best", "hand: 123m 456p 789s 222m 5p, tile: 1z, ready: no, wall: 50")
    asking = Driver(ExamQuestion(learner(), asked.game, Item(asked.position, asked.ask, Topic.CHOICE), "", None))
    asking.do(line)
    assert asking.result.is_right is is_right


@pytest.mark.parametrize("is_right", [True, False])
def test_a_call_is_answered_by_number_and_in_silence(is_right):
    call, other = calls_asked("sichuan", 1)
    assert "calls" in call.choice.tags & other.choice.tags and call.choice != other.choice
    asking = Driver(CallQuestion(learner(), call, "1 of 12", None))
    assert asking.do("99").endswith(call.how_to_answer())
    label = call.labels[call.order.index(call.choice.answer) - (not is_right)]
    assert asking.do(label) == "" and asking.result.is_right is is_right
    assert f"You said: {label}. Right would be: {call.right_answer}." in gone_over(asking)

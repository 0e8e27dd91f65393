"""One question: what is shown, what each reply does, and the grade."""

import pytest

from engines.core.exercises.aids import Aids
from tests.activities.driving import Driver, learner
from tests.activities.written import (
    CHOW_FROM_THE_LEFT,
    caught_lying,
    headings,
    knows,
    own_hand,
    pictures,
    pips,
    scenario,
)
from tutor.activities.activity import Exchange, Quit
from tutor.activities.courses.taught_so_far import TaughtSoFar
from tutor.activities.questions.question import Question, Reply, agrees
from tutor.progress.memory import Grade

COMMANDS = "At any question you can type hint, skip, back or quit. Type why for more on your last answer."
WHY_NINE = "Answer: 9.\nThe pips of 3-6 add up to 9."


def asking(asked, person=None, **more):
    """The grades that are saved collect in `grades`."""
    grades = []
    driver = Driver(Question(person or learner(), asked, "1 of 1", grades.append, **more))
    driver.grades = grades
    return driver


@pytest.mark.parametrize(
    ("lines", "reply", "grades"),
    [
        (["9"], Reply.RIGHT, [Grade.RIGHT]),
        (["8"], Reply.WRONG, [Grade.WRONG]),
        (["hint", "9"], Reply.RIGHT, [Grade.HINTED]),
        (["hint", "8"], Reply.WRONG, [Grade.WRONG]),
        (["help", "why", "", "cat", "9"], Reply.RIGHT, [Grade.RIGHT]),
        (["skip"], Reply.SKIP, []),
        (["hint", "back"], Reply.BACK, []),
    ],
)
def test_an_answer_is_graded_once_and_only_a_hint_lowers_a_right_one(lines, reply, grades):
    question = asking(pips("3-6"))
    question.do(*lines)
    assert (question.result, question.grades) == (reply, grades)


def test_quitting_grades_nothing():
    question = asking(pips("3-6"))
    with pytest.raises(Quit):
        question.do("quit")
    assert question.grades == []


def test_the_story_is_told_first_but_the_title_and_note_are_kept_back():
    nine = pips("3-6", "story: You turn a card., title: Nine pips, note: Count both ends.")
    question = asking(nine)
    assert question.text == "How many points do you see in all?\nYou turn a card."
    assert headings(question.happened) == [("How many points do you see in all?", "1 of 1")]
    [picture] = pictures(question.happened)
    assert (picture.game, picture.layout.cards) == (nine.game, ["3:6"])
    assert (question.view.label, question.view.subject) == ("a number / hint", nine)


def test_the_question_names_the_card_that_it_is_about():
    question = asking(scenario("sichuan", "must eat", "hand: 4-5 2-2 2-5, offered: 5-6"))
    assert question.text == "Must you eat this 5-6?"
    assert question.view.words == ["yes", "no", "hint", "skip", "back", "why", "help", "quit"]


def test_the_picture_does_not_give_the_answer_away():
    assert own_hand(asking(scenario("sichuan", "spare", "hand: 1-2 3-4 5-6")).happened) == ["1-2", "3-4", "5-6"]


@pytest.mark.parametrize("line", ["", "help"])
def test_help_says_how_to_answer(line):
    assert asking(pips("3-6")).do(line) == f"Type a whole number. {COMMANDS}"


@pytest.mark.parametrize(
    ("ask", "how"),
    [
        ("spare", "Type cards by their pips"),
        ("moves", "Type the moves with commas"),
        ("best", "Type a move: `discard 4-5`"),
    ],
)
def test_cards_and_moves_are_typed_in_each_games_own_way(ask, how):
    assert asking(scenario("sichuan", ask, "hand: 1-6 4-5 5-6 2-2")).do("help").startswith(how)


def test_an_answer_that_cannot_be_read_is_not_marked():
    question = asking(pips("3-6"))
    assert question.do("cat") == '"cat" is not a whole number. Type a whole number.'
    assert question.view and question.grades == []


def test_an_answer_that_could_mean_two_cards_is_asked_about():
    question = asking(scenario("sichuan", "moves", "hand: 1-3 2-2 5-5, offered: 2-4"))
    assert question.do("eat 4").startswith('"eat 4" could mean more than one thing here.')
    assert question.view and question.grades == []


def test_why_explains_the_last_answer_and_never_the_open_question():
    person = learner()
    first = asking(pips("3-6"), person)
    assert first.do("why") == "You have answered nothing yet."
    first.do("9")
    asking(pips("1-1"), person).do("skip")
    assert asking(pips("6-6"), person).do("why").startswith(WHY_NINE)


def test_why_speaks_of_the_players_of_the_last_question():
    person = learner()
    asking(caught_lying("Ann Bo Cy Di"), person).do("3")
    assert asking(caught_lying("Eve Fay Gus Hal"), person).do("why").startswith("Answer: Cy.\nCy is caught")


def test_in_chinese_a_seat_goes_by_its_place_from_the_learners():
    person = learner(language="zh")
    assert "上家4号" in asking(scenario(*CHOW_FROM_THE_LEFT), person).do("能吃")
    assert "上家4号" in asking(pips("3-6"), person).do("why")


def test_an_offer_after_an_answer_takes_why_and_enter_is_yes():
    person = learner()
    asking(pips("3-6"), person).do("9")
    offer = Driver(Exchange(person, agrees(person, "Go on?")))
    assert offer.do("why").startswith(WHY_NINE) and offer.view.label == "Go on?"
    offer.do("")
    assert offer.result is True


def has_labels(question):
    return pictures(question.happened)[0].layout.indexed


def test_aids_come_down_once_the_questions_own_rule_is_known():
    person = learner()
    knows(person, "sichuan.partners")
    assert has_labels(asking(pips("3-6"), person))
    assert not has_labels(asking(scenario("sichuan", "partners", "offered: 2-5"), person))


def test_aids_that_are_asked_for_win_over_what_is_known():
    assert not has_labels(asking(pips("3-6"), learner(aids=Aids.NONE)))
    assert not has_labels(asking(pips("3-6"), aids=Aids.NONE))


HOUSE = "house: {decks: 2, wilds: none}"


def test_a_quiz_names_the_players_and_house_rules():
    text = asking(scenario("bragging", "decks", "players: Ann Bo Cy", HOUSE)).text
    assert text.splitlines()[1:] == ["The players, in order: Ann, Bo, Cy.", "House rules: decks=2, wilds=none."]


def test_a_course_puts_house_rules_in_words_but_not_those_of_a_rule_still_to_come():
    asked = scenario("bragging", "decks", "players: 5", HOUSE)
    before_wilds = TaughtSoFar(frozenset({"bragging.wilds"}), is_a_course=True)
    before_both = TaughtSoFar(frozenset({"bragging.wilds", "bragging.deal"}), is_a_course=True)
    [_, house] = asking(asked, taught=before_wilds).text.splitlines()
    assert house == "At this table: The number of decks is 2, however many play."
    assert asking(asked, taught=before_both).text.splitlines()[1:] == []

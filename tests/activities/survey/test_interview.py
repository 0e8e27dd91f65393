"""Asking for a table's verdicts and its prices."""

import pytest

from engines import load_game
from engines.core.survey.inquiry import Inquiry
from tests.activities.driving import learner
from tutor.activities.survey.interview import Interview
from tutor.activities.views.elements import Cards, Heading, Judged, SheetRows

# Sichuan's first five questions, answered by the usual rules. Questions 6 to 9 only confirm an unusual answer.
USUAL = ["yes", "yes", "no", "yes", "2"]
YES_OR_NO = "yes / no / don't know"


def interview(game="sichuan"):
    game = load_game(game)
    return Interview(learner(), Inquiry(game, game.default_house))


def rules(run):
    inquiry = run.activity.inquiry
    return inquiry.game.write_house(inquiry.house())


def answers(run):
    return {query.number: answer for query, answer in run.activity.inquiry.answers.items()}


def skip_to_the_prices(run):
    while not run.view.label.startswith("Enter for"):
        run.do("skip")
    return run


def test_a_question_has_its_number_its_story_and_its_cards(drive):
    run = drive(interview())
    assert run.text.startswith("Say what your table would") and run.text.endswith("and have no 6 for it.")
    assert Heading("At your table, must you lay the 4 face down?", "question 1") in run.happened
    [picture] = [element.layout for element in run.happened if isinstance(element, Cards)]
    assert (picture.cards, picture.notes) == (["1-3", "4-5", "4-6", "5-5"], [])
    assert (run.view.label, run.view.words) == (YES_OR_NO, ["yes", "no", "don't know", "back", "quit"])
    run.do(*USUAL[:4])
    assert (run.view.label, run.view.words) == ("a number / don't know", ["don't know", "back", "quit"])


def test_usual_answers_are_not_confirmed_and_an_unusual_one_is(drive):
    assert drive(interview(), *USUAL).view.label == "Enter for 0"
    run = drive(interview(), "no", *USUAL[1:])
    assert run.view.subject.number == 6
    run.do("no")
    assert rules(run) == {"own-discards": "no"} and run.view.label == "Enter for 0"


@pytest.mark.parametrize("line", ["skip", "?", "Don't know!", "don't know."])
def test_what_is_not_known_is_passed_over(drive, line):
    run = drive(interview(), line)
    assert (run.view.subject.number, answers(run)) == (2, {})


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("", "Type yes or no. You can also type don't know."),
        ("maybe", '"maybe" is neither yes nor no. Type yes or no. You can also type don\'t know.'),
        ("help", "Type yes or no. Say what your table would"),
        ("hint", "Type yes or no. Say what your table would"),
    ],
)
def test_what_is_no_answer_is_asked_again(drive, line, told):
    run = drive(interview(), line)
    assert run.text.startswith(told) and run.view.subject.number == 1


def test_back_forgets_the_answer_before(drive):
    run = drive(interview(), "back", "yes", "no", "back")
    assert (run.view.subject.number, answers(run)) == (2, {1: True})


def test_an_answer_that_no_house_gives_is_left_out_until_it_is_taken_back(drive):
    run = drive(interview(), "no", *USUAL[1:4], "7")
    assert run.text.startswith("No house rule that the tutor knows gives that answer")
    assert [query.number for query in run.activity.unexplained] == [5] and 5 not in answers(run)
    run.do("back")
    assert run.activity.unexplained == []


@pytest.mark.parametrize(("stands", "kept"), [("yes", {6: True}), ("no", {1: False}), ("skip", {})])
def test_of_two_answers_in_conflict_the_learner_says_which_stands(drive, stands, kept):
    run = drive(interview(), "no", *USUAL[1:], "yes")
    assert Judged(False, "These answers conflict: no table that the tutor knows gives both.") in run.happened
    assert "Question 1: Earlier you discarded a 6" in run.text and "face down? You said no." in run.text
    assert run.text.endswith("the earlier one stands.") and run.view.words[:2] == ["yes", "no"]
    assert run.do("maybe") == "Type yes or no. You can also type don't know." and run.view.label == YES_OR_NO
    assert run.do("help").startswith("Type yes or no. Say")
    run.do(stands)
    assert {number: answer for number, answer in answers(run).items() if number in (1, 6)} == kept


@pytest.mark.parametrize(
    ("typed", "prices"),
    [
        (["2", "03"], {"set-pay": "2", "foul-pay": "3"}),
        (["", "skip"], {"set-pay": "0"}),
        (["2", "back", "skip", "5"], {"foul-pay": "5"}),
        (["back", "2", "back", "", ""], {"set-pay": "2", "foul-pay": "1"}),
    ],
)
def test_a_price_is_typed_or_left_as_usual_or_not_known(drive, typed, prices):
    run = drive(interview(), *USUAL, *typed)
    assert run.activity.inquiry.prices == prices and run.view is None


def test_a_price_that_cannot_be_read_is_asked_again(drive):
    run = drive(interview(), *USUAL, "")
    assert "foul" in run.text and run.view.subject is run.activity.game.options["foul-pay"]
    assert run.do("lots") == '"lots" is not a whole number. Press Enter for 1, or type don\'t know.'
    assert run.do("help").startswith("Press Enter for 1")


@pytest.fixture
def at_the_fans(drive):
    run = skip_to_the_prices(drive(interview("changchun")))
    run.do(*["skip"] * 5)
    return run


def test_the_fans_are_settled_at_once_if_they_are_the_usual_ones(at_the_fans):
    run = at_the_fans
    [sheet] = [element for element in run.happened if isinstance(element, SheetRows)]
    assert sheet.game.id == "changchun" and run.text.startswith("Fan") and "score just these" in run.text
    run.do("yes")
    assert run.activity.inquiry.prices["fan-seven-pairs"] == "4" and "pay for anything else" in run.text


def test_otherwise_they_are_asked_for_one_by_one(at_the_fans):
    at_the_fans.do("no", "3")
    assert rules(at_the_fans) == {"fan-closed": "3"}


def test_fans_that_are_not_known_stay_open(at_the_fans):
    at_the_fans.do("skip")
    assert at_the_fans.activity.inquiry.prices == {} and at_the_fans.view.label == "Enter for none"


def test_back_from_the_fans_asks_the_prices_again(at_the_fans):
    at_the_fans.do("back")
    assert "the money for its kongs cancelled" in at_the_fans.text


def test_an_earlier_yes_is_said_back_as_one(drive):
    assert "You said yes." in drive(interview(), "yes", "yes", "yes", "yes", "2", "no").text


def test_back_goes_to_the_price_before(drive):
    run = skip_to_the_prices(drive(interview("changchun")))
    run.do("", "", "back")
    assert run.view.label == "Enter for 1s 1p"


def test_usual_fans_leave_the_other_prices_and_a_fan_that_cannot_be_earned_is_not_asked(drive):
    game = load_game("changchun")
    run = skip_to_the_prices(drive(Interview(learner(), Inquiry(game, game.read_house({"treasure": "no"})))))
    run.do("1 2 2 4", "", "", "", "", "yes")
    prices = run.activity.inquiry.prices
    assert prices["kong-pay"] == "1 2 2 4" and "fan-closed" in prices and "fan-treasure-draw" not in prices


def test_the_cards_that_are_asked_about_carry_no_label_that_gives_the_usual_answer(drive):
    run = drive(interview(), *USUAL[:2])
    [picture] = [element.layout for element in run.happened if isinstance(element, Cards)]
    assert [group.tag.key for group in picture.rows[-1].groups if "4-6" in group.cards] == ["sichuan.tag.withheld"]

"""Hints come in steps, and point at cards only where that does not give the answer."""

import pytest

from engines.text.languages import in_language
from tests.activities.driving import Driver, learner
from tests.activities.written import CHOW_FROM_THE_LEFT, pictures, pips, scenario
from tutor.activities.questions.hints import hints
from tutor.activities.questions.question import Question


def asking(asked):
    return Driver(Question(learner(), asked, "", print))


def test_the_method_comes_first_then_the_authors_hint_then_the_rule():
    question = asking(pips("3-6", "hint: Three and six."))
    assert question.do("hint") == "Hint 1 of 3: Count every pip, top and bottom."
    assert pictures(question.happened) == []
    assert question.do("hint") == "Hint 2 of 3: Three and six."
    assert question.do("hint").startswith("Hint 3 of 3: The cards (牌 pái). Each of the 84 cards")
    assert question.do("hint") == "There are no more hints. Make a guess, or type skip."


def test_the_rule_is_given_as_this_house_plays_it_with_its_ruling():
    rule = hints(scenario("bragging", "decks", "players: 5", "house: {decks: 2}"))[-1].text
    assert rule.startswith("The deal (发牌 fāpái). The players share out two decks") and "Ten players at most." in rule


def test_a_rule_with_no_ruling_ends_with_its_text():
    assert hints(pips("3-6"))[-1].text.endswith("and so is half of Heaven.")


@pytest.mark.parametrize(
    ("game", "ask", "position", "cards"),
    [
        ("sichuan", "must eat", "hand: 4-5 2-2 2-5, offered: 5-6", ("4-5", "5-6")),
        ("bragging", "may play 2 4 as A", "hand: 2 4 9", ("2", "4")),
        ("bragging", "may play 2 5 as A", "hand: 2 4 9", ("2",)),
        ("bragging", "lie", "rank: 9, last: {seat: 2, cards: 9 2 K}", ("2",)),
        ("sichuan", "spare", "hand: 1-2 5-6", ()),
        ("sichuan", "moves", "hand: 4-5 2-2 2-5, offered: 5-6", ("5-6",)),
        ("sichuan", "best", "hand: 1-6 4-5 5-6 2-2", ()),
    ],
)
def test_the_cards_pointed_at_are_in_view_and_are_never_the_answer(game, ask, position, cards):
    assert hints(scenario(game, ask, position))[0].cards == cards


def test_the_position_is_drawn_again_with_those_cards_marked_and_no_others():
    asked = scenario("sichuan", "must eat", "hand: 4-5 2-2 2-5, offered: 5-6")
    question = asking(asked)
    assert question.do("hint").startswith("Hint 1 of 2: Look at 4-5 and 5-6. What would make ten")
    [picture] = pictures(question.happened)
    assert (picture.game, picture.marked, picture.voice.language) == (asked.game, ("4-5", "5-6"), "en")
    assert sorted(picture.layout.cards) == ["2-2", "2-5", "4-5", "5-6"]
    assert {group.marked for row in picture.layout.rows for group in row.groups} == {()}
    assert picture.is_only_a_picture


def test_the_picture_is_the_questions_own_without_its_notes():
    question = asking(scenario("sichuan", "may discard 3-6", "hand: 3-6 5-6 2-5 4-6"))
    question.do("hint")
    posed, hinted = (picture.layout for picture in pictures(question.everything))
    assert [group.tag for group in hinted.rows[0].groups] == [group.tag for group in posed.rows[0].groups]
    assert posed.notes and hinted.notes == []


def test_tiles_in_a_rules_text_go_by_their_names():
    with in_language("zh"):
        assert "1筒 1条的杠是大杠" in hints(scenario("changchun", "kong-pay", "hand: kong 1111m"))[-1].text


def test_a_move_with_no_method_of_its_own_gets_that_for_moves():
    [method, _] = hints(scenario(*CHOW_FROM_THE_LEFT))
    assert method.text.endswith("Where did the tile come from, and what does it make with your own?")

"""What is said after an answer."""

import pytest

from tests.activities.driving import Driver, learner, words_of
from tests.activities.written import caught_lying, pips, scenario
from tutor.activities.courses.taught_so_far import EVERYTHING, TaughtSoFar
from tutor.activities.questions.feedback import show_in_full
from tutor.activities.questions.question import Question
from tutor.activities.views.elements import Judged

WITH_TEXTS = "title: Nine pips, note: Count both ends."


def after(asked, line, taught=EVERYTHING):
    """The lines, the first with a tick or a cross."""
    question = Driver(Question(learner(), asked, "", lambda grade: None, taught))
    first, *rest = question.do(line).splitlines()
    [judged] = [element for element in question.happened if isinstance(element, Judged)]
    return [{True: "✓ ", False: "✗ "}[judged.is_good] + first, *rest]


def before(*rules):
    return TaughtSoFar(frozenset(rules), is_a_course=True)


def test_a_right_answer_gets_its_reason_and_the_authors_note():
    assert after(pips("3-6", WITH_TEXTS), "9") == ["✓ Right: 9.", "The pips of 3-6 add up to 9.", "Count both ends."]


def test_a_wrong_answer_gets_the_title_the_reasons_the_rule_and_a_contrast():
    assert after(pips("3-6", WITH_TEXTS), "8") == [
        "✗ Not so. The answer is 9.",
        "Nine pips",
        "The pips of 3-6 add up to 9.",
        "The cards (牌 pái), traditional: `tutor rules sichuan.deck`",
        "If there were 1-1 in place of 3-6, the answer would be 2. The pips of 1-1 add up to 2.",
        "Count both ends.",
    ]


def test_a_good_move_is_set_beside_the_strong_players():
    asked = scenario("sichuan", "best", "hand: 1-6 4-5 5-6 2-2")
    assert after(asked, "discard 1-6") == [
        "✓ Right. The strong player's choice: discard 1-6.",
        "1-6 has 2 unseen partners and 2-2 has 12, so keep 2-2.",
    ]
    assert after(asked, "discard 2-2")[0] == "✗ Not so. The answer is discard 1-6."


@pytest.mark.parametrize(
    ("line", "difference"),
    [("1-2", "Missing: 5-6."), ("1-2 5-6 6-6", "Extra: 6-6."), ("1-2 6-6", "Missing: 5-6. Extra: 6-6.")],
)
def test_a_list_that_is_partly_right_is_told_what_it_lacks_and_has_too_many(line, difference):
    lines = after(scenario("sichuan", "spare", "hand: 1-2 5-6"), line)
    assert lines[:2] == ["✗ Partly right. The answer is 1-2 and 5-6.", difference]


@pytest.mark.parametrize("line", ["6-6", "none"])
def test_a_list_with_nothing_right_is_just_wrong(line):
    lines = after(scenario("sichuan", "spare", "hand: 1-2 5-6"), line)
    assert lines[0] == "✗ Not so. The answer is 1-2 and 5-6."


def test_the_contrast_turns_on_the_rule_that_the_scenario_is_about():
    def contrast(rule):
        position = "hand: 2 2 6 9 9 10, rank: 9, last: {seat: 4, count: 2}"
        return after(scenario("bragging", "may play 2 2 9 9 as 9", position, f"rule: {rule}"), "no")[-1]

    assert contrast("bluff").startswith("If the move were to play A as 9, the answer would be no.")
    assert contrast("follow").startswith("If the move were to play 2 2 6 9 9 as 9, the answer would be no.")


def test_a_course_draws_no_contrast_with_another_house():
    asked = scenario("bragging", "decks", "players: 5", "house: {decks: 2}")
    assert after(asked, "1")[-1].startswith("If the table played decks=auto, the answer would be 1.")
    assert (
        after(asked, "1", before())[-1] == "The deal (发牌 fāpái), as this table plays it: `tutor rules bragging.deal`"
    )
    assert after(pips("3-6"), "8", before())[-1].startswith("If there were 1-1")


def test_a_course_gives_no_reason_or_contrast_from_a_rule_still_to_come():
    asked = scenario("sichuan", "must eat", "hand: 4-5 2-2 2-5, offered: 5-6")
    assert "a tied card may not eat" in after(asked, "no")[-1]
    assert "tied" not in str(after(asked, "no", before("sichuan.no-break")))
    assert "one false card" in after(caught_lying(), "1")[1]
    assert "one false card" not in str(after(caught_lying(), "1", before("bragging.reveal")))


def test_a_reason_from_a_rule_still_to_come_is_better_than_none():
    assert after(pips("3-6"), "8", before("sichuan.deck"))[1] == "The pips of 3-6 add up to 9."


def test_the_short_reason_too_leaves_out_what_is_still_to_come():
    asked = scenario("sichuan", "moves", "hand: listen 2-2 3-4, offered: 3-6", "rule: must-eat")
    assert "so Listener may eat it" in after(asked, "eat, pass")[1]
    assert after(asked, "eat, pass", before("sichuan.wild-pair"))[1] == (
        "You have no spare partner for 3-6, so nothing makes you eat it. Type `why` for the rest."
    )


def test_why_gives_the_reasoning_and_the_rule_as_this_house_plays_it():
    lines = words_of(show_in_full(scenario("bragging", "decks", "players: 5", "house: {decks: 2}"))).splitlines()
    assert lines[:2] == ["Answer: 2.", "This table of 5 plays with 2 decks."]
    assert lines[4] == "The deal (发牌 fāpái)" and lines[5].startswith("The players share out two decks")


def test_a_contrast_with_no_new_reason_ends_with_its_answer():
    asked = scenario("sichuan", "moves", "hand: 1-1 6-6 3-4, offered: 2-6")
    assert after(asked, "pass")[-1] == "If you held one 1-1 fewer, the answer would be eat with 6-6."

"""Lessons and scenarios under house rules that their author did not have."""

import pytest

from tests.activities.written import BRAGGING, read, scenario
from tutor.activities.courses.adapting import bearing_on, is_needless, lesson_question, under_house
from tutor.content.items.lessons import DrillStep

TEXTS = "title: One deck, story: Five sit down., answer: 1"


def house(text):
    return BRAGGING.read_house(text)


def decks(more=TEXTS):
    return scenario("bragging", "decks", "players: 5", more)


def all_pass():
    return scenario("bragging", "leads", "rank: 8, last: {seat: 4, count: 2}, passes: 1 2 3 4")


def lesson(more=""):
    return read(f"{{lesson: a, game: bragging, steps: [{{say: Hello.}}], {more}}}")


def test_a_scenario_is_judged_again_and_keeps_only_its_story_if_the_answer_changes():
    adapted = under_house(decks(), house("decks=2"))
    assert (adapted.verdict.answer, adapted.position.house, list(adapted.texts)) == (2, house("decks=2"), ["story"])
    assert adapted.holds


def test_the_authors_words_stay_with_the_authors_answer():
    assert set(under_house(decks(), house("wilds=none")).texts) == {"title", "story"}


def test_house_rules_that_a_scenario_states_win():
    stated = decks("house: {decks: 1}")
    assert under_house(stated, house("decks=2")) is stated


def test_a_scenario_that_cannot_happen_is_dropped():
    five_of_a_rank = scenario("bragging", "may play 2 as 2", "players: 6, hand: 2 2 2 2 2")
    assert under_house(all_pass(), house("passing=no")) is None
    assert under_house(five_of_a_rank, house("decks=1")) is None


def test_a_scenario_that_no_longer_shows_its_rule_is_dropped():
    dragons = scenario("changchun", "wins", "hand: 3456m 888p 234s 567z, tile: 3m", "rule: terminal")
    assert under_house(dragons, dragons.game.read_house("dragon-chow=no")) is None


@pytest.mark.parametrize(
    ("more", "usual", "needless"),
    [
        ("teaches: wilds", "wilds=none", True),
        ("teaches: wilds", "", False),
        ("teaches: wilds deal", "wilds=none", False),
        ("teaches: wilds, house: {wilds: jokers}", "wilds=none", False),
        ("teaches: wilds, house: {wilds: none}", "", False),
        ("", "wilds=none", False),
    ],
)
def test_a_lesson_is_needless_only_if_neither_the_learner_nor_its_own_house_plays_any_of_it(more, usual, needless):
    assert is_needless(lesson(more), house(usual)) is needless


@pytest.mark.parametrize(
    ("more", "questions", "names"),
    [
        pytest.param("", [], ["decks", "passing"], id="all, for a test"),
        pytest.param("teaches: deal", [], ["decks"], id="it changes a rule"),
        pytest.param("teaches: all-pass", [], ["passing"], id="it drops a rule"),
        pytest.param("teaches: pile", [decks], ["decks"], id="it changes an answer"),
        pytest.param("teaches: pile", [all_pass], ["passing"], id="it drops a question"),
        pytest.param("teaches: deal, house: {decks: 1}", [], [], id="the lesson overrules it"),
    ],
)
def test_which_house_rules_bear_on_a_lesson(more, questions, names):
    assert bearing_on(lesson(more), [make() for make in questions], house("decks=2 passing=no")) == names


def test_a_drill_is_made_under_the_lessons_house_rules_and_then_the_learners():
    made = lesson_question(lesson("house: {decks: 1}"), DrillStep("bragging.pile"), house("decks=2 wilds=none"), "1")
    assert (made.main_rule, made.position.house) == ("bragging.pile", house("decks=1 wilds=none"))


def test_a_question_that_does_not_fit_the_house_is_made_anew_unless_its_rule_is_dropped():
    five_of_a_rank = scenario("bragging", "may play 2 as 2", "players: 6, hand: 2 2 2 2 2")
    made = lesson_question(lesson(), five_of_a_rank, house("decks=1"), "1")
    assert (made.main_rule, made.position.house) == ("bragging.lead", house("decks=1"))
    assert lesson_question(lesson(), all_pass(), house("passing=no"), "1") is None


def test_a_question_that_turns_on_no_rule_is_asked():
    last_card = scenario("bragging", "best", "hand: 3")
    assert last_card.main_rule is None and lesson_question(lesson(), last_card, house(""), "1") is last_card

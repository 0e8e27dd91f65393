"""The words that work at a prompt, and those that are offered to complete one."""

import pytest

from engines.text.languages import in_language
from tests.activities.written import pips, scenario
from tutor.activities.commands import answer_words, command_in, command_words


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("quit", ("quit", "")),
        ("Q", ("quit", "")),
        ("退出", ("quit", "")),
        ("save  my game.yaml", ("save", "my game.yaml")),
        ("undo it", (None, "undo it")),
        ("eat 1-3", (None, "eat 1-3")),
        ("", (None, "")),
    ],
)
def test_only_an_allowed_first_word_is_a_command(line, found):
    assert command_in(line, ("quit", "save")) == found


def test_commands_are_completed_in_the_learners_language():
    assert command_words(("hint", "quit")) == ["hint", "quit"]
    with in_language("zh"):
        assert command_words(("hint", "quit")) == ["提示", "退出"]


def words_for(asked):
    return answer_words(asked.game, asked.position, asked.ask)


@pytest.mark.parametrize("ask", ["moves", "best"])
def test_a_move_is_completed_from_every_verb_and_the_cards_in_view_whatever_is_legal(ask):
    verbs = {"eat", "pung", "kong", "swallow", "conceal", "discard", "check", "keep", "win", "pass"}
    words = words_for(scenario("sichuan", ask, "hand: 4-5 2-2 2-5, offered: 5-6"))
    assert set(words) == verbs | {"4-5", "2-2", "2-5", "5-6"}


def test_a_card_that_is_face_down_is_not_offered():
    words = words_for(scenario("bragging", "best", "hand: 3, rank: 3, last: {seat: 4, count: 1}"))
    assert set(words) == {"play", "lead", "pass", "challenge", "wait", "3"}


def test_cards_are_completed_from_the_whole_deck():
    words = words_for(scenario("sichuan", "spare", "hand: 1-2 5-6"))
    assert {"1-1", "6-6", "Listener", "none"} <= set(words) and "eat" not in words


def test_other_answers_are_completed_from_all_that_they_could_be():
    fans = words_for(scenario("changchun", "fans", "hand: 888m 123567p 3456s, tile: 6s, ready: yes"))
    assert {"closed", "seven-pairs", "none"} <= set(fans)
    assert words_for(scenario("bragging", "starts", "hand: 3d")) == ["yes", "no"]
    assert words_for(pips("3-6")) == []


def test_the_deck_is_the_houses():
    def words(house):
        return set(words_for(scenario("bragging", "aside", "hand: 2 2 2 7, pile: 2", f"house: {{wilds: {house}}}")))

    assert "joker" in {word.lower() for word in words("jokers") - words("none")}

"""Logic knows a fact by its aspects, never by the id of its message."""

import pytest

from engines import load_game
from engines.core.facts import Aspect, BadNumber, UnknownKey
from engines.core.verdict import IN_PLAY

WIN = "123m 456p 789s 222m 55p"


def reasons(name, ask, **fields):
    game = load_game(name)
    return game.judge(game.read_position(fields), game.read_ask(ask)).reasons


def aspects(facts):
    return [fact.aspects for fact in facts]


@pytest.mark.parametrize(
    ("name", "hand", "ask"),
    [
        ("bragging", "3 4", "may play 5 as 5"),
        ("sichuan", "1-3", "may discard 6-6"),
        ("changchun", WIN, "may discard 1z"),
    ],
)
def test_a_card_that_is_not_held(name, hand, ask):
    assert aspects(reasons(name, ask, hand=hand)) == [Aspect.NOT_HELD]


def test_only_the_sums_are_totals():
    fans, *parts, total = reasons("changchun", "pay", hand=WIN, dealer="2")
    assert aspects([fans, total]) == [Aspect.TOTAL] * 2
    assert parts and not any(part.has(Aspect.TOTAL) for part in parts)


def test_another_legal_move_is_an_alternative():
    assert reasons("sichuan", "must discard 1-3", hand="1-3 4-5")[0].has(Aspect.ALTERNATIVE)


def test_a_layout_tells_the_own_hand_and_the_reminders_from_the_rest():
    game = load_game("bragging")
    layout = game.layout(game.read_position({"hand": "3 4", "seen": "K", "pile": "9"}), IN_PLAY)
    assert [row.is_own_hand for row in layout.rows] == [False, True]
    assert [note.values for note in layout.notes if note.has(Aspect.REMINDER)] == [{"cards": ("K",)}]


def test_a_fact_may_speak_of_a_rule_that_it_is_not_put_down_to():
    assumed = reasons("changchun", "wins", hand=WIN)[-1]
    assert (assumed.rule, assumed.speaks_of) == (None, "changchun.ready")
    [borrowed] = reasons("sichuan", "may pung", hand="1-1", sets="2-4 2-4 2-4", offered="2-4")
    assert (borrowed.rule, borrowed.speaks_of) == ("sichuan.fourth-card", "sichuan.set-duty")


@pytest.mark.parametrize(
    ("fields", "problem"),
    [({"players": "many"}, BadNumber), ({"players": "99"}, BadNumber), ({"hnad": "3"}, UnknownKey)],
)
def test_a_problem_is_known_by_its_class(fields, problem):
    with pytest.raises(problem):
        load_game("bragging").read_position(fields)

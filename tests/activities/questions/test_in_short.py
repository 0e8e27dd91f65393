"""Which of the reasons make the line or two after a right answer."""

from dataclasses import replace

import pytest

from engines.core.verdict import Verdict
from engines.text.languages import in_language
from tests.activities.written import pips, scenario
from tutor.activities.questions.in_short import in_short

PAYS_FOR_ALL = "hand: 111m 4567p 234678s, tile: 7p, from: 2, dealer: 4, ready: yes, from-ready: no"
ALL_PASSED = "hand: 2 2 9, rank: 6, last: {seat: 4, count: 1}, passes: 1 2 3 4"


@pytest.mark.parametrize(
    ("game", "ask", "position", "rule", "text"),
    [
        pytest.param(
            "changchun",
            "pay",
            PAYS_FOR_ALL,
            "pay-for-all",
            "Fan: closed (门清 ménqīng) 1 = 1. "
            "There is no wait fan, because more than one tile would have completed the hand: 4p 7p. "
            "With 1 fan, the shares are 4 (discarder) + 2 + 4 (dealer) = 10. "
            "Seat 2 discarded without having declared, and pays all three shares: 10.",
            id="a total, then the scenario's own rule",
        ),
        pytest.param(
            "bragging",
            "may play 2 2 as 2",
            ALL_PASSED,
            "all-pass",
            "Everyone has passed, you first, so you lead a new round. It may be of any rank but 6.",
            id="every point of the scenario's rule, and none of another",
        ),
        pytest.param(
            "bragging",
            "may play 2 2 as 2",
            ALL_PASSED,
            "lead",
            "A lead is 1 to 3 cards.",
            id="the scenario's rule, though it is not the first",
        ),
        pytest.param(
            "sichuan",
            "must conceal",
            "hand: 5-5 5-5 5-5 1-6",
            "set-duty",
            "It is not your only move: you may also discard 1-6. "
            "A set of 5-5 is a free choice, as it always is for 5s and 10s.",
            id="the other move that decides a must",
        ),
        pytest.param(
            "sichuan",
            "must pung",
            "hand: 3-5 3-5 1-1 6-6 2-5, offered: 3-5",
            "set-duty",
            "3-5 is a bad card whose side does not lead (you hold 2 of the 8s against 2 of the 2s and 12s), "
            "so the set is a free choice.",
            id="the main reason alone where a yes or no runs long",
        ),
        pytest.param(
            "sichuan",
            "moves",
            "hand: 2-2 2-4 1-6 4-6 5-5 6-6",
            "no-break",
            "1-6 and 6-6 are spare, and so may be discarded.",
            id="why the legal moves are legal, and not why the rest are not",
        ),
        pytest.param(
            "bragging",
            "takes-pile",
            "rank: 7, last: {seat: 3, cards: 7 2}, challengers: 1",
            "pile",
            "Seat 3 is caught lying and takes the pile, and the challenger, seat 1, leads.",
            id="no reason of another rule",
        ),
        pytest.param(
            "sichuan",
            "moves",
            "hand: listen 2-2 3-4, offered: 3-6",
            "wild-pair",
            "You have no spare partner for 3-6, so Listener may eat it. A wild in your hand obliges you to nothing.",
            id="each legal move by the scenario's rule",
        ),
        pytest.param(
            "sichuan",
            "moves",
            "hand: 5-6 5-6 3-6 2-4 4-6, offered: 5-6",
            "no-break",
            "3-6 is tied (you hold 1 of the 9s against 2 of the 11s), and a tied card may not eat. "
            "Type `why` for the rest.",
            id="the scenario's rule, though it allows none of the moves",
        ),
    ],
)
def test_the_fewest_reasons_account_for_the_answer(game, ask, position, rule, text):
    assert in_short(scenario(game, ask, position, f"rule: {rule}")) == text


def test_a_chinese_character_takes_two_columns_of_the_two_lines():
    with in_language("zh"):
        fits = in_short(scenario("sichuan", "spare", "hand: 1-3 5-5 6-6 5-6"))
        too_long = in_short(scenario("sichuan", "spare", "hand: 1-3 5-5 6-6 5-6 1-2"))
    assert (fits.count("是单张"), too_long.count("是单张")) == (4, 1)


def test_an_answer_with_no_reasons_gets_none():
    assert in_short(replace(pips("3-6"), verdict=Verdict(9, ()))) == ""


def test_a_rule_that_allows_none_of_the_moves_follows_those_that_do():
    only_a_pass = scenario("sichuan", "moves", "hand: 1-3 1-5 4-6, offered: 2-4", "rule: no-break")
    with in_language("zh"):
        text = in_short(only_a_pass)
    assert text.startswith("你没有能配2-4的单张，所以不必吃。") and text.endswith("配好的牌不能再吃。")

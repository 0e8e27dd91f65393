"""Rules that cannot come up for a seat, and the bound on the search for a deal."""

import pytest

from engines import load_game
from engines.core.advice.strategy import Level
from engines.core.exercises import focus
from engines.core.exercises.focus import can_deal_for, comes_up, focused, require_possible
from engines.core.facts import Impossible
from engines.core.play.bots import bot
from engines.core.play.state import Setup

SICHUAN = load_game("sichuan")
CHANGCHUN = load_game("changchun")
FOR_EATERS = {"must-eat", "check", "checked-card", "check-foul"}
FOR_SEVERAL_CARDS = {"no-break", "set-duty", "fourth-card", "sevens", "steal", "wild-set", "wild-kong", "priority"}


def refused(game, setup, seat):
    rules = [rule.id for rule in game.rules_played(setup.house) if rule.id not in game.focusing.too_rare]
    return {rule.partition(".")[2] for rule in rules if not can_deal_for(game, setup, rule, seat)}


@pytest.mark.parametrize(
    ("players", "seat", "expected"),
    [
        (4, 4, {"small-hands"}),
        (7, 4, set()),
        (5, 5, FOR_EATERS),
        (6, 6, FOR_EATERS),
        (7, 6, FOR_EATERS),
        (7, 7, FOR_EATERS | FOR_SEVERAL_CARDS),
    ],
)
def test_what_is_refused_for_a_seat_never_comes_up_there(sample, players, seat, expected):
    setup = Setup(SICHUAN.default_house, players, 0)
    easy = bot(SICHUAN, Level.EASY)
    assert refused(SICHUAN, setup, seat) == expected
    for name in expected:
        for seed in range(sample(1, 100)):
            assert not comes_up(SICHUAN, setup._replace(seed=seed), f"sichuan.{name}", seat, (easy, easy))


@pytest.mark.parametrize(
    ("house", "expected"),
    [
        ({}, set()),
        ({"declare": "no"}, {"ready"}),
        ({"kong-pay": "0 0 0 0"}, {"kong-pay"}),
        ({"kong-pay": "0 0 5 10", "big-kongs": "none"}, {"kong-pay"}),
        ({"kong-pay": "0 0 5 10"}, set()),
        ({"kong-pay": "0 0 0 0", "whirlwind-pay": "3 1"}, set()),
    ],
)
def test_house_rules_that_keep_a_rule_from_coming_up(house, expected):
    assert refused(CHANGCHUN, Setup(CHANGCHUN.read_house(house), 4, 0), 1) == expected


def test_a_rule_that_cannot_come_up_is_refused_with_the_cause_and_is_not_searched_for(monkeypatch):
    setup = Setup(SICHUAN.default_house, 5, 0)
    with pytest.raises(Impossible, match="seat 5: with 5 players that is a small hand, which never eats or checks"):
        require_possible(SICHUAN, setup, "sichuan.check", 5)
    monkeypatch.delattr(focus, "comes_up")
    assert focused(SICHUAN, setup, "sichuan.check", 5, Level.EASY) is None


@pytest.mark.parametrize("name", sorted(FOR_SEVERAL_CARDS | {"wild-pair", "win"}))
@pytest.mark.parametrize(("players", "seat"), [(5, 5), (6, 5)])
def test_a_small_hand_is_dealt_the_cards_that_matter(name, players, seat):
    rule = f"sichuan.{name}"
    easy = bot(SICHUAN, Level.EASY)
    setup = focused(SICHUAN, Setup(SICHUAN.default_house, players, 1), rule, seat, Level.EASY)
    assert comes_up(SICHUAN, setup, rule, seat, (easy, easy))


def test_a_fruitless_search_ends_and_tells_its_progress(monkeypatch):
    monkeypatch.setattr(focus, "_FOR_ANY_DEAL", 500)
    monkeypatch.setattr(focus, "_FOR_A_SURE_DEAL", 500)
    monkeypatch.setitem(SICHUAN.focusing.signs, "sichuan.win", "no such rule")
    shares = []
    assert focused(SICHUAN, Setup(SICHUAN.default_house, 4, 0), "sichuan.win", 1, Level.EASY, shares.append) is None
    assert shares == sorted(shares) and 0 <= shares[0] < 0.1 and 0.4 < shares[-2] <= 0.5 and shares[-1] == 1

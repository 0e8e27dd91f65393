"""One adviser for all house rules: prices are its inputs, and what is not told is inferred."""

from functools import cache

import pytest

from engines import load_game
from engines.changchun.advice.ahead.routes import Route
from engines.core.play.bots import step
from engines.core.play.state import Setup
from engines.core.verdict import Ask

GAME = load_game("changchun")
STRATEGY = GAME.strategy()


def position_of(hand, house="", **fields):
    written = {key.replace("_", "-").rstrip("-"): str(value) for key, value in fields.items()}
    return GAME.read_position({"hand": hand, **written}, GAME.read_house(house))


def values(position):
    return {GAME.write_move(weighed.move): weighed.value for weighed in STRATEGY.rank(position)}


def weighed(position, move):
    return STRATEGY.appraise(position, GAME.read_move(move)).played


@cache
def choices():
    found = []
    for seed in range(2):
        table = GAME.table(Setup(GAME.default_house, 4, seed))
        while not table.finished:
            if not table.due and len(table.legal_moves(table.waiting[0])) > 1:
                found.append(table.position(table.waiting[0]))
            step(table)
    return found[::5]


def test_a_cap_that_no_hand_reaches_and_a_wall_that_is_left_out_change_no_value():
    assert len(choices()) > 12
    for position in choices():
        told = values(position)
        assert values(position._replace(house=GAME.read_house("cap=1000"))) == told
        assert values(position._replace(wall=None)) == told


def test_a_chow_that_only_swaps_one_chow_for_another_is_a_mistake():
    position = position_of("11234m 4569p 789s 1z", tile="5m", from_=4)
    assert not STRATEGY.appraise(position, GAME.read_move("chow 345m")).is_near_enough


def test_of_two_ways_to_seven_pairs_the_wider_is_better():
    best, second, *_ = STRATEGY.rank(position_of("11m 2489p 6677s 777z", tile="8p"))
    assert GAME.write_move(best.move) == "discard 7z"
    assert (best.figures.prospect.unseen, second.figures.prospect.unseen) == (9, 7)


def test_seven_pairs_is_played_for_only_where_it_pays():
    def route(house):
        return STRATEGY.rank(position_of("1144m 3377p 23s 456s 1z", house, wall=70))[0].figures.prospect.route

    assert route("") is Route.SEVEN_PAIRS and route("fan-seven-pairs=0") is not Route.SEVEN_PAIRS


def test_a_low_cap_holds_the_prize_to_three_shares_and_leaves_the_chance_of_a_ready_hand():
    def win(house):
        return weighed(position_of("1144m 3377p 2255s 12z", house, wall=60, ready="no"), "ready 1z").outcome("win")

    capped = win({"cap": "8", "kong-pay": "0 0 0 0"})
    assert capped.worth == pytest.approx(24) and win("").worth > 100
    assert capped.chance == pytest.approx(win("").chance)


def test_a_win_and_a_kong_are_worth_what_the_judge_says_they_pay():
    position = position_of("13m 456p 55p 789s kong 2222s", tile="2m", ready="yes", dealer=2)
    [pay, *_] = GAME.judge(position, Ask("pay")).answer
    assert (pay, values(position)["win"]) == (16, 16 + 3 * 2)


def test_the_kongs_that_others_have_laid_are_owed_whatever_happens():
    def value(laid):
        history = {"hand": "13m 456p 55p 789s 222s", "tile": "2m", "ready": "yes", "history": {"3": {"laid": laid}}}
        return values(GAME.read_position(history))["win"]

    assert value("pung 111p") - value("kong 1111p") == 5


def test_with_one_draw_left_the_chance_is_that_of_that_draw():
    """The share-out comes next, so nobody discards. Four of the 122 unseen tiles win, and there is no treasure."""
    position = position_of("13m 456p 55p 789s 222s 1z", "treasure=no", wall=18, ready="no")
    win = weighed(position, "ready 1z").outcome("win")
    assert 3 / 122 < win.chance < 4.5 / 122


def test_a_hand_whose_waits_are_gone_wins_only_by_the_treasure():
    def chance(house):
        position = position_of("13m 456p 55p 789s 222s 1z", house, shown="2222m", wall=50, ready="no")
        return weighed(position, "ready 1z").outcome("win").chance

    assert chance("treasure=no") == 0 and chance("") > 0.05


def test_a_claim_before_the_first_turn_loses_the_whirlwind():
    def lead_of_passing(wall):
        found = values(position_of("2379m 448p 359s 123z", tile="4p", from_=4, dealer=4, wall=wall))
        return found["pass"] - found["pung"]

    assert lead_of_passing(83) > lead_of_passing(75) + 5


def test_a_locked_hand_cannot_add_the_tiles_that_it_holds_to_its_whirlwind():
    position = position_of("13m 77p 567z whirlwind 567z chow 678s", tile="2m", from_=2, ready="yes", wall=30)
    assert weighed(position, "pass").figures.kongs_to_come < 3
    assert next(iter(values(position))) == "win"


def test_a_claim_is_worth_what_its_best_discard_then_is_even_if_the_discarder_declares():
    claims = []
    for seed in range(20):
        table = GAME.table(Setup(GAME.default_house, 4, seed))
        while not table.finished and not claims:
            position = table.position(table.waiting[0]) if table.claiming else None
            if position and position.from_declares and not position.locked:
                claims = [move for move in GAME.legal_moves(position) if move.verb == "pung"]
            if not claims:
                step(table)
        if claims:
            break
    promised = STRATEGY.appraise(position, claims[0]).played
    step(table, lambda *_: claims[0])
    while table.claiming:
        step(table)
    assert STRATEGY.rank(table.position(position.seat))[0].value == pytest.approx(promised.value, abs=0.3)

"""Short games written out by hand, with the state that each must leave."""

import pytest

from bench.games import audit
from engines import load_game
from engines.core.play.bots import step
from engines.core.play.state import Line, Setup
from engines.core.verdict import Move
from engines.sichuan.play.state import Phase
from engines.sichuan.rules.cards import DECK
from tests.engines.scripted import STOPPED, hand, heard_by, refusal, require_tellable, sizes, table_after
from tests.helpers import replayed
from tutor.content.faults import Fault

SICHUAN = """game: sichuan
deal:
  1: 1-3 1-5 2-4 3-6 4-5 5-6 1-6 2-5 2-6 3-5 4-6 4-6 1-4 2-3 4-4 3-3
  2: 1-1 1-1 2-6 3-5 2-2 3-6 3-6 5-6 5-6 5-5 5-5 1-4 2-3 3-4 3-4
  stock: %s
"""
# Seat 2 lacks only a partner for its Bench.
SICHUAN_NEARLY_WON = SICHUAN.replace("3-4 3-4", "4-6 4-6")


@pytest.mark.parametrize(("players", "small"), [(2, []), (4, []), (5, [3]), (6, [5, 3]), (7, [5, 3, 1])])
def test_sichuan_deals_sixteen_to_the_first_player_fifteen_to_the_rest_and_small_hands(players, small):
    game = load_game("sichuan")
    table = game.table(Setup(game.default_house, players, 1))
    full = [16 if [seat] == table.waiting else 15 for seat in range(1, min(players, 4) + 1)]
    assert sizes(table) == full + small and 16 in full
    assert [table.position(seat).small for seat in range(1, players + 1)] == [False] * len(full) + [True] * len(small)


def test_an_eaten_card_leaves_with_its_partner_and_the_eater_discards():
    table = table_after(SICHUAN % "", "1 discard 3-3", "2 eat 2-2")
    assert (sizes(table), table.waiting, table.position(1).discarded) == ([15, 14], [2], ("3-3",))
    assert "2-2" not in hand(table, 2) and table.position(2).passed == ()


def test_a_card_that_nobody_takes_has_passed_those_it_was_offered_to():
    table = table_after(SICHUAN % "4-5", "1 discard 1-6", "2 flip 4-5", "2 pass", "1 pass")
    assert [table.position(seat).passed for seat in (1, 2)] == [("4-5",), ("1-6", "4-5")]
    assert table.due == Line(1, Move("flip"))


def test_a_pung_brings_one_steal_and_a_checked_card_is_kept_apart():
    start = (SICHUAN % "4-6 6-6").replace("2-6 3-5 4-6 4-6 1-4 2-3 4-4 3-3", "2-6 3-3 4-6 4-6 1-4 2-3 3-6 3-3")
    table = table_after(start, "1 discard 2-6", "2 flip 4-6", "1 pung", "1 steal 6-6", "1 check")
    position = table.position(1)
    assert (position.sets, position.checked, len(position.hand), table.waiting) == ((("4-6",) * 3,), ("6-6",), 13, [1])
    assert "steal.you-steal" not in heard_by(table, 2) and heard_by(table, 2)[-1] == "table.checks"


def test_a_concealed_set_in_the_opening_is_hidden_and_its_fourth_card_opens_it():
    start = (SICHUAN % "1-1 5-5 6-6").replace("3-5 2-2", "3-5 5-5")
    table = table_after(STOPPED + start, "2 conceal 5-5", "2 steal 1-1", "2 keep")
    assert table.position(2).opening and table.surroundings(1).rows[0].groups == []
    table = table_after(start, "2 conceal 5-5", "1 discard 1-6", "2 flip 5-5", "2 kong", "2 steal 6-6", "2 keep")
    assert table.surroundings(1).rows[0].groups[0].cards == ("5-5",) * 4 and table.waiting == [2]


def test_the_seat_after_the_winner_cuts_next():
    table = table_after(SICHUAN_NEARLY_WON % "", "1 discard 3-3", "2 win")
    assert (table.winner, table.pay, table.next_starter) == (2, [-1, 1], 1)


def test_a_sichuan_hand_is_drawn_when_the_stock_is_empty():
    game = load_game("sichuan")
    for seed in range(200):
        table = game.table(Setup(game.default_house, 7, seed))
        while not table.finished:
            step(table)
        if table.winner is None:
            assert sum(line.move.verb in ("flip", "steal") for line in table.lines) == 84 - 61 - 9
            assert table.next_starter is None
            return
    pytest.fail("no hand was drawn")


@pytest.mark.parametrize("seed", [0, 20])
def test_a_bots_game_loses_no_card_and_replays(seed):
    assert audit("sichuan", seed).rules


def seven_players(stock):
    """Seat 7 holds a Plum, and the other three are first in the stock. Only seat 1 holds any other 10."""
    rest = [card for card in DECK if card not in ("5-5", "4-6")]
    hands = [(*rest[:13], "4-6", "4-6", "4-6"), *(tuple(rest[at : at + 15]) for at in (13, 28, 43))]
    hands += [tuple(rest[58:63]), tuple(rest[63:66]), ("5-5",)]
    game = load_game("sichuan")
    table = game.table(Setup(game.default_house, 7, hands=tuple(hands), stock=stock))
    table.state.unopened = []
    return table


def flip(table, seat):
    table.state.phase = Phase.FLIP
    table.state.turn = seat
    table.turn_up()


def test_the_seventh_player_is_paid_a_stake_by_each_when_the_third_copy_shows_and_only_once():
    table = seven_players(("5-5", "5-5", "5-5", "4-6"))
    paid = []
    for seat in (2, 3, 4, 2):
        flip(table, seat)
        paid.append(table.pay)
    assert paid == [[0] * 7] * 2 + [[-1] * 6 + [6]] * 2
    require_tellable(table)


def test_a_small_hand_takes_its_card_and_the_fourth_seat_offers_it():
    table = seven_players(("5-5", "5-5"))
    flip(table, 4)
    assert table.waiting == [4, 5, 6, 7, 1, 2, 3]
    flip(table, 5)
    assert (table.waiting, sizes(table)[4], table.lines[-1]) == ([5], 6, Line(5, Move("flip", ("5-5",))))
    require_tellable(table)


def test_a_card_passes_those_before_its_eater_but_nobody_if_it_is_punged():
    eaten = table_after(SICHUAN % "2-2", "1 discard 1-6", "2 flip 2-2", "1 eat 1-5")
    punged = table_after(STOPPED + SICHUAN % "4-6", "1 discard 1-6", "2 flip 4-6", "1 pung")
    assert [table.position(2).passed for table in (eaten, punged)] == [("1-6", "2-2"), ("1-6",)]


def test_a_checked_card_is_the_one_that_eats_and_the_one_that_stays():
    seats = "{1: {hand: 5-5 5-5 2-2, checked: 5-5}, 2: {hand: 4-6 4-6 1-1 1-4, checked: 4-6}}"
    table = replayed(f"game: sichuan\nplayers: 2\nstart: {{turn: 1, seats: {seats}}}\n").table.playable([], 1)
    table.play(1, table.judge(1, Move("discard", ("5-5",))))
    table.play(2, table.judge(2, Move("eat", ("4-6",))))
    assert [table.position(seat).checked for seat in (1, 2)] == [("5-5",), ()]


def test_a_foul_that_comes_to_light_costs_the_tables_price():
    start = (SICHUAN % "4-6 6-6 4-4").replace("2-6 3-5 4-6 4-6 1-4 2-3 4-4 3-3", "2-6 3-3 4-6 4-6 1-4 2-3 3-6 3-3")
    moves = ["1 discard 2-6", "2 flip 4-6", "1 pung", "1 steal 6-6", "1 discard 1-6", "2 flip 4-4", "1 eat 6-6"]
    assert replayed(f"house: {{foul-pay: 3}}\n{start}", *moves).pay == [-3, 3]


def test_a_card_that_the_stock_does_not_tell_must_be_named_exactly():
    assert table_after(STOPPED + SICHUAN % "", "1 discard 1-6", "2 flip 4-5").position(1).offered == "4-5"
    assert table_after(STOPPED + SICHUAN % "4-5", "1 discard 1-6", "2 flip 9").position(1).offered == "4-5"
    with pytest.raises(Fault, match="which 9"):
        replayed(SICHUAN % "", "1 discard 1-6", "2 flip 9")


def test_only_the_turn_of_a_kong_that_stole_one_card_may_end_without_a_discard():
    start = "house: {kong-steals: 1}\n" + (SICHUAN % "4-4 1-1").replace("4-4 3-3", "4-4 5-5").replace(
        "3-5 2-2", "3-5 5-5"
    )
    for last in ("2 pass", "2 discard 4-4"):
        assert not table_after(STOPPED + start, "1 discard 5-5", "2 kong", last).state.short
    assert refusal(start, "1 discard 5-5", "2 kong", "2 discard 1-1") == "no-break.tied"


def test_a_foul_is_paid_to_each_other_player():
    seats = "{1: {hand: 2-2 5-5 3-6, unchecked: yes}}"
    table = replayed(f"game: sichuan\nstart: {{turn: 2, seats: {seats}}}\n{STOPPED}", "2 discard 3-3").table
    assert table.penalty(1, table.judge(1, Move("eat", ("2-2",)))) == [-3, 1, 1, 1]


def test_the_opening_goes_round_once():
    table = table_after(STOPPED + SICHUAN % "", "1 pass")
    assert (table.state.phase, table.waiting) == (Phase.OPENING, [2])
    table.let_go()
    assert (table.state.phase, table.waiting) == (Phase.TURN, [1])


def test_a_flipped_card_stays_in_sight_though_one_like_it_is_discarded_and_eaten():
    start = "game: sichuan\nstart: {turn: 1, seats: {1: 2-6 4-5 5-5}}\n"
    table = replayed(start, "1 discard 4-5", "2 flip 3-3", "3 flip 1-3", "4 eat 3-3", "4 discard 3-3", "2 eat").table
    assert table.scene(1).loose == ("3-3",)

"""Short games written out by hand, with the state that each must leave."""

import pytest

from bench.games import audit
from engines import load_game
from engines.core.facts import Impossible
from engines.core.play.bots import step
from engines.core.play.state import Line, Setup
from engines.core.verdict import Move
from tests.engines.scripted import STOPPED, hand, heard_by, refusal, table_after

CHANGCHUN = """game: changchun
deal:
  1: 123m 456p 789s 222m 5p 1z
  2: 345m 678p 123s 77s 99m
  3: 1199p 4466s 88m 235z
  4: 1467m 2378p 59s 467z
  wall: %s
"""


def test_the_dealer_stays_on_after_a_win_and_else_the_deal_moves_on():
    won = table_after(CHANGCHUN % "", "1 ready 1z", "2 discard 4z", "3 discard 1z", "4 discard 5p", "1 win")
    lost = table_after((CHANGCHUN % "").replace("5p 1z", "5p 7s"), "1 discard 7s", "2 win")
    assert (won.winner, won.next_starter, lost.winner, lost.next_starter) == (1, 1, 2, 2)


def test_the_last_four_draws_are_not_discarded_and_fourteen_tiles_stay_in_the_wall():
    game = load_game("changchun")
    table = game.table(Setup(game.default_house, 4, 1, starter=3))
    while not table.finished:
        step(
            table,
            lambda position, verbs, _: (
                Move("discard", (position.tile,)) if position.by == "draw" and position.wall > 17 else Move("pass")
            ),
        )
    verbs = [line.move.verb for line in table.lines]
    assert (verbs.count("draw"), verbs.count("discard"), table.position(1).wall) == (83 - 14, 83 - 18 + 1, 14)
    assert (table.winner, table.next_starter, table.pay) == (None, 3, [0, 0, 0, 0])
    assert heard_by(table, 1).count("share-out.begins") == 1


def test_a_pung_skips_the_seats_between_and_its_tile_leaves_the_discards():
    table = table_after(
        (CHANGCHUN % "").replace("5p 1z", "5p 9p"), "1 discard 9p", "3 pung", "3 discard 2z", "4 draw 1z"
    )
    assert (hand(table, 3), table.waiting) == ("88m 11p 4466s 35z pung 999p", [4])
    position = table.position(4)
    assert (sorted(position.shown), position.wall, position.first_turn) == (["2z", "9p", "9p", "9p"], 82, True)


def test_a_kong_is_replaced_from_the_back_and_paid_for_at_the_end():
    start = (CHANGCHUN % "3z").replace("222m 5p 1z", "2222z 5p").replace("235z", "335z")
    table = table_after(start, "1 kong 2z", "1 draw 1z")
    assert (table.position(1).by, table.position(2).shown, table.position(2).wall) == ("replacement", (), 82)
    table = table_after(start, "1 kong 2z", "1 ready 1z", "2 discard 3z", "3 discard 1z", "4 discard 5p", "1 win")
    assert table.pay == [32 + 15, -5, -5, -32 - 5]


def test_only_the_ready_player_sees_the_treasure_and_it_is_changed_when_three_are_out():
    moves = ["1 ready 1z", "2 discard 1z", "3 discard 3z", "4 discard 4z", "1 look 1z", "1 discard 9m"]
    table = table_after(CHANGCHUN % "1z 9s 8s 9m 1z 8s 8s", *moves)
    assert [table.position(seat).treasure for seat in (1, 2)] == ["1z", None]
    assert [table.position(seat).ready for seat in (1, 2)] == [True, False]
    table = table_after(
        CHANGCHUN % "1z 9s 8s 9m 1z 8s 8s", *moves, "2 discard 1z", "3 discard 8s", "4 discard 8s", "1 change-treasure"
    )
    assert (table.due, table.position(1).treasure) == (Line(1, Move("look")), None)


def test_a_bots_game_loses_no_card_and_replays():
    assert audit("changchun", 0).rules


def test_only_the_dealers_very_first_discard_can_be_won_on_without_declaring():
    start = "house: {minimum: no}\n" + (CHANGCHUN % "").replace("5p 1z", "5p 7s").replace("235z", "23z 9m")
    assert (
        refusal(
            start, "1 discard 5p", "2 discard 1z", "3 discard 1z", "4 discard 1z", "1 draw 1z", "1 discard 7s", "2 win"
        )
        == "ready.undeclared"
    )
    assert (
        not table_after(STOPPED + start, "1 discard 5p", "2 discard 1z", "3 discard 1z", "4 discard 1z", "1 draw 1z")
        .position(1)
        .first_turn
    )


PUNGED = [
    "1 discard 9p",
    "3 pung",
    "3 discard 2z",
    "4 discard 1z",
    "1 discard 1z",
    "2 discard 1z",
    "3 draw 9p",
    "3 kong 9p",
]


def test_a_tile_added_to_a_pung_is_offered_for_a_win_and_then_replaced():
    start = STOPPED + (CHANGCHUN % "").replace("5p 1z", "5p 9p")
    table = table_after(start, *PUNGED)
    assert (table.position(1).by, table.position(1).tile, table.waiting) == ("robbed-kong", "9p", [4, 1, 2])
    assert "table.lays" in heard_by(table, 1)[-1:]
    table = table_after(start, *PUNGED, "3 draw 4z")
    assert (hand(table, 3), table.position(3).by) == ("88m 11p 4466s 35z kong 9999p", "replacement")
    assert table.surroundings(1).rows[0].groups[0].cards == ("9p",) * 4 and table.surroundings(3).rows == []


def test_after_a_pung_there_is_only_the_discard():
    start = (CHANGCHUN % "").replace("5p 1z", "5p 9p").replace("88m 235z", "88m 567z")
    assert refusal(start, "1 discard 9p", "3 pung", "3 whirlwind 567z") == "claim.only-discard"


def test_others_see_a_concealed_kong_face_down_and_who_is_ready():
    start = (CHANGCHUN % "").replace("222m 5p 1z", "2222z 5p").replace("235z", "335z")
    table = table_after(start, "1 kong 2z", "1 ready 1z", "2 discard 3z")
    around = table.surroundings(2)
    assert around.rows[0].groups[0].cards == ("?",) * 4 and around.notes[0].values == {"seats": [1]}
    assert "table.conceals" in heard_by(table, 2) and table.surroundings(1).notes[0].key == "core.blank"


def test_with_eighteen_tiles_left_a_discard_is_still_owed():
    table = table_after(STOPPED + CHANGCHUN % "")
    for left, idle in ((18, None), (17, Move("pass"))):
        table.state.wall.left = table.state.wall.left[:left]
        assert table.idle_move(1) == idle


ROUND_TO_THE_READY = ["1 ready 1z", "2 discard 1z", "3 discard 1z", "4 discard 1z"]


def test_at_a_table_with_no_treasure_a_ready_player_just_draws():
    table = table_after(f"house: {{treasure: no}}\n{CHANGCHUN % ''}", *ROUND_TO_THE_READY)
    assert table.due == Line(1, Move("draw"))


def test_the_die_counts_stacks_from_the_back_and_never_finds_a_treasure_that_was_put_back():
    table = table_after(STOPPED + CHANGCHUN % "", *ROUND_TO_THE_READY)
    table.let_go()
    table.playable([], 1).state.rolls = [0.99, 0.99, 0.0]
    table.turn_up()
    first = table.state.wall.treasure_slot
    table.state.seats[2].has_seen_treasure = True
    table.play(1, table.judge(1, Move("change-treasure")))
    table.turn_up()
    assert (first, table.state.wall.treasure_slot, table.position(2).treasure) == (82 - 2 * 5, 82 - 2 * 6, None)
    table.play(1, table.judge(1, Move("pass")))
    table.turn_up()
    assert (table.position(1).by, table.state.wall.left[0]) == ("draw", 4)


def test_a_written_treasure_must_lie_on_one_of_the_last_six_stacks():
    table = table_after(STOPPED + CHANGCHUN % "", *ROUND_TO_THE_READY)
    table.let_go()
    table.state.wall.stock.slots[70:] = ["9s", *["8s", "3z", "8s", "4z"] * 3]
    with pytest.raises(Impossible):
        table.turn_up("9s")
    table.state.wall.stock.slots[82] = None
    table.turn_up("4z")
    assert table.state.wall.treasure_slot == 78


def test_a_ready_player_is_not_sent_to_a_treasure_that_is_seen_and_live():
    moves = [*ROUND_TO_THE_READY, "1 look 9s", "1 discard 8s", "2 discard 8s", "3 discard 3z", "4 discard 4z"]
    table = table_after(CHANGCHUN % "1z 1z 1z 8s 8s 3z 4z", *moves)
    assert table.due == Line(1, Move("draw"))

"""Short games written out by hand, with the state that each must leave."""

import pytest

from bench.games import audit
from engines import load_game
from engines.core.facts import Impossible
from engines.core.play.bots import step
from engines.core.play.state import Line, Setup
from engines.core.verdict import Move
from engines.sichuan.play.state import Phase
from engines.sichuan.rules.cards import DECK
from engines.text.catalogue import tell
from tests.helpers import replayed
from tutor.content.faults import Fault

# Nothing is taken to follow the last line.
STOPPED = "unfinished: yes\n"
BRAGGING = """game: bragging
deal:
  1: A A 2 2 3d 3 4 5 6 7 8 9 K
  2: A 2 3 4 4 5 6 7 8 10 10 J Q
  3: A 2 3 4 5 6 7 8 9 9 10 J K
  4: 5 6 7 8 9 10 J J Q Q Q K K
"""
SICHUAN = """game: sichuan
deal:
  1: 1-3 1-5 2-4 3-6 4-5 5-6 1-6 2-5 2-6 3-5 4-6 4-6 1-4 2-3 4-4 3-3
  2: 1-1 1-1 2-6 3-5 2-2 3-6 3-6 5-6 5-6 5-5 5-5 1-4 2-3 3-4 3-4
  stock: %s
"""
# Seat 2 lacks only a partner for its Bench.
SICHUAN_NEARLY_WON = SICHUAN.replace("3-4 3-4", "4-6 4-6")
CHANGCHUN = """game: changchun
deal:
  1: 123m 456p 789s 222m 5p 1z
  2: 345m 678p 123s 77s 99m
  3: 1199p 4466s 88m 235z
  4: 1467m 2378p 59s 467z
  wall: %s
"""


def require_tellable(table):
    told = [each for event in table.events for each in (event.public, event.secret, event.in_full) if each]
    around = table.surroundings(1)
    told += [*around.notes, *(row.label for row in around.rows), *table.ending().facts]
    assert "None" not in " ".join(tell(each, table.game) for each in told)


def table_after(start, *moves):
    report = replayed(start, *moves)
    assert report.foul is None, report.reasons
    require_tellable(report.table)
    return report.table


def hand(table, seat):
    return table.game.write_position(table.position(seat))["hand"]


def sizes(table):
    return [len(table.position(seat).hand) for seat in range(1, table.players + 1)]


def heard_by(table, seat):
    return [told.key.partition(".")[2] for event in table.events if (told := event.seen_by(seat))]


def test_a_liar_takes_the_pile_and_the_challenger_leads():
    table = table_after(BRAGGING, "1 play 3 3 as 3", "3 play 3 9 as 3", "4 challenge")
    assert (hand(table, 3), table.waiting, sizes(table)) == ("A 2 3d 3 3 4 5 6 7 8 9 9 10 J K", [4], [11, 13, 15, 13])
    assert table.position(4).leading and not table.position(4).opening
    assert heard_by(table, 4)[-2:] == ["table.you-look", "pile.liar"] and "table.you-look" not in heard_by(table, 1)


def test_a_wrong_challenger_takes_the_pile_and_sets_a_four_aside():
    table = table_after(BRAGGING, "1 play 3 3 as 3", "2 play 3 J as 3", "4 challenge", "3 challenge")
    assert (hand(table, 3), table.waiting) == ("A 2 4 5 6 7 8 9 9 10 J J K", [2])
    assert table.position(3).seen == ("3",) * 4 and "table.outranked" in heard_by(table, 4)
    assert "table.aside" in heard_by(table, 1) and "table.outranked" not in heard_by(table, 3)


@pytest.mark.parametrize(("clear", "size"), [("no", 15), ("yes", 13)])
def test_after_all_pass_the_pile_stays_or_is_cleared(clear, size):
    passes = ["2 pass", "3 pass", "4 pass", "1 pass"]
    table = table_after(
        f"house: {{clear-pile: {clear}}}\n{BRAGGING}", "1 play A 2 as A", *passes, "2 play 4 as 9", "3 challenge"
    )
    assert sizes(table) == [11, size, 13, 13] and len(table.all_cards()) == 52
    assert table.position(1).seen == (("A", "2") if clear == "yes" else ())


def test_a_claim_shows_its_size_and_the_hand_it_came_from_but_not_its_cards():
    table = table_after(STOPPED + BRAGGING, "1 play 3 9 as 3")
    assert tuple(table.position(2).last) == (1, 2, None, 13) and table.position(1).seen == ("3", "9")
    assert (table.waiting, table.position(2).seen) == ([2, 3, 4], ())


def test_with_reveal_all_everyone_sees_the_challenged_cards():
    table = table_after(f"house: {{reveal: all}}\n{BRAGGING}", "1 play 3 as 3", "2 challenge")
    assert "reveal.turned-up" in heard_by(table, 4)


@pytest.mark.parametrize(
    ("last", "winner"),
    [(["1 play K as A"], 1), (["1 play K as A", "2 challenge"], 1), (["1 play K as Q", "2 challenge"], None)],
)
def test_the_last_card_wins_unless_it_is_caught(last, winner):
    plays = ["A A 2 as A", "2 3 3 as A", "4 5 6 as A", "7 8 9 as A"]
    rank = last[0][-1]
    table = table_after(BRAGGING, *(f"1 play {each[:-1]}{rank}" for each in plays), *last)
    assert (table.finished, table.winner) == (winner is not None, winner)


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


def refusal(start, *moves):
    report = replayed(start, *moves)
    assert report.foul.at == len(moves) - 1
    return report.reasons[0].key.partition(".")[2]


@pytest.mark.parametrize(("name", "seed"), [("bragging", 1), ("sichuan", 0), ("sichuan", 20), ("changchun", 0)])
def test_a_bots_game_loses_no_card_and_replays(name, seed):
    assert audit(name, seed).rules


def test_a_copy_of_a_table_goes_its_own_way():
    table = table_after(STOPPED + BRAGGING, "1 play 3 as 3")
    twin = table.copy()
    twin.let_go()
    step(twin)
    assert (sizes(table), table.waiting, len(table.lines)) == ([12, 13, 13, 13], [2, 3, 4], 1) and len(twin.lines) == 2


def test_only_the_first_lead_must_be_threes():
    start = f"house: {{opening: threes}}\n{BRAGGING}"
    assert refusal(start, "1 play A as A") == "deal.threes"
    assert table_after(start, "1 play 3 as 3", "2 challenge", "1 play A as A").position(2).rank == "A"


def test_a_saved_record_says_lead_after_all_pass_and_leaves_out_waiting():
    table = table_after(BRAGGING, "1 play A as A", "2 lead 4 as 4")
    assert [line.move.verb for line in table.lines] == ["play", "pass", "pass", "pass", "pass", "lead"]


def test_a_challenge_is_not_excused_by_passes_that_are_left_out():
    assert refusal(BRAGGING, "1 play A as A", "2 pass", "3 challenge") == "challenge.too-late"
    assert refusal(BRAGGING, "2 play A as A") == "table.other-seat"


def test_a_written_outcome_must_be_the_true_one():
    assert table_after(BRAGGING, "1 play A as 2", "2 challenge lie").lines[-1].move.outcome == "lie"
    with pytest.raises(Fault, match="say otherwise"):
        replayed(BRAGGING, "1 play A as 2", "2 challenge true")


def test_the_next_player_may_still_challenge_once_the_others_have_let_it_go():
    table = table_after(BRAGGING, "1 play A as 2")
    table.play(2, table.judge(2, Move("challenge")))
    assert (sizes(table), table.waiting) == ([13] * 4, [2])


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


def test_a_foul_is_paid_to_each_other_player():
    seats = "{1: {hand: 2-2 5-5 3-6, unchecked: yes}}"
    table = replayed(f"game: sichuan\nstart: {{turn: 2, seats: {seats}}}\n{STOPPED}", "2 discard 3-3").table
    assert table.penalty(1, table.judge(1, Move("eat", ("2-2",)))) == [-3, 1, 1, 1]


def test_the_opening_goes_round_once():
    table = table_after(STOPPED + SICHUAN % "", "1 pass")
    assert (table.state.phase, table.waiting) == (Phase.OPENING, [2])
    table.let_go()
    assert (table.state.phase, table.waiting) == (Phase.TURN, [1])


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

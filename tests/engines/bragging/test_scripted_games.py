"""Short games written out by hand, with the state that each must leave."""

import pytest

from bench.games import audit
from engines.core.play.bots import step
from engines.core.verdict import Move
from tests.engines.scripted import STOPPED, hand, heard_by, refusal, sizes, table_after
from tests.helpers import replayed
from tutor.content.faults import Fault

BRAGGING = """game: bragging
deal:
  1: A A 2 2 3d 3 4 5 6 7 8 9 K
  2: A 2 3 4 4 5 6 7 8 10 10 J Q
  3: A 2 3 4 5 6 7 8 9 9 10 J K
  4: 5 6 7 8 9 10 J J Q Q Q K K
"""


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
    plays = ["A A 2", "2 3 3", "4 5 6", "7 8 9"]
    rank = last[0][-1]
    table = table_after(BRAGGING, *(f"1 play {cards} as {rank}" for cards in plays), *last)
    assert (table.finished, table.winner) == (winner is not None, winner)


def test_a_player_who_has_gone_out_is_not_said_to_lead():
    plays = [f"1 play {cards} as A" for cards in ("A A 2", "2 3 3", "4 5 6", "7 8 9", "K")]
    heard = heard_by(table_after(BRAGGING, *plays, "2 challenge"), 1)
    assert "pile.honest-last" in heard and "pile.honest" not in heard


def test_a_bots_game_loses_no_card_and_replays():
    assert audit("bragging", 1).rules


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

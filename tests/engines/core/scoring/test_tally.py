"""What every game's tally shares."""

import pytest

from tests.engines.core.scoring.scoresheet import Scoresheet

BRAGGING = Scoresheet("bragging", dealer=3)
SICHUAN = Scoresheet("sichuan")


@pytest.mark.parametrize(
    ("winner", "wins", "told"),
    [("Ann", [1, 0, 0, 0], "Ann wins."), ("Di", [0, 0, 0, 1], "Di wins."),
     ("none", [0, 0, 0, 0], "The hand is drawn: nobody wins.")],
)  # fmt: skip
def test_a_game_without_stakes_counts_wins_and_the_deal_stays(winner, wins, told):
    settled = BRAGGING.settle({"winner": winner})
    assert (settled.pay, settled.next_dealer) == (wins, 3)
    assert BRAGGING.working({"winner": winner}) == [told]


def test_an_unknown_key_is_refused_with_the_nearest_known_one():
    key, why = BRAGGING.refusal({"winer": "Ann"})
    assert key == "winer"
    assert '"winer"' in why and "winner, note" in why and why.endswith('Did you mean "winner"?')


@pytest.mark.parametrize("entry", [{}, {"note": "a quiet hand"}])
def test_an_entry_must_say_more_than_a_note(entry):
    assert "`winner`" in BRAGGING.refusal(entry)[1]


def test_a_stranger_is_refused_at_the_key_that_names_them():
    key, why = BRAGGING.refusal({"winner": "Zed"})
    assert key == "winner" and "Zed" in why


def test_there_is_no_seat_beyond_the_players():
    assert BRAGGING.refusal({"winner": "5"})[0] == "winner"
    assert SICHUAN.refusal({"pay": {"5": "1", "Ann": "-1"}})[0] == "pay"


@pytest.mark.parametrize(("key", "is_open"), [("winner", False), ("pay", False), ("foul", False), ("bonus", True)])
def test_a_hand_ends_on_a_winner_a_payment_or_a_foul(key, is_open):
    assert SICHUAN.game.tally.is_open({key: "Ann"}) is is_open


def test_amounts_given_by_hand_add_up_for_a_player_named_in_two_ways():
    assert SICHUAN.settle({"pay": {"Ann": "-3", "1": "-2", "Cy": "5"}}).pay == [-5, 0, 5, 0]


def test_amounts_given_by_hand_must_balance():
    assert SICHUAN.refusal({"pay": {"Ann": "3", "Bo": "-2"}}) == (
        "pay",
        "The amounts add up to +1. What some win, the others must lose.",
    )

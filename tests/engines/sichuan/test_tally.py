"""The money of a real hand."""

import pytest

from tests.engines.core.scoring.scoresheet import NAMES, Scoresheet

USUAL = Scoresheet("sichuan", dealer=2)
FOR_SETS = Scoresheet("sichuan", {"set-pay": "2", "foul-pay": "5"})
SEVEN = Scoresheet("sichuan", names=NAMES)


@pytest.mark.parametrize(
    ("entry", "pay", "cutter"),
    [
        ({"winner": "Cy"}, [-1, -1, 3, -1], 4),
        ({"winner": "Di", "sets": "3"}, [-1, -1, -1, 3], 1),
        ({"winner": "none"}, [0, 0, 0, 0], 2),
        ({"foul": "Cy"}, [1, 1, -3, 1], 2),
        ({"winner": "Cy", "pay": {"Cy": "7", "Ann": "-7"}}, [-7, 0, 7, 0], 4),
    ],
)
def test_each_other_player_pays_the_winner_and_the_next_one_cuts(entry, pay, cutter):
    settled = USUAL.settle(entry)
    assert (settled.pay, settled.next_dealer) == (pay, cutter)


@pytest.mark.parametrize(("sets", "stakes"), [("0", 1), ("3", 7), ("8", 17), ("2-4 2-4 2-4, 1-6 2-5 3-4", 5)])
def test_set_pay_is_added_for_each_set_counted_or_listed(sets, stakes):
    assert FOR_SETS.settle({"winner": "Ann", "sets": sets}).pay == [3 * stakes, -stakes, -stakes, -stakes]


def test_where_sets_are_paid_for_a_win_needs_a_possible_number_of_them():
    assert "`sets`" in FOR_SETS.refusal({"winner": "Ann"})[1]
    assert FOR_SETS.refusal({"winner": "Ann", "sets": "9"}) == ("sets", "9 is not between 0 and 8.")
    assert FOR_SETS.refusal({"winner": "Ann", "sets": "x"})[0] == "sets"


def test_the_sets_are_asked_for_only_where_they_change_the_money():
    assert FOR_SETS.lacking({"winner": "Ann"}) == "sets"
    assert FOR_SETS.lacking({"winner": "Ann", "sets": "0"}) is None
    assert FOR_SETS.lacking({"winner": "none"}) is None
    assert USUAL.lacking({"winner": "Ann"}) is None


def test_an_offender_pays_the_houses_price():
    assert FOR_SETS.settle({"foul": "Bo"}).pay == [5, -15, 5, 5]
    assert FOR_SETS.working({"foul": "Bo"}) == ["Bo fouled, and pays each other player 5."]


def test_a_hand_has_a_winner_or_a_foul_and_not_both():
    key, why = USUAL.refusal({"winner": "Ann", "foul": "Bo"})
    assert key == "foul" and "`winner`" in why and "`foul`" in why


@pytest.mark.parametrize(("bonus", "stakes"), [("yes", 1), ("Gus", 1), ("no", 0)])
def test_each_other_player_pays_the_seventh_a_bonus(bonus, stakes):
    assert SEVEN.settle({"bonus": bonus}).pay == [-stakes] * 6 + [6 * stakes]


def test_the_bonus_is_paid_beside_the_win():
    entry = {"winner": "Ann", "bonus": "yes"}
    assert SEVEN.settle(entry).pay == [5, -2, -2, -2, -2, -2, 5]
    won, price, bonus = SEVEN.working(entry)
    assert (won, bonus) == ("Ann wins.", "Each other player pays Gus 1 for the bonus.")
    assert "one stake" in price


@pytest.mark.parametrize(("sheet", "bonus"), [(SEVEN, "Flo"), (USUAL, "yes"), (USUAL, "Di")])
def test_nobody_else_has_a_bonus(sheet, bonus):
    assert sheet.refusal({"bonus": bonus}) == ("bonus", "Only the seventh player of seven has a bonus.")

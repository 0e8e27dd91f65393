"""An evening's score in words and as JSON."""

import pytest

from engines import load_game
from engines.text.languages import in_language
from engines.text.names import seated
from tutor.content.items.accounts import evening_json, money, settling_up, working
from tutor.content.items.evenings import Evening

NAMES = ("Ann", "Bo", "Cy")


@pytest.fixture(autouse=True)
def players():
    with seated(NAMES):
        yield


def evening_of(*entries, game="sichuan", stake=None):
    game = load_game(game)
    return Evening(game, game.default_house, NAMES, stake=stake).with_hands_from(0, list(entries))


@pytest.mark.parametrize(
    ("stake", "stakes", "amount"),
    [(None, 3, None), ("0.10", 3, "0.30"), ("2", 7, "14"), ("0.000001", 0, "0.000000"),
     ("999999999.999999", 10**20 + 1, "99999999999999900000999999999.999999")],
)  # fmt: skip
def test_money_is_exact_with_the_places_of_the_stake(stake, stakes, amount):
    assert money(evening_of(stake=stake), stakes) == amount


def test_an_evening_for_money():
    evening = evening_of({"winner": "Ann"}, {"foul": "Bo"}, stake="0.5")
    assert evening_json(evening) == {
        "game": "sichuan",
        "hands": 2,
        "totals": {"Ann": 3, "Bo": -3, "Cy": 0},
        "dealer": "Bo",
        "transfers": [{"from": "Bo", "to": "Ann", "stakes": 3, "money": "1.5"}],
        "explanation": "Totals: Ann +3, Bo -3, Cy 0. Bo cuts. Bo pays Ann 1.5 (3 stakes).",
    }


def test_with_no_stake_debts_are_in_stakes_alone():
    evening = evening_of({"winner": "Cy"})
    assert settling_up(evening) == ["Ann pays Cy 1 stake.", "Bo pays Cy 1 stake."]
    assert evening_json(evening)["transfers"][0] == {"from": "Ann", "to": "Cy", "stakes": 1}


def test_an_even_evening_says_so():
    assert settling_up(evening_of({"winner": "none"})) == ["Nobody owes anything."]


def test_a_game_without_stakes_has_no_debts_and_no_dealer():
    found = evening_json(evening_of({"winner": "Bo"}, game="bragging"))
    assert (found["dealer"], found["transfers"]) == (None, [])
    assert found["explanation"] == "Totals: Ann 0, Bo 1, Cy 0."


def test_the_working_says_what_was_entered_by_hand_and_gives_the_note():
    evening = evening_of({"winner": "none"}, {"winner": "Bo", "pay": {"Bo": "4", "Cy": "-4"}, "note": "Agreed."})
    assert working(evening, 0) == "The hand is drawn: nobody wins."
    assert working(evening, 1) == "Entered by hand. Bo wins. Note: Agreed."


def test_the_working_names_tiles_in_the_readers_language():
    game = load_game("changchun")
    evening = Evening(game, game.default_house, (*NAMES, "Di"))
    evening.add({"kongs": {"Bo": "kong 5m"}})
    assert "An open kong of 5m pays 2." in working(evening, 0)
    with in_language("zh"):
        assert "5万" in working(evening, 0)

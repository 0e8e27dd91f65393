"""The money of a real hand. Each share is 2 to the power of the fan, doubled for the dealer and the discarder."""

import pytest

from tests.engines.core.scoring.scoresheet import Scoresheet

USUAL = Scoresheet("changchun")
BO_FROM_CY = {"winner": "Bo", "from": "Cy", "from-ready": "yes"}
MIDDLE_WAIT = {"hand": "13m 456p 55p chow 789s pung 222s", "tile": "2m"}
WITH_A_KONG = {"winner": "Bo", "hand": "13m 456p 55p chow 789s kong 2222s", "tile": "2m"}


@pytest.mark.parametrize(
    ("entry", "pay"),
    [
        ({"winner": "Ann", "fan": "1"}, [12, -4, -4, -4]),
        ({"winner": "Bo", "fan": "2"}, [-8, 16, -4, -4]),
        (BO_FROM_CY | {"fan": "0"}, [-2, 5, -2, -1]),
        (BO_FROM_CY | {"fan": "1", "from-ready": "no"}, [0, 10, -10, 0]),
        (BO_FROM_CY | MIDDLE_WAIT, [-4, 10, -4, -2]),
        (BO_FROM_CY | MIDDLE_WAIT | {"fan": "1"}, [-4, 10, -4, -2]),
        ({"winner": "Bo"} | MIDDLE_WAIT, [-8, 16, -4, -4]),
        ({"winner": "Bo", "pay": {"Bo": "9", "Di": "-9"}}, [0, 9, 0, -9]),
    ],
)
def test_a_win_is_paid_by_its_fan_or_its_tiles(entry, pay):
    assert USUAL.settle(entry).pay == pay


def test_the_dealer_of_the_hand_pays_double_up_to_the_houses_cap():
    sheet = Scoresheet("changchun", {"cap": "6"}, dealer=3)
    assert sheet.settle({"winner": "Bo", "fan": "2"}).pay == [-4, 14, -6, -4]


@pytest.mark.parametrize(
    ("entry", "dealer"), [({"winner": "Di", "fan": "1"}, 4), ({"winner": "none"}, 4), ({"winner": "Bo", "fan": "1"}, 1)]
)
def test_the_dealer_stays_after_a_win_or_a_draw_and_otherwise_the_next_player_deals(entry, dealer):
    assert Scoresheet("changchun", dealer=4).settle(entry).next_dealer == dealer


@pytest.mark.parametrize(
    ("laid", "stakes"),
    [("kong 5m", 2), ("concealed 5m", 5), ("kong 1s", 5), ("concealed 1p", 10), ("whirlwind 1234z", 4),
     ("kong 5m, concealed 6m", 7)],
)  # fmt: skip
def test_each_other_player_pays_for_a_kong_even_in_a_drawn_hand(laid, stakes):
    assert USUAL.settle({"winner": "none", "kongs": {"Cy": laid}}).pay == [-stakes, -stakes, 3 * stakes, -stakes]


def test_kongs_go_by_the_houses_rules():
    sheet = Scoresheet("changchun", {"kong-pay": "1 2 2 4", "terminal-whirlwinds": "yes"})
    assert sheet.settle({"kongs": {"Ann": "concealed 5m", "Bo": "whirlwind 1m 1p 1s"}}).pay == [5, 1, -3, -3]


@pytest.mark.parametrize("listed", [{}, {"kongs": {"Bo": "kong 2s"}}])
def test_a_kong_in_the_winning_hand_is_paid_once(listed):
    assert USUAL.settle(WITH_A_KONG | listed).pay == [-8 - 2, 16 + 6, -4 - 2, -4 - 2]


def test_the_working_tells_the_win_and_then_the_kongs_in_seat_order():
    told = USUAL.working(BO_FROM_CY | MIDDLE_WAIT | {"kongs": {"Di": "kong 5m", "Ann": "concealed 6m"}})
    assert told[:2] == ["Bo wins from Cy.", "The winning tile is 2m."] and told[2].startswith("Fan: middle-wait")
    assert told[-4:] == [
        "A concealed kong of 6m pays 5.",
        "Each other player pays Ann 5 for kongs.",
        "An open kong of 5m pays 2.",
        "Each other player pays Di 2 for kongs.",
    ]
    assert USUAL.working({"winner": "Bo", "fan": "1"})[0] == "Bo wins, self-drawn."
    assert USUAL.working({"winner": "none"}) == ["The hand is drawn: nobody wins."]
    assert USUAL.working({"winner": "Bo", "pay": {}}) == ["Bo wins."]
    assert USUAL.working({"pay": {}}) == []


@pytest.mark.parametrize(
    ("entry", "key", "why"),
    [
        ({"winner": "Bo"}, None, "`fan`"),
        ({"winner": "Bo", "fan": "31"}, "fan", "between 0 and 30"),
        ({"winner": "Bo", "fan": "3"} | MIDDLE_WAIT, "fan", "This says 3 fan, but the hand has another number. Fan:"),
        ({"winner": "Bo", "from": "Bo", "fan": "1"}, "from", "Bo"),
        ({"winner": "Bo", "hand": "pebbles"}, "hand", "pebbles"),
        ({"winner": "none", "fan": "1"}, "fan", "`fan` belongs to a win"),
        ({"winner": "none", "from": "Bo"}, "from", "`from` belongs to a win"),
        ({"winner": "Bo", "pay": {}, "tile": "2m"}, "tile", "`tile` belongs to a win"),
        ({"kongs": {"Bo": "pung 5m"}}, "kongs", '"pung 5m" should be kongs'),
        ({"kongs": {"Bo": "chow 123m"}}, "kongs", '"chow 123m" should be kongs'),
        ({"kongs": {"Bo": "5m"}}, "kongs", '"5m" should be kongs'),
        ({"kongs": {"5": "kong 5m"}}, "kongs", "5"),
        ({"kongs": {"Bo": "kong 5m", "Cy": "kong 5m"}}, "kongs", "8"),
        ({"kongs": {"Bo": "whirlwind 1m 1p 1s"}}, "kongs", "whirlwind"),
        (WITH_A_KONG | {"kongs": {"Bo": "kong 9m"}}, "kongs", "Bo is listed with a kong that is not in the winning"),
    ],
)
def test_what_cannot_be_is_refused_at_its_key(entry, key, why):
    at, complaint = USUAL.refusal(entry)
    assert at == key and why in complaint


@pytest.mark.parametrize(
    ("entry", "lacking"),
    [
        ({"winner": "none"}, None),
        ({"winner": "Bo"}, "from"),
        ({"winner": "Bo", "from": ""}, "fan"),
        ({"winner": "Bo", "from": "", "fan": "1"}, None),
        ({"winner": "Bo", "from": "Cy"} | MIDDLE_WAIT, "from-ready"),
        (BO_FROM_CY | {"fan": "1"}, None),
    ],
)
def test_what_would_change_the_money_is_asked_for_in_turn(entry, lacking):
    assert USUAL.lacking(entry) == lacking


def test_whether_the_discarder_was_ready_is_not_asked_where_it_changes_nothing():
    assert (
        Scoresheet("changchun", {"pay-for-all": "always"}).lacking({"winner": "Bo", "from": "Cy", "fan": "1"}) is None
    )


@pytest.mark.parametrize(
    ("said", "more"),
    [
        ("Bo", {}),
        ("Bo won from Cy", {"from": "Cy"}),
        ("Bo self-drawn", {"from": ""}),
        ("Bo 2 fan", {"fan": "2"}),
        ("Bo treasure", {"from": "", "by": "treasure-draw"}),
    ],
)
def test_the_last_of_the_tiles_typed_is_the_winning_one(said, more):
    entry = USUAL.read(f"{said} 13m 456p 55p chow 789s pung 222s 2m")
    assert entry == {"winner": "Bo", "hand": "13m 45556p chow 789s pung 222s", "tile": "2m"} | more


def test_the_winner_of_typed_tiles_need_not_be_named_first():
    assert USUAL.read("Cy dealt in to Bo 13m 456p 55p 789s 222s 2m")["winner"] == "Bo"


@pytest.mark.parametrize(("line", "count"), [("Bo 123m", 3), ("Bo won 13m 456p 55p 789s 222s", 13)])
def test_tiles_that_are_no_kong_and_no_whole_hand_are_refused(line, count):
    assert USUAL.misreading(line).startswith(f"Those tiles count as {count}, and a winning hand has 14.")


def test_kongs_laid_at_different_times_are_all_kept():
    entry = USUAL.read("Bo kong 5m; Cy kong 6m; Bo concealed 7m; drawn")
    assert USUAL.settle(entry).pay == [-7 - 2, 21 - 2, -7 + 6, -7 - 2]


def test_a_player_may_go_by_their_wind():
    entry = {"winner": "south", "pay": {"south": "4", "north": "-4"}, "kongs": {"west": "kong 5m"}}
    assert USUAL.settle(entry).pay == [-2, 4 - 2, 6, -4 - 2]


@pytest.mark.parametrize(
    ("more", "fan"), [({"tile": "9m", "by": "treasure-draw"}, 3), ({"tile": "2m", "treasure": "2m"}, 4)]
)
def test_the_treasure_adds_its_fan(more, fan):
    assert USUAL.settle({"winner": "Ann"} | MIDDLE_WAIT | more).pay[0] == 3 * 2 ** (fan + 1)


def test_a_first_turn_win_needs_no_hard_wait():
    entry = {"winner": "Ann", "hand": "23m 456p 55p 789s 222s", "tile": "4m", "first-turn": "yes"}
    assert USUAL.settle(entry).pay == [24, -8, -8, -8]


@pytest.mark.parametrize("said", ["Bo dealt in", "from Bo"])
def test_a_discarder_is_not_taken_for_the_winner_of_typed_tiles(said):
    entry = USUAL.read(f"{said} 13m 456p 55p 789s 222s 2m")
    assert entry["from"] == "Bo" and "winner" not in entry

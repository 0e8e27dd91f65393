"""Fans and kongs as they are called at the table. Ann deals."""

import pytest

from tests.engines.core.scoring.scoresheet import Scoresheet

USUAL = Scoresheet("changchun")
OWN = Scoresheet("changchun", {"own-fans": "海底捞=2"})
FROM_CY = {"from": "Cy", "from-ready": "yes"}
HAND = {"hand": "13m 456p 55p chow 789s pung 222s", "tile": "2m"}


@pytest.mark.parametrize(
    ("entry", "fan"),
    [
        ({"fans": ["closed", "middle-wait"]}, 3),
        ({"fans": "站立 夹 自摸"}, 3),
        ({"fans": []}, 1),
        ({"fans": ["treasure-draw", "middle-wait"], "fan": "3"}, 3),
        ({"fans": ["treasure-match"]}, 3),
        ({"fans": ["treasure-match"], "fan": "4"}, 4),
        ({"fans": ["luxury-pairs"]}, 5),
        ({"fans": ["kong-draw", "海底捞"]}, 3),
        ({"fans": ["middle-wait", "海底捞"]} | HAND, 4),
        ({"fans": ["treasure-match"]} | HAND, 4),
    ],
)
def test_named_fans_add_up_with_one_self_draw(entry, fan):
    assert OWN.settle({"winner": "Ann"} | entry).pay[1] == -(2 ** (fan + 1))


def test_the_working_gives_the_tile_each_fan_and_what_is_assumed():
    told = USUAL.working({"winner": "Bo", "from": "Cy", "tile": "5m", "fans": ["robbing", "edge-wait"]})
    assert told[1] == "The winning tile is 5m."
    assert "worth nothing here + edge-wait" in told[2] and told[2].endswith("= 1.")
    assert told[-1].startswith("It is assumed that Cy had declared ready")
    assert "assumed" not in USUAL.working({"winner": "Bo", "fans": []} | FROM_CY)[-1]


@pytest.mark.parametrize(
    ("entry", "key", "why"),
    [
        ({"fans": ["middle-wait", "edge-wait"]}, "fans", "one wait fan at most"),
        ({"fans": ["seven-pairs", "closed"]}, "fans", "in its place"),
        ({"fans": ["all-pungs", "middle-wait"]}, "fans", "no chow"),
        ({"fans": ["treasure-draw"]} | FROM_CY, "fans", "nobody dealt in"),
        ({"fans": ["robbing"]}, "fans", "must be named"),
        ({"fans": ["clsoed"]}, "fans", 'Did you mean "closed"?'),
        ({"fans": ["closed"], "fan": "3"}, "fan", "those named come to 2"),
        ({"fans": ["treasure-match"], "fan": "2"}, "fan", "those named come to 3"),
        ({"fans": ["closed"]} | HAND, "fans", "The tiles do not earn closed"),
        ({"fan": "1", "kongs": {"Bo": ["open", "extend"]}}, "kongs", "no whirlwind"),
        ({"fan": "1", "kongs": {"Bo": ["whirlwind 123z", "extend 7z"]}}, "kongs", "no whirlwind"),
        ({"fan": "1", "kongs": {"Bo": ["open"] * 5}}, "kongs", "more than four"),
        ({"false-win": "Bo", "pay": {}}, "false-win", "cannot both end"),
    ],
)
def test_what_cannot_be_is_refused_with_the_cause(entry, key, why):
    at, complaint = USUAL.refusal({"winner": "Ann"} | entry)
    assert at == key and why in complaint


@pytest.mark.parametrize(
    ("kongs", "stakes"),
    [
        (["open", "big concealed"], 12),
        ("concealed, big open, kong 5555m", 12),
        (["whirlwind", "extend", "extend 7z"], 6),
        (["whirlwind 567z", "whirlwind 5677z"], 4),
        (["whirlwind 567z", "extend 7z"], 4),
        (["whirlwind 567z", "extend", "whirlwind 5677z"], 4),
        (["whirlwind 567z", "whirlwind 123z", "extend 4z"], 6),
        ("whirlwind 567z whirlwind 5677z", 6),
        (["pung 5m", "kong 5m"], 2),
        (["extend 1s"], 5),
    ],
)
def test_kongs_are_priced_by_kind_or_by_tile_and_each_counts_once(kongs, stakes):
    assert USUAL.settle({"kongs": {"Bo": kongs}}).pay[0] == -stakes


@pytest.mark.parametrize(
    ("laid", "listed", "stakes"),
    [("kong 2s", ["open"], 2), ("pung 2s", ["kong 2s"], 2), ("whirlwind 5677z", ["whirlwind 567z"], 4),
     ("whirlwind 567z", ["whirlwind", "extend"], 4)],
)  # fmt: skip
def test_a_listed_kong_is_one_of_the_winning_hands(laid, listed, stakes):
    entry = {"winner": "Bo", "hand": f"13m 456p 55p chow 789s {laid}", "tile": "2m", "kongs": {"Bo": listed}}
    assert USUAL.settle(entry).pay[3] == -4 - stakes


def test_a_false_win_ends_the_hand_and_leaves_the_deal():
    entry = {"false-win": "Bo", "pay": {"Ann": "8", "Bo": "-8"}}
    assert (USUAL.settle(entry).pay, USUAL.settle(entry).next_dealer) == ([8, -8, 0, 0], 1)
    assert USUAL.working(entry) == ["Bo called a false win."]
    assert "`pay`" in USUAL.refusal({"false-win": "Bo"})[1]


def test_a_table_may_void_drawn_kongs_and_give_the_winner_the_deal():
    sheet = Scoresheet("changchun", {"drawn-kongs": "void", "next-dealer": "winner"})
    kong = {"kongs": {"Bo": ["open"]}}
    assert sheet.settle(kong).pay == [-2, 6, -2, -2]
    assert sheet.settle(kong | {"winner": "none"}).pay == [0, 0, 0, 0]
    assert sheet.settle({"winner": "Di", "fan": "1"}).next_dealer == 4


def test_a_discarder_who_pays_alone_is_not_asked_about_or_assumed_ready():
    sheet = Scoresheet("changchun", {"pay-for-all": "alone"})
    entry = {"winner": "Bo", "from": "Cy", "fans": ["closed"]}
    assert (sheet.lacking(entry), sheet.settle(entry).pay) == (None, [0, 4, -4, 0])
    assert "assumed" not in " ".join(sheet.working(entry))

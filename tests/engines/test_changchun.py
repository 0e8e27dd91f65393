import pytest

from engines.changchun.notation import read_hand, write_hand
from engines.core.facts import Ambiguous, Impossible, Problem
from tests.helpers import judged

PLAIN = {"hand": "67m 123p 345s 99s pung 444p", "tile": "8m", "seat": 3, "dealer": 1, "source": 4}


@pytest.mark.parametrize(
    ("text", "normal"),
    [
        ("一二三万456筒789条碰222万东东", "123m 456p 789s 11z pung 222m"),
        ("一二三萬 四五六餅 789索 東東 發 红中 白板", "123m 456p 789s 11567z"),
        ("🀇🀈🀉 🀙🀐 🀀🀃🀄️🀅🀆", "123m 1p 1s 14567z"),
        ("East red dragon WHITE 5 bamboo", "5s 157z"),
        ("暗杠5555筒吃一二三万 旋风杠东南西北中中", "77z concealed 5555p chow 123m whirlwind 1234z"),
        ("whirlwind east south west north 5m", "5m whirlwind 1234z"),
        ("whirlwind 123z 44z pung red red red", "44z whirlwind 123z pung 777z"),
        ("whirlwind 1s56z 1s chow 1m 2m 3m", "1s whirlwind 1s56z chow 123m"),
        ("whirlwind 1m1p1s1m 23m", "23m whirlwind 11m1p1s"),
        ("whirlwind 1s123z1s 5m", "5m whirlwind 11s123z"),
        ("whirlwind 19s9m9p 5m", "5m whirlwind 9m9p19s"),
        ("whirlwind 1m1p1s 1m", "1m whirlwind 1m1p1s"),
        ("whirlwind 11s123z 5m", "5m whirlwind 11s123z"),
        ("whirlwind 111s5z 5m", "5m whirlwind 111s5z"),
        ("whirlwind 1111s123z 5m", "5m whirlwind 1111s123z"),
    ],
)
def test_spellings(text, normal):
    assert write_hand(read_hand(text)) == write_hand(read_hand(normal)) == normal


@pytest.mark.parametrize("text", ["123", "8z", "0m", "123x", "pung 123m", "kong 555p", "pung 5555p", "chow", "eats"])
def test_what_is_no_hand_is_refused(text):
    with pytest.raises(Problem):
        read_hand(text)


@pytest.mark.parametrize(
    "fields",
    [
        {"hand": "11111m 456p 789s 222s"},
        {"hand": "123m 456p 789s 22s chow 135m"},
        {"hand": "123m 456p 789s 22s whirlwind 1m1p1s"},
        {"hand": "123m 456p 789s 222s 55p", "tile": "5p"},
        {"hand": "123m 456p 789s 222s 55p", "shown": "22s"},
        {"hand": "123m 456p"},
    ],
)
def test_impossible_positions_are_refused(fields):
    with pytest.raises(Impossible):
        judged("changchun", "wins", **fields)


def test_a_failing_hand_reports_every_failing_requirement():
    assert judged("changchun", "wins", hand="234m 345m 456p 678p 88p", ready=False) == (
        False,
        ["three-suits", "terminal", "pung", "ready"],
    )


def test_distance_names_the_requirement_that_costs_the_tile():
    assert judged("changchun", "distance", hand="789m 234p 567p 45s 33m") == (1, ["shape", "pung"])
    assert judged("changchun", "distance", hand="111m 456m 234s 67s 99s") == (2, ["shape", "three-suits"])


def test_seats_are_needed_only_where_the_answer_depends_on_them():
    assert judged("changchun", "fan", **PLAIN | {"dealer": None})[0] == 0
    with pytest.raises(Ambiguous):
        judged("changchun", "pay", **PLAIN | {"dealer": None})


@pytest.mark.parametrize(
    ("house", "ask", "fields", "usual", "changed"),
    [
        ("three-winds=no", "may whirlwind 123z", {"hand": "123z 1479m 258p 3689s", "first_turn": True}, True, False),
        (
            "terminal-whirlwinds=yes",
            "may whirlwind",
            {"hand": "1m1p1s 2479m 258p 3689s", "first_turn": True},
            False,
            True,
        ),
        ("wild-bird=yes", "may extend 1s", {"hand": "2479m 258p 368s 1s whirlwind 567z"}, False, True),
        ("whirlwind-closed=yes", "fan", {"hand": "345m 567p 88m 234s whirlwind 134z"}, 1, 2),
        ("sole-wait=no", "fan", {"hand": "2345p 789m 456s pung 111s", "tile": "2p", "source": 4}, 0, 1),
        ("pay-for-all=always", "pay", PLAIN, [-2, -1, 5, -2], [0, 0, 5, -5]),
        ("pay-for-all=never", "pay", PLAIN | {"from_ready": False}, [0, 0, 5, -5], [-2, -1, 5, -2]),
        ("cap=1", "pay", PLAIN, [-2, -1, 5, -2], [-1, -1, 3, -1]),
        ("kong-pay=1 2 2 4", "kong-pay", {"hand": "concealed 1111s kong 2222m"}, 12, 5),
        ("big-dragons=yes", "kong-pay", {"hand": "kong 7777z whirlwind 1234z"}, 6, 9),
    ],
)
def test_house_rules(house, ask, fields, usual, changed):
    assert (judged("changchun", ask, **fields)[0], judged("changchun", ask, house, **fields)[0]) == (usual, changed)


def test_the_treasure_stands_for_the_wait_that_scores_best():
    hand = {"hand": "111m 222p 999s 3334s", "ready": True, "treasure": "1z", "tile": "1z"}
    assert judged("changchun", "fans", **hand)[0] == ["closed", "self-draw", "treasure-draw", "all-pungs"]


def test_a_drawn_treasure_that_is_a_wait_is_a_match():
    hand = {"hand": "222m 567m 34p 789s 66s", "ready": True, "treasure": "5p", "tile": "5p"}
    assert judged("changchun", "fans", **hand) == (["closed", "self-draw", "treasure-match"], ["fan", "treasure-match"])


def test_after_a_claim_only_a_discard_is_legal():
    moves, _ = judged("changchun", "moves", hand="1111m 2589p 367s pung 555z", by="claim")
    assert {move.split()[0] for move in moves} == {"discard"}

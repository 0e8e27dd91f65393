import pytest

from engines.changchun.rules.hands.notation import read_hand, write_hand
from engines.core.facts import Ambiguous, Impossible, Problem
from tests.helpers import judged

PLAIN = {"hand": "5678m 789p 345s pung 444p", "tile": "8m", "seat": 3, "dealer": 1, "source": 4}
WAITING = {"hand": "222m 567m 46p 789s 66s", "ready": True}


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
        ("123m 456p 789s 5p 0220m", "123m 4556p 789s concealed 2222m"),
        ("1m0110z2m 暗杠0330p kong 0550s", "12m concealed 1111z concealed 3333p concealed 5555s"),
        ("p456789s11123z11s1", "456789p 111123s 11z"),
        ("m123 p4r56 z11 p456s", "123m 456p 456s 115z"),
        ("34r56p 5pr r5m 45r6s 5sr5s red", "5m 34556p 45556s 7z"),
        ("234688m 34s # 666p 234p", "234688m 34s pung 666p chow 234p"),
        ("88m#6666p234p 东南西 吃中发白 +1s", "88m 1s kong 6666p chow 234p whirlwind 123z chow 567z"),
    ],
)
def test_spellings(text, normal):
    assert write_hand(read_hand(text)) == write_hand(read_hand(normal)) == normal


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1230220m", "zeros"), ("11m # 567z", "which-dragons"), ("11m # 2222P", "which-kong"),
        ("11m # 666234p", "after-hash"), ("11m # 666p 5s", "after-hash"), ("34r6p", "tile"),
    ],
)  # fmt: skip
def test_a_notation_that_is_unclear_is_refused_with_the_cause(text, cause):
    with pytest.raises(Problem) as raised:
        read_hand(text)
    assert raised.value.fact.key == f"changchun.error.{cause}"


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        ("14668889m", ["2 sets are left out", "must supply dots and bamboo (or else nothing but this one suit)"]),
        ("1112345678m", ["Answer: 2m 3m 5m 8m.", "6m 9m would complete the shape, but", "supply nothing but this one"]),
        ("234m 456p 55p", ["have the shape of a win", "must supply bamboo, a 1, a 9 or an honour and a pung"]),
        ("111m 789m 11z 46m", ["Too few sets are left out to supply dots and bamboo"]),
        ("11m 22p 333s", ["must supply only pungs"]),
    ],
)
def test_a_hand_with_sets_left_out_is_told_what_they_must_supply(tutor, hand, said):
    ran = tutor("check", "changchun", hand)
    assert ran.code == 0 and [words for words in said if words not in " ".join(ran.out.split())] == []


def test_with_sets_left_out_only_a_no_is_certain():
    assert judged("changchun", "waits", hand="1112345678m")[0] == ["2m", "3m", "5m", "8m"]
    assert judged("changchun", "waits", "minimum=no", hand="1112345678m")[0] == ["2m", "3m", "5m", "6m", "8m", "9m"]
    assert judged("changchun", "shape-distance", hand="14668889m")[0] == 1
    assert judged("changchun", "wins", hand="11m 45p", tile="6p") == (False, ["shape", "minimum"])
    with pytest.raises(Ambiguous):
        judged("changchun", "wins", hand="11m 46p", tile="5p")


@pytest.mark.parametrize("text", ["123", "8z", "0z", "123x", "pung 123m", "kong 555p", "pung 5555p", "chow", "eats"])
def test_what_is_no_hand_is_refused(text):
    with pytest.raises(Problem):
        read_hand(text)


@pytest.mark.parametrize(
    "fields",
    [
        {"hand": "11111m 456p 789s 222s"},
        {"hand": "123m 456p 789s 22s chow 135m"},
        {"hand": "123m 456p 789s 22s whirlwind 1m1p1s"},
        {"hand": "123m 456p 789s 222s 55p", "tile": "9p"},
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
    assert judged("changchun", "distance", hand="789m 234p 567p 46s 33m") == (1, ["shape", "pung"])
    assert judged("changchun", "distance", hand="111m 456m 234s 57s 99s") == (2, ["shape", "three-suits"])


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
        ("whirlwind-closed=yes", "fan", {"hand": "3456m 567p 234s whirlwind 134z", "tile": "6m"}, 1, 2),
        ("sole-wait=no", "fan", {"hand": "2345p 789m 456s pung 111s", "tile": "2p", "source": 4}, 0, 1),
        ("pay-for-all=always", "pay", PLAIN, [-2, -1, 5, -2], [0, 0, 5, -5]),
        ("pay-for-all=never", "pay", PLAIN | {"from_ready": False}, [0, 0, 5, -5], [-2, -1, 5, -2]),
        ("cap=1", "pay", PLAIN, [-2, -1, 5, -2], [-1, -1, 3, -1]),
        ("kong-pay=1 2 2 4", "kong-pay", {"hand": "concealed 1111s kong 2222m"}, 12, 5),
        ("big-dragons=yes", "kong-pay", {"hand": "kong 7777z whirlwind 1234z"}, 6, 9),
        ("big-kongs=8m", "kong-pay", {"hand": "kong 8888m concealed 1111p"}, 12, 10),
        ("whirlwind-pay=3 1", "kong-pay", {"hand": "whirlwind 11234z"}, 6, 5),
        ("minimum=no", "waits", {"hand": "999m 56p 234s 678s 44m"}, [], ["4p", "7p"]),
        ("pung-excuse=honours", "wins", {"hand": "567m 345p 123s 678s 44z"}, False, True),
        ("whirlwind-time=any", "may whirlwind", {"hand": "123z 1479m 258p 3689s"}, False, True),
        ("whirlwind-time=any", "may whirlwind", {"hand": "222m 567p 789s 11s 567z", "ready": True}, False, False),
        ("lone-tile=all-pungs", "may kong", {"hand": "5555p 1s chow 234m pung 222s pung 777p"}, True, False),
        ("lone-tile=all-pungs", "may kong", {"hand": "5555p 1s pung 333m pung 222s pung 777p"}, True, True),
        ("treasure=no", "wins", WAITING | {"treasure": "1z", "tile": "1z"}, True, False),
        ("treasure=no", "moves", WAITING | {"treasure": "5p", "by": "treasure"}, ["win", "pass"], ["pass"]),
        ("declare=no", "wins", WAITING | {"treasure": "1z", "tile": "1z"}, True, False),
        ("declare=no", "wins", WAITING | {"ready": False, "tile": "5p"}, False, True),
        ("declare=no", "may discard 4p", WAITING | {"tile": "1z"}, False, True),
        ("declare=no", "may ready", WAITING | {"ready": False, "tile": "1z"}, True, False),
        ("declare=no", "pay", PLAIN | {"from_ready": False}, [0, 0, 5, -5], [-2, -1, 5, -2]),
        ("fan-first-turn=3", "fan", WAITING | {"ready": False, "tile": "5p", "first_turn": True}, 3, 6),
        ("fan-middle-wait=0", "fans", WAITING | {"tile": "5p", "source": 2}, ["closed", "middle-wait"], ["closed"]),
    ],
)
def test_house_rules(house, ask, fields, usual, changed):
    assert (judged("changchun", ask, **fields)[0], judged("changchun", ask, house, **fields)[0]) == (usual, changed)


def test_the_treasure_stands_for_the_wait_that_scores_best():
    hand = {"hand": "111m 222p 999s 3334s", "ready": True, "treasure": "1z", "tile": "1z"}
    assert judged("changchun", "fans", **hand)[0] == ["closed", "self-draw", "treasure-draw", "all-pungs"]


def test_a_drawn_treasure_that_is_a_wait_is_a_match():
    hand = {"hand": "222m 567m 2345p 789s", "ready": True, "treasure": "5p", "tile": "5p"}
    assert judged("changchun", "fans", **hand) == (["closed", "self-draw", "treasure-match"], ["fan", "treasure-match"])


def test_after_a_claim_only_a_discard_is_legal():
    moves, _ = judged("changchun", "moves", hand="1111m 2589p 367s pung 555z", by="claim")
    assert {move.split()[0] for move in moves} == {"discard"}


@pytest.mark.parametrize(
    ("hand", "tile", "wins"),
    [
        ("46p 99m", "5p", True), ("12p 99m", "3p", True), ("89p 99m", "7p", True), ("345p 9m", "9m", True),
        ("57z 99p", "6z", True), ("3456p", "3p", True), ("34p 99m", "5p", False), ("23p 99m", "1p", False),
        ("78p 99m", "9p", False), ("44p 99m", "4p", False), ("3334p", "2p", False),
    ],
)  # fmt: skip
def test_only_a_hard_wait_wins(hand, tile, wins):
    won, rules = judged("changchun", "wins", hand=f"{hand} 789s chow 123m pung 222s", tile=tile, source=2)
    assert won == wins and "minimum" in rules and (wins or rules == ["minimum"])


def test_a_first_turn_win_needs_no_hard_wait_but_a_replacement_does():
    dealt = {"hand": "34p 99m 789s 123m 222s", "tile": "5p", "first_turn": True, "dealer": 1}
    assert judged("changchun", "wins", **dealt)[0] and judged("changchun", "distance", **dealt)[0] == -1
    assert judged("changchun", "wins", **dealt, by="replacement") == (False, ["minimum"])

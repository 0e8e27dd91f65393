"""A hand's result, read as it is said."""

import pytest

from tests.engines.core.scoring.scoresheet import NAMES, Scoresheet

CHANGCHUN = Scoresheet("changchun")
AWKWARD = Scoresheet("changchun", names=("老王", "小王", "东东", "二饼"))
SICHUAN = Scoresheet("sichuan", names=NAMES)
ANN_FROM_BO = {"winner": "Ann", "from": "Bo"}


@pytest.mark.parametrize(
    ("line", "pay"),
    [
        ("老王 给 小王 点炮 胡了 2番 报听", [-16, 24, -4, -4]),
        ("老王 自摸五万 5万 碰111万 碰999筒 777条 333条", [96, -32, -32, -32]),
        ("老王 5万 胡五万 碰111万 碰999筒 777条 333条 小王点炮 报听", [64, -32, -16, -16]),
        ("老王 下蛋 中发白中", [12, -4, -4, -4]),
        ("老王 下蛋 中发白；老王 补蛋 中", [12, -4, -4, -4]),
        ("小王给老王点了 两番 上听了", [32, -16, -8, -8]),
        ("二饼胡了，小王点的，夹胡，小王没听", [0, -10, 0, 10]),
        ("东东站立夹自摸", [-16, -8, 32, -8]),
        ("老王摸宝 夹胡", [48, -16, -16, -16]),
        ("小王黑炮 东东胡 飘", [0, -20, 20, 0]),
        ("庄家自摸 2番", [24, -8, -8, -8]),
        ("这把黄庄", [0, 0, 0, 0]),
        ("二饼杠二饼", [-2, -2, -2, 6]),
        ("老王一明一暗", [21, -7, -7, -7]),
        ("小王 诈胡 赔每家8", [8, -24, 8, 8]),
    ],
)
def test_a_line_as_a_table_says_it_comes_to_the_right_money(line, pay):
    entry = {key: value for key, value in AWKWARD.read(line).items() if value != ""}
    assert AWKWARD.settle(entry).pay == pay


@pytest.mark.parametrize(
    "line",
    ["Ann won from Bo", "from Bo, Ann won", "ann wins off BO!", "Bo dealt in to Ann", "Bo fed Ann", "Ann beat Bo",
     "Ann won, Bo dealt in", "Bo dealt in, Ann won", "Bo给Ann点炮", "Ann 胡了，Bo 点炮。", "Ann被Bo点炮",
     "Ann won, and Bo was who dealt in", "Ann declared and won from Bo", "Ann报听 胡 Bo点炮",
     "Bo dealt in to Ann, who was ready", "Bo dealt in to Ann, she was ready", "Ann won off Bo after declaring"],
)  # fmt: skip
def test_the_winner_is_told_from_the_discarder_and_the_winners_declaring_is_not_the_discarders(line):
    assert CHANGCHUN.read(line) == ANN_FROM_BO


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("Ann", {"winner": "Ann"}),
        ("Ann 12 fan", {"winner": "Ann", "fan": "12"}),
        ("Ann自摸三番", {"winner": "Ann", "from": "", "fan": "3"}),
        ("Ann treasure", {"winner": "Ann", "from": "", "fans": ["treasure-draw"]}),
        ("treasure was Ann's wait", {"winner": "Ann", "from": "", "fans": ["treasure-match"]}),
        ("Ann没开门自摸", {"winner": "Ann", "from": "", "fans": ["closed"]}),
        ("Ann won, not closed, no fan", {"winner": "Ann", "fans": []}),
        ("Ann won from Bo who was ready", ANN_FROM_BO | {"from-ready": "yes"}),
        ("Ann won from Bo, not ready", ANN_FROM_BO | {"from-ready": "no"}),
        ("Bo胡，上家点的", {"winner": "Bo", "from": "Ann"}),
        ("Bo点的", {"from": "Bo"}),
        ("Bo deals, the dealer won", {"winner": "Bo", "dealer": "Bo"}),
        ("a concealed kong for Bo", {"kongs": {"Bo": ["concealed"]}}),
        ("Bo kong 5m from Cy", {"kongs": {"Bo": ["kong 5555m"]}}),
        ("Bo kong 5m; ; drawn;", {"winner": "none", "kongs": {"Bo": ["kong 5555m"]}}),
        ("pay Ann -13, Bo +10 Cy 03", {"pay": {"Ann": "-13", "Bo": "10", "Cy": "3"}}),
        ("Mary Jo replaces Bo", {"swap": ["Bo", "Mary Jo"]}),
        ("三姨来换Bo", {"swap": ["Bo", "三姨"]}),
        ("Bo换三姨", {"swap": ["Bo", "三姨"]}),
        ("改名 Bo 冬冬", {"rename": ["Bo", "冬冬"]}),
    ],
)
def test_a_line_gives_what_it_says_and_no_more(line, entry):
    assert CHANGCHUN.read(line) == entry


@pytest.mark.parametrize(
    ("line", "readings"),
    [
        ("老王胡二饼", [{"winner": "老王", "from": "二饼"}, {"winner": "老王", "tile": "2p"}]),
        ("老王 is out", [{"winner": "老王"}, {"swap": ["老王", ""]}]),
        ("老王杠了", [{"kongs": {"老王": ["open"]}}, {"kongs": {"老王": ["concealed"]}}]),
        ("老王补杠红中", [{"kongs": {"老王": ["kong 7777z"]}}, {"kongs": {"老王": ["extend 7z"]}}]),
    ],
)
def test_a_line_that_could_mean_two_things_has_both_readings(line, readings):
    assert AWKWARD.hear(line).readings == readings


@pytest.mark.parametrize(
    ("line", "trouble"),
    [
        ("Anne won", '"Anne" is not a word that I know, nor a player. The players are Ann, Bo, Cy, Di. Did you mean'),
        ("Ann won, Bo won", "both Ann and Bo the winner"),
        ("ann from ann", "Ann winning on their own discard"),
        ("ann self-drawn from bo", "both that the win was drawn"),
        ("Ann won from Bo, ready, Bo not ready", "had declared, and had not"),
        ("Ann not ready, won from Bo", "Ann won without having declared"),
        ("Ann won 2 fan 3 fan", "more than one number: 2, 3"),
        ("Ann won; drawn", "two results"),
        ("上把Bo暗杠", "already on the sheet"),
        ("last hand Bo self-drew, 3 fan", "already on the sheet"),
        ("actually Bo was the dealer", "already on the sheet"),
        ("Ann no kong", "cannot tell from them who did what"),
        ("Ann won 123m 456p", "count as 6, and a winning hand has 14"),
        ("kong 5m", "does not say whose"),
        ("ann bo", "cannot tell from them who did what"),
        ("Ann drew 5m", "cannot tell from them who did what"),
        ("Ann did not win", "cannot tell from them who did what"),
        ("pay ann 3 ann -3", "Give each name once"),
        ("pay ann 1.5 bo -1.5", "not a whole number of stakes"),
        ("Ann won, Bo pays Ann 3", "on a line of its own"),
        ("Ann won " * 50, "300 characters at most"),
    ],
)
def test_a_line_with_no_reading_is_told_its_real_trouble(line, trouble):
    assert trouble in CHANGCHUN.misreading(line)


@pytest.mark.parametrize(
    "line",
    [
        "Ann站立 不对 飘",
        "Bo open kong, no wait, concealed",
        "Ann胡了，忘了站立",
        "Ann was robbed",
        "Ann got hit",
        "Ann来了",
        "Ann won but wanted all pungs",
        "Ann gets paid 8 each",
        "Ann胡了吗",
        "Ann won?",
        "Ann差点自摸",
        "Ann胡了 看错了",
        "Ann没胡",
    ],
)
def test_a_correction_a_question_or_a_passive_is_never_taken_for_what_it_takes_back(line):
    assert CHANGCHUN.misreading(line)


def test_only_what_comes_before_an_unknown_word_is_certain_and_never_the_fan():
    assert CHANGCHUN.hear("Ann won from Bo, closed, blarg, Bo ready").certain == ANN_FROM_BO


def test_money_with_a_unit_is_turned_into_stakes():
    assert CHANGCHUN.read("Ann给Bo5块", stake="0.5") == {"pay": {"Ann": "-10", "Bo": "10"}}
    assert CHANGCHUN.read("Ann给Bo5", stake="0.5") == {"pay": {"Ann": "-5", "Bo": "5"}}


def test_a_tables_own_fan_is_heard_by_its_name():
    assert CHANGCHUN.read("Ann自摸海底捞", own_fans=["海底捞"])["fans"] == ["海底捞"]


def test_a_name_inside_a_longer_one_is_not_taken_for_it():
    sheet = Scoresheet("changchun", names=("Ann", "Anna", "Jo Ann", "小李"))
    assert sheet.read("Anna won from joann") == {"winner": "Anna", "from": "Jo Ann"}
    assert sheet.read("ann won from小李") == {"winner": "Ann", "from": "小李"}


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("Ann won with 2 sets", {"winner": "Ann", "sets": "2"}),
        ("Bo fouled", {"foul": "Bo"}),
        ("Gus bonus; Ann won", {"bonus": "Gus", "winner": "Ann"}),
        ("gus won with bonus", {"bonus": "Gus", "winner": "Gus"}),
    ],
)
def test_sichuans_sets_fouls_and_bonus_are_read(line, entry):
    assert SICHUAN.read(line) == entry


@pytest.mark.parametrize("line", ["ann won fouled", "ann drawn", "drawn 2 sets", "Ann won twice", "ann 2 sets 3 sets"])
def test_no_part_of_a_line_is_dropped_for_another(line):
    assert SICHUAN.misreading(line)

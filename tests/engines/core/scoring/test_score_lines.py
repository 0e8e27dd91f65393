"""A hand's result, read as it is said."""

import pytest

from tests.engines.core.scoring.scoresheet import NAMES, Scoresheet

CHANGCHUN = Scoresheet("changchun")
SICHUAN = Scoresheet("sichuan", names=NAMES)
ANN_FROM_BO = {"winner": "Ann", "from": "Bo"}


@pytest.mark.parametrize(
    "line",
    ["Ann won from Bo", "from Bo, Ann won", "Ann Bo", "ann wins off BO!", "Bo dealt in to Ann", "Bo fed Ann",
     "Ann won, Bo dealt in", "Bo dealt in, Ann won", "Bo给Ann点炮", "Ann 胡了，Bo 点炮。"],
)  # fmt: skip
def test_the_winner_is_told_from_the_discarder_in_any_order(line):
    assert CHANGCHUN.read(line) == ANN_FROM_BO


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("Ann", {"winner": "Ann"}),
        ("Ann 12 fan", {"winner": "Ann", "fan": "12"}),
        ("Ann self-drawn, 3 fan", {"winner": "Ann", "from": "", "fan": "3"}),
        ("Ann自摸三番", {"winner": "Ann", "from": "", "fan": "3"}),
        ("Ann treasure", {"winner": "Ann", "from": "", "by": "treasure-draw"}),
        ("Ann won from Bo who was ready", ANN_FROM_BO | {"from-ready": "yes"}),
        ("Ann won from Bo, not ready", ANN_FROM_BO | {"from-ready": "no"}),
        ("drawn", {"winner": "none"}),
        ("pay Ann -13, Bo +10 Cy 03", {"pay": {"Ann": "-13", "Bo": "10", "Cy": "3"}}),
    ],
)
def test_a_line_gives_what_it_says_and_no_more(line, entry):
    assert CHANGCHUN.read(line) == entry


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("Ann won with 2 sets", {"winner": "Ann", "sets": "2"}),
        ("Bo fouled", {"foul": "Bo"}),
        ("Gus bonus; Ann won", {"bonus": "Gus", "winner": "Ann"}),
    ],
)
def test_sets_fouls_and_the_bonus_are_read(line, entry):
    assert SICHUAN.read(line) == entry


def test_a_name_inside_a_longer_one_is_not_taken_for_it():
    sheet = Scoresheet("changchun", names=("Ann", "Anna", "Jo Ann", "小李"))
    assert sheet.read("Anna won from Jo Ann") == {"winner": "Anna", "from": "Jo Ann"}
    assert sheet.read("ann won from小李") == {"winner": "Ann", "from": "小李"}


@pytest.mark.parametrize(
    "line",
    ["won", "zed won", "ann won from", "ann won from zed", "ann from ann", "ann bo cy", "ann self-drawn from bo",
     "bo dealt in", "dealt in ann", "ann from 2 fan", "ann bo fouled", "fouled", "kong 5m"],
)  # fmt: skip
def test_a_line_that_leaves_the_players_unclear_is_refused(line):
    assert CHANGCHUN.misreading(line) == (
        f'"{line}" does not make clear who won, and from whom. The players are Ann, Bo, Cy, Di.'
    )


@pytest.mark.parametrize("line", ["ann won 2 fan 3 fan", "ann won 2 sets 3 sets"])
def test_two_counts_are_refused(line):
    assert SICHUAN.misreading(line) == f'"{line}" is not understood here.'


def test_a_word_that_is_not_known_is_not_passed_over():
    assert SICHUAN.misreading("Ann won twice") == '"twice" is not understood here.'


@pytest.mark.parametrize(
    "line", ["pay", "pay ann 3 bo", "pay ann 3 ann -3", "pay ann 1.5 bo cy -3 di 0", "pay ann 3 zed bo -3"]
)
def test_a_payment_needs_each_name_once_with_a_whole_number(line):
    assert CHANGCHUN.misreading(line).startswith(f'"{line}" should give each name once')


@pytest.mark.parametrize("line", ["Bo kong 5m; ; drawn;", "drawn; Bo kong 5m"])
def test_semicolons_part_a_result_from_what_else_is_owed(line):
    entry = CHANGCHUN.read(line)
    assert (entry["winner"], CHANGCHUN.settle(entry).pay) == ("none", [-2, 6, -2, -2])


def test_a_line_holds_one_result():
    assert CHANGCHUN.misreading("Ann won; drawn") == "That is two results. Enter one hand a line."


@pytest.mark.parametrize("line", ["gus won with bonus", "ann won fouled", "ann drawn", "drawn 2 sets"])
def test_no_part_of_a_line_is_dropped_for_another(line):
    assert SICHUAN.misreading(line) == f'"{line}" is not understood here.'


def test_a_filler_may_stand_between_a_name_and_what_is_said_of_it():
    assert CHANGCHUN.read("Ann won, and Bo was who dealt in") == ANN_FROM_BO


def test_what_follows_a_draw_is_not_passed_over():
    assert SICHUAN.misreading("drawn twice") == '"twice" is not understood here.'

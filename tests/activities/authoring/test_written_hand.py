"""Judging a position that is written as a command's options."""

import pytest

from engines import load_game
from engines.text.languages import in_language
from tutor.activities.authoring.written_hand import judge_written
from tutor.content.faults import Fault

SICHUAN = load_game("sichuan")


def test_a_hand_is_judged_by_the_house_rules_given():
    position, summary = judge_written(SICHUAN, {}, "foul-pay", SICHUAN.read_house({"foul-pay": "3"}))
    assert (position.house.foul_pay, summary.ask.name, summary.verdict.answer) == (3, "foul-pay", 3)


@pytest.mark.parametrize(
    ("fields", "asked", "fault"),
    [
        ({"hand": "pebbles"}, None, 'hand: "pebbles"'),
        ({"hand": "1-2 1-2 1-2"}, None, "hand: .*1-2"),
        ({"hand": "4 9", "offered": "pebbles"}, None, '--offered: "pebbles"'),
        ({"hand": "4 9"}, "pebbles", '--ask: "pebbles"'),
        ({"hand": "4 9"}, "partners", "tutor: .*`offered`"),
        ({"hand": "4 " * 5000}, None, "tutor: "),
    ],
)
def test_a_problem_is_placed_at_the_option_that_it_came_from(fields, asked, fault):
    with pytest.raises(Fault, match=f"^{fault}"):
        judge_written(SICHUAN, fields, asked, SICHUAN.default_house)


def test_an_option_is_named_in_the_readers_language():
    with in_language("zh"), pytest.raises(Fault) as refused:
        judge_written(SICHUAN, {"hand": "pebbles"}, None, SICHUAN.default_house)
    assert str(refused.value).startswith("手牌")

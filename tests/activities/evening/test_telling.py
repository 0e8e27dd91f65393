"""A result that is told in part is asked about."""

from pathlib import Path

import pytest

from tests.activities.evening.keeping_score import FILE, saved, scorekeeper

FROM_WHOM = "from whom? (Enter if self-drawn)"


def test_the_discarder_the_fan_and_the_declaration_are_asked_for_in_turn(drive):
    evening = drive(scorekeeper("changchun"), "Bo won")
    assert (evening.view.label, evening.view.words) == (FROM_WHOM, ["Ann", "Bo", "Cy", "Di"])
    evening.do("west")
    assert evening.view.label.startswith("how many fan")
    evening.do("1")
    assert evening.view.label == "had Cy declared ready? yes / no"
    assert saved().entries == []
    evening.do("no")
    assert saved().entries == [{"winner": "Bo", "from": "Cy", "fan": "1", "from-ready": "no"}]
    assert saved().totals == [0, 10, -10, 0]


def test_a_discarder_who_was_ready_pays_only_their_own_share(drive):
    drive(scorekeeper("changchun"), "Bo won from Cy, 1 fan", "y")
    assert saved().totals == [-4, 10, -4, -2]


@pytest.mark.parametrize("answer", ["", "Self Drawn", "自摸"])
def test_a_win_from_nobody_is_self_drawn(drive, answer):
    drive(scorekeeper("changchun"), "Bo won 2 fan", answer)
    assert saved().entries == [{"winner": "Bo", "fan": "2"}] and "from" not in Path(FILE).read_text()


@pytest.mark.parametrize("answer", ["2", "2 fan", "13m 456p 55p chow 789s pung 222s 2m"])
def test_the_fan_is_given_as_a_number_or_as_the_tiles(drive, answer):
    drive(scorekeeper("changchun"), "Bo self-drawn", answer)
    assert saved().totals == [-8, 16, -4, -4]


def test_the_treasure_is_kept_as_a_fan_or_beside_the_tiles(drive):
    drive(scorekeeper("changchun"), "Ann treasure 3 fan", "Ann treasure 13m 456p 55p chow 789s pung 222s 9m")
    by_fan, by_tiles = saved().entries
    assert by_fan == {"winner": "Ann", "fan": "3", "fans": ["treasure-draw"]} and by_tiles["by"] == "treasure-draw"
    assert saved().totals == [96, -32, -32, -32]


@pytest.mark.parametrize("answer", ["Zed", "5"])
def test_an_answer_that_cannot_be_read_is_asked_for_again(drive, answer):
    evening = drive(scorekeeper("changchun"), "Bo won", answer)
    assert answer in evening.text and evening.view.label == FROM_WHOM


@pytest.mark.parametrize("answer", ["", "quit", "undo", "skip"])
def test_a_hand_can_be_given_up_half_way(drive, answer):
    evening = drive(scorekeeper(house={"set-pay": "1"}), "Bo won")
    assert evening.view.label == "how many sets were laid?"
    assert evening.do(answer) == "Nothing was changed."
    assert evening.view.label == "hand 1" and saved().entries == []


def test_the_discarder_may_have_a_commands_name(drive):
    evening = drive(scorekeeper("changchun", players="Q,Bo,Cy,Di"), "Bo won 1 fan", "q")
    assert evening.view.label == "had Q declared ready? yes / no"

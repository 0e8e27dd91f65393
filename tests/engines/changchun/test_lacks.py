import pytest

from engines import load_game
from engines.changchun.play.lacks import still_lacking
from engines.text.catalogue import tell

GAME = load_game("changchun")


@pytest.mark.parametrize(
    ("fields", "house", "lacks"),
    [
        ({"hand": "234m 456m 234p 55p 67p"}, "", "bamboo, a terminal and a pung"),
        ({"hand": "234m 456m 234p 55p 67p"}, "three-suits=no minimum=no", "a terminal and a pung"),
        ({"hand": "111m 456p 789s 55p 34s"}, "", "a hard wait"),
        ({"hand": "111m 456p 789s 55p 35s"}, "", None),
        ({"hand": "123m 456p 789s 77z 35s"}, "", None),
        ({"hand": "123m 456p 789s 11z 35s"}, "", "a pung"),
        ({"hand": "1144m 3377p 2255s 8s"}, "", None),
        ({"hand": "222m 456p 678s 55p 35s 9m"}, "", "a terminal in a set or the pair"),
        ({"hand": "111m 456m 234p 55p 68p 5s"}, "", "a third suit in a set or the pair"),
        ({"hand": "111m 456m 234p 55p 68p", "tile": "5s", "from": "4"}, "", "bamboo"),
        ({"hand": "111m 234m 456m 99m 68m"}, "", None),
    ],
)
def test_the_aid_names_what_the_hand_lacks(fields, house, lacks):
    notes = still_lacking(GAME.read_position(fields, GAME.read_house(house)))
    assert [tell(note, GAME) for note in notes] == ([f"Your hand still lacks {lacks}."] if lacks else [])


@pytest.mark.parametrize(("aids", "is_shown"), [("all", True), ("some", False)])
def test_it_comes_down_with_the_aids(tutor, aids, is_shown):
    ran = tutor("play", "changchun", "--plain", "--seed", 1, "--seat", 1, "--aids", aids, typed="quit\n")
    assert ("Your hand still lacks" in ran.out) == is_shown

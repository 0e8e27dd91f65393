"""Asking which game."""

import pytest

from tests.activities.driving import Driver, learner
from tutor.activities.activity import Exchange, Quit
from tutor.activities.choosing import choose_game


def choosing():
    return Driver(Exchange(learner(), choose_game("Which?")))


def test_the_games_are_numbered_and_described():
    asking = choosing()
    greeting, *lines = asking.text.splitlines()
    assert (greeting, [line[:10] for line in lines[::2]]) == ("Which?", ["1  Braggin", "2  Sichuan", "3  Changch"])
    assert "mahjong" in lines[5].lower()
    assert (asking.view.label, asking.view.words) == ("1 to 3, or a name", ["bragging", "sichuan", "changchun"])


@pytest.mark.parametrize(
    ("reply", "game"), [("1", "bragging"), ("３", "changchun"), ("Sichuan", "sichuan"), ("吹牛", "bragging")]
)
def test_a_game_is_chosen_by_number_or_name(reply, game):
    asking = choosing()
    asking.do(reply)
    assert asking.result == game


@pytest.mark.parametrize("reply", ["0", "4", "poker", "", "skip"])
def test_anything_else_is_asked_again(reply):
    asking = choosing()
    assert asking.do(reply) == "Type a game's number or its name: bragging, sichuan, changchun."
    assert asking.view


def test_quitting_chooses_nothing():
    with pytest.raises(Quit):
        choosing().do("q")

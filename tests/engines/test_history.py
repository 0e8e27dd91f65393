"""What a seat is told of the others."""

import pytest

from engines import GAME_NAMES, load_game
from engines.core.bots import step
from engines.core.facts import Problem
from engines.core.state import Setup
from tests.helpers import replayed

BRAGGING = """game: bragging
players: 3
start:
  turn: 1
  seats:
    1: {hand: 3 3 7 9 K}
    2: {hand: 3 4 4 Q}
    3: {hand: 5 6 8 8}
"""


def written(report, seat):
    return report.table.game.write_position(report.table.position(seat))


def test_bragging_keeps_count_of_who_was_caught_and_where_cards_went():
    moves = ["1 play 3 9 as 3", "2 play 4 4 as 3", "1 challenge", "1 play 7 as 7", "2 pass"]
    report = replayed(BRAGGING + "unfinished: yes\n", *moves)
    assert written(report, 1)["history"] == {
        "1": {"held": "2", "claimed": "1", "plays": "2", "challenges": "1"},
        "2": {"held": "6", "declined": "yes", "took": "3 4 4 9", "plays": "1", "passes": "1", "caught": "1",
              "believed": "2"},
        "3": {"held": "4", "believed": "3"},
    }  # fmt: skip
    assert "took" not in written(report, 3)["history"]["2"]


def test_changchun_lists_what_a_ready_player_has_let_go_by():
    start = (
        "game: changchun\nunfinished: yes\nstart: {turn: 1, wall: 60, seats: {1: {hand: 13m 456p 55p 789s 222s 9p}}}\n"
    )
    report = replayed(start, "1 ready 9p", "2 discard 7s", "3 discard 1z", "4 discard 8m")
    history = report.table.position(2).history
    assert history[1] == (("9p",), (), True, ("7s", "1z"))
    assert history[2] == (("7s",), (), False, ())


def test_history_may_be_written_on_one_line_and_its_tiles_count_as_shown():
    game = load_game("changchun")
    position = game.read_position(
        {"tile": "5p", "shown": "5p", "history": "2: discarded 5p 5p ready, 3: laid chow 456p"}
    )
    assert game.judge(position, game.read_ask("unseen")).answer == 0 and position.history[2].ready


@pytest.mark.parametrize("history", ["2: redy", "5: ready", "2: laid 555p", "2: ready ready", "2: discarded 11111m"])
def test_a_slip_in_a_history_is_refused(history):
    with pytest.raises(Problem):
        load_game("changchun").read_position({"history": history})


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_position_of_a_game_can_be_written_and_read_back(name):
    game = load_game(name)
    for seed in range(4):
        table = game.table(Setup(game.default_house, 4, seed))
        while not table.finished:
            for seat in table.waiting[:1]:
                fields = game.write_position(table.position(seat))
                assert game.write_position(game.read_position(fields)) == fields
            step(table)

"""What a seat is told of the others."""

import json
from random import Random

import pytest

from engines import GAME_NAMES, load_game
from engines.core.facts import Problem
from engines.core.play.bots import step
from engines.core.play.state import Setup
from tests.engines.core.referee.test_half_remembered import remembered
from tests.helpers import random_house, read_record, replayed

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


def refusal(name, history, fields):
    game = load_game(name)
    fields = dict(fields)
    house = game.read_house(fields.pop("house", ""))
    try:
        game.read_position(fields | {"history": history}, house)
    except Problem as problem:
        return f"{problem.field}: {problem}"
    return None


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_seat_is_given_once_and_is_at_the_table(name):
    part = "ready" if name == "changchun" else "held 5"
    assert refusal(name, f"2: {part}, 02: {part}", {}) == 'history: "02" is given twice. Keep one of them.'
    assert refusal(name, f"5: {part}", {}).startswith("history: ")


THREE_FIVES = "555p 123m 789m 119s 1z"
# The game, a history that cannot occur, the nearest that can, the other fields, and the cause.
EDGES = [
    ("changchun", "2: ready let-go 55555p", "2: ready let-go 5555p", {}, "5 of 5p"),
    ("changchun", "2: ready let-go 5p", "2: ready let-go 6p", {"hand": THREE_FIVES, "tile": "5p"}, "5 of 5p"),
    ("changchun", "2: ready let-go 55p", "2: ready let-go 5p, 3: ready let-go 5p, 4: discarded 5p",
     {"hand": THREE_FIVES}, "5 of 5p"),
    ("changchun", "2: ready let-go 5p", "2: ready", {"hand": "123m 789m 119s 1z concealed 5555p"}, "5 of 5p"),
    ("changchun", "2: discarded 55p", "2: discarded 5p", {"hand": THREE_FIVES, "shown": "5p"}, "5 of 5p"),
    ("changchun", "1: laid pung 555p, 2: discarded 55p", "1: laid pung 555p, 2: discarded 5p", {}, "5 of 5p"),
    ("changchun", "1: laid pung 222p", "2: laid pung 222p", {"hand": THREE_FIVES}, "has no laid pung"),
    ("changchun", "2: laid chow 135p", "2: laid chow 345p", {}, "make no chow"),
    ("changchun", "2: laid pung 111m pung 222m pung 333m pung 444m pung 555m",
     "2: laid pung 111m pung 222m pung 333m pung 444m", {}, "laid 5 sets"),
    ("changchun", "2: discarded 12345m", "2: discarded 1234m", {"wall": "80"}, "at least 137"),
    ("changchun", "2: let-go 5p", "2: ready let-go 5p", {}, "Only a player who has declared"),
    ("changchun", "1: ready", "2: ready", {"ready": "no"}, "`ready` says no"),
    ("changchun", "2: ready", "3: ready", {"from": "2", "from-ready": "no"}, "`from-ready` says no"),
    ("changchun", "1: discarded 2z", "4: discarded 2z", {"hand": THREE_FIVES, "first-turn": "yes"}, "first turn"),
    ("bragging", "2: held 50, 3: held 50", "2: held 25, 3: held 25", {}, "at least 102"),
    ("bragging", "2: held 20, 3: held 20, 4: held 8", "2: held 20, 3: held 20, 4: held 7",
     {"hand": "3 4", "pile-size": "3"}, "at least 53"),
    ("bragging", "1: held 3", "1: held 2", {"hand": "3 4"}, "`hand` makes it 2"),
    ("bragging", "4: held 5", "4: held 3", {"rank": "3", "last": "seat=4 count=2 held=5"}, "`last` makes it 3"),
    ("bragging", "2: took 3 3, 3: took 3", "2: took 3, 3: took 3", {"hand": "3 3"}, "5 of 3"),
    ("bragging", "2: took joker", "2: took K", {}, "no jokers"),
    ("bragging", "2: held 0, 3: held 0", "2: held 0, 3: held 1", {}, "out of cards"),
    ("bragging", "2: plays 1 caught 2 honest 1", "2: plays 3 caught 2 honest 1", {}, "3 times in 1 play"),
    ("bragging", "2: plays 1 claimed 5", "2: plays 1 claimed 4", {"rank": "3"}, "4 is the most"),
    ("bragging", "2: claimed 3", "2: claimed 2", {"rank": "3", "pile-size": "2"}, "`pile-size` is only 2"),
    ("bragging", "4: claimed 1", "4: claimed 2", {"rank": "3", "last": "seat=4 count=2"}, "last play alone"),
    ("bragging", "2: declined", "2: passes 1", {}, "nobody has led"),
    ("bragging", "2: passes 1", "2: plays 1", {"house": "passing=no"}, "passing=no"),
    ("bragging", "2: plays 1", "2: held 13", {"opening": "yes"}, "just been dealt"),
    ("sichuan", "2: discarded 2-4, 3: discarded 2-4", "2: discarded 2-4, 3: passed 2-4, 4: passed 2-4",
     {"hand": "2-4 2-4 2-4", "shown": "2-4"}, "5 of 2-4"),
    ("sichuan", "2: passed 2-4 discarded 2-4", "2: discarded 2-4",
     {"hand": "2-4 2-4 2-4", "offered": "2-4"}, "5 of 2-4"),
    ("sichuan", "2: discarded 2-4 2-4 2-4", "2: discarded 2-4 2-4", {"sets": "2-4 2-4 2-4"}, "5 of 2-4"),
    ("sichuan", "2: passed wild god", "2: passed god", {"hand": "listen"}, "3 of wild"),
    ("sichuan", "2: held 15", "2: held 13", {"hand": "2-4", "stock": "70"}, "at least 86"),
    ("sichuan", "1: held 2", "1: held 1", {"hand": "2-4"}, "`hand` makes it 1"),
    ("sichuan", "5: held 7", "5: held 3", {"players": "5"}, "small hand"),
    ("sichuan", "2: held 16, 3: held 16", "2: held 16, 3: held 15", {}, "who is to discard"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "impossible", "possible", "fields", "cause"), EDGES)
def test_a_history_that_cannot_occur_is_refused_with_its_cause(name, impossible, possible, fields, cause):
    assert refusal(name, possible, fields) is None
    said = refusal(name, impossible, fields)
    assert said and said.startswith("history: ") and cause in said


def read_back_to_the_end(table, most_steps, every_seat=True):
    """Without `every_seat`, only the next seat to decide is read back before the end, with one more in rotation."""
    game = table.game
    for number in range(most_steps):
        seats = range(1, table.players + 1)
        if not (every_seat or table.finished):
            seats = {*table.waiting[:1], seats[number % table.players]}
        for seat in seats:
            fields = game.write_position(table.position(seat))
            read_back = game.write_position(game.read_position(fields, table.house))
            # A winner's fourteenth tile is read back as the tile in question.
            assert read_back == fields or seat == table.winner
        if table.finished:
            return
        step(table)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_position_of_a_game_can_be_written_and_read_back(name, sample):
    game = load_game(name)
    for seed in range(sample(max(len(game.players), 4), 200)):
        house = game.read_house(random_house(name, Random(seed)))
        table = game.table(Setup(house, game.players[seed % len(game.players)], seed))
        read_back_to_the_end(table, sample(60 if name == "bragging" else 600, 600), every_seat=sample(False, True))
        assert table.finished or name == "bragging"


@pytest.mark.parametrize("name", ["bragging", "changchun"])
def test_so_can_those_of_a_game_that_goes_on_from_a_half_remembered_record(name):
    for seed in range(10):
        record = read_record(json.dumps(remembered(name, seed)))
        read_back_to_the_end(record.replay().table.playable(record.lines, seed), 20)

"""Reading, writing and comparing each kind of answer."""

import pytest

from engines import load_game
from engines.core.facts import Unreadable
from engines.core.judging.answers import compare, json_answer, read_answer, write_answer, yes_or_no_in_words
from engines.core.judging.marking import choice_is_right, claim_holds, mark_typed
from engines.text.languages import in_language

DANGER = {"7s": 0, "1z": 0, "9s": 6, "3s": 28}


def asked(question):
    name, _, ask = question.partition(" ")
    game = load_game(name)
    return game, game.read_ask(ask)


def read(question, text):
    game, ask = asked(question)
    return json_answer(game, read_answer(game, ask, text))


@pytest.mark.parametrize(
    ("question", "text", "answer"),
    [
        ("changchun wins", "yes", True),
        ("changchun wins", "能胡", True),
        ("changchun wins", "不能胡", False),
        ("sichuan must eat", "必须吃", True),
        ("sichuan points", "12", 12),
        ("sichuan points", "12 points.", 12),
        ("changchun distance", "-1", -1),
        ("bragging odds", "40%", 40),
        ("bragging leads", "3", 3),
        ("bragging leads", "+3", 3),
        ("bragging leads", "-3", -3),
        ("bragging leads", "Seat 3.", 3),
        ("bragging leads", "nobody", None),
        ("changchun taker", "south", 2),
        ("changchun kong-pay", "4000000000", 4_000_000_000),
        ("changchun pay", "4000000000 -4000000000 0 0", [4_000_000_000, -4_000_000_000, 0, 0]),
        ("changchun pay", "-2 +5 -2 -1", [-2, 5, -2, -1]),
        ("sichuan partners", "2, 12", [2, 12]),
        ("sichuan partners", "none", []),
        ("changchun waits", "14m east", ["1m", "4m", "1z"]),
        ("changchun fans", "self draw, closed", ["self-draw", "closed"]),
        ("changchun moves", "chow 345p pung or pass", ["chow 345p", "pung", "pass"]),
        ("changchun moves", "5m; 6m", ["discard 5m", "discard 6m"]),
        ("sichuan moves", "discard 1-3, conceal 2-2", ["discard 1-3", "conceal 2-2"]),
        ("changchun danger", {"14m": "0", "9s": "100 %"}, {"1m": 0, "4m": 0, "9s": 100}),
        ("changchun danger", "7s=0, 9s=8%", {"7s": 0, "9s": 8}),
    ],
)
def test_an_answer_is_read_as_its_questions_kind(question, text, answer):
    assert read(question, text) == answer


@pytest.mark.parametrize(
    ("question", "text", "complaint"),
    [
        ("changchun wins", "必须吃", "必须吃"),
        ("sichuan points", "none", "not a whole number"),
        ("changchun pay", "-2 2", r"-2 2.* 4 "),
        ("changchun fans", "pass", "pass"),
        ("changchun danger", "7s=101", "between 0 and 100"),
        ("changchun danger", "7s=-1", "between 0 and 100"),
    ],
)
def test_an_answer_of_another_kind_is_refused(question, text, complaint):
    with pytest.raises(Unreadable, match=complaint):
        read(question, text)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("changchun wins", ("能胡", "不能胡")),
        ("sichuan may eat", ("能吃", "不能吃")),
        ("bragging may play 3 as 3", ("能出", "不能出")),
    ],
)
def test_yes_and_no_are_said_as_at_a_table_where_the_language_has_the_words(question, words):
    def both():
        return tuple(yes_or_no_in_words(*asked(question), answer) for answer in (True, False))

    assert both() == ("yes", "no")
    with in_language("zh"):
        assert both() == words


@pytest.mark.parametrize(
    ("question", "written"),
    [
        ("changchun wins", "yes"),
        ("changchun wins", "no"),
        ("changchun fan", "0"),
        ("changchun taker", "none"),
        ("changchun waits", "none"),
        ("changchun pay", ["-2", "5", "-2", "-1"]),
        ("changchun moves", ["chow 345p", "pass"]),
        ("changchun danger", {"7s": "0", "9s": "8"}),
    ],
)
def test_an_answer_is_written_as_it_is_read(question, written):
    game, ask = asked(question)
    assert write_answer(game, read_answer(game, ask, written)) == written


@pytest.mark.parametrize(
    ("question", "given", "right", "comparison"),
    [
        ("sichuan points", 9, 9, (True, [], [])),
        ("sichuan points", 8, 9, (False, [], [])),
        ("changchun pay", [5, -2, -2, -1], [-2, 5, -2, -1], (False, [], [])),
        ("sichuan partners", [12, 2, 2], [2, 12], (True, [], [])),
        ("sichuan partners", [2], [2, 12], (False, [12], [])),
        ("sichuan partners", [2, 12, 3, 3], [2, 12], (False, [], [3])),
        ("sichuan partners", [], [], (True, [], [])),
    ],
)
def test_lists_are_compared_as_sets_except_payments(question, given, right, comparison):
    assert compare(*asked(question), given, right) == (*comparison, ())


@pytest.mark.parametrize(
    ("given", "is_right"),
    [
        ({"3s": 25, "9s": 9}, True),
        ({"3s": 24}, False),
        ({"3s": 32}, False),
        ({"3s": 28, "9s": 10}, False),
        ({"5m": 0}, False),
        ({}, False),
    ],
)
def test_every_chance_given_must_be_within_three_percent(given, is_right):
    assert compare(*asked("changchun danger"), given, DANGER) == (is_right, [], [], ())


def test_the_right_tiles_to_pick_are_the_safest():
    assert [tile for tile in DANGER if choice_is_right(*asked("changchun danger"), tile, DANGER)] == ["7s", "1z"]


@pytest.mark.parametrize(
    ("text", "is_right"),
    [
        pytest.param("discard 1-6", True, id="the strong player's"),
        pytest.param("discard 2-2", False, id="a costly one"),
        pytest.param("discard 4-5", False, id="an illegal one"),
        pytest.param("discard 1-6, discard 2-2", False, id="a good one and a bad one"),
        pytest.param("none", False, id="none"),
    ],
)
def test_every_move_given_as_best_must_be_good(text, is_right):
    game, ask = asked("sichuan best")
    position = game.read_position({"hand": "1-6 4-5 5-6 2-2"})
    best = game.judge(position, ask).answer
    given = read_answer(game, ask, text)
    worse = [move for move in given if move.cards != ("1-6",)]
    assert mark_typed(game, position, ask, text, best) == (is_right, [], worse, ())
    assert claim_holds(game, position, ask, given, best) is is_right


def test_a_move_that_costs_little_is_as_good_as_the_strong_players():
    game, ask = asked("sichuan best")
    position = game.read_position({"hand": "2-4 3-6 1-6 2-6"})
    best = game.judge(position, ask).answer
    assert json_answer(game, best) == ["discard 1-6"]
    assert mark_typed(game, position, ask, "discard 3-6", best).right


def test_a_column_with_no_name_gives_its_cell_alone(tutor):
    out = tutor("check", "sichuan", "1-3 1-6", "--ask", "options", "--ascii").out
    assert "move: discard 1-6; best; " in out

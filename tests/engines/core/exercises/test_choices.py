"""The answers that a page offers, and which of them it marks right."""

import pytest

from engines import load_game
from engines.core.exercises.choices import choices_for
from engines.core.judging.answers import json_answer
from tests.toy_game.game import GAME as TOY

BOTH_LET_7S_GO = {"hand": "147m 258p 3479s 1234z", "history": "2: ready let-go 7s, 3: ready let-go 7s"}


def posed(name, ask, fields):
    game = load_game(name)
    return game, game.read_position(fields), game.read_ask(ask)


def offered(name, ask, fields):
    """The choices in order, the right ones starred, and whether all of those must be made."""
    game, position, ask = posed(name, ask, fields)
    choices = choices_for(game, position, ask, game.judge(position, ask).answer)
    labels = []
    for answer, is_right in choices.items:
        [label] = json_answer(game, answer) if isinstance(answer, list) else [answer]
        labels.append(f"{label}{'*' * is_right}")
    return ", ".join(labels), choices.all_that_apply


@pytest.mark.parametrize(
    ("name", "ask", "fields", "choices"),
    [
        ("bragging", "starts", {"hand": "3d"}, "True*, False"),
        ("bragging", "starts", {"hand": "3s"}, "True, False*"),
        ("sichuan", "flipper", {"from": "4"}, "1*, 2, 3, 4, None"),
        ("bragging", "decks", {"players": "5"}, "1*, 2, 3, 4, 5"),
        ("sichuan", "best", {"hand": "1-6 4-5 5-6 2-2"}, "discard 1-6*, discard 2-2"),
    ],
)
def test_one_choice_is_to_be_made(name, ask, fields, choices):
    assert offered(name, ask, fields) == (choices, False)


@pytest.mark.parametrize(
    ("name", "ask", "fields", "choices"),
    [
        ("sichuan", "partners", {"offered": "2-6"}, "2*, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12*"),
        ("changchun", "terminals", {"hand": "9p 21m 38s"}, "1m*, 2m, 9p*, 3s, 8s"),
        ("bragging", "aside", {"hand": "8 2 2 2 7", "pile": "2 10"}, "2*, 7, 8, 10"),
        (
            "sichuan",
            "moves",
            {"hand": "5-6 5-6 3-6 2-4 4-6", "offered": "5-6"},
            "eat 3-6, pung*, kong, swallow, win, pass*",
        ),
    ],
)
def test_each_item_of_a_list_is_a_choice_among_wrong_ones_in_an_order_that_tells_nothing(name, ask, fields, choices):
    assert offered(name, ask, fields) == (choices, True)


@pytest.mark.parametrize(
    ("ask", "fields", "count", "right"),
    [
        ("waits", {"hand": "999m 4567p 234678s"}, 34, ["4p", "7p"]),
        ("fans", {"hand": "888m 123567p 3456s", "tile": "6s", "ready": "yes"}, 15, ["closed", "self-draw"]),
    ],
)
def test_an_answer_that_need_not_be_in_view_is_chosen_from_all_there_are(ask, fields, count, right):
    labels = offered("changchun", ask, fields)[0].split(", ")
    assert (len(labels), [label[:-1] for label in labels if "*" in label]) == (count, right)


def test_the_safest_tile_is_the_right_one():
    choices = "1m, 4m, 7m, 2p, 5p, 8p, 3s, 4s, 7s*, 9s, 1z, 2z, 3z, 4z"
    assert offered("changchun", "danger", BOTH_LET_7S_GO) == (choices, False)


def around(ask, right):
    """The choices for one answer, in each of thirty positions."""
    for wall in range(30, 60):
        choices = choices_for(*posed("changchun", ask, {"hand": "1m", "wall": str(wall)}), right).items
        assert [answer for answer, is_right in choices if is_right] == [right]
        assert "." not in repr(choices), "every figure is a whole number"
        yield [answer for answer, _ in choices]


@pytest.mark.parametrize(
    ("right", "runs"),
    [
        (-2, [(-2, 2, 1)]),
        (0, [(0, 4, 1)]),
        (2, [(0, 4, 1), (1, 5, 1), (2, 6, 1)]),
        (16, [(12, 16, 1), (13, 17, 1), (14, 18, 1), (15, 19, 1), (16, 20, 1)]),
        (17, [(5, 17, 3), (8, 20, 3), (11, 23, 3), (14, 26, 3), (17, 29, 3)]),
        (73, [(17, 73, 14), (31, 87, 14), (45, 87, 14), (59, 87, 14), (73, 87, 14)]),
        (100, [(20, 100, 20), (40, 100, 20), (60, 100, 20), (80, 100, 20), (100, 100, 20)]),
        (101, [(21, 101, 20), (41, 121, 20), (61, 141, 20), (81, 161, 20), (101, 181, 20)]),
    ],
)
def test_a_number_may_stand_anywhere_among_neighbours_that_are_possible_answers(right, runs):
    expected = {tuple(range(first, last + 1, step)) for first, last, step in runs}
    assert set(map(tuple, around("fan", right))) == expected


def test_a_payment_stands_anywhere_among_three_slips_that_also_balance():
    right = [-4, -2, 14, -8]
    pages = list(around("pay", right))
    wrong_doubling = {(-8, -4, 28, -16), (-16, -8, 56, -32), (-2, -1, 7, -4), (-8, -8, 24, -8)}
    wrong_payer = {(-2, -8, 14, -4), (-8, -4, 14, -2)}
    assert {tuple(pay) for page in pages for pay in page if pay != right} == wrong_doubling | wrong_payer
    assert {len(page) for page in pages} == {4} and {page.index(right) for page in pages} == {0, 1, 2, 3}


def test_at_most_eight_moves_are_offered_and_the_best_is_among_them():
    labels = offered("changchun", "best", BOTH_LET_7S_GO)[0].split(", ")
    assert len(set(labels)) == 8 and "discard 7s*" in labels


def test_a_game_that_cannot_be_played_offers_the_moves_that_its_judge_rules_on():
    position = TOY.read_position({"hand": "7 2", "offered": "5"})
    ask = TOY.read_ask("moves")
    choices = choices_for(TOY, position, ask, TOY.judge(position, ask).answer).items
    marks = [(TOY.write_move(move), is_right) for [move], is_right in choices]
    assert marks == [("play 2", False), ("play 7", True), ("pass", False)]

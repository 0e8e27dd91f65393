"""Sorting and moving one's own cards."""

import pytest

from engines import all_games, load_game
from engines.core.exercises.aids import Aids
from engines.core.facts import Problem, fact
from engines.core.verdict import Group
from engines.text.catalogue import complaint
from engines.text.words import synonyms
from tests.activities.driving import learner
from tests.activities.games.deals import TO_DISCARD, TO_LEAD, at_a_glance, in_lines, layouts
from tutor.activities.activity import Signal
from tutor.activities.games.hand_order import COMMANDS, HandOrder
from tutor.activities.games.selection import Selection
from tutor.activities.games.table_view import Command, Stage


def holding(game, cards, aids=Aids.SOME):
    order = HandOrder(load_game(game), aids, "deal")
    shown(order, cards)
    return order


def shown(order, cards):
    return " ".join(card for group in order.arranged([Group(tuple(cards.split()))]) for card in group.cards)


@pytest.mark.parametrize(
    ("typed", "after"),
    [
        ("9s 1", "9s 1m 2m 2m 5p"),
        ("1m to 3", "2m 2m 1m 5p 9s"),
        ("2m last", "1m 2m 5p 9s 2m"),
        ("5p 9s first", "5p 9s 1m 2m 2m"),
        ("22m 5", "1m 5p 9s 2m 2m"),
        ("#2 1", "2m 1m 2m 5p 9s"),
        ("五饼到第2张", "1m 5p 2m 2m 9s"),
        ("9条 最左", "9s 1m 2m 2m 5p"),
    ],
)
def test_a_typed_move(typed, after):
    order = holding("changchun", "1m 2m 2m 5p 9s")
    order.move(typed)
    assert shown(order, "1m 2m 2m 5p 9s") == after


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "Type `sort`, or `move`"),
        ("2-4", "Type `sort`, or `move`"),
        ("6 1", "Which card should move: 2-4 or 3-3?"),
        ("5-5 1", "Your hand has no 5-5 to move."),
        ("2-4 2-4 1", "Your hand has no 2-4 to move."),
        ("2-4 4", "4 is not between 1 and 3."),
        ("#0 1", "0 is not between 1 and 3."),
    ],
)
def test_a_move_that_is_refused_moves_nothing(typed, why):
    order = holding("sichuan", "1-3 2-4 3-3")
    with pytest.raises(Problem) as refusal:
        order.move(typed)
    assert why in complaint(refusal.value, order.game)
    assert shown(order, "1-3 2-4 3-3") == "1-3 2-4 3-3"


def test_the_order_lasts_and_a_new_card_comes_in_at_the_end():
    order = holding("bragging", "3 5 9 K")
    order.move("K 1")
    assert shown(order, "2 3 9 K") == "K 3 9 2"


def test_with_no_aids_a_sorted_hand_does_not_stay_sorted_by_itself():
    order = holding("bragging", "2 3 5 7 9 K", Aids.NONE)
    assert shown(order, "2 3 5 7 9 K") != "2 3 5 7 9 K"
    order.sort()
    assert shown(order, "2 3 4 5 7 9 K") == "2 3 5 7 9 K 4"


def test_sorting_brings_the_labels_back():
    labelled = [Group(("1-3", "2-4"), fact("sichuan.tag.tied")), Group(("3-6",), fact("sichuan.tag.spare"))]
    order = HandOrder(load_game("sichuan"), Aids.ALL, "deal")
    order.arranged(labelled)
    order.move("9 1")
    assert order.arranged(labelled) == [Group(("3-6", "1-3", "2-4"))]
    order.sort()
    assert order.arranged(labelled) == labelled


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_no_word_for_them_is_a_move_or_a_card(game):
    for word in [*COMMANDS, *(word for command in COMMANDS for word in synonyms("command", command))]:
        with pytest.raises(Problem):
            game.read_move(word)


def test_in_lines_in_an_exam_and_in_chinese(drive):
    game = drive(in_lines(TO_DISCARD, aids=Aids.NONE, is_exam=True, who=learner(language="zh")))
    game.do("理牌", "移三六到最左")
    assert layouts(game.happened)[0].cards == ["3-6", "1-3", "1-4", "2-4"]


def test_of_two_alike_the_one_pointed_at_leaves(drive):
    game = drive(at_a_glance(TO_LEAD))
    while game.view.stage is Stage.OTHERS_PLAY:
        game.do(Signal.GO_ON)
    game.do(Command("move", "3 last"))
    assert game.view.cards == ["3", "9", "Q", "3"]
    game.do(Selection("3", ("3",), places=(0,)))
    assert game.view.scene.cards_in_hand == ["9", "Q", "3"]

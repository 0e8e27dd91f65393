"""An exam's hands, and how their decisions are judged."""

from types import SimpleNamespace

import pytest

from engines import GAME_NAMES, load_game
from engines.core.advice.strategy import Appraisal
from engines.core.exercises.exam_hands import SEAT, ExamMatch
from engines.core.exercises.exam_play import Decided, Habit, decided, habits_shown, percent_lost
from tests.shortcuts import share_exams


def choosing(at, values, *traps):
    ranked = [SimpleNamespace(move=number, value=value) for number, value in enumerate(values)]
    return Decided(None, Appraisal(ranked, ranked[at], True, ()), costly=3, traps=traps)


def test_loss_is_set_against_that_of_moves_at_random():
    assert percent_lost([choosing(1, [10, 9, 5]), choosing(0, [4, 0])]) == 25
    assert percent_lost([]) == percent_lost([choosing(1, [2, 2])]) == 0


def test_one_blunder_counts_for_two_costly_mistakes_at_most():
    assert percent_lost([choosing(1, [900, 0]), *[choosing(0, [6, 0])] * 7]) == 25


@pytest.mark.parametrize(
    ("fell", "avoided", "forgiven", "is_shown"),
    [(1, 0, 1, False), (1, 0, 0, True), (2, 1, 1, True), (2, 2, 1, False), (0, 0, 0, False)],
)
def test_a_habit_is_shown_by_falling_into_most_of_its_traps(fell, avoided, forgiven, is_shown):
    decisions = [choosing(at, [5, 0], Habit.PASSING) for at in [1] * fell + [0] * avoided]
    assert habits_shown([*decisions, choosing(1, [5, 0])], forgiven) == [Habit.PASSING] * is_shown


@pytest.mark.parametrize("name", GAME_NAMES)
def test_each_hand_is_taken_over_where_passing_is_costly(name, monkeypatch):
    share_exams(monkeypatch)
    game = load_game(name)
    match = ExamMatch.begun(game, game.default_house, 1, 2)
    match.go_on_to(game.table(match.next_setup()))
    assert len({table.setup.seed for table in match.tables}) == 2
    for table in match.tables:
        passed = decided(table, table.idle_move(SEAT))
        assert table.waiting[0] == SEAT and passed.is_costly and Habit.PASSING in passed.traps

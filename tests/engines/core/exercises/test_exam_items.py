"""The questions that an exam is made of."""

import pytest

from engines import GAME_NAMES, load_game
from engines.core.exercises.exam import exam_items
from engines.core.judging.judge import Kind


@pytest.mark.parametrize("name", GAME_NAMES)
def test_few_of_an_exams_questions_are_yes_or_no(name):
    game = load_game(name)
    for seed in range(3):
        asks = [ask for _, ask in exam_items(game, game.default_house, seed)]
        assert len(asks) == 12 and sum(bool(ask) and game.kind_of(ask) is Kind.YES_NO for ask in asks) <= 2

"""The questions that an exam is made of."""

import pytest

from engines import GAME_NAMES, load_game
from engines.core.judging.judge import Kind
from tests.shortcuts import exam_items


@pytest.mark.parametrize("name", GAME_NAMES)
def test_few_of_an_exams_questions_are_yes_or_no(name, sample):
    game = load_game(name)
    for seed in sample([1], [0, 1, 2]):
        asks = [ask for _, ask in exam_items(game, game.default_house, seed)]
        assert len(asks) == 12 and sum(bool(ask) and game.kind_of(ask) is Kind.YES_NO for ask in asks) <= 2

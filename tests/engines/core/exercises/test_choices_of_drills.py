"""The choices that a page offers in place of a typed answer."""

import pytest

from engines import all_games
from engines.core.exercises.choices import choices_for
from engines.core.exercises.drills import drills
from engines.core.judging.answers import compare
from engines.core.seeded import SeededRandom


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_choices_marked_right_are_the_engines_answer_and_some_are_not(game, sample):
    for rule in (*game.rules, game.tips[0]):
        made = drills(game, rule.id, SeededRandom(rule.id))
        for _, position, ask, verdict in (next(made) for _ in range(sample(2, 5))):
            items, all_that_apply = choices_for(game, position, ask, verdict.answer)
            right = [choice.answer for choice in items if choice.is_right]
            answers = [[item for answer in right for item in answer]] if all_that_apply else right
            assert answers and all(compare(game, ask, answer, verdict.answer).right for answer in answers)
            assert len(items) > 1 or all_that_apply

"""The shipped scenarios, a question at a time, so that a slip in a judge fails a quick test."""

from functools import cache

import pytest

from engines import all_games, explain
from engines.core.facts import Ambiguous, Problem
from engines.core.verdict import Ask
from tests.helpers import ROOT
from tutor.content.files import Reader
from tutor.content.items.scenarios import Scenario

QUESTIONS = [pytest.param(game, name, id=f"{game.id}-{name}") for game in all_games() for name in game.questions]


@cache
def scenarios(game):
    return [item for item in Reader().items([str(ROOT / "scenarios" / game.id)]) if isinstance(item, Scenario)]


@pytest.mark.parametrize(("game", "name"), QUESTIONS)
def test_a_question_gets_the_written_answer_and_can_be_explained(game, name):
    assert scenarios(game)
    for scenario in scenarios(game):
        if scenario.ask.name == name:
            verdict = game.judge(scenario.position, scenario.ask)
            again = Scenario(game, scenario.position, scenario.ask, verdict, scenario.rules, scenario.claimed)
            assert again.holds and "None" not in explain(game, verdict), scenario.id
    try:
        assert explain(game, game.judge(game.read_position({}), Ask(name)))
    except Problem as problem:
        assert "None" not in str(problem) and (not isinstance(problem, Ambiguous) or "`" in str(problem))

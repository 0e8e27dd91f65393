"""What a practice game puts before the learner: decoys, and deals for a rule."""

import pytest

from engines import load_game
from engines.core.advice.strategy import Level
from engines.core.exercises.focus import begin, comes_up, focused
from engines.core.play.bots import bot, step
from engines.core.play.runner import Runner
from engines.core.play.state import Setup
from engines.core.play.table import has_choice
from engines.core.referee.report import referee


@pytest.mark.parametrize(("decoys", "most"), [({}, 0.2), ({"decoys": 0.0}, 0.0)])
def test_useless_cards_are_seldom_asked_about(decoys, most):
    game = load_game("sichuan")
    asked = []
    for seed in range(30):
        runner = Runner(game.table(Setup(game.default_house, 4, seed)), 1, Level.EASY, **decoys)
        while runner.advance():
            asked.append(not has_choice(runner.table, 1))
            runner.submit(runner.advice()[0])
    assert sum(asked) / len(asked) <= most and any(asked) == bool(most)


@pytest.mark.parametrize(
    "rule",
    [
        "sichuan.check",
        "sichuan.wild-set",
        "changchun.three-suits",
        "changchun.rob",
        "changchun.pay-for-all",
        "changchun.extend",
        "changchun.minimum",
    ],
)
def test_a_focused_deal_brings_its_rule_up_and_can_be_refereed(rule, sample):
    game = load_game(rule.partition(".")[0])
    easy = bot(game, Level.EASY)
    for seed in sample([1], [0, 1]):
        setup = focused(game, Setup(game.default_house, 4, seed), rule, 2, Level.EASY)
        assert comes_up(game, setup, rule, 2, (easy, easy))
        table = begin(game, setup)
        while not table.finished:
            step(table)
        assert referee(game, setup, table.lines).pay == table.pay

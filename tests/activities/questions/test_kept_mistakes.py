"""What a review makes of the mistakes that were stored."""

from types import SimpleNamespace

from engines.core.play.runner import Runner
from engines.core.play.state import Setup
from engines.core.referee.analysis import Weighing
from engines.core.referee.replay import Moment
from engines.core.verdict import PASS, Ask
from tests.activities.written import SICHUAN
from tutor.activities.questions.mistakes import as_scenario, readable

DEALT_AGAIN = """- game: sichuan
  format: 2
  position: {hand: 1-6 1-6 1-6 4-5, history: {2: {discarded: 1-6 1-6}}}
  ask: best
"""


def test_a_mistake_comes_back_though_its_game_dealt_a_remembered_card_again():
    mistakes = [SimpleNamespace(scenario=text) for text in ("", "[", "game: poker", DEALT_AGAIN)]
    assert [mistake.scenario for mistake, _ in readable(mistakes)] == [DEALT_AGAIN]


def test_a_mistake_asks_for_the_best_move_in_the_position_that_its_seat_saw():
    runner = Runner(SICHUAN.table(Setup(SICHUAN.default_house, 4, 3)), seat=1)
    runner.advance()
    asked = as_scenario(Weighing(Moment(0, 1, PASS, runner.table, is_written=True), appraisal=None))
    best, _ = runner.advice()
    assert (asked.game, asked.position, asked.ask) == (SICHUAN, runner.view(), Ask("best"))
    assert asked.verdict.answer[0] == best

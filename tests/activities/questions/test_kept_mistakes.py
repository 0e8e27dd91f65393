"""What a review makes of the mistakes that were stored."""

from types import SimpleNamespace

from tutor.activities.questions.mistakes import readable

DEALT_AGAIN = """- game: sichuan
  format: 2
  position: {hand: 1-6 1-6 1-6 4-5, history: {2: {discarded: 1-6 1-6}}}
  ask: best
"""


def test_a_mistake_comes_back_though_its_game_dealt_a_remembered_card_again():
    mistakes = [SimpleNamespace(scenario=text) for text in ("", "[", "game: poker", DEALT_AGAIN)]
    assert [mistake.scenario for mistake, _ in readable(mistakes)] == [DEALT_AGAIN]

"""A question shows what its answer turns on."""

import pytest

from engines.text.catalogue import tell
from tests.activities.written import scenario

WON = "hand: 5678m 789p 345s pung 444p, tile: 8m, seat: 3, dealer: 1, ready: yes"
DRAGONS = "hand: 3469m 158p 2477s 56z, tile: 7z"


@pytest.mark.parametrize(
    ("ask", "position", "note", "is_shown"),
    [
        ("pay", f"{WON}, from: 4", "The discarder had declared ready.", True),
        ("pay", f"{WON}, from: 4, from-ready: no", "The discarder had declared ready.", False),
        ("pay", WON, "The discarder had declared ready.", False),
        ("may whirlwind", DRAGONS, "Your first turn is past.", True),
        ("may whirlwind", f"{DRAGONS}, first-turn: yes", "Your first turn is past.", False),
    ],
)
def test_what_the_judge_assumes_is_said(ask, position, note, is_shown):
    asked = scenario("changchun", ask, position)
    notes = [tell(told, asked.game) for told in asked.game.layout(asked.position, asked.ask).notes]
    assert (note in notes) is is_shown

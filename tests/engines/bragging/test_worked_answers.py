"""Answers worked out by hand, so that a slip in a judge fails a quick test."""

import pytest

from engines.core.facts import Ambiguous
from tests.engines.scripted import assert_worked_answer

CLAIM = "rank: 7; last: seat=2 count=2"
SHOWN = "rank: 7; last: seat=2 cards=%s held=%s"
NEARLY_ALL = "hand: 7 7 7 J J J J Q; seen: Q Q Q K K K"
# Each is the question, the house rules, the fields, the answer, and the first reason.
WORKED = [
    ("lie", "", SHOWN % ("7K", 5), False, "reveal.true"),
    ("lie", "wilds=none", SHOWN % ("7K", 5), True, "reveal.false"),
    ("provable", "", f"{CLAIM}; {NEARLY_ALL}", False, "counting.count"),
    ("provable", "", f"{CLAIM}; {NEARLY_ALL} K", True, "counting.count"),
    ("odds", "wilds=none", f"{CLAIM} held=2", 0, "counting.count-none"),
    ("odds", "wilds=none", f"{CLAIM} held=13", 26, "counting.count-none"),
    ("odds", "wilds=none", "rank: 7; last: seat=2 count=1 held=25; hand: 7; seen: 7 7 8", 52, "counting.count"),
    ("challenger", "", f"{CLAIM}; challengers: 1 4", 4, "challenge-order.nearest"),
    ("odds", "wilds=courts", "rank: 7; last: seat=2 count=2 held=2", 9, "counting.count-none"),
    ("challenger", "", CLAIM, 1, "challenge-order.nearest"),
    ("challenger", "", f"{CLAIM}; challengers: none", None, "challenge.nobody"),
    ("challenger", "", f"{CLAIM}; passes: 3", None, "challenge.too-late"),
    ("challenger", "who-challenges=next", f"{CLAIM}; challengers: 3 4", 3, "challenge.next-only"),
    ("challenger", "who-challenges=next", f"{CLAIM}; challengers: 4", None, "challenge.next-only"),
    ("takes-pile", "", f"{CLAIM}; passes: 3 4 1 2", None, "all-pass.stays"),
    ("leads", "", f"{CLAIM}; passes: 3 4 1 2", 3, "all-pass.leads"),
    ("leads", "", f"{CLAIM}; passes: 3", None, "all-pass.not-yet"),
    ("pile-stays", "clear-pile=yes", f"{CLAIM}; passes: 3", True, "all-pass.not-yet"),
    ("pile-stays", "clear-pile=yes", f"{CLAIM}; passes: 3 4 1 2", False, "all-pass.cleared"),
    ("sets-aside", "", "hand: 5 5 9; pile: 5 5", True, "four-aside.go"),
    ("sets-aside", "", "hand: 5 5; pile: 5 5", False, "four-aside.last-four"),
    ("aside", "", "hand: 5 5 5 5 9; opening: yes", [], "four-aside.not-dealt"),
    ("aside", "four-aside=always", "hand: 5 5 5 5 9; opening: yes", ["5"], "four-aside.dealt"),
    ("aside", "four-aside=never", "hand: 5 5 5 5 9", [], "four-aside.never"),
    ("wins", "", SHOWN % ("77", 3), False, "win.cards-left"),
    ("wins", "", SHOWN % ("78", 2), False, "win.caught"),
    ("wins", "", SHOWN % ("78", 2) + "; challengers: none", True, "win.unchallenged"),
    ("starts", "", "hand: 3d; seat: 2", True, "deal.starter"),
    ("starts", "decks=2 opening=threes", "hand: 3d", True, "deal.starter-threes"),
    ("starts", "decks=2", "hand: 3d 3d; seat: 2", True, "deal.starter"),
    ("starts", "decks=2", "hand: 3d; seat: 2", Ambiguous, "error.other-starter"),
    ("starts", "", "hand: 3 4", Ambiguous, "error.which-suit"),
    ("starts", "", "hand: 3c 4", False, "deal.no-starter"),
    ("jokers", "wilds=jokers", "", True, "wilds.jokers"),
    ("jokers", "", "", False, "wilds.no-jokers"),
    ("most", "", "", 3, "lead.count"),
    ("most", "", CLAIM, 4, "follow.most"),
    ("all-see", "reveal=all", "", True, "reveal.all"),
    ("all-see", "", "", False, "reveal.alone"),
]


@pytest.mark.parametrize("case", WORKED, ids=str)
def test_worked_answers(case):
    assert_worked_answer("bragging", *case)

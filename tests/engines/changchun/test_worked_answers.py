"""Answers worked out by hand, so that a slip in a judge fails a quick test."""

import pytest

from tests.engines.scripted import assert_worked_answer

WAITING = "hand: 13m 456p 55p 789s 222s"
# Each is the question, the house rules, the fields, the answer, and the first reason.
WORKED = [
    ("taker", "", "from: 1; claims: 2=chow 3=win 4=pung", 3, "priority.strongest"),
    ("waits", "", "hand: 11119m 456p 789s 55p", [], "ready.no-waits"),
    ("distance", "", WAITING, 0, "shape.distance"),
    ("distance", "", f"{WAITING} 2m", -1, "shape.distance"),
    ("distance", "", "hand: 23m 456p 55p 789s 222s 1m", 0, "shape.distance"),
    ("distance", "", "hand: 23m 456p 55p 789s 222s 1m; first-turn: yes; dealer: 1", -1, "shape.complete"),
    ("distance", "", "hand: 23m 456p 55p 789s 222s 9m; first-turn: yes; dealer: 1", 1, "shape.distance"),
    ("shape-distance", "", "hand: 234m 456p 55p 567s 234s", -1, "shape.shape-distance"),
    ("shape-distance", "", "hand: 25m 456p 55p 567s 234s", 1, "shape.shape-distance"),
    ("discards", "", f"{WAITING} 1z", ["1z"], "shape.discard"),
    ("taker", "", "from: 1; claims: 3=chow", None, "priority.nobody"),
    ("taker", "", "from: 1; claims: 2=chow 4=pung", 4, "priority.strongest"),
    ("taker", "", "from: 3; claims: 1=win 4=win", 4, "priority.nearest"),
    ("taker", "", "from: 1; by: robbed-kong; claims: 2=pung", None, "priority.nobody"),
    ("taker", "", "from: 1; by: robbed; claims: 2=chow 3=pung", 3, "priority.strongest"),
    ("unseen", "", f"{WAITING}; tile: 5p", 0, "tiles.unseen"),
    ("terminals", "", "hand: 12m pung 999s; tile: 1z", ["1m", "9s", "1z"], "terminal.met"),
    ("chow-excused", "", f"{WAITING} 2m", False, "chow.met"),
    ("chow-excused", "", "hand: 111m 444p 999s 222s 55p", True, "chow.all-pungs"),
]


@pytest.mark.parametrize("case", WORKED, ids=str)
def test_worked_answers(case):
    assert_worked_answer("changchun", *case)

"""Answers worked out by hand, so that a slip in a judge fails a quick test."""

import pytest

from engines.core.facts import Ambiguous
from tests.engines.scripted import assert_worked_answer

# Each is the question, the house rules, the fields, the answer, and the first reason.
WORKED = [
    ("spare", "", "hand: 2-2 3-3 5-5", ["5-5"], "partners.spare"),
    ("spare", "", "hand: 2-2 3-3", [], "partners.all-tied"),
    ("partners", "", "offered: god", list(range(2, 13)), "wild-pair.any"),
    ("taker", "", "players: 5; from: 1; claims: 4=eat 5=win", 4, "priority.strongest"),
    ("taker", "", "players: 5; from: 1; claims: 5=eat", None, "priority.nobody"),
    ("taker", "", "from: 3; flipped: yes; claims: 2=eat 3=eat", 3, "priority.nearest"),
    ("first", "", "players: 6; from: 4; cut: god", 2, "deal.first"),
    ("first", "", "players: 6; from: 6; cut: 1-1", 2, "deal.first"),
    ("steals", "", "hand: 3-3 3-3 3-3 5-5; offered: 3-3", 2, "steal.two"),
    ("steals", "kong-steals=1", "hand: 3-3 3-3 3-3 5-5; offered: 3-3", 1, "steal.one-only"),
    ("steals", "", "hand: 3-3 3-3 3-3 5-5", 1, "steal.one"),
    ("steals", "", "hand: 3-3 5-5", 0, "steal.none"),
    ("steals", "", "hand: 3-3 3-3 2-3; offered: 3-3", 1, "steal.one"),
    ("bonus", "", "hand: 5-5; passed: 5-5 5-5 5-5", True, "seventh-bonus.earned"),
    ("bonus", "", "hand: 5-5; passed: 5-5 5-5", False, "seventh-bonus.not-yet"),
    ("bonus", "", "hand: 1-2; passed: 1-2", False, "seventh-bonus.too-rare"),
    ("bonus", "", "hand: 5-5; passed: 10", Ambiguous, "error.which"),
    ("win-pay", "", "sets: 5-5 5-5 5-5", 1, "win.one-stake"),
    ("win-pay", "set-pay=2", "sets: 5-5 5-5 5-5 / 3-3 3-3 3-3", 5, "win.set-pay"),
    ("foul-pay", "foul-pay=3", "", 3, "win.foul-pay"),
]


@pytest.mark.parametrize("case", WORKED, ids=str)
def test_worked_answers(case):
    assert_worked_answer("sichuan", *case)

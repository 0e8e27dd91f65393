"""What follows from how well the rules are known."""

import json

import pytest

from engines.core.exercises.aids import Aids
from tutor.activities.courses.mastery import aids_for, weakest
from tutor.progress.memory import Memory


def memory(rule, days, right, answers):
    return Memory(rule, json.dumps({"stability": days}), right=right, answers=answers)


MEMORIES = {
    remembered.rule: remembered
    for remembered in (
        memory("learning", days=0.5, right=1, answers=2),
        memory("often-missed", days=0.5, right=3, answers=9),
        memory("never-missed", days=0.5, right=1, answers=1),
        memory("familiar", days=2, right=4, answers=5),
        memory("known", days=10, right=1, answers=9),
        memory("mastered", days=40, right=1, answers=9),
    )
}


@pytest.mark.parametrize(
    ("rules", "aids"),
    [
        ("", Aids.ALL),
        ("new", Aids.ALL),
        ("learning", Aids.ALL),
        ("familiar", Aids.SOME),
        ("known", Aids.NONE),
        ("mastered", Aids.NONE),
        ("known new familiar", Aids.SOME),
        ("known learning", Aids.ALL),
    ],
)
def test_aids_come_down_with_the_middling_rule(rules, aids):
    assert aids_for(MEMORIES, rules.split()) is aids


def test_the_weak_rules_are_those_missed_and_not_yet_known_the_smallest_share_right_first():
    assert weakest(MEMORIES, ["new", *MEMORIES]) == ["often-missed", "learning", "familiar"]
    assert weakest(MEMORIES, ["familiar"]) == ["familiar"]

"""An answer that is advice may be overtaken by better advice, and the file must still open."""

from pathlib import Path

import pytest

BEST = "game: sichuan\ntitle: Old\nposition: {hand: 1-3 1-6}\nask: best\n"
OUTDATED = {
    "best": BEST + "answer: discard 1-3\n",
    "rule": BEST + "answer: discard 1-6\nrule: sichuan.starve\n",
    "danger": "game: changchun\ntitle: Old\nposition: {hand: 147m 258p 3479s 1234z}\nask: danger\nanswer: {7s: 40}\n",
}


@pytest.mark.parametrize("text", OUTDATED.values(), ids=OUTDATED)
def test_it_is_a_notice_that_only_a_strict_check_fails(tutor, text):
    lenient = tutor("check", "-", "--json", typed=text)
    [found] = lenient.objects
    assert (lenient.code, found["ok"], len(found["notices"])) == (0, True, 1)
    strict = tutor("check", "-", "--json", "--strict", typed=text)
    assert (strict.code, strict.objects[0]["problems"]) == (1, found["notices"])


def test_it_installs_and_is_marked_by_todays_advice(tutor):
    Path("old.yaml").write_text(OUTDATED["best"])
    assert tutor("pack", "add", "old.yaml").code == 0
    assert "0 of 1" in tutor("quiz", "old", typed="discard 1-3\n").out
    assert "1 of 1" in tutor("quiz", "old", typed="discard 1-6\n").out


def test_a_wrong_answer_about_the_rules_still_fails(tutor):
    text = "game: sichuan\nposition: {hand: 4 9 5, offered: 6}\nask: must eat\nanswer: no\n"
    assert tutor("check", "-", typed=text).code == 1

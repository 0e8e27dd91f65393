"""Trying a costly decision again."""

import re

import pytest

from engines.text.catalogue import tell
from tests.activities.driving import learner
from tests.activities.games.deals import BLUNDERS, TO_DISCARD, layouts, written
from tutor.activities.activity import Signal
from tutor.activities.analysis.analysis import Analysis, Wanted
from tutor.activities.views.elements import Heading, Judged

DEALT_IN = TO_DISCARD + "seat: 1\nmoves:\n  - 1 discard 1-4\n"
BETTER = "Discarding 3-6 was better"


def going_over(record, **who):
    return Analysis(learner(**who), Wanted(written(record)))


def test_the_position_is_put_without_its_answer(drive):
    run = drive(going_over(DEALT_IN))
    assert Heading("Seat 1 chose to discard 1-4. What is better?", "Analysis · 1 of 1") in run.happened
    assert run.text.endswith("Line 6 of the record.") and "3-6" not in run.text
    assert sorted(layouts(run.happened)[0].cards) == ["1-3", "1-4", "2-4", "3-6"]
    assert run.view.label == "try again, or Enter" and {"discard", "3-6", "skip", "quit"} <= set(run.view.words)
    assert run.view.subject.moment.move.cards == ("1-4",)


def test_a_decision_that_the_record_leaves_out_is_placed_by_the_next_line(drive):
    assert drive(going_over(BLUNDERS), "", "").text.endswith("Just before line 12 of the record.")


def test_the_better_move_is_praised_and_then_explained_before_the_secrets(drive):
    run = drive(going_over(DEALT_IN), "3-6")
    assert run.happened[0] == Judged(True, "Yes, that is as good as any.")
    _, better, why, _, rule, but, secret, _ = run.text.splitlines()
    [rows] = [element.sheet.rows for element in run.happened if hasattr(element, "sheet")]
    assert [(row[0].cards, tell(row[1])) for row in rows] == [(("3-6",), "best"), (("1-4",), "yours")]
    assert better.startswith(BETTER) and "keep 1-4" in why and "sichuan.easy-partners" in rule
    assert (but, secret) == ("You could not know, but:", "Seat 2 still had to pair 2-3.")


def test_the_same_move_again_costs_the_same(drive):
    run = drive(going_over(DEALT_IN), "1-4")
    assert run.happened[0].is_good is False and run.text.startswith("That would still cost about")
    still, better = re.findall(r"about ([\d.]+) points", run.text)
    assert still == better and float(still) > 5


@pytest.mark.parametrize("line", ["", "skip", "hint"])
def test_the_answer_may_be_asked_for(drive, line):
    assert drive(going_over(DEALT_IN), line).text.startswith(BETTER)


def test_a_foul_or_a_slip_is_asked_again(drive):
    run = drive(going_over(DEALT_IN), "2-4")
    assert run.happened[0] == Judged(False, "That would be a foul. Try again.") and "is tied" in run.text
    assert '"pebbles"' in run.do("discard pebbles") and BETTER not in run.transcript
    assert BETTER in run.do("")


@pytest.mark.parametrize("stop", ["quit", Signal.STOP])
def test_stopping_keeps_the_answers_back(drive, stop):
    run = drive(going_over(BLUNDERS), stop)
    assert run.view is None and "was better" not in run.transcript


def test_when_a_pipe_runs_dry_the_rest_is_told_unasked(drive):
    run = drive(going_over(BLUNDERS, is_present=False), Signal.STOP)
    assert run.view is None and run.text.count("was better") == 3
    assert "Seat 1 bluffed in 1 of 2 plays." in run.text


def test_stopping_ends_the_analysis_of_a_whole_match(drive):
    assert len(drive(going_over(f"{DEALT_IN}---\n{DEALT_IN}"), "quit").result) == 1


def test_a_mistake_in_the_last_move_is_placed_at_the_last_line(drive):
    record = BLUNDERS.partition("  - 2 play 4 5")[0]
    assert drive(going_over(record)).text.endswith("Line 10 of the record.")


def test_a_try_that_could_mean_several_moves_is_asked_about(drive):
    run = drive(going_over(DEALT_IN.replace("1-4 3-6", "1-4 3-6 4-5")), "discard 9")
    assert "discard 3-6" in run.text and "discard 4-5" in run.text and "was better" not in run.text


def test_a_written_move_that_could_mean_several_is_not_weighed(drive):
    record = DEALT_IN.replace("1-4 3-6", "1-4 3-6 4-5").replace("discard 1-4", "discard 9")
    assert "There was no decision with a choice to weigh." in drive(going_over(record)).text

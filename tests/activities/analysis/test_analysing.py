"""Analysing a written game, or one from the history."""

import os
from pathlib import Path

import pytest

from engines.core.facts import Problem
from tests.activities.driving import learner
from tests.activities.games.deals import (
    BLUNDERS,
    COSTLIEST_FIRST,
    TO_DISCARD,
    TO_LEAD,
    TO_WIN,
    headings,
    play_from,
    troubles,
    written,
)
from tutor.activities.activity import Signal
from tutor.activities.analysis.analysis import Analysis, Wanted
from tutor.activities.views.elements import Heading
from tutor.content.faults import Fault
from tutor.content.files import Reader
from tutor.progress.history import file_of

EVERY_SEAT = BLUNDERS.replace("seat: 1\n", "")
FOUL = TO_DISCARD + "moves:\n  - 1 discard 3-6\n  - 2 eat 2-3\n"


def analysis(record, **wanted):
    return Analysis(learner(), Wanted(written(record), **wanted))


def reported(drive, source=None, **wanted):
    """What a program is given. It is asked nothing, and shown nothing."""
    hands = []
    run = drive(Analysis(learner(), Wanted(source, **wanted), hands.append))
    assert (run.result, run.everything) == (hands, [])
    return hands


def kept(run):
    return len(run.activity.learner.store.games.mistakes())


def test_the_three_costliest_mistakes_are_gone_over_the_costliest_first(drive):
    run = drive(analysis(BLUNDERS))
    assert run.happened[0] == Heading("Bragging (吹牛 chuīniú)", "Analysis")
    assert "6 decisions had a choice, and 4 could have been clearly better." in run.text
    run.do("", "", "")
    assert headings(run.everything)[1:] == COSTLIEST_FIRST
    assert run.text.endswith("`tutor analyse --save FILE.yaml`.") and kept(run) == 3


def test_where_one_is_wanted_it_is_the_costliest(drive):
    [hand] = reported(drive, written(BLUNDERS), most=1)
    [costliest] = hand.costliest
    assert costliest.moment.move.verb == "pass" and (hand.seat, len(hand.weighings)) == (1, 6)


def test_with_no_seat_every_seat_is_weighed_and_nothing_is_kept(drive):
    run = drive(analysis(EVERY_SEAT), "quit")
    assert {weighing.moment.seat for weighing in run.result[0].weighings} == {1, 2, 3}
    assert run.text == "These are from every seat. For your own, add `--seat N`." and kept(run) == 0


def test_a_seat_may_be_asked_for_by_name(drive):
    [hand] = reported(drive, written(BLUNDERS.replace("players: 3", "players: [Ann, Bo, Cy]")), seat="Cy")
    assert {weighing.moment.seat for weighing in hand.weighings} == {3}


def test_a_seat_that_is_not_there_is_blamed_on_its_option(drive):
    with pytest.raises(Problem) as refused:
        drive(analysis(BLUNDERS, seat="4"))
    assert refused.value.field == "seat"


def test_the_analysis_stops_at_a_foul_and_says_where(drive):
    run = drive(analysis(FOUL))
    [trouble] = troubles(run.happened)
    assert trouble.startswith("game.yaml:6:5: The analysis stops at this illegal move. ") and "2-3" in trouble
    assert "tutor review" not in run.text


def test_mistakes_are_saved_as_numbered_scenarios_and_may_be_saved_again(drive):
    reported(drive, written(BLUNDERS), save="mine.yaml")
    assert drive(analysis(BLUNDERS, most=2, save="mine.yaml"), "", "").text.endswith("\nSaved to mine.yaml.")
    assert "\ntitle: " in Path("mine.yaml").read_text()
    scenarios = list(Reader().items(["mine.yaml"]))
    assert [scenario.texts["title"] for scenario in scenarios] == [{"": f"From a game: decision {n}"} for n in (1, 2)]


def test_with_no_mistake_nothing_is_saved(drive):
    assert drive(analysis(TO_WIN, seat="1", save="mine.yaml")).text.endswith("\nNothing was saved.")
    assert not os.path.exists("mine.yaml")


def test_a_file_with_no_record_is_refused(drive):
    with pytest.raises(Fault, match=r"^game.yaml: This file holds no game record"):
        drive(analysis("game: sichuan\nposition: {offered: 6}\nask: partners\n"))


def test_with_no_game_played_there_is_nothing_to_analyse(drive):
    with pytest.raises(Problem, match="You have played no game yet"):
        reported(drive)


@pytest.fixture
def history(drive):
    """Game 1 is of Sichuan, with two hands played and a third only dealt. Game 2 is of Bragging."""
    match = f"{TO_WIN}  - 1 win\nmatch: 3\nseat: 1\n---\n{TO_DISCARD}match: 3\n"
    drive(play_from(match), "1-4", "no", "quit")
    drive(play_from(TO_LEAD), "play 9 as 3", "quit")


def winners(hands):
    return [(hand.record.game.id, hand.report.table.winner) for hand in hands]


def test_the_history_gives_the_hand_that_was_played_last(drive, history):
    assert winners(reported(drive)) == [("bragging", None)]
    assert winners(reported(drive, "sichuan")) == [("sichuan", 2)]
    assert winners(reported(drive, "1")) == [("sichuan", 1), ("sichuan", 2), ("sichuan", None)]


def test_a_game_that_is_picked_gives_every_hand_that_was_played(drive, history):
    run = drive(Analysis(learner(), Wanted()))
    assert run.view.label == "which game? (Enter for your latest hand)"
    run.do("1", "")
    assert winners(run.result) == [("sichuan", 1), ("sichuan", 2)]


def test_stopping_at_the_list_analyses_nothing(drive, history):
    assert drive(Analysis(learner(), Wanted()), Signal.STOP).result == []


def test_a_file_with_a_games_name_is_a_file(drive):
    assert winners(reported(drive, written(TO_WIN + "  - 1 win\n", "bragging"))) == [("sichuan", 1)]


def test_a_seat_may_be_asked_for_by_its_wind(drive):
    assert reported(drive, written("game: changchun\nseed: 1\n"), seat="west")[0].seat == 3


def test_a_game_that_cannot_be_read_is_passed_over_with_a_warning(drive, history):
    written("game: chess\nseed: 1\n", file_of(3))
    warnings = []
    run = drive(Analysis(learner(warn=warnings.append), Wanted()))
    assert len(warnings) == 1 and len(run.happened[0].rows) == 2

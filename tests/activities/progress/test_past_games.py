"""Listing the history's games, and picking one."""

import os
import time

import pytest

from engines.core.facts import Problem
from tests.activities.driving import learner, refuse_warning
from tests.activities.games.deals import TO_DISCARD, TO_LEAD, TO_WIN, in_lines, written
from tutor.activities.activity import Exchange, Quit
from tutor.activities.progress.past_games import games_of, list_of, number_named, pick_game
from tutor.progress.history import file_of

WON = TO_WIN + "  - 1 win\n"
STOPPED = TO_LEAD + "unfinished: yes\n"


@pytest.fixture
def keep(home):
    """Puts records in the history, a minute apart."""
    (home / "games").mkdir(parents=True)

    def as_games(*records):
        for number, record in enumerate(records, 1):
            when = time.mktime((2026, 3, 14, 20, number, 0, 0, 0, -1))
            os.utime(written(record, file_of(number)), (when, when))

    return as_games


def listed():
    return list_of(list(games_of(None, refuse_warning)))


def picking(may_ask=True):
    return Exchange(learner(), pick_game(games_of(None, refuse_warning), "history.prompt.resume", may_ask))


def test_games_are_listed_the_latest_first_with_where_they_stand(keep):
    of_two = WON + "match: 2\n"
    keep(WON, STOPPED, of_two, f"{of_two}---\n{of_two}", f"{of_two}---\n{TO_WIN}match: 2\nunfinished: yes\n")
    assert listed().header == ["no.", "last played", "game", "moves", "state"]
    assert listed().rows == [
        ["5", "2026-03-14 20:05", "Sichuan", "3", "unfinished, at hand 2 of 2"],
        ["4", "2026-03-14 20:04", "Sichuan", "4", "2 hands, finished"],
        ["3", "2026-03-14 20:03", "Sichuan", "2", "unfinished, at hand 2 of 2"],
        ["2", "2026-03-14 20:02", "Bragging", "0", "unfinished"],
        ["1", "2026-03-14 20:01", "Sichuan", "2", "1 hand, finished"],
    ]


def test_an_exam_is_listed_as_one(drive):
    drive(in_lines(TO_DISCARD, is_exam=True), "1-4")
    assert listed().rows[0][-1] == "exam"


def test_a_game_that_cannot_be_read_is_passed_over_with_a_warning(keep):
    keep(WON, "game: chess\nseed: 1\n", STOPPED)
    warnings = []
    assert [past.number for past in games_of("sichuan", warnings.append)] == [1]
    assert len(warnings) == 1 and warnings[0].startswith(file_of(2))


def test_a_number_is_a_game_unless_a_file_has_that_name(keep):
    keep(WON, WON)
    written(WON, "2")
    assert [number_named(text) for text in ("1", "１", "2", "a.yaml", "1234567890")] == [1, 1, None, None, None]
    with pytest.raises(Problem, match="There is no game 123456789 in your history"):
        number_named("123456789")


@pytest.mark.parametrize(("games", "may_ask"), [(1, True), (2, False)])
def test_the_latest_is_taken_unasked_if_it_is_alone_or_nobody_is_there(drive, keep, games, may_ask):
    keep(*[WON] * games)
    picked = drive(picking(may_ask)).result
    assert (picked.game.number, picked.is_named) == (games, False)


@pytest.mark.parametrize(("line", "number", "is_named"), [("", 10, False), ("２", 2, True)])
def test_one_of_the_latest_nine_is_picked(drive, keep, line, number, is_named):
    keep(*[WON] * 10)
    run = drive(picking())
    assert len(run.happened[0].rows) == 9 and run.view.label == "which game? (Enter for 10)"
    assert run.do("1").startswith("Type one of the numbers above")
    run.do(line)
    assert (run.result.game.number, run.result.is_named) == (number, is_named)


def test_the_list_may_be_left(drive, keep):
    keep(WON, WON)
    with pytest.raises(Quit):
        drive(picking(), "quit")

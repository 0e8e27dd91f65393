"""Which hands and decisions count towards the loss per decision."""

import shutil

import pytest

from tests.activities.driving import learner
from tests.activities.games.deals import play_from, resumed, written
from tutor.activities.analysis.analysis import Analysis, Wanted

SEEDED = "game: sichuan\nseed: 4\nlevel: easy\nseat: 1\n"


def counted():
    return [(hand.decisions, hand.loss) for hand in learner().store.games.hands()]


def finish(game):
    while hasattr(getattr(game.view, "subject", None), "runner"):
        runner = game.view.subject.runner
        game.do(runner.table.game.write_move(runner.advice()[0]))
    return game


def weighed(drive, source):
    [hand] = drive(Analysis(learner(), Wanted(source), lambda hand: None)).result
    return hand.weighings


def total(weighings):
    return len(weighings), pytest.approx(sum(weighing.appraisal.loss for weighing in weighings))


def worst_move(game):
    runner = game.view.subject.runner
    strategy = runner.table.game.strategy()
    return runner.table.game.write_move(strategy.rank(runner.view())[-1].move)


def begun_badly(drive):
    """Left unfinished after a costly move, as game 1 of the history and as a copy of that."""
    game = drive(play_from(SEEDED, seed=None, save="mine.yaml"))
    for _ in range(4):
        game.do(worst_move(game))
    game.do("quit")
    shutil.copy("mine.yaml", "copy.yaml")


def test_a_hand_is_counted_whole_and_once_however_often_it_is_resumed_or_analysed(drive):
    begun_badly(drive)
    assert total(weighed(drive, "1"))[1] != 0 and counted() == []
    finish(drive(resumed("mine.yaml")))
    whole = counted()
    assert whole == [total(weighed(drive, "1"))]
    finish(drive(resumed("copy.yaml")))
    drive(resumed("1"))
    drive(Analysis(learner(), Wanted("mine.yaml")), "quit")
    assert counted() == whole


def test_the_moves_of_someone_elses_record_are_not_the_learners(drive, home):
    begun_badly(drive)
    learner().store.reset("sichuan")
    shutil.rmtree(home / "games")
    theirs = len(weighed(drive, "copy.yaml"))
    game = drive(resumed("copy.yaml"))
    game.do(worst_move(game), "quit")
    finish(drive(resumed("1")))
    assert theirs and counted() == [total(weighed(drive, "1")[theirs:])]


def test_a_finished_record_is_never_counted(drive):
    record = "game: sichuan\nplayers: 2\nseat: 1\nstart: {turn: 1, seats: {1: 1-3 2-4 1-4 3-6, 2: 2-3}}\n"
    file = written(record + "moves: [1 discard 1-4, 2 win]\n")
    drive(Analysis(learner(), Wanted(file)), "")
    drive(resumed(file))
    assert counted() == []

"""`tutor exam`, from the first question to the result."""

import re

import pytest

from bench.exam import typed_answer
from engines import GAME_NAMES, load_game
from tests.shortcuts import exam_items, share_exams
from tutor.activities.exam.calls import calls_asked
from tutor.activities.games.playing import Playing
from tutor.terminal.prompt import Prompt


def right_answers(game, seed):
    asked = [*calls_asked(game.id, seed), *exam_items(game, game.default_house, seed)]
    return [typed_answer(game, question) for question in asked]


@pytest.fixture
def sit(tutor, monkeypatch):
    """Sits an exam: the answers first, then each move as `mover` types it."""
    share_exams(monkeypatch)

    def run(game, answers, mover, *more):
        sittings = []
        begin_decision = Playing.begin_decision
        monkeypatch.setattr(
            Playing, "begin_decision", lambda playing: sittings.append(playing) or begin_decision(playing)
        )
        monkeypatch.setattr(Prompt, "read", lambda *_: answers.pop(0) if answers else mover(sittings[-1].runner))
        return tutor("exam", game.id, "--seed", 1, *more).out

    return run


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_faultless_exam_ends_with_ready_and_shows_no_aids(sit, sample, name):
    game = load_game(name)
    hands = ("--hands", sample(1, 2))
    out = sit(game, right_answers(game, 1), lambda runner: game.write_move(runner.advice()[0]), *hands)
    assert "You are ready for the table." in out and "You play soundly." in out
    assert ("no money to count" in out) is (name == "bragging") and "calls 2 of 2" in " ".join(out.split())
    before_the_first_result = re.split("winning hand|After hand", out)[0]
    assert not any(aid in before_the_first_result for aid in ("┏", "m┘", "┌1-", "Hint"))


def test_a_false_win_in_an_exam_ends_the_hand_and_is_paid_for(sit):
    game = load_game("changchun")
    out = sit(game, ["hint", "undo", *right_answers(game, 1)], lambda runner: "win")
    assert (
        out.count("you pay 3 in all") == 2 and "seat 1 -6, seat 2 +2" in out and out.count("An exam has no hints") == 2
    )
    assert "Not yet." in out and "To practise:" in out


def test_a_slow_answer_counts_as_a_miss(sit, monkeypatch):
    game = load_game("sichuan")
    seconds = iter(range(0, 10**6, 30))
    monkeypatch.setattr("time.monotonic", lambda: next(seconds))
    out = sit(game, right_answers(game, 1), lambda runner: game.write_move(runner.advice()[0]), "--clock", 20)
    assert "Not yet." in out and "too slow" in out

"""What a foul costs, in practice and in an exam."""

import pytest

from tests.activities.driving import StillClock, learner
from tests.activities.games.deals import TO_CHECK, TO_DISCARD, TO_LEAD, headings, in_lines, moves_in_the_history
from tutor.progress.history import past_games
from tutor.progress.memory import Grade


def answers(game):
    return sorted((answer.rule, answer.grade, answer.source) for answer in game.activity.learner.store.answers())


def test_a_foul_counts_once_against_its_rule_however_often_it_is_tried(drive):
    game = drive(in_lines(TO_DISCARD), "discard 2-4", "discard 2-4")
    assert answers(game) == [("sichuan.no-break", Grade.WRONG, "play")]
    [foul] = game.activity.playing.fouls
    assert (foul.ask, foul.verdict.answer) == (foul.game.read_ask("may discard 2-4"), False)
    game.do("discard 1-3")
    assert len(answers(game)) == 2


def test_a_game_enters_the_history_with_the_first_move_that_is_taken(drive):
    game = drive(in_lines(TO_LEAD), "pass")
    assert list(past_games()) == []
    game.do("play 9 as 3")
    [past] = past_games()
    assert not past.is_exam and moves_in_the_history()[0] == "1 play 9 as 3"


@pytest.mark.parametrize(("foul_pay", "players"), [(1, 2), (2, 3)])
def test_in_an_exam_a_foul_ends_the_hand_and_is_paid_for(drive, foul_pay, players):
    record = TO_DISCARD.replace("players: 2", f"players: {players}\nhouse: {{foul-pay: {foul_pay}}}")
    game = drive(in_lines(record, is_exam=True), "discard 2-4")
    paid = foul_pay * (players - 1)
    assert headings(game.happened) == [f"That is a foul. The hand ends, and you pay {paid} in all."]
    assert "2-4 is tied" in game.text and "sichuan.no-break" in game.text
    assert game.activity.match.totals == [-paid] + [foul_pay] * (players - 1)
    assert answers(game) == [("sichuan.no-break", Grade.WRONG, "play")]
    assert game.view is None and next(past_games()).is_exam


def test_a_foul_in_a_game_without_stakes_loses_it(drive):
    assert headings(drive(in_lines(TO_LEAD, is_exam=True), "pass").happened) == ["That is a foul. The game is lost."]


def test_in_an_exam_naming_a_card_that_is_not_held_is_only_a_slip(drive):
    game = drive(in_lines(TO_DISCARD, is_exam=True), "discard 6-6")
    assert "You do not hold 6-6." in game.text
    assert (game.activity.playing.fouls, answers(game), game.view.label) == ([], [], "your turn")


def test_in_an_exam_a_missed_check_goes_unnoticed_and_still_counts(drive):
    game = drive(in_lines(TO_CHECK, is_exam=True), "keep")
    assert "foul" not in game.text and not game.activity.match.is_forfeited
    assert answers(game) == [("sichuan.check", Grade.WRONG, "play")]
    assert game.do("discard 1-4").startswith("Seat 1 discards 1-4.")


@pytest.mark.parametrize(("seconds", "late"), [([10, 10], 0), ([10.5, 1], 1), ([11, 11], 2)])
def test_each_decision_has_the_whole_time_allowed(drive, seconds, late):
    clock = StillClock()
    game = drive(in_lines(TO_LEAD, who=learner(clock), is_exam=True, seconds_allowed=10))
    for taken, line in zip(seconds, ["play 9 as 3", ""], strict=True):
        clock.seconds += taken
        game.do(line)
    assert game.activity.playing.late == late

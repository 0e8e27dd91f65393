"""Where a game is kept, and what the learner is told of it."""

from pathlib import Path

import pytest

from tests.activities.games.deals import TO_LEAD, TO_WIN, moves_in, moves_in_the_history, play_from, troubles
from tutor.content.saving.games import records_in
from tutor.progress.history import past_games

LEAD = "play 9 as 3"


@pytest.fixture
def no_history(home):
    home.mkdir()
    (home / "games").write_text("A file is in the folder's way.")


def test_a_game_that_was_only_looked_at_is_kept_nowhere(drive):
    assert drive(play_from(TO_LEAD), "quit").text == "The game is stopped."
    assert list(past_games()) == []


def test_the_history_has_the_others_moves_too_while_the_learner_thinks(drive):
    game = drive(play_from(TO_LEAD), LEAD)
    assert [move[0] for move in moves_in_the_history()] == ["1", "2"]
    assert game.do("quit").endswith("Kept as game 1 of your history. To go on: `tutor play --resume 1`")


def test_a_finished_game_is_not_offered_for_resuming(drive):
    assert "\nKept as game 1 of your history.\n" in drive(play_from(TO_WIN), "win").text


def test_a_file_that_was_asked_for_is_kept_up_to_date(drive):
    game = drive(play_from(TO_LEAD, save="my game.yaml", hands=3))
    [hand] = records_in("my game.yaml")
    assert (hand.seat, hand.level, hand.match, hand.unfinished) == (1, "easy", 3, True)
    assert game.do(LEAD, "quit").endswith("Saved. To go on: `tutor play --resume 'my game.yaml'`")
    assert moves_in("my game.yaml") == moves_in_the_history() and game.result is True


def test_a_watched_game_goes_to_its_file_alone(drive):
    game = drive(play_from(TO_WIN, save="mine.yaml", is_watched=True))
    assert game.text.endswith("\nSaved to mine.yaml.")
    assert moves_in("mine.yaml")[-1] == "1 win" and list(past_games()) == []


def test_the_games_own_file_may_be_named_again(drive):
    game = drive(play_from(TO_LEAD, save="mine.yaml"), LEAD)
    assert game.do("save ./mine.yaml") == "Saved to mine.yaml."


def test_a_file_that_was_changed_from_elsewhere_is_left_and_the_history_is_named(drive):
    game = drive(play_from(TO_LEAD, save="mine.yaml"))
    Path("mine.yaml").write_text("Someone's notes.")
    game.do(LEAD)
    [warning] = troubles(game.happened)
    assert warning.startswith("Warning: the latest moves are not saved in mine.yaml: This file has been changed")
    assert game.do("quit").endswith("`tutor play --resume 1`") and troubles(game.happened) == [warning]
    assert game.result is False and Path("mine.yaml").read_text() == "Someone's notes."


def test_saving_under_another_name_ends_the_trouble(drive):
    game = drive(play_from(TO_LEAD, save="mine.yaml"))
    Path("mine.yaml").write_text("Someone's notes.")
    game.do(LEAD, "save other.yaml")
    assert game.do("quit").endswith("`tutor play --resume other.yaml`") and game.result is True


def test_a_game_that_is_saved_nowhere_says_so(drive, no_history):
    game = drive(play_from(TO_LEAD), LEAD)
    assert len(troubles(game.happened)) == 1
    assert game.do("quit").endswith("The latest moves could not be saved anywhere.") and game.result is True


def test_the_history_is_not_missed_while_the_games_own_file_holds_it(drive, no_history):
    assert troubles(drive(play_from(TO_LEAD, save="mine.yaml"), LEAD, "quit").everything) == []

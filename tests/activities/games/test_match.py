"""From one hand of a match to the next."""

import pytest

from engines.core.advice.strategy import Level
from tests.activities.driving import learner, words_of
from tests.activities.games.deals import (
    BLUNDERS,
    TO_DISCARD,
    TO_LEAD,
    TO_WIN,
    at_a_glance,
    headings,
    in_lines,
    moves_in_the_history,
    playing_at,
)
from tutor.activities.activity import Quit, Signal
from tutor.activities.analysis.replay_view import Do
from tutor.activities.games.dealing import Focus
from tutor.activities.games.match import MatchPlay
from tutor.activities.games.selection import Selection
from tutor.activities.games.table_view import Command, Stage

WON_ALREADY = TO_WIN + "  - 1 win\n"


def hands_kept(game):
    return [(hand.game, hand.won) for hand in game.activity.learner.store.games.hands()]


def play_on(game, *typed):
    for line in [None, *typed]:
        if line is not None:
            game.do(Selection(line))
        while getattr(game.view, "stage", None) is Stage.OTHERS_PLAY:
            game.do(Signal.GO_ON)
    return game


@pytest.mark.parametrize(
    ("record", "move", "heading", "is_won"),
    [(TO_WIN, "win", "You win!", True), (TO_DISCARD, "1-4", "Seat 2 wins.", False)],
)
def test_a_hands_outcome_is_shown_and_stored(drive, record, move, heading, is_won):
    game = drive(in_lines(record), move)
    assert headings(game.happened) == [heading] and "After hand" not in game.text
    assert hands_kept(game) == [("sichuan", is_won)] and game.view is None
    assert moves_in_the_history()[-1].endswith("win")


def test_the_score_and_the_analysis_come_between_hands(drive):
    game = drive(in_lines(TO_DISCARD, hands=2), "1-4")
    assert "After hand 1 of 2: seat 1 -1, seat 2 +1." in game.text
    assert game.view.label == "Go over them now? yes / no"
    assert "The cut is" in game.do("no") and game.activity.match.number == 2


def test_an_exams_hands_are_not_analysed(drive):
    game = drive(in_lines(TO_DISCARD, hands=2, is_exam=True), "1-4")
    assert game.activity.match.number == 2 and game.activity.learner.store.games.mistakes() == []


def test_a_hand_that_was_over_before_is_shown_and_not_counted_again(drive):
    game = drive(in_lines(WON_ALREADY, hands=2))
    assert "After hand 1 of 2: seat 1 +1, seat 2 -1." in game.text and "tutor analyse" not in game.text
    assert hands_kept(game) == [] and game.activity.match.number == 2
    assert game.activity.playing.keeper.entry.number is None


def test_a_watched_hand_is_not_the_learners(drive):
    game = drive(in_lines(TO_WIN, seat=None))
    assert headings(game.happened) == ["Seat 1 wins."]
    assert (hands_kept(game), game.activity.findings, game.activity.playing.keeper.entry.number) == ([], None, None)


def test_each_later_hand_is_dealt_for_the_focus(drive):
    match = MatchPlay(playing_at(TO_WIN, hands=2), False, focus=Focus("sichuan.wild-set", 1, Level.EASY))
    assert "Finding a deal for: The wild set" in drive(match, "win").text
    assert match.playing.table.setup.hands[0].count("1-2") == 2


@pytest.mark.parametrize(
    ("record", "language", "told"),
    [
        (TO_WIN, "en", "Li discards 2-3."),
        (TO_WIN.replace("players: 2", "players: [Ann, Bo]"), "en", "Bo discards 2-3."),
        (TO_WIN, "zh", "家"),
    ],
)
def test_at_a_glance_the_others_have_names(drive, record, language, told):
    assert told in drive(at_a_glance(record, who=learner(language=language)), Command("log")).text


def test_the_usual_names_go_round_from_the_learners_seat(drive):
    record = TO_LEAD + "moves: [1 play 9 as 3, 2 play 4 as 3, 3 play 5 as 3]\n"
    log = drive(at_a_glance(record, seat=2), Command("log")).text
    assert [line.split()[0] for line in log.splitlines()] == ["Wang", "You", "Li"]


def test_in_lines_only_a_language_that_goes_by_places_has_a_viewpoint(drive):
    named = TO_WIN.replace("players: 2", "players: [Ann, Bo]")
    assert "家" in drive(in_lines(TO_WIN, who=learner(language="zh"))).text
    assert "Ann" in drive(in_lines(named, who=learner(language="zh")), "win").text


def test_at_a_glance_the_result_is_in_view_and_then_stays_on_record(drive):
    game = play_on(drive(at_a_glance(TO_DISCARD)), "1-4")
    result = words_of(game.view.result)
    assert result.startswith("Li wins.") and result.endswith("\nYou cut for the next hand.")
    assert (game.view.label, hands_kept(game)) == ("Enter to go on, or a for the replay", [("sichuan", False)])
    game.do(Selection())
    assert headings(game.happened) == ["Li wins."] and game.view is None


def test_the_greeting_is_for_the_first_hand_alone(drive):
    game = drive(at_a_glance(TO_DISCARD, "Welcome.", hands=2))
    assert game.view.greeting == "Welcome."
    play_on(game, "1-4").do(Selection())
    assert (game.view.title, game.view.greeting, game.view.totals) == ("Sichuan · hand 2 of 2", "", [-1, 1])


@pytest.mark.parametrize("leaving", [[Do.LEAVE], [Do.ESCAPE, Selection("quit")], [Selection(), Selection()]])
def test_at_a_glance_a_hand_is_replayed_on_request_and_the_match_goes_on(drive, leaving):
    game = play_on(drive(at_a_glance(TO_DISCARD, hands=2)), "1-4")
    game.do(Selection("a"), Selection())
    assert game.view.remark.startswith("You chose to discard 1-4. That was a mistake")
    game.do(*leaving)
    assert game.view.title == "Sichuan · hand 2 of 2"


def test_the_result_is_shown_before_the_hand_is_weighed(drive):
    game = play_on(drive(at_a_glance(TO_DISCARD)), "1-4")
    games = game.activity.learner.store.games
    assert (game.view.is_busy, game.view.footnote, games.mistakes()) == (True, "Weighing the moves... 0%", [])
    game.do(Signal.GO_ON)
    assert (game.view.is_busy, game.view.footnote) == (False, "Your play: 1 decision, 1 mistake.")
    assert (len(games.mistakes()), games.hands()[0].decisions) == (1, 1)


@pytest.mark.parametrize("leaving", [Selection("q"), Signal.STOP])
def test_a_match_may_be_left_between_hands_and_the_hand_is_still_weighed(drive, leaving):
    game = play_on(drive(at_a_glance(TO_DISCARD, hands=2)), "1-4")
    with pytest.raises(Quit):
        game.do(leaving)
    assert game.activity.match.number == 1 and game.activity.learner.store.games.hands()[0].decisions == 1


def test_the_last_moves_are_told_as_the_learner_saw_them(drive):
    game = play_on(drive(at_a_glance(BLUNDERS, seat=3)), "challenge")
    assert "You challenge, and see K" in words_of(game.view.result)


def test_someone_who_only_watches_has_no_place_to_name_the_seats_from(drive):
    told = drive(in_lines(TO_WIN, seat=None, who=learner(language="zh"))).text
    assert told.startswith("2号")

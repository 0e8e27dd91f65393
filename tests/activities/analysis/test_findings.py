"""The mistakes of a hand that has just been played."""

from tests.activities.driving import learner
from tests.activities.games.deals import BLUNDERS, COSTLIEST_FIRST, TO_DISCARD, TO_WIN, headings, play_from
from tutor.activities.activity import Signal
from tutor.activities.questions.mistakes import readable

LATER = "`tutor analyse` goes over the game."


def test_the_three_costliest_mistakes_are_gone_over_the_costliest_first(drive):
    game = drive(play_from(BLUNDERS), "")
    assert "5 decisions had a choice, and 3 could have been clearly better." in game.text
    game.do("yes", "", "", "")
    assert headings(game.everything)[-3:] == COSTLIEST_FIRST
    assert "These come back in `tutor review`." in game.text and LATER not in game.text
    assert game.result is True


def test_they_are_kept_for_review_even_if_they_are_not_gone_over(drive):
    game = drive(play_from(BLUNDERS), "", "no")
    assert game.text == LATER
    assert len(list(readable(game.activity.learner.store.games.mistakes()))) == 3


def test_nothing_is_offered_with_nobody_to_ask(drive):
    game = drive(play_from(TO_DISCARD, learner(is_present=False)), "1-4")
    assert f"1 could have been clearly better.\n{LATER}" in game.text and game.view is None


def test_a_hand_with_no_mistake_says_so(drive):
    record = TO_DISCARD.replace("2: 2-3", "2: 4-6") + "moves: [1 discard 3-6, 2 flip 1-4]\n"
    game = drive(play_from(record), "win")
    assert "1 decision had a choice, and none cost more than 1.5 points" in game.text


def test_a_hand_with_no_choice_says_so(drive):
    assert f"There was no decision with a choice to weigh.\n{LATER}" in drive(play_from(TO_WIN), "win").text


def test_the_offer_and_the_going_over_may_be_questioned_and_stopped(drive):
    game = drive(play_from(BLUNDERS), "")
    assert game.do("why") and game.view.label == "Go over them now? yes / no"
    game.do("yes", Signal.STOP)
    assert game.result is True and "was better" not in game.transcript

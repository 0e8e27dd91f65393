"""Playing a play-through, in lines and on the table's screen."""

import pytest

from engines.core.exercises.aids import Aids
from tests.activities.driving import Driver, learner, words_of
from tests.activities.play_throughs.stories import BLUFF, FIRST_WIN, FORGOTTEN_CHECK, MUST_EAT
from tests.activities.written import CHANGCHUN, own_hand, read, stored, write
from tests.helpers import Terminal
from tutor.activities.activity import Quit, Signal
from tutor.activities.courses.adapting import story_under_house
from tutor.activities.games.selection import Selection
from tutor.activities.games.table_view import Command, Stage, TableView
from tutor.activities.play_throughs.playing_through import PlayingThrough
from tutor.activities.questions.question import Reply
from tutor.content.checking import staged_to_play
from tutor.progress.memory import Grade


def playing(text, **more):
    person = learner(**{"is_present": False, **more})
    return Driver(PlayingThrough(person, staged_to_play(read(text)), "", "quiz"))


def at_the_table(text):
    run = playing(text, has_table_screen=True, is_present=True)
    return act(run, "")


def act(run, action):
    run.do(action)
    happened = list(run.happened)
    while isinstance(run.view, TableView) and run.view.stage is Stage.OTHERS_PLAY:
        run.do(Signal.GO_ON)
        happened += run.happened
    run.happened = happened
    return run


def test_the_story_is_told_up_to_each_stop_and_no_further():
    run = playing(FIRST_WIN)
    assert "One tile is in the way." in run.text and "discards" not in run.text
    assert "waits" in run.do("ready 1z") and "North" not in run.text
    assert "Li discards North" in run.do("5p") and "32" not in run.text
    assert "You win!" in run.do("win") and "3 of 3" in run.text
    assert run.result is Reply.RIGHT


def test_another_right_move_is_taken_and_the_story_goes_on_with_the_first():
    run = playing(FIRST_WIN)
    assert "goes on with" in run.do("ready 5p") and "You discard East" in run.text
    run.do("5p", "win")
    assert run.result is Reply.RIGHT


def test_an_illegal_move_gets_its_rule_and_is_asked_again_and_counts_once():
    run = playing(MUST_EAT)
    stop = run.view.subject
    assert "4 + 6 makes 10" in run.do("pass") and run.view.subject is stop
    run.do("pass", "eat", "discard 4-5")
    assert run.result is Reply.WRONG
    assert stored(run.activity.learner) == [("sichuan.must-eat", Grade.WRONG, "quiz")]


@pytest.mark.parametrize("slip", ["", "eat 6-6", "blah", "help", "table"])
def test_a_slip_of_the_finger_is_not_marked(slip):
    run = playing(MUST_EAT)
    run.do(slip, "eat", "discard 4-5")
    assert run.result is Reply.RIGHT
    assert stored(run.activity.learner) == [("sichuan.must-eat", Grade.RIGHT, "quiz")]


def test_a_hint_is_the_authors_first_and_counts_as_help():
    run = playing(MUST_EAT)
    assert "Count your spare cards." in run.do("hint")
    run.do("eat")
    assert stored(run.activity.learner) == [("sichuan.must-eat", Grade.HINTED, "quiz")]


def test_a_worse_move_is_weighed_against_the_storys_and_a_better_one_is_accepted():
    run = playing(MUST_EAT)
    run.do("eat")
    stop = run.view.subject
    assert "legal, but worse" in run.do("discard 5-5") and "would cost" in run.text and run.view.subject is stop
    run = playing(MUST_EAT.replace("discard 4-5", "discard 5-5"))
    assert "no worse" in run.do("eat", "discard 4-5")
    assert run.result is Reply.RIGHT


def test_ones_own_move_can_be_played_on_and_then_the_story_goes_on():
    run = playing(FIRST_WIN, is_present=True)
    stop = run.view.subject
    run.do("discard 2m", "yes")
    table = run.view.subject.table
    assert table.lines[0].move.cards == ("2m",) and len(table.lines) > 1
    assert "back in the guided hand" in run.do("quit") and run.view.subject is stop
    assert "You win!" in run.do("ready 1z", "5p", "win")
    assert run.activity.learner.store.games.hands() == []


def test_a_move_from_a_half_remembered_start_can_be_played_on():
    run = playing(MUST_EAT, is_present=True)
    run.do("eat", "discard 5-5", "yes")
    assert "dealt at random" in run.transcript and "discard" in run.transcript.partition("playing on")[2]


def test_in_bragging_a_pass_out_of_turn_lets_a_claim_stand():
    run = playing(BLUFF)
    assert "Right" in run.do("pass")
    run.do("challenge", "play Q Q Q as Q")
    assert run.result is Reply.RIGHT


def test_skip_shows_the_answer_and_skip_all_leaves():
    run = playing(FIRST_WIN)
    assert "The answer is" in run.do("skip") and run.view is not None
    run.do("skip all")
    assert run.result is Reply.SKIP and stored(run.activity.learner) == []


def test_a_foul_that_is_meant_is_shown_with_its_price():
    run = playing(FORGOTTEN_CHECK)
    assert "A foul" in run.do("pass") and "Payments" in run.text


def test_moves_before_it_opens_are_not_told():
    run = playing(BLUFF.replace("  - ask: 4 wait\n", "").replace("moves:", "opens-after: 2\nmoves:"))
    assert " lays " not in run.transcript and " passes" not in run.transcript


def test_on_the_table_a_move_is_pointed_at_and_a_question_has_no_reminder_of_its_answer():
    run = at_the_table(FIRST_WIN)
    assert run.view.coaching == "One tile is in the way." and run.view.cards[-1] == "1z"
    [ready] = [call for call in run.view.calls if call.verb == "ready"]
    act(run, Selection(cards=("1z",), call=ready))
    assert "waits" in run.view.coaching and run.view.aids == "some" and run.view.scene.notes == ()
    act(act(run, Selection("5p")), Selection("win"))
    assert run.view.stage is Stage.OVER and "You win!" in words_of(run.view.result)
    run.do(Selection())
    assert run.result is Reply.RIGHT


def test_on_the_table_a_wrong_answer_is_explained_before_the_cards_move_on():
    run = act(at_the_table(FIRST_WIN), Selection("ready 1z"))
    scene = run.view.scene
    act(run, Selection("4p"))
    assert "Not so" in run.text and run.view.scene.places == scene.places
    with pytest.raises(Quit):
        run.do(Command("quit"))


def test_it_takes_the_learners_house_rules_only_if_all_comes_out_the_same():
    def house_used(written):
        return story_under_house(read(FIRST_WIN), CHANGCHUN.read_house(written)).through.setup.house

    assert house_used("cap=128") == CHANGCHUN.read_house("cap=128")
    assert house_used("cap=8") == CHANGCHUN.default_house


def test_a_lesson_keeps_its_place_once_the_hand_is_played(tutor):
    write("club/story.yaml", MUST_EAT)
    steps = "[play: must-eat, {position: {hand: 2-4}, ask: points}]"
    write("club/lesson.yaml", f"lesson: eating\ngame: sichuan\nsteps: {steps}\n")
    assert "A lone 4" in tutor("learn", "club/lesson.yaml", typed="eat\nquit\n").out
    assert "A lone 4" in tutor("learn", "club/lesson.yaml", typed="eat\ndiscard 4-5\nquit\n").out
    out = tutor("learn", "club/lesson.yaml", typed="6\n").out
    assert "A lone 4" not in out and "Lesson finished" in out


def test_it_is_played_with_the_keys_on_a_small_terminal():
    write("story.yaml", FIRST_WIN)
    terminal = Terminal("quiz", "story.yaml", "--pace", "0", rows=24)
    terminal.sees("sit down")
    for keys, words in [("\r", "[ready]"), ("ready east\r", "waits?"), ("5p\r", "[pung]"), ("\x1b[B\r", "You win!")]:
        terminal.child.send(keys)
        terminal.sees(words)
    terminal.child.send("\r")
    terminal.sees("1 of 1 right")


def test_with_aids_down_the_others_call_and_ones_cards_can_be_sorted():
    run = playing(FIRST_WIN, aids=Aids.NONE)
    dealt = own_hand(run.happened)
    run.do("sort")
    assert own_hand(run.happened) == ["1m 2m 2m 2m 2m 3m 4p 5p 5p 6p 7s 8s 9s"] != dealt
    assert "北" in run.do("ready 1z", "5p") and "discards North" in run.do("log")


def test_a_question_on_payments_says_who_has_which_seat():
    run = playing(FIRST_WIN + "  - pose: pay\n")
    assert "1 you, 2 Li, 3 Wang, 4 Zhao" in run.do("ready 1z", "5p", "win")
    run.do("32 0 0 -32")
    assert run.result is Reply.RIGHT


def test_queens_are_played_and_do_not_quit():
    run = playing(BLUFF)
    run.do("wait", "challenge", "Q Q Q")
    assert run.result is Reply.RIGHT

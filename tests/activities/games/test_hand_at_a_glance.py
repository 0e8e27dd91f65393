"""A hand with the whole table in view."""

import pytest

from engines.core.exercises.aids import Aids
from engines.core.verdict import PASS, WIN
from engines.text.names import Viewpoint
from tests.activities.driving import StillClock, learner, words_of
from tests.activities.games.deals import (
    TO_CHECK,
    TO_DISCARD,
    TO_KONG,
    TO_LEAD,
    TO_WIN,
    findings_of,
    play_from,
    playing_at,
    troubles,
)
from tutor.activities.activity import Signal
from tutor.activities.games.hand_at_a_glance import Closing, HandAtAGlance
from tutor.activities.games.selection import Selection
from tutor.activities.games.table_view import Command, Stage
from tutor.activities.views.elements import Judged, Note

RESULT = (Note("The result."),)
ENTER = Selection()
TO_FOLLOW = TO_LEAD.replace("turn: 1", "turn: 3") + "moves: [3 play 4 as 3, 1 wait, 2 wait]\n"


def hand(record, has_replay=False, **options):
    playing = playing_at(record, **options)
    return HandAtAGlance(
        playing, "Welcome.", lambda: Closing(RESULT, findings_of(playing.table) if has_replay else None)
    )


def let_the_others_play(game):
    while game.view.stage is Stage.OTHERS_PLAY:
        game.do(Signal.GO_ON)


@pytest.fixture
def play(drive):
    """The others play on after each action."""

    def begin(record, *actions, **options):
        game = drive(hand(record, **options))
        let_the_others_play(game)
        for action in actions:
            game.do(action)
            let_the_others_play(game)
        return game

    return begin


def news(view):
    return [(item.told.key.rpartition(".")[2], item.is_fresh) for item in view.news]


def own_moves(game):
    playing = game.activity.playing
    return [playing.game.write_move(line.move) for line in playing.table.lines if line.seat == 1]


def test_the_table_is_seen_first_with_the_greeting(drive):
    game = drive(hand(TO_WIN, aids=Aids.SOME))
    view = game.view
    assert (view.stage, view.has_news, view.greeting, view.title) == (Stage.OTHERS_PLAY, False, "Welcome.", "Sichuan")
    assert (view.game.id, view.viewpoint, view.aids, view.totals) == ("sichuan", Viewpoint(1, 2), Aids.SOME, [0, 0])
    assert [group.cards for group in view.scene.hand] == [("1-3", "1-4", "2-4")]
    assert (view.is_timed, view.seconds_left(), view.has_hints) == (False, None, True)
    game.do(Signal.GO_ON)
    assert (game.view.stage, game.view.greeting) == (Stage.DECIDING, "")


def test_the_title_counts_the_hands_of_a_match(play):
    assert play(TO_WIN, hands=2).view.title == "Sichuan · hand 1 of 2"


def test_the_others_moves_appear_one_by_one_and_what_followed_the_learners_is_fresh(play):
    game = play(TO_FOLLOW)
    game.do(Selection(cards=("3",)))
    assert game.view.has_news is False and [is_fresh for _, is_fresh in news(game.view)] == [False, True]
    game.do(Signal.GO_ON)
    assert (game.view.stage, game.view.has_news) == (Stage.OTHERS_PLAY, True)


def test_before_the_learners_first_move_all_news_is_fresh(play):
    assert news(play(TO_WIN).view) == [("discards", True)]


def test_an_offered_card_is_not_the_learners_to_point_at_and_a_drawn_one_is(play):
    offered = play(TO_WIN).view
    assert sorted(offered.cards) == ["1-3", "1-4", "2-4"] and {WIN, PASS} <= set(offered.calls)
    drawn = play(TO_KONG).view.cards
    assert len(drawn) == 14 and drawn[-1] == "1m"


@pytest.mark.parametrize(
    ("record", "label"),
    [(TO_DISCARD, "your turn"), (TO_CHECK, "your turn"), (TO_WIN, "take it, or Enter to pass"),
     (TO_FOLLOW, "your turn, or Enter to pass")],
)  # fmt: skip
def test_the_prompt_says_what_enter_does(play, record, label):
    assert play(record).view.label == label


def test_enter_passes_where_that_is_a_call(play):
    assert own_moves(play(TO_FOLLOW, ENTER))[-1] == "pass"
    assert "a win comes before everything else" in play(TO_WIN, ENTER).text


def test_enter_lets_a_claim_stand_out_of_turn(play):
    game = play(TO_LEAD, Selection("as 3", ("9",)))
    assert game.view.label == "challenge, or Enter"
    game.do(ENTER)
    assert game.view.stage is Stage.OTHERS_PLAY and game.activity.playing.fouls == []


def test_enter_with_nothing_picked_is_no_discard(play):
    game = play(TO_DISCARD, ENTER)
    assert game.text.startswith("Pick a card") and own_moves(game) == []


@pytest.mark.parametrize("selection", [Selection(cards=("1-4",)), Selection("discard 1-4")])
def test_a_move_is_pointed_at_or_typed(play, selection):
    game = play(TO_DISCARD, selection)
    assert own_moves(game) == ["discard 1-4"]
    assert (game.view.stage, game.view.result, game.view.totals) == (Stage.OVER, RESULT, [-1, 1])


def test_a_foul_is_told_in_one_line_with_the_name_of_its_rule(play):
    game = play(TO_DISCARD, Selection(cards=("2-4",)))
    [told] = game.happened
    assert isinstance(told, Judged) and told.is_good is False
    assert told.text.startswith("That would be a foul. Try again. 2-4 is tied")
    assert told.text.endswith("broken. Rule: No breaking (不拆对 bù chāi duì).")
    assert game.view.stage is Stage.DECIDING


def test_hint_and_undo_wait_for_the_learners_decision(drive):
    game = drive(hand(TO_WIN))
    waiting = game.view
    assert game.do(Command("hint")) == game.do(Command("undo")) == ""
    assert game.do(Command("log")) == "Seat 2 discards 2-3." and game.view is waiting
    assert game.do(Signal.GO_ON, Command("hint")).startswith("Legal moves: win.")


def test_undo_gives_back_the_decision(play):
    game = play(TO_LEAD, Selection("as 3", ("9",)), Command("undo"))
    assert (game.view.label, game.view.cards) == ("your turn", ["3", "3", "9", "Q"])


@pytest.mark.parametrize(
    ("command", "start"),
    [(Command("help"), "← and →"), (Command("save"), "Type save and a file name"), (Command("log"), "Seat 2"),
     (Command("save", "mine.yaml"), "Saved to mine.yaml."), (Command("rules", "must-eat"), "Must eat"),
     (Command("table"), "")],
)  # fmt: skip
def test_a_command_leaves_the_decision_as_it_was(play, command, start):
    game = play(TO_WIN)
    deciding = game.view
    assert game.do(command).startswith(start) and game.view is deciding


def test_the_log_is_marked_as_such_and_help_has_the_games_moves(play):
    activity = play(TO_WIN).activity
    [log] = activity.submit(Command("log"))
    [keys] = activity.submit(Command("help"))
    assert (log.is_the_log, keys.is_the_log) == (True, False) and "`discard 4-5`" in words_of([keys])


def test_an_exam_shows_its_clock_and_has_no_hints(play):
    clock = StillClock()
    view = play(TO_WIN, who=learner(clock), is_exam=True, seconds_allowed=10).view
    clock.seconds += 4
    assert (view.is_timed, view.seconds_left(), view.has_hints) == (True, 6, False)
    assert view.commands == ("table", "log", "sort", "move", "help", "quit")


@pytest.mark.parametrize(("typed", "way_out"), [("", None), ("q", "quit"), ("a", "analyse")])
def test_the_result_says_how_the_learner_left(play, typed, way_out):
    game = play(TO_WIN, Selection(call=WIN), has_replay=True)
    assert game.view.label == "Enter to go on, or a for the replay"
    game.do(Selection(typed))
    assert game.result == way_out


@pytest.mark.parametrize("typed", ["a", "quit now", "hint", "win"])
def test_with_no_replay_only_enter_and_quit_leave_the_result(play, typed):
    game = play(TO_WIN, Selection(call=WIN), Selection(typed))
    assert game.view.label == "" and f'"{typed}"' in troubles(game.happened)[0]
    game.do(Selection("quit"))
    assert game.result == "quit"


@pytest.mark.parametrize("action", [Command("log"), Selection("log")])
def test_things_can_be_looked_up_after_the_hand(play, action):
    game = play(TO_WIN, Selection(call=WIN), action)
    assert "shows a winning hand" in game.text and game.view.stage is Stage.OVER


@pytest.mark.parametrize(
    ("typed", "start"), [("rules must-eat", "Must eat"), ("help", "← and →"), ("save mine.yaml", "Saved to mine.yaml.")]
)
def test_rules_help_and_saving_are_there_after_the_hand(play, typed, start):
    assert play(TO_WIN, Selection(call=WIN), Selection(typed)).text.startswith(start)


def test_a_q_is_the_queen_where_one_is_held(play):
    assert play(TO_LEAD).view.command_in("q") is None
    assert play(TO_WIN).view.command_in("q") == Command("quit")
    assert play(TO_WIN).view.command_in("r must eat") == Command("rules", "must eat")
    assert play(TO_WIN).view.command_in("win") is None


def test_the_learner_sees_their_own_cards_and_not_the_others(play):
    log = play(TO_FOLLOW, Selection(cards=("9",)), Command("log")).text
    assert log.startswith("Seat 3 lays 1 card, claiming rank 3.\nYou lay 9,")


def test_enter_on_the_learners_turn_passes_even_while_the_claim_may_be_challenged(play):
    game = play(TO_FOLLOW.replace(", 1 wait, 2 wait", ""))
    assert game.view.label == "your turn, or Enter to pass"


def test_with_no_aids_each_hand_of_a_match_has_an_order_of_its_own(drive):
    def order(hands_before):
        activity = hand(TO_LEAD.replace("3 3 9 Q", "A 2 3 9 10 J Q K"), aids=Aids.NONE, hands=2)
        activity.playing.match.earlier = [activity.playing.table] * hands_before
        return drive(activity).view.scene.hand

    assert order(0) == order(0) != order(1)


def test_with_no_aids_each_deal_has_an_order_of_its_own(drive):
    def order(seed):
        record = TO_LEAD.replace("3 3 9 Q", "A 2 3 9 10 J Q K")
        return drive(play_from(record, learner(aids=Aids.NONE), seed=seed, is_at_a_glance=True)).view.scene.hand

    assert order(1) != order(2)

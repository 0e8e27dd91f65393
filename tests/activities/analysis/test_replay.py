"""Stepping through a hand."""

import json
from functools import cache
from pathlib import Path

import pytest

from engines import GAME_NAMES
from engines.core.advice.strategy import Level
from engines.core.play.runner import Runner
from engines.core.play.scene import FACE_DOWN
from engines.core.play.state import Setup
from engines.core.verdict import UNKNOWN
from engines.text.catalogue import move_name, tell
from engines.text.voice import speaking
from tests.activities.driving import learner, words_of
from tests.activities.games.deals import TO_DISCARD, moves_in, moves_in_the_history, troubles, written
from tests.activities.written import SICHUAN
from tests.engines.core.referee.test_half_remembered import remembered
from tutor.activities.activity import Signal
from tutor.activities.analysis.analysis import Analysis, Wanted
from tutor.activities.analysis.replay_view import Do, Go, Page, ReplayView
from tutor.activities.games.selection import Selection
from tutor.activities.games.table_view import Command, Stage
from tutor.content.items.houses import Context
from tutor.content.items.records import record_data
from tutor.content.saving.writing import to_yaml
from tutor.progress.history import file_of

ENTER = Selection()
DEALT_IN = TO_DISCARD + "seat: 1\nmoves: [1 discard 1-4, 2 win]\n"
READY = """game: changchun
seat: 1
start:
  turn: 1
  dealer: 1
  seats: {1: 147m 258p 3579s 1224z, 2: {hand: 111m 456p 46s 789s 55z, ready: yes}}
moves: [1 discard 5s, 2 win]
"""
BLUFF = "game: bragging\nplayers: 3\nseat: 1\nstart: {turn: 3, seats: {1: 3 9, 3: 4 5 6}}\nmoves: [3 play 4 as 3]\n"


@pytest.fixture
def replay(drive):
    def begin(record, *actions):
        return drive(Analysis(learner(), Wanted(written(record), is_at_a_glance=True)), *actions)

    return begin


def fresh(view):
    with speaking(view.voice):
        return [tell(news.told, view.game) for news in view.news if news.is_fresh]


def let_the_others_play(run):
    while run.view.stage is Stage.OTHERS_PLAY:
        run.do(Signal.GO_ON)


def test_it_steps_from_the_start_to_the_end_and_back(replay):
    run = replay(DEALT_IN)
    seen = [run.view]
    for _ in range(3):
        run.do(Go.FORWARD)
        seen.append(run.view)
    assert [view.title for view in seen] == [f"Replay · Sichuan · step {number} of 4" for number in (1, 2, 3, 4)]
    assert [len(view.scene.cards_in_hand) for view in seen] == [4, 4, 3, 3]
    assert seen[0].remark == "1 decision had a choice, and 1 could have been clearly better."
    assert seen[1].chosen == ("1-4",) and fresh(seen[2]) == ["You discard 1-4."]
    assert (seen[3].remark, seen[3].totals) == ("The hand is over. Li wins.", [-1, 1])
    run.do(Go.FORWARD)
    assert run.view.notice == "This is the last step."
    run.do(Go.BACK, Go.BACK)
    assert (run.view.scene, run.view.remark, run.view.notice) == (seen[1].scene, seen[1].remark, "")


@cache
def badly_played():
    """A whole hand of Sichuan in which seat 1 always makes the worst move, and the moves that were mistakes."""
    strategy = SICHUAN.strategy()
    runner = Runner(SICHUAN.table(Setup(SICHUAN.default_house, 4, 4)), 1, Level.EASY, decoys=0)
    mistakes = []
    while runner.advance():
        ranked = strategy.rank(runner.view())
        if not strategy.is_good(ranked[-1], ranked):
            mistakes.append(move_name(ranked[-1].move, SICHUAN))
        runner.submit(ranked[-1].move)
    assert len(mistakes) > 1
    return to_yaml([record_data(runner.table, 1, Context(), level="easy")]), mistakes


def test_it_jumps_between_mistakes(replay):
    record, mistakes = badly_played()
    run = replay(record)
    for go, moves, notice in [
        (Go.NEXT_MISTAKE, mistakes, "There is no later mistake."),
        (Go.LAST_MISTAKE, mistakes[-2::-1], "There is no earlier mistake."),
    ]:
        for move in moves:
            run.do(go)
            assert run.view.remark.startswith(f"You chose to {move}. That was a mistake")
        run.do(go)
        assert run.view.notice == notice


def test_enter_alone_tours_the_mistakes_of_each_hand_and_leaves(replay):
    record, mistakes = badly_played()
    run = replay(f"{DEALT_IN}---\n{record}")
    labels = []
    while run.view:
        labels.append(run.view.label.removeprefix("Enter "))
        run.do(ENTER)
    later = [f"for mistake {number} of {len(mistakes)}" for number in range(1, len(mistakes) + 1)]
    assert labels == ["for mistake 1 of 1", "for the end", "for the next hand", *later, "for the end", "to leave"]


@pytest.mark.parametrize("leaving", [Do.LEAVE, Selection("退出"), Signal.STOP])
def test_leaving_ends_the_whole_analysis_and_keeps_the_mistakes(replay, leaving):
    run = replay(f"{DEALT_IN}---\n{DEALT_IN}", leaving)
    assert len(run.result) == 1 and len(run.activity.learner.store.games.mistakes()) == 1


def test_the_better_move_is_kept_back_until_the_options_are_asked_for(replay):
    run = replay(DEALT_IN, Go.NEXT_MISTAKE)
    assert "3-6" not in run.view.remark and (run.view.text, run.view.hands) == ((), [])
    assert run.view.remark.endswith("Press o for the better move.")
    run.do(Page.OPTIONS)
    [rows] = [element.sheet.rows for element in run.view.text if hasattr(element, "sheet")]
    assert [(row[0].cards, tell(row[1])) for row in rows] == [(("3-6",), "best"), (("1-4",), "yours")]
    run.do(Go.FORWARD)
    assert "no choice to weigh" in words_of(run.view.text)
    run.do(Page.OPTIONS)
    assert run.view.page is Page.TABLE


@pytest.mark.parametrize(
    ("tried", "said", "is_asked_again"),
    [
        (Selection(cards=("3-6",)), "You try discarding 3-6. Yes, that is as good as any.", False),
        (Selection("1-4"), "That would still cost about", False),
        (Selection("2-4"), "That would be a foul.", True),
        (Selection("pebbles"), '"pebbles"', True),
        (ENTER, "", False),
    ],
)
def test_another_move_may_be_tried(replay, tried, said, is_asked_again):
    view = replay(DEALT_IN, Go.NEXT_MISTAKE, Do.TRY, tried).view
    assert said in view.notice and view.is_trying == is_asked_again and "step 2 of" in view.title


def test_a_wrong_key_changes_nothing(replay):
    view = replay(DEALT_IN, Do.TRY, Do.ESCAPE, Selection("3-6")).view
    assert "is not a key here" in view.notice and "step 1 of" in view.title and not view.is_trying


@pytest.mark.parametrize(
    ("record", "cards", "behind"),
    [
        (DEALT_IN, [1], [("to pair", ("2-3",)), ("waits on", ("1-4", "2-3"))]),
        (READY, [13, 0, 0], [("waits on", ("5s",))]),
        (BLUFF, [0, 2], [("last laid, as a bluff", ("4",))]),
    ],
)
def test_the_others_hands_and_waits_are_shown_as_far_as_they_are_known(replay, record, cards, behind):
    hands = replay(record, Page.HANDS, Go.FORWARD).view.hands
    assert [len(hand.cards) for hand in hands] == cards
    assert [(tell(group.tag), group.cards) for hand in hands for group in hand.behind] == behind


def test_what_nobody_remembers_is_not_given_a_number(replay):
    for record, status in [(READY, ""), (DEALT_IN, ""), (BLUFF, "rank 3 · pile ?")]:
        scene = replay(record, Go.FORWARD).view.scene
        assert tell(scene.status) == status
    assert list(map(tell, scene.places[1].marks)) == ["hand not remembered"]


def test_playing_on_is_a_new_game_and_the_replay_comes_back(replay):
    run = replay(DEALT_IN, Go.NEXT_MISTAKE, Do.PLAY_ON)
    assert "dealt at random" in run.view.greeting
    let_the_others_play(run)
    run.do(Selection("3-6"), Command("quit"))
    assert run.view.notice.startswith("Kept as game 1 of your history.") and run.view.chosen == ("1-4",)
    assert moves_in_the_history()[0] == "1 discard 3-6" and Path("game.yaml").read_text() == DEALT_IN
    run.do(Do.LEAVE)
    dealt = replay(Path(file_of(1)).read_text(), Go.END).view
    assert "dealt at random" in tell(dealt.scene.notes[-1])


def test_a_hand_that_is_played_on_does_not_count_as_progress(replay):
    run = replay(DEALT_IN, Do.PLAY_ON)
    let_the_others_play(run)
    run.do(Selection("1-4"))
    let_the_others_play(run)
    run.do(ENTER)
    assert isinstance(run.view, ReplayView) and moves_in_the_history() == ["1 discard 1-4", "2 win"]
    assert run.activity.learner.store.games.hands() == []


def test_ctrl_c_while_playing_on_stops_everything_and_says_where_the_game_is(replay):
    run = replay(DEALT_IN, Do.PLAY_ON)
    let_the_others_play(run)
    assert "Kept as game 1" in run.do(Selection("3-6"), Signal.STOP) and run.view is None


def test_there_is_no_playing_on_from_the_end(replay):
    assert replay(DEALT_IN, Go.END, Do.PLAY_ON).view.notice == "The hand is over here. Step back to play on."


def test_playing_on_from_a_seeded_deal_meets_the_same_cards(replay):
    run = replay(badly_played()[0], Go.NEXT_DECISION, Go.NEXT_DECISION)
    step = run.view
    move = step.remark.removeprefix("You chose to ").partition(".")[0]
    run.do(Do.PLAY_ON)
    assert "dealt at random" not in run.view.greeting
    let_the_others_play(run)
    assert run.view.scene == step.scene
    run.do(Selection(move))
    let_the_others_play(run)
    # A table that is read from a record writes its forced moves out too.
    original = [move for move in moves_in("game.yaml") if not move.endswith(("pass", "keep"))]
    new = [move for move in moves_in_the_history() if not move.endswith(("pass", "keep"))]
    assert len(new) > 5 and new == original[: len(new)]
    run.do(Command("quit"))
    assert run.view.scene == step.scene


def test_a_replay_stops_at_a_foul(replay):
    run = replay(TO_DISCARD + "seat: 1\nmoves: [1 discard 3-6, 2 eat 2-3]\n", Go.END)
    assert "stops at this illegal move" in run.view.remark
    run.do(ENTER)
    assert len(troubles(run.happened)) == 1


def test_with_no_seat_the_view_is_that_of_whoever_decides(replay):
    record = "game: sichuan\nplayers: 2\nstart: {turn: 2, seats: {2: 1-3 2-4 1-4 3-6}}\nmoves: [2 discard 1-4]\n"
    view = replay(record, Go.FORWARD).view
    assert view.title.endswith("seat 2's cards") and view.remark.startswith("Seat 2 chose")


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_half_remembered_hand_shows_unknown_cards_face_down(replay, name, sample):
    face_down = 0
    for data in filter(None, (remembered(name, seed) for seed in range(sample(3, 200)))):
        run = replay(json.dumps(data | {"seat": 1, "moves": data["moves"][: sample(10, None)]}), Page.HANDS)
        while not run.view.notice:
            shown = repr((run.view.scene, run.view.hands))
            assert UNKNOWN not in shown, data
            face_down += f"'{FACE_DOWN}'" in shown
            run.do(Go.FORWARD)
    assert face_down


def test_a_discard_that_nobody_remembers_is_not_weighed(replay):
    view = replay(READY.replace("1 discard 5s, 2 win", '"1 discard ?"')).view
    assert view.remark == "There was no decision with a choice to weigh."


def test_a_try_that_turns_on_what_nobody_remembers_is_not_weighed(replay):
    record = READY.replace("1224z", "1234z").replace("dealer: 1", "dealer: 2")
    view = replay(record, Go.NEXT_DECISION, Do.TRY, Selection("whirlwind 123z")).view
    assert view.is_trying and "cannot be weighed" in view.notice

import re
from pathlib import Path

import pytest

from engines import GAME_NAMES, load_game
from engines.core.advice.strategy import Level
from engines.core.exercises.exam import exam_items
from engines.core.judging.judge import Kind
from engines.core.play.bots import bot, step
from engines.core.play.focus import begin, comes_up, focused
from engines.core.play.runner import Runner
from engines.core.play.state import Setup
from engines.core.play.table import has_choice
from engines.core.referee.report import referee
from tests.helpers import typed_answer
from tutor.activities.games.playing import Playing
from tutor.content.items.scenarios import Scenario
from tutor.progress.memory import Grade
from tutor.progress.store import Store
from tutor.terminal.prompt import Prompt


def test_the_deal_moves_on_and_the_score_runs(tutor):
    out = tutor("play", "changchun", "--watch", "--hands", 4, "--seed", 1, "--level", "easy", "--save", "m.yaml").out
    hands = tutor("check", "m.yaml", "--json").objects
    dealers = [int(line.split()[1]) for line in out.splitlines() if "is the dealer" in line]
    expected = [1]
    for hand in hands[:-1]:
        expected.append(expected[-1] if hand["winner"] in (None, expected[-1]) else expected[-1] % 4 + 1)
    totals = [f"seat {seat} {sum(hand['pay'][seat - 1] for hand in hands):+}" for seat in range(1, 5)]
    assert (
        dealers == expected
        and len(set(dealers)) > 1
        and f"After hand 4 of 4: {', '.join(totals)}.".replace("+0", "0") in out
    )


def test_a_resumed_match_goes_on_as_it_would_have(tutor):
    tutor("play", "sichuan", "--watch", "--hands", 3, "--seed", 1, "--level", "strong", "--save", "whole.yaml")
    first, second, _ = Path("whole.yaml").read_text().split("---\n")
    cut = (
        second[: second.index("moves:")]
        + "unfinished: yes\n"
        + "".join(second[second.index("moves:") :].splitlines(True)[:9])
    )
    Path("part.yaml").write_text(f"{first}---\n{cut}")
    assert "After hand 3 of 3" in tutor("play", "--resume", "part.yaml", "--watch", "--save", "part.yaml").out
    results = [[hand["pay"] for hand in tutor("check", file, "--json").objects] for file in ("part.yaml", "whole.yaml")]
    assert results[0] == results[1]


@pytest.mark.parametrize(("decoys", "most"), [({}, 0.2), ({"decoys": 0.0}, 0.0)])
def test_useless_cards_are_seldom_asked_about(decoys, most):
    game = load_game("sichuan")
    asked = []
    for seed in range(30):
        runner = Runner(game.table(Setup(game.default_house, 4, seed)), 1, Level.EASY, **decoys)
        while runner.advance():
            asked.append(not has_choice(runner.table, 1))
            runner.submit(runner.advice()[0])
    assert sum(asked) / len(asked) <= most and any(asked) == bool(most)


@pytest.mark.parametrize(
    "rule",
    [
        "sichuan.check",
        "sichuan.wild-set",
        "changchun.three-suits",
        "changchun.rob",
        "changchun.pay-for-all",
        "changchun.extend",
        "changchun.minimum",
    ],
)
def test_a_focused_deal_brings_its_rule_up_and_can_be_refereed(rule):
    game = load_game(rule.partition(".")[0])
    easy = bot(game, Level.EASY)
    for seed in range(2):
        setup = focused(game, Setup(game.default_house, 4, seed), rule, 2, Level.EASY)
        assert comes_up(game, setup, rule, 2, (easy, easy))
        table = begin(game, setup)
        while not table.finished:
            step(table)
        assert referee(game, setup, table.lines).pay == table.pay


def test_play_focuses_on_the_weakest_rule_unless_a_seed_is_given(tutor):
    Store(print).record("sichuan.sevens", Grade.WRONG, "drill", {})
    Store(print).record("sichuan.check", Grade.RIGHT, "drill", {})
    assert (
        "Finding a deal for: " + tutor("rules", "sichuan.sevens", "--json").objects[0]["name"]
        in tutor("play", "sichuan").out
    )
    assert "Finding" not in tutor("play", "sichuan", "--seed", 1).out + tutor("play", "sichuan", "--focus", "none").out
    assert "needs 7 players" in tutor("play", "sichuan", "--focus", "seventh-bonus").err
    small_hand = tutor("play", "sichuan", "--focus", "check", "--players", 5, "--seat", 5)
    assert small_hand.code == 2 and "small hand" in small_hand.err


def right_answers(game, seed):
    items = exam_items(game, game.default_house, seed)
    return [
        typed_answer(Scenario(game, position, ask, game.judge(position, ask)))
        if ask
        else game.write_move(game.legal_moves(position)[0])
        for position, ask in items
    ]


@pytest.fixture
def sit(tutor, monkeypatch):
    """Sits an exam: the answers first, then each move as `mover` types it."""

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
def test_a_faultless_exam_ends_with_ready_and_shows_no_aids(sit, name):
    game = load_game(name)
    out = sit(game, right_answers(game, 1), lambda runner: game.write_move(runner.advice()[0]))
    assert "You are ready for the table." in out and "12 of 12 questions right, and 0 fouls" in out
    before_the_first_result = re.split("winning hand|After hand", out)[0]
    assert not any(aid in before_the_first_result for aid in ("┏", "m┘", "┌1-", "Hint"))


@pytest.mark.parametrize("name", GAME_NAMES)
def test_few_of_an_exams_questions_are_yes_or_no(name):
    game = load_game(name)
    for seed in range(3):
        asks = [ask for _, ask in exam_items(game, game.default_house, seed)]
        assert len(asks) == 12 and sum(bool(ask) and game.kind_of(ask) is Kind.YES_NO for ask in asks) <= 2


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


def test_progress_shows_stages_and_calls_no_faultless_rule_weak(tutor):
    store = Store(print)
    for _ in range(6):
        store.record("sichuan.check", Grade.RIGHT, "drill", {})
    store.games.keep_hand("sichuan", won=True)
    store.games.keep_hand("sichuan", won=False)
    out = tutor("progress", "sichuan").out
    assert "familiar" in out and "%" not in out and "Weakest" not in out and "played 2 hands, and won 1" in out
    store.record("sichuan.sevens", Grade.WRONG, "drill", {})
    out = tutor("progress", "sichuan").out
    assert "due now" in out and "Weakest" in out

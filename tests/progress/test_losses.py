"""The loss per decision, from the store to `tutor progress`."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tutor.progress.database import MIGRATIONS
from tutor.progress.games import HandPlayed
from tutor.progress.store import FILE, Store


def keep(losses, game="changchun"):
    """Hands of ten decisions, the oldest first."""
    hands = [HandPlayed(f"{game}{at}", game, 1000.0 + at, False, 10, loss) for at, loss in enumerate(losses)]
    Store(print).games.merge([], reversed(hands))


def play(tutor, game="changchun"):
    return tutor("progress", game, "--json").objects[0]["play"]


def test_each_game_has_its_own_loss_in_its_own_unit(tutor):
    keep([1.0, 2.0])
    keep([30.0], "sichuan")
    out = tutor("progress").out
    assert "Loss per decision: 0.15 stakes, over 20 decisions in 2 hands.\n  After 8 more hands" in out
    assert "Loss per decision: 3.00 points of your chance to win, over 10 decisions in 1 hand." in out
    figures = {"hands": 2, "decisions": 20, "loss_per_decision": 0.15, "unit": "stakes"}
    assert play(tutor) == figures | {"earlier": None, "recent": None, "trend": None}
    assert play(tutor, "bragging") is None


@pytest.mark.parametrize(
    ("losses", "trend", "said"),
    [
        ([5, 6, 4, 5, 5, 1, 2, 1, 0, 1], "better", "last 5 hands are better: 0.10, against 0.50 before"),
        ([1] * 30 + [3] * 20, "worse", "last 20 hands are worse: 0.30, against 0.10 before"),
        ([9, 0, 0, 8, 3, 0, 9, 0, 1, 0], "unclear", "no clear change: 0.20, against 0.40 before"),
        ([0.1] * 12, "unclear", "no clear change: 0.01, against 0.01 before"),
    ],
)
def test_recent_hands_are_called_different_only_beyond_the_noise(tutor, losses, trend, said):
    keep(losses)
    assert said in tutor("progress", "changchun").out and play(tutor)["trend"] == trend


def test_a_store_of_version_3_keeps_its_hands_which_were_not_weighed(tutor, home):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE)) as connection, connection:
        for statement in sum(MIGRATIONS[:3], ()):
            connection.execute(statement)
        connection.execute("INSERT INTO hands VALUES ('old', 'changchun', 5.0, 1)")
        connection.execute("PRAGMA user_version = 3")
    assert play(tutor) is None
    keep([2.0])
    assert "played 2 hands, and won 1.\n  Loss per decision: 0.20 stakes, over 10 decisions in 1 hand." in (
        tutor("progress", "changchun").out
    )


def test_an_export_keeps_the_loss_and_adds_it_once(tutor):
    keep([1.0, 2.0])
    before = play(tutor)
    tutor("progress", "--export", "mine.json")
    tutor("progress", "--reset", "changchun", "--yes")
    assert play(tutor) is None
    for _ in range(2):
        assert tutor("progress", "--import", "mine.json").code == 0 and play(tutor) == before


@pytest.mark.parametrize("figures", [{"loss": -1}, {"loss": float("nan")}, {"loss": None}, {"decisions": "ten"}])
def test_an_export_with_impossible_figures_is_refused(tutor, figures):
    hand = HandPlayed("a", "changchun", 5.0, False, 10, 1.0)._asdict() | figures
    data = {"rules-tutor-progress": 2, "settings": {}, "lessons": [], "answers": [], "hands": [hand]}
    Path("bad.json").write_text(json.dumps(data))
    assert tutor("progress", "--import", "bad.json").code == 2 and play(tutor) is None


def test_damaged_figures_are_passed_over(tutor):
    keep(["much", float("inf"), 2.0])
    assert play(tutor)["loss_per_decision"] == 0.2

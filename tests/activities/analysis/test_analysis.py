from pathlib import Path

import pytest

from engines import GAME_NAMES

# Seat 1 is far from ready, holds the 7s that both ready players have let go by, and discards a live 3s.
DEALT_IN = """game: changchun
seat: 1
start:
  turn: 2
  wall: 50
  dealer: 2
  seats:
    1: {hand: 147m 258p 379s 1234z, ready: no}
    2: {hand: 13m 456p 55p 789s 222s 9p}
    3: {hand: 999m 234p 678p 12s 66s}
    4: {ready: no}
moves:
  - 2 ready 9p
  - 3 draw 9p
  - 3 ready 9p
  - 4 discard 7s
  - 1 draw 8m
  - 1 discard 3s
  - 3 win
"""


@pytest.fixture
def record():
    Path("game.yaml").write_text(DEALT_IN)
    return "game.yaml"


def test_a_live_tile_is_explained_in_the_games_terms_before_the_secrets(tutor, record):
    out = tutor("analyse", record, typed="discard 5m\ndiscard 7s\n").out
    order = ["chose to discard 3s", "would be a foul", "as good as any", "Both ready players have let 7s go by"]
    order += ["you would pay for all three", "You could not know", "They were waiting on 3s"]
    places = [out.index(words) for words in order]
    assert places == sorted(places)


def test_with_no_input_the_whole_analysis_is_printed(tutor, record):
    assert "Discarding 7s was better" in tutor("analyse", record).out


def test_json_names_the_line_and_the_loss(tutor, record):
    found = tutor("analyse", record, "--json").objects[-1]
    assert [found[key] for key in ("line", "seat", "move", "best", "unit")] == [
        18,
        1,
        "discard 3s",
        "discard 7s",
        "stakes",
    ]
    assert found["loss"] > 2 and "7s" in found["explanation"]


def test_a_mistake_comes_back_until_it_is_mended_and_travels_with_an_export(tutor, record, monkeypatch, tmp_path):
    tutor("analyse", record)
    tutor("analyse", record)
    tutor("progress", "--export", "mine.json")
    monkeypatch.setenv("TUTOR_HOME", str(tmp_path / "other"))
    tutor("progress", "--import", "mine.json")
    assert "1 of 1 right" in tutor("review", typed="7s\n").out
    assert "Nothing is due" in tutor("review").out


def test_mistakes_are_saved_as_scenarios_that_check(tutor, record):
    tutor("analyse", record, "--save", "mine.yaml")
    [saved] = tutor("check", "--strict", "--json", "mine.yaml").objects
    assert (saved["ok"], saved["ask"], saved["answer"]) == (True, "best", ["discard 7s"])


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_strong_bot_makes_no_mistake_and_the_easy_one_does(tutor, sample, game):
    found = {}
    for level in ("strong", "easy"):
        found[level] = []
        for seed in sample([1], [0, 1, 2]):
            tutor("play", game, "--watch", "--level", level, "--seed", seed, "--save", "game.yaml")
            found[level] += tutor("analyse", "game.yaml", "--json").objects
    assert found["strong"] and not any(move["mistake"] for move in found["strong"])
    assert any(move["mistake"] for move in found["easy"]) and all(move["loss"] >= 0 for move in found["easy"])


def test_bragging_tells_who_bluffed(tutor):
    start = (
        "game: bragging\nplayers: 3\nstart: {turn: 1, seats: {1: {hand: 3 9 K}, 2: {hand: 3 4 Q}, 3: {hand: 5 6}}}\n"
    )
    Path("game.yaml").write_text(start + "moves: [1 play 9 as 3, 2 play 3 Q as 3]\n")
    assert "Seat 1 bluffed in 1 of 1 play. Seat 2 bluffed in 0 of 1 play." in tutor("analyse", "game.yaml").out


def test_what_is_no_record_or_has_a_foul_is_said_to_be_so(tutor):
    Path("a.yaml").write_text("game: sichuan\nposition: {offered: 6}\nask: partners\n")
    Path("foul.yaml").write_text(DEALT_IN.replace("1 discard 3s", "1 discard 6m"))
    assert [tutor("analyse", *more).code for more in (["a.yaml"], ["none.yaml"], [], ["foul.yaml"])] == [2, 2, 2, 1]

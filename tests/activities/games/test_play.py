import re
from pathlib import Path

import pytest

from engines import all_games
from tests.content.items.test_records import CHANGCHUN, SICHUAN
from tests.helpers import Terminal

TABLES = [(game.id, players) for game in all_games() for players in game.players]
ADVICE = {"en": "Advice: (.+?)[.]", "zh": "建议：“(.+?)”"}
NO_FOULS = {"en": "without a foul", "zh": "没有犯规"}


def totals(screen):
    return [int(total) for total in re.findall(r"(?m)^  seat \d  .*?([+-]?\d+)$", screen)]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_watched_game_and_the_referee_agree(tutor, game, players):
    watched = tutor(
        "play", game, "--watch", "--level", "easy", "--players", players, "--seed", players, "--save", "game.yaml"
    )
    checked = tutor("check", "game.yaml", "--json")
    [result] = checked.objects
    assert (watched.code, checked.code, result["finished"], sum(result["pay"])) == (0, 0, True, 0)
    assert (f"Seat {result['winner']} wins." if result["winner"] else "The hand is drawn") in watched.out
    assert totals(watched.out) == (result["pay"] if any(result["pay"]) else [])


def play_by_the_advice(game, language, level, seed):
    """Returns the terminal, once the game has ended."""
    options = ["--seed", str(seed), "--level", level, "--save", f"{language}.yaml", "--lang", language, "--plain"]
    terminal = Terminal("play", game, *options, rows=60, columns=200)
    playing = terminal.wait()
    while playing:
        if re.search("(yes / no|是 / 否) ›$", terminal.text):
            playing = terminal.type("no")
            continue
        terminal.type("hint")
        terminal.type("hint")
        playing = terminal.type(re.findall(ADVICE[language], terminal.text)[-1])
    return terminal


@pytest.mark.parametrize(
    ("game", "quick_language", "short_seed"), [("bragging", "en", 3), ("sichuan", "zh", 3), ("changchun", "en", 2)]
)
def test_a_game_is_played_to_its_end_on_a_terminal(tutor, sample, game, quick_language, short_seed):
    for language in sample([quick_language], ["en", "zh"]):
        terminal = play_by_the_advice(game, language, sample("easy", "normal"), sample(short_seed, 5))
        assert terminal.child.exitstatus == 0 and NO_FOULS[language] in terminal.text
        assert tutor("check", f"{language}.yaml", "--json").objects[0]["finished"]


def test_ctrl_c_saves_and_play_goes_on_from_the_record(tutor):
    terminal = Terminal("play", "changchun", "--plain", "--seed", "4", "--save", "game.yaml")
    assert terminal.wait() and terminal.type("discard 9m") and not terminal.send("\x03")
    assert (
        "1 discard 9m" in Path("game.yaml").read_text()
        and not tutor("check", "game.yaml", "--json").objects[0]["finished"]
    )
    assert "Seat 1 discards 9m" in tutor("play", "--resume", "game.yaml").out
    tutor("play", "--resume", "game.yaml", "--watch", "--save", "game.yaml")
    assert tutor("check", "game.yaml", "--json").objects[0]["finished"]


@pytest.mark.parametrize("start", [SICHUAN % "4-6", CHANGCHUN % "1z"])
def test_play_goes_on_from_a_deal_whose_stock_is_not_all_known(tutor, start):
    Path("start.yaml").write_text(start)
    played = tutor("play", "--resume", "start.yaml", "--watch", "--save", "game.yaml")
    [result] = tutor("check", "game.yaml", "--json").objects
    assert result["ok"] and result["finished"]
    assert totals(played.out) == (result["pay"] if any(result["pay"]) else [])


def test_a_foul_is_explained_tried_again_reviewed_saved_and_remembered(tutor):
    ran = tutor("play", "sichuan", "--seed", 3, typed="pass\nnonsense\nconceal Heaven\nquit\nfouls.yaml\n")
    assert (
        ran.out.count("so the set is owed") == 2 and "You attempted 1 foul." in ran.out and 'calls "conceal"' in ran.out
    )
    assert tutor("check", "--strict", "fouls.yaml", "--json").objects[0]["rules"] == ["sichuan.set-duty"]
    assert "1 of 1" in tutor("review").out
    assert [row["id"] for row in tutor("progress", "--json").objects if row["due_now"]] == ["sichuan.set-duty"]


def test_a_move_that_could_mean_several_is_asked_about_and_is_no_foul(tutor):
    Path("start.yaml").write_text(SICHUAN % "4-6")
    out = tutor("play", "--resume", "start.yaml", typed="discard\ndiscard 8\ndiscard 7\ndiscard 1-6\n").out
    assert 'Say which cards go with "discard"' in out and "discard 1-6 or discard 2-5" in out
    assert "Seat 1 discards 1-6" in out and "foul" not in out


def test_undo_takes_back_the_last_move(tutor):
    out = tutor(
        "play", "changchun", "--seed", 4, "--save", "game.yaml", typed="undo\ndiscard 9m\nundo\ndiscard 1m\n"
    ).out
    record = Path("game.yaml").read_text()
    assert "no move to take back" in out and "1 discard 1m" in record and "1 discard 9m" not in record


def test_in_bragging_a_turn_may_be_taken_while_the_challenge_is_open(tutor):
    out = tutor(
        "play",
        "bragging",
        "--level",
        "easy",
        "--seed",
        2,
        typed="pass\nplay 9 as A\nrules wilds\ntable\nsave mid.yaml\n",
    ).out
    assert "You lay 9, claiming rank A" in out and "foul" not in out and "Wild cards" in out
    assert tutor("check", "mid.yaml").code == 0


def test_saving_never_replaces_a_file_that_is_no_saved_game(tutor):
    Path("notes.yaml").write_text("mine")
    assert tutor("play", "sichuan", "--watch", "--save", "notes.yaml").code == 2
    assert Path("notes.yaml").read_text() == "mine"

"""Every game is kept, after every move, and no saved game is written over."""

import os
import shutil
from pathlib import Path

import pytest

from engines import GAME_NAMES, load_game
from engines.core.advice.strategy import Level
from engines.core.play.match import Match
from engines.core.play.runner import Runner
from engines.core.play.state import Setup
from tests.activities.driving import learner
from tests.helpers import ROOT, Terminal
from tutor.activities.games.playing import Playing
from tutor.activities.games.resuming import read_match, table_of
from tutor.content.saving import seals
from tutor.progress.history import file_of

PLAY = ["play", "changchun", "--seed", 4, "--level", "easy", "--no-decoys"]
FILE = Path("m.yaml")
RELEASED = ROOT / "tests" / "fixtures" / "format-2"


def own_moves(file):
    return [line.strip(" -") for line in Path(file).read_text().splitlines() if line.startswith("  - 1 discard")]


def listed(tutor):
    return [(game["number"], game["game"], game["unfinished"]) for game in tutor("history", "--json").objects]


def test_a_game_with_no_file_outlasts_its_terminal(tutor):
    terminal = Terminal(*map(str, PLAY), "--plain", "--hands", "4")
    assert terminal.wait() and terminal.type("9m")
    terminal.child.kill(9)
    out = tutor("play", "--resume", typed="1m\n").out
    assert "Seat 1 discards 9m" in out and "tutor play --resume 1" in out
    assert own_moves(file_of(1)) == ["1 discard 9m", "1 discard 1m"] and listed(tutor) == [(1, "changchun", True)]
    assert "at hand 1 of 4" in tutor("history").out


@pytest.mark.parametrize("name", GAME_NAMES)
def test_after_each_move_the_history_gives_back_the_same_decision(name):
    game = load_game(name)
    runner = Runner(game.table(Setup(game.default_house, 4, 2)), 1, Level.EASY, decoys=0)
    playing = Playing(learner(), game, Match(1, runner))
    for _ in range(12):
        if not runner.advance():
            break
        move = runner.advice()[0]
        playing.attempt(move)
        # A record has no line for letting a claim go by: what follows shows it.
        if move.verb == "wait":
            runner.advance()
            playing.keeper.save()
        resumed = Runner(table_of(read_match(file_of(1), game)[0]), 1, Level.EASY, decoys=0)
        assert resumed.advance() == runner.advance()
        assert runner.table.finished or resumed.view() == runner.view()


def test_a_game_that_is_merely_opened_or_watched_hides_no_other(tutor):
    tutor(*PLAY, typed="9m\n")
    assert "Kept" not in tutor("play", "sichuan", "--seed", 1).out
    tutor("play", "sichuan", "--seed", 1, "--watch")
    assert listed(tutor) == [(1, "changchun", True)] and "Seat 1 discards 9m" in tutor("play", "--resume").out
    assert tutor("play", "sichuan", "--resume").code == tutor("play", "--resume", 2).code == 2


def test_a_terminal_is_asked_which_game(tutor):
    tutor(*PLAY, typed="9m\n")
    tutor(*PLAY, typed="1m\n")
    terminal = Terminal("play", "--resume", "--plain")
    assert terminal.wait() and "Enter for 2" in terminal.text
    assert terminal.type("7") and "one of the numbers" in terminal.text
    assert terminal.type("1") and "Seat 1 discards 9m" in terminal.text
    assert tutor("analyse", "--json").objects[0]["move"] == "discard 1m"
    assert tutor("analyse", 1, "--json").objects[0]["move"] == "discard 9m"


def test_an_unfinished_match_is_not_saved_over(tutor):
    tutor(*PLAY, "--save", FILE, typed="9m\n")
    before = FILE.read_text()
    again = tutor(*PLAY, "--save", FILE)
    from_the_table = tutor(*PLAY, typed=f"save {FILE}\n")
    assert again.code == 2 and FILE.read_text() == before
    assert "tutor play --resume m.yaml" in again.err and "not finished" in from_the_table.err


def test_a_finished_match_may_be_replaced_and_so_may_a_deal_that_was_only_looked_at(tutor):
    tutor("play", "sichuan", "--seed", 1, "--watch", "--hands", 2, "--save", FILE)
    assert [tutor(*PLAY, "--save", FILE).code for _ in range(2)] == [0, 0] and "changchun" in FILE.read_text()


def test_a_match_between_two_hands_is_unfinished_too(tutor):
    tutor("play", "sichuan", "--seed", 1, "--watch", "--hands", 2, "--save", FILE)
    first_hand = FILE.read_text().partition("\n")[2].partition("---")[0]
    FILE.write_bytes(seals.GAME.sealed(first_hand))
    assert "not finished" in tutor(*PLAY, "--save", FILE).err


def test_a_resumed_file_gets_the_moves_and_the_history_has_the_game_once(tutor):
    tutor(*PLAY, "--save", FILE, typed="9m\n")
    tutor("play", "--resume", FILE, typed="1m\n")
    tutor("play", "--resume", FILE, "--watch")
    assert own_moves(FILE) == own_moves(file_of(1)) == ["1 discard 9m", "1 discard 1m"] and len(listed(tutor)) == 1


def test_a_resumed_file_with_a_comment_is_left_and_the_moves_are_in_the_history(tutor):
    tutor(*PLAY, "--save", FILE, typed="9m\n")
    edited = FILE.read_text() + "# ask Nan\n"
    FILE.write_text(edited)
    out = tutor("play", "--resume", FILE, typed="1m\n").out
    assert FILE.read_text() == edited and len(own_moves(file_of(2))) == 2
    assert "left as it is" in out and "--resume 2" in out
    tutor("play", "--resume", FILE, "--save", FILE, typed="1m\n")
    assert Path("m.yaml.orig").read_text() == edited and len(own_moves(FILE)) == 2


def test_a_file_edited_during_play_is_left_and_is_not_said_to_be_saved():
    terminal = Terminal(*map(str, PLAY), "--plain", "--save", "m.yaml")
    assert terminal.wait()
    FILE.write_text("mine now")
    assert terminal.type("9m") and not terminal.type("quit")
    assert FILE.read_text() == "mine now" and own_moves(file_of(1)) == ["1 discard 9m"]
    assert terminal.child.exitstatus == 2 and "Saved" not in terminal.text and "--resume 1" in terminal.text


def test_two_tutors_that_go_on_with_one_game_keep_both(tutor):
    tutor(*PLAY, typed="9m\n")
    terminal = Terminal("play", "--resume", "--plain", "--no-decoys")
    assert terminal.wait()
    tutor("play", "--resume", "--no-decoys", typed="1m\n")
    assert terminal.type("9s")
    assert [own_moves(file_of(number))[1] for number in (1, 2)] == ["1 discard 1m", "1 discard 9s"]


def test_a_game_that_can_be_saved_nowhere_says_so(tutor, home):
    home.mkdir()
    (home / "games").write_text("in the way")
    ran = tutor(*PLAY, typed="9m\n")
    assert "could not be saved anywhere" in ran.out and "not saved" in ran.err


def test_the_released_last_game_and_match_go_on(tutor, home):
    shutil.copytree(RELEASED / "home", home)
    assert [game["number"] for game in tutor("history", "--json").objects] == [0]
    shutil.copy(RELEASED / "matches" / "unfinished.yaml", FILE)
    before = tutor("check", FILE, "--json").objects
    assert tutor("play", "--resume", FILE, "--save", FILE).code == 0 and os.listdir() == ["m.yaml"]
    assert [hand["events"] for hand in tutor("check", FILE, "--json").objects] == [hand["events"] for hand in before]

"""Whatever is typed, and however the tutor is stopped, nothing crashes and nothing is lost."""

import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from engines import GAME_NAMES, load_game
from engines.core.play.state import Setup
from tests.shortcuts import share_exams, store_without_syncing

COMMANDS = ["", "", "", "skip", "back", "back", "hint", "?", "undo", "help", "table", "rules", "rules 吃", "save"]
ANSWERS = ["yes", "no", "none", "0", "1", "2", "3", "-1", "1 2 3 4", "不知道", "是", "a, b", "seat 9", "10 -2 -4 -4"]
RUBBISH = [
    "\x00",
    "\x1b[2J",
    "[bold]",
    "{x}",
    "save \x00",
    "save /",
    "x2",
    "三个",
    "(",
    "[[",
    "²",
    "٣",
    "9" * 50,
    "🀄",
    "'",
]
CARDS = {
    "bragging": ["A", "3", "7", "K", "7 7", "Q as 3", "5 as 5", "joker", "as"],
    "sichuan": ["1-3", "2-4", "5-5", "6", "7", "wild", "4-6", "天", "1-6", "2-5"],
    "changchun": ["1m", "5p", "9s", "东", "7z", "234m", "123z", "3p", "2s", "[222m]"],
}
INTERACTIVE = [
    [], ["learn", "GAME"], ["quiz", "GAME", "--shuffle", "--seed", "1"], ["drill", "GAME", "--seed", "1"],
    ["review"], ["play", "GAME", "--seed", "1"], ["play", "GAME", "--seed", "2", "--seat", "2", "--lang", "zh"],
    ["new", "GAME"], ["table", "find", "GAME"], ["progress", "--reset", "GAME"],
    ["exam", "GAME", "--seed", "1"], ["score", "--game", "GAME", "--players", "A,B,C,Q"], ["analyse"],
]  # fmt: skip


def random_lines(game, rng, count):
    verbs = load_game(game).verbs

    def move():
        return " ".join([rng.choice(verbs), *rng.sample(CARDS[game], rng.randrange(2))])

    kinds = [move, move, *(lambda pool=pool: rng.choice(pool) for pool in (COMMANDS, ANSWERS, RUBBISH, CARDS[game]))]
    return "".join(rng.choice(kinds)() + "\n" for _ in range(count))


@pytest.mark.parametrize("command", INTERACTIVE, ids=" ".join)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_random_typing_never_ends_a_command_with_an_error(tutor, monkeypatch, sample, game, command):
    share_exams(monkeypatch)
    store_without_syncing(monkeypatch)
    tutor("drill", game, "--seed", 1, typed="yes\n1\nnone\n" * 2)
    if "analyse" in command:
        tutor("play", game, "--watch", "--level", "easy", "--seed", 1, "--save", "game.yaml")
        command = [*command, "game.yaml", "--seat", "1"]
    for seed in range(sample(1, 15)):
        typed = random_lines(game, random.Random(seed), sample(120, 500) if "play" in command else 100)
        ran = tutor(*(part.replace("GAME", game) for part in command), typed=typed)
        assert ran.code in (0, 1) and "\x1b" not in ran.text, (seed, ran.err)


def test_going_back_after_a_skip(tutor):
    ran = tutor("drill", "sichuan", "--seed", 1, typed="skip\nskip\nback\nback\n")
    assert ran.code == 0 and ran.out.count("1 of 10") == 2


def test_the_next_player_may_challenge_after_first_letting_it_go(tutor):
    ran = tutor("play", "bragging", "--seed", 1, "--players", 3, "--seat", 2, "--save", "g.yaml", typed="\nchallenge\n")
    assert (ran.code, ran.err) == (0, "") and "2 challenge" in Path("g.yaml").read_text()
    assert tutor("check", "g.yaml").code == 0


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGKILL"])
def test_a_game_is_saved_however_it_is_stopped(name):
    command = [sys.executable, "-m", "tutor", "play", "changchun", "--seed", "1", "--save", "g.yaml", "--ascii"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # Under nohup the child would inherit an ignored SIGHUP, and never stop.
    with subprocess.Popen(command, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL), **pipes) as child:
        shown = b""
        child.stdin.write(f"{first_discard()}\n".encode())
        child.stdin.flush()
        while shown.count(b" > ") < 2:
            more = child.stdout.read1()
            assert more, child.stderr.read()
            shown += more
        child.send_signal(getattr(signal, name))
        assert child.stderr.read() == b""
    assert f"1 discard {first_discard()}" in Path("g.yaml").read_text() and os.listdir() == ["g.yaml"]


def first_discard():
    game = load_game("changchun")
    return game.table(Setup(game.default_house, 4, 1)).position(1).tile


@pytest.mark.parametrize("seed", range(4))
def test_a_finished_game_stays_finished(tutor, seed):
    tutor("play", "bragging", "--seed", seed, "--watch", "--level", "easy", "--save", "g.yaml")
    winner = tutor("check", "g.yaml", "--json").objects[0]["winner"]
    ran = tutor("play", "--resume", "g.yaml", "--seat", winner % 4 + 1)
    assert f"Seat {winner} wins." in ran.out and "›" not in ran.out


@pytest.mark.parametrize(("typed", "file"), [("~/g.yaml", "g.yaml"), ('"my game.yaml"', "my game.yaml")])
def test_a_name_at_the_prompt_is_read_as_a_shell_would(tutor, monkeypatch, typed, file):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, os.getcwd())
    ran = tutor("play", "sichuan", "--seed", 1, typed=f"save a\x00b\nsave {typed}\n")
    assert os.listdir() == [file] and "control character" in ran.err


def test_a_failed_write_leaves_nothing(tutor, monkeypatch):
    def full(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "replace", full)
    ran = tutor("check", "sichuan", "4 6", "--ask", "spare", "--save", "a.yaml")
    assert ran.code == 2 and "No space" in ran.err and os.listdir() == []


def test_a_sheet_is_not_written_under_another_formats_name(tutor):
    ran = tutor("rules", "sichuan", "--sheet", "x.PDF")
    assert ran.code == 2 and ".html" in ran.err and os.listdir() == []

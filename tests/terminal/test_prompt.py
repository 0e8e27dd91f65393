"""Pasting, suspending and piping at the line prompt."""

import io
import shlex
import shutil
import sys

import pytest

from tests.helpers import COMMAND, Terminal, paste
from tutor.terminal.prompt import Prompt
from tutor.terminal.screen import Screen

SCORE = ["score", "--game", "bragging", "--players", "Ann,Bo,Cy"]


def prompts(terminal):
    return [line.partition("›")[2].strip() for line in terminal.text.splitlines() if "›" in line]


def test_one_pasted_line_waits_for_enter_and_several_are_an_answer_each():
    terminal = Terminal(*SCORE)
    terminal.wait()
    terminal.child.send(paste("Ann\r\n") + " wins")
    terminal.sees("› Ann wins")
    terminal.type("")
    terminal.send(paste("Bo wins\r\nCy wins\r\n"))
    assert prompts(terminal) == ["Ann wins", "Bo wins", "Cy wins", ""] and "hand 4" in terminal.text.lower()
    terminal.send(paste("Cy wins\n\x1b[2J\x03\nBo"))
    assert prompts(terminal)[3:] == ["Cy wins", r"\x1b[2J\x03", "Bo"]
    terminal.type(" wins")
    assert prompts(terminal)[5:] == ["Bo wins", ""] and "hand 6" in terminal.text.lower()


def piped(monkeypatch, data):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    return Prompt(Screen())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030"])
def test_short_piped_lines_are_read_in_their_encoding(monkeypatch, encoding):
    lines = ["是", "碰", "", "老王 自摸 3番", "1-3 4-5"]
    prompt = piped(monkeypatch, "\r\n".join(lines).encode(encoding))
    assert [prompt.read("answer") for _ in lines] == lines


def test_a_line_that_is_not_text_is_asked_again(monkeypatch, capsys):
    assert piped(monkeypatch, b"\x81\x8d\xff\nno\n").read("sure?") == "no"
    assert "not taken as an answer" in capsys.readouterr().out


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
@pytest.mark.parametrize("arguments", [SCORE, ["play", "changchun", "--seed", "4", "--pace", "0"]])
def test_ctrl_z_gives_the_terminal_back_and_fg_redraws(arguments):
    shell = Terminal("--norc", "-i", command=["bash"], rows=24, HISTFILE="")
    shell.child.send(shlex.join([*COMMAND, *arguments]) + "\r")
    shell.sees("›")
    shell.child.send("half")
    shell.sees("› half")
    shell.child.send("\x1a")
    shell.sees("Stopped")
    for mode in ("1000", "1003", "1006", "1049"):
        assert shell.raw.rfind(f"\x1b[?{mode}l") >= shell.raw.rfind(f"\x1b[?{mode}h")
    shell.screen.reset()
    shell.child.send("fg\r")
    shell.sees("› half")
    if "play" in arguments:
        assert "[discard]" in shell.text and shell.raw.rfind("\x1b[?1000h") > shell.raw.rfind("\x1b[?1000l")
    shell.child.close()

import pytest
from rich.cells import cell_len

from engines import GAME_NAMES, all_games
from tests.helpers import Terminal, rules_course, run_apart
from tests.shortcuts import share_exams, store_without_syncing

SCREENS = [
    [], ["--help"], ["check", "--help"], ["lessons"], ["progress", "changchun"], ["rules"], ["settings"],
    *(["table", "find", game] for game in GAME_NAMES),
    ["table"], ["table", "show", "cheat"], ["rules", "bragging", "--table", "cheat"],
    *(["rules", game] for game in GAME_NAMES),
    *(["play", game, "--seed", "1"] for game in GAME_NAMES),
    *(["drill", game, "--seed", "1", "--count", "25"] for game in GAME_NAMES),
    ["exam", "sichuan", "--seed", "1"], ["score", "--game", "changchun", "--players", "Ann,Bo,Cy,Di"],
    *(["learn", f"{game}-1"] for game in GAME_NAMES),
    ["check", "changchun", "234m 456p 678s 345m 55p"], ["check", "changchun", "1112345678999m 5m"],
    ["check", "changchun", "5p kong 4444m concealed 1111s whirlwind 11223344z pung 222p", "--tile", "5p"],
]  # fmt: skip
TYPED = "hint\nhint\ntable\nno\n1\nnone\n1 1 1 1\npass\n"


@pytest.fixture(autouse=True)
def shortcuts(monkeypatch):
    share_exams(monkeypatch)
    store_without_syncing(monkeypatch)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("columns", [40, 80, 120])
def test_no_screen_is_wider_than_the_terminal(tutor, monkeypatch, sample, language, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    for arguments in SCREENS:
        ran = tutor(*arguments, "--lang", language, typed=TYPED * sample(3 if columns == 40 else 1, 12))
        assert ran.out and not ran.err and "\x1b" not in ran.out
        assert [line for line in ran.out.splitlines() if cell_len(line) > columns] == [], arguments


def test_ascii_output_is_ascii(tutor, sample):
    lessons = [["learn", lesson.id] for game in GAME_NAMES for lesson in rules_course(game)]
    tips = [
        ["drill", game.id, "--count", sample(1, 3), "--seed", "1", "--rule", game.tips[0].id] for game in all_games()
    ]
    for arguments in SCREENS + lessons + tips:
        rounds = sample(1, 3) if "learn" in arguments else sample(3, 12)
        ran = tutor(*arguments, "--ascii", typed=TYPED * rounds + "skip\n" * 20)
        assert ran.out and not ran.err, arguments
        assert [line for line in ran.out.splitlines() if not line.isascii()] == [], arguments


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_plain_lines_are_chosen_when_the_cards_cannot_be_drawn(encoding):
    ran = run_apart("check", "changchun", "123m 456p 789s 222m 55p", PYTHONIOENCODING=encoding, LC_ALL="zh_CN.UTF-8")
    assert ran.returncode == 0 and b"pung: 2m 2m 2m" in ran.stdout and ran.stdout.isascii()


def test_colour_is_used_on_a_terminal_unless_no_color_is_set():
    for variables, coloured in (({}, True), ({"NO_COLOR": "1"}, False)):
        terminal = Terminal("check", "sichuan", "1-3 4-5 5-5", **variables)
        terminal.wait()
        colours = {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()}
        assert colours == ({"default", "red"} if coloured else {"default"})

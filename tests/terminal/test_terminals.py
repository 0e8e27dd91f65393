import re
import subprocess
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

from engines import GAME_NAMES, all_games
from tests.helpers import COMMAND, ROOT, Terminal, environment, rules_course
from tutor.cli.main import COMMANDS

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
TYPED = "hint\nhint\ntable\nno\n1\nnone\n1 1 1 1\npass\n" * 12


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("columns", [40, 80, 120])
def test_no_screen_is_wider_than_the_terminal(tutor, monkeypatch, language, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    for arguments in SCREENS:
        ran = tutor(*arguments, "--lang", language, typed=TYPED)
        assert ran.out and not ran.err and "\x1b" not in ran.out
        assert [line for line in ran.out.splitlines() if cell_len(line) > columns] == [], arguments


def test_ascii_output_is_ascii(tutor):
    lessons = [["learn", lesson.id] for game in GAME_NAMES for lesson in rules_course(game)]
    tips = [["drill", game.id, "--count", "3", "--seed", "1", "--rule", game.tips[0].id] for game in all_games()]
    for arguments in SCREENS + lessons + tips:
        ran = tutor(
            *arguments, "--ascii", typed=TYPED[: len(TYPED) // (4 if "learn" in arguments else 1)] + "skip\n" * 20
        )
        assert ran.out and not ran.err, arguments
        assert [line for line in ran.out.splitlines() if not line.isascii()] == [], arguments


def run(*arguments, **variables):
    return subprocess.run(
        [*COMMAND, *arguments], capture_output=True, stdin=subprocess.DEVNULL, env=environment(**variables)
    )


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_plain_lines_are_chosen_when_the_cards_cannot_be_drawn(encoding):
    ran = run("check", "changchun", "123m 456p 789s 222m 55p", PYTHONIOENCODING=encoding, LC_ALL="zh_CN.UTF-8")
    assert ran.returncode == 0 and b"pung: 2m 2m 2m" in ran.stdout and ran.stdout.isascii()


def test_the_language_follows_the_option_then_the_setting_then_the_locale(tutor, monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert "用法" in tutor("--help").out and "没有" in tutor("check", "missing.yaml").err
    tutor("settings", "--lang", "en")
    assert "Usage" in tutor("--help").out and "用法" in tutor("--lang", "zh", "play", "--help").out


def test_colour_is_used_on_a_terminal_unless_no_color_is_set():
    for variables, coloured in (({}, True), ({"NO_COLOR": "1"}, False)):
        terminal = Terminal("check", "sichuan", "1-3 4-5 5-5", **variables)
        terminal.wait()
        colours = {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()}
        assert colours == ({"default", "red"} if coloured else {"default"})


@pytest.mark.parametrize(
    "arguments", [["rules", "changchun"], ["check", "--json", str(ROOT / "scenarios")], ["--help"]]
)
def test_a_closed_pipe_is_no_error(arguments):
    with subprocess.Popen(
        [*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment()
    ) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    "command",
    [
        *COMMANDS,
        "pack add",
        "pack list",
        "pack remove",
        "table list",
        "table show",
        "table use",
        "table remove",
        "table find",
    ],
)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_help_has_an_example(tutor, command, language):
    ran = tutor(*command.split(), "--help", "--lang", language)
    assert ran.code == 0 and f"tutor {command}" in ran.out.rpartition("\n\n")[2]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["lern"], 'Did you mean "tutor learn"'),
        (["川牌"], 'Did you mean "tutor learn sichuan"'),
        (["learn", "sichuan-eatnig"], 'Did you mean "sichuan-eating"'),
        (["drill"], "GAME is missing"),
        (["drill", "sichuan", "--count", "many"], '--count: "many" is not a whole number'),
        (["drill", "sichuan", "--rule", "must-eet"], 'Did you mean "must-eat"'),
        (["drill", "sichuan", "--seed"], "--seed needs a value"),
        (["play", "changchun", "--players", "3"], "exactly 4 players"),
        (["play", "sichuan", "--seat", "5"], "no seat 5"),
        (["rules", "zebra"], "No game or rule matches"),
        (["lessons", "sichuan", "extra"], '"extra" is more'),
        (["--lang", "fr"], 'no language "fr"'),
    ],
)
def test_a_slip_on_the_command_line_says_what_and_where(tutor, arguments, said):
    ran = tutor(*arguments)
    assert ran.code == 2 and said in ran.err


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("tutor pl", "play"),
        ("tutor play si", "sichuan"),
        ("tutor learn sichuan-ea", "sichuan-eating"),
        ("tutor drill sichuan --rule sichuan.mu", "sichuan.must-eat"),
        ("tutor rules changchun.lo", "changchun.locked"),
        ("tutor check sichuan 4 --off", "--offered"),
    ],
)
def test_shell_completion(words, offered):
    ran = run(_TUTOR_COMPLETE="bash_complete", COMP_WORDS=words, COMP_CWORD=str(words.count(" ")))
    assert ran.stdout.decode().split() == [f"plain,{offered}"]


def test_rules_are_found_by_id_word_or_chinese_name(tutor):
    for word in ("changchun.treasure-match", "treasure match", "对宝"):
        assert tutor("rules", word, "--json").objects[0]["id"] == "changchun.treasure-match"
    assert len(tutor("rules", "--json").objects) == sum(len(game.rules) for game in all_games())


def test_the_sheet_is_self_contained_and_follows_house_rules_and_language(tutor):
    for game in GAME_NAMES:
        assert tutor("rules", game, "--sheet", "sheet.html").code == 0
        assert not re.search(r"src=|href=|url\(|<script", Path("sheet.html").read_text("utf-8"))
    tutor("rules", "changchun", "--sheet", "sheet.html", "--house", "kong-pay=1 2 2 4", "--lang", "zh")
    page = Path("sheet.html").read_text("utf-8")
    assert 'lang="zh"' in page and "<td>大暗杠</td><td>4</td>" in page and "对宝" in page


def test_a_json_check_of_one_hand_imports_no_heavy_library():
    program = "import sys, tutor.cli.main as m; m.main(['check', 'sichuan', '4 6', '--json']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], env=environment(), text=True).split()
    assert "engines.sichuan" in loaded and not {"rich", "yaml", "prompt_toolkit", "sqlite3", "engines.changchun"} & set(
        loaded
    )


def test_nothing_imports_a_unix_only_module():
    source = "".join(file.read_text("utf-8") for top in ("tutor", "engines") for file in (ROOT / top).rglob("*.py"))
    assert not re.findall(r"(?:import|from) (?:fcntl|termios|tty|pty|pwd|grp|resource|curses|readline)\b", source)

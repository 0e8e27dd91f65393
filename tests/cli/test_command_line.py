"""Help, slips, completion and what starting the command loads."""

import subprocess
import sys

import pytest

from engines import all_games
from tests.helpers import COMMAND, ROOT, environment, run_apart
from tutor.cli.main import COMMANDS


def test_the_language_follows_the_option_then_the_setting_then_the_locale(tutor, monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert "用法" in tutor("--help").out and "没有" in tutor("check", "missing.yaml").err
    tutor("settings", "--lang", "en")
    assert "Usage" in tutor("--help").out and "用法" in tutor("--lang", "zh", "play", "--help").out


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
def test_shell_completion(tutor, monkeypatch, words, offered):
    monkeypatch.setenv("_TUTOR_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", words)
    monkeypatch.setenv("COMP_CWORD", str(words.count(" ")))
    assert tutor().out.split() == [f"plain,{offered}"]


def test_the_real_command_completes():
    ran = run_apart(_TUTOR_COMPLETE="bash_complete", COMP_WORDS="tutor play si", COMP_CWORD="2")
    assert ran.stdout.split() == [b"plain,sichuan"]


def test_rules_are_found_by_id_word_or_chinese_name(tutor):
    for word in ("changchun.treasure-match", "treasure match", "对宝"):
        assert tutor("rules", word, "--json").objects[0]["id"] == "changchun.treasure-match"
    assert len(tutor("rules", "--json").objects) == sum(len(game.rules) for game in all_games())


def test_a_json_check_of_one_hand_imports_no_heavy_library():
    program = "import sys, tutor.cli.main as m; m.main(['check', 'sichuan', '4 6', '--json']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], env=environment(), text=True).split()
    assert "engines.sichuan" in loaded and not {"rich", "yaml", "prompt_toolkit", "sqlite3", "engines.changchun"} & set(
        loaded
    )

"""Other systems, shells, locales and builds of Python."""

import ast
import os
import re
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from engines import GAME_NAMES
from tests.helpers import ROOT, run_apart
from tutor.cli.environment import locale_languages, with_wildcards_expanded
from tutor.content.syntax import parsers

SCENARIO = "---\ngame: sichuan\nposition: {hand: 4 6 5}\nask: spare\nnote: %s\n" % ("long " * 200)
WITH_WORKERS = """
import multiprocessing, os, signal, sys
from tutor.cli.checking import parallel
from tutor.cli.main import main
check = parallel._check
def dying(jobs):
    if multiprocessing.parent_process():
        os.kill(os.getpid(), signal.SIGKILL)
    return check(jobs)
if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    parallel._processors = lambda: 2
    if "kill" in sys.argv:
        parallel._check = dying
    sys.exit(main(["check", ".", "--json"]))
"""


@pytest.mark.skipif(os.name == "nt", reason="only spawn exists there")
@pytest.mark.parametrize("how", [["spawn"], ["forkserver"], ["fork", "kill"]], ids=" ".join)
def test_workers_run_nothing_from_the_current_folder_and_may_be_killed(tmp_path, how):
    # -E ignores PYTHONPATH, so the driver is told which checkout is under test.
    (tmp_path / "driver.py").write_text(f"import sys\nsys.path.insert(0, {str(ROOT)!r}){WITH_WORKERS}")
    Path("a.yaml").write_text(SCENARIO * 400)
    for name in ("signal", "multiprocessing", "yaml", "tutor"):
        Path(f"{name}.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    ran = subprocess.run([sys.executable, "-E", tmp_path / "driver.py", *how], capture_output=True, timeout=100)
    assert (ran.returncode, ran.stdout.count(b"\n"), ran.stderr) == (0, 400, b"") and not (tmp_path / "ran").exists()


def test_annotations_name_files_as_git_does(tutor, monkeypatch):
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    Path("a.yaml").write_text("game: chess")
    for path in (".", "./a.yaml", os.path.abspath("a.yaml")):
        assert tutor("check", path, "--format", "github").out.startswith("::error file=a.yaml,")


def test_wildcards_are_expanded_for_windows():
    for name in ("b.yaml", "a[1].yaml", "2"):
        Path(name).touch()
    typed = ["*.yaml", "a[1].y?ml", "[222m]", "?", "*.none"]
    assert with_wildcards_expanded(typed) == ["a[1].yaml", "b.yaml", "a[1].yaml", "[222m]", "?", "*.none"]


@pytest.mark.parametrize(
    ("locale", "listed", "first"),
    [
        ("en_US.UTF-8", "fr:zh_CN:en", ["zh"]),
        ("zh_CN.UTF-8", "en:zh", ["en"]),
        ("zh_TW.UTF-8", "fr", ["zh"]),
        ("C", "zh_CN", []),
        ("Chinese (Simplified)_China.936", "", ["zh"]),
    ],
)
def test_language_is_a_list_that_yields_to_the_c_locale(monkeypatch, locale, listed, first):
    monkeypatch.setenv("LC_ALL", locale)
    monkeypatch.setenv("LANGUAGE", listed)
    assert locale_languages()[:1] == first


@pytest.mark.parametrize("command", [["lessons"], ["rules", "changchun"], ["play", "changchun"], ["--help"], []])
def test_a_big5_terminal_gets_english_and_no_escapes(command):
    ran = run_apart(*command, PYTHONIOENCODING="big5", LC_ALL="zh_TW.Big5")
    assert ran.returncode == 0 and not re.search(rb"\\[ux][0-9a-f]{2}", ran.stdout + ran.stderr)


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_force_color_leaves_a_piped_prompt_plain():
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"quit\n")
    command = [sys.executable, "-m", "tutor", "drill", "sichuan"]
    ran = subprocess.run(
        command, stdin=terminal, capture_output=True, env=os.environ | {"FORCE_COLOR": "1"}, timeout=60
    )
    os.close(keyboard), os.close(terminal)
    assert "› quit\n" in ran.stdout.decode() and b"\x1b[?" not in ran.stdout and b"\r" not in ran.stdout


@pytest.mark.skipif(not shutil.which("zsh"), reason="zsh is not installed")
def test_the_zsh_line_works_in_a_bare_shell(tutor):
    Path("script").write_text(tutor("completion", "zsh").out)
    line = 'eval "$(cat script)"; echo $_comps[tutor]'
    ran = subprocess.run(["zsh", "-fc", line], capture_output=True, env=os.environ | {"ZDOTDIR": os.getcwd()})
    assert ran.stdout == b"_tutor_completion\n"


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_with_wide_symbols_nothing_of_doubtful_width_is_drawn(tutor, game, language):
    commands = [("play", game, "--seed", 1), ("rules", game), ("progress", game)]
    before = "".join(tutor(*command, "--lang", language).out for command in commands)
    tutor("settings", "--symbols", "wide")
    after = "".join(tutor(*command, "--lang", language).out for command in commands)
    assert len(after) == len(before) and {sign for sign in after if unicodedata.east_asian_width(sign) == "A"} == set()


def test_pyyamls_own_parser_reads_what_libyaml_reads(tutor, monkeypatch):
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs" / "scenarios.md").read_text("utf-8"), re.S)[1]
    Path("a.yaml").write_text(example, "utf-8")
    paths = ("a.yaml", ROOT / "scenarios" / "bragging", ROOT / "lessons" / "bragging")
    expected = tutor("check", *paths, "--verbose")
    monkeypatch.setattr(parsers, "C_PARSER", None)
    assert tutor("check", *paths, "--verbose") == expected and expected.code == 0


def test_run_py_gets_to_its_version_message_on_an_old_python():
    tree = ast.parse((ROOT / "run.py").read_text("utf-8"), feature_version=(3, 7))
    annotations = [node.annotation for node in ast.walk(tree) if isinstance(node, ast.arg) and node.annotation]
    assert annotations and all(isinstance(node, ast.Name | ast.Constant) for node in annotations)


def test_nothing_imports_a_unix_only_module():
    source = "".join(file.read_text("utf-8") for top in ("tutor", "engines") for file in (ROOT / top).rglob("*.py"))
    assert not re.findall(r"(?:import|from) (?:fcntl|termios|tty|pty|pwd|grp|resource|curses|readline)\b", source)

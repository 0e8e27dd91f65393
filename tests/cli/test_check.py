import sys
from pathlib import Path
from textwrap import indent

import pytest

from tests.helpers import ROOT, Terminal
from tutor.cli.checking import parallel

GOOD = "game: sichuan\ntitle: Eat\nid: one\nposition: {hand: 4 9 5, offered: 6}\nask: must eat\nanswer: yes\n"
# The command, with the progress line shown at once however quick the computer is.
IMPATIENT = """
from tutor.__main__ import run
from tutor.terminal import waiting
waiting._SECONDS_UNSEEN = 0
run()
"""


def test_a_written_hand_gets_its_answer_reason_and_rule(tutor):
    ran = tutor("check", "sichuan", "4 9 5", "--offered", "6", "--ask", "must eat")
    assert ran.code == 0 and "Answer: yes" in ran.out and "4 + 6 makes 10" in ran.out and "traditional" in ran.out


def test_json_keys_and_ids_are_the_same_in_either_language(tutor):
    position = ("4", "9", "5", "--offered", "6", "--json")
    [english] = tutor("check", "sichuan", *position, "--ask", "must eat", "--lang", "en").objects
    [chinese] = tutor("check", "chuanpai", *position, "--ask", "必须吃吗？", "--lang", "zh").objects
    assert english.pop("explanation").isascii() and not chinese.pop("explanation").isascii()
    expected = {
        "file": None,
        "line": None,
        "game": "sichuan",
        "ask": "must eat",
        "answer": True,
        "rules": ["sichuan.must-eat"],
        "ok": True,
    }
    assert english == chinese == expected


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["changchun", "123m 456p 789s 222m 55p"], 0, ["closed", "self-draw", "+48"]),
        (["changchun", "一二三万 456筒 789条 碰222万 东东"], 0, ["single-wait"]),
        (
            ["changchun", "234m 456p 678s 345m 55p"],
            1,
            ["changchun.terminal", "changchun.pung", "give up", "The best discards"],
        ),
        (["changchun", "234m 456p 678s 345m 55p", "--ask", "wins"], 0, ["Answer: no"]),
        (["changchun", "1234m 456p 789s 555s"], 0, ["1m 4m"]),
        (["changchun", "789m 234p 567p 46s 33m"], 0, ["distance is 1", "need for a pung"]),
        (["changchun", "123m 456p 789s 222m 55p", "--ready", "no"], 1, ["changchun.ready"]),
        (["changchun", "123m 456p 789s 222m 55p", "--ready", "no", "--first-turn"], 0, ["changchun.first-turn"]),
        (["changchun", "--from", "3", "--claims", "2=win 1=win"], 0, ["seat 1"]),
        (["changchun", "11111m 456p 789s 222s"], 2, ["hand: There cannot be 5 of 1m"]),
        (["changchun", "123m 456p 789s 222m 55p", "--house", "caps=3"], 2, ["--house:", 'Did you mean "cap"']),
        (["sichuan", "1-3 2-4 4-5", "--offered", "3-3"], 0, ["spare", "tied", "Answer: pass"]),
        (["sichuan", "1-1 2-6 1-3 2-4 5-6 4-5 1-2 3-4 1-4 2-3 5-5 4-6 2-2 3-3 6-6 3-6"], 1, ["does not win"]),
        (["sichuan", "6 6 4", "--offered", "6", "--ask", "may pung"], 2, ["1-5, 2-4, 3-3"]),
        (
            ["sichuan", "4 5 9", "--sets", "2-4 2-4 2-4", "--sets", "7 7 7", "--offered", "2-4", "--ask", "must kong"],
            0,
            ["Answer: yes"],
        ),
        (["sichuan", "4", "--ofered", "6"], 2, ['Did you mean "--offered"']),
        (["sichaun", "4", "--offered", "6"], 2, ['Did you mean "sichuan"']),
        (["sichaun", "4 6"], 2, ['Did you mean "sichuan"']),
        (["sichuan"], 2, ["Give a hand"]),
        (["bragging", "K 4 9", "--rank", "K", "--last", "{seat: 4, count: 4}"], 0, ["must be a lie"]),
        (["bragging", "K K K K K"], 2, ["5 of K"]),
    ],
)
def test_exit_codes_and_what_is_said(tutor, arguments, code, said):
    ran = tutor("check", *arguments)
    assert ran.code == code and [text for text in said if text not in ran.text] == []
    assert tutor("check", *arguments, "--json").code == code


def test_a_wrong_answer_or_rule_exits_1_with_the_engines_explanation(tutor):
    for text in (GOOD.replace("yes", "no"), GOOD + "rule: sichuan.win\n"):
        ran = tutor("check", "-", typed=text)
        assert ran.code == 1 and "4 + 6 makes 10" in ran.out


def test_the_highest_code_counts_and_every_item_is_checked(tutor):
    Path("a.yaml").write_text(f"{GOOD.replace('yes', 'no')}---\n{GOOD}")
    ran = tutor("check", "missing.yaml", "a.yaml", "--json")
    assert ran.code == 2 and [(item["file"], item["line"], item["ok"]) for item in ran.objects] == [
        ("missing.yaml", None, False), ("a.yaml", 1, False), ("a.yaml", 8, True),
    ]  # fmt: skip


def test_a_files_house_rules_win_over_the_option(tutor):
    item = "game: changchun\nposition: {hand: 123m 456p 789p 222m 55p}\nask: wins\n"
    Path("a.yaml").write_text(f"{item}---\n{item}house: {{three-suits: yes}}\n---\n{GOOD}")
    results = tutor("check", "a.yaml", "--house", "three-suits=no", "--json").objects
    assert [result["answer"] for result in results] == [True, False, True]


def test_strict_finds_what_is_missing_or_repeated(tutor):
    Path("a.yaml").write_text(
        f"{GOOD}---\n{GOOD.replace('4 9 5', '5 4 9')}---\ngame: sichuan\nposition: {{offered: 6}}\nask: partners\n"
    )
    assert tutor("check", "a.yaml").code == 0
    ran = tutor("check", "a.yaml", "--strict", "--json")
    assert ran.code == 1 and [len(item.get("problems", [])) for item in ran.objects] == [0, 2, 2]


def test_github_annotations(tutor):
    Path("a,b.yaml").write_text(GOOD.replace("yes", "no"))
    assert tutor("check", "a,b.yaml", "--format", "github").out.startswith(
        "::error file=a%2Cb.yaml,line=1,col=1::The file's answer is no"
    )


def test_a_long_run_shows_a_bar_then_only_failures_and_a_summary():
    Path("a.yaml").write_text("---\n".join([GOOD] * 300 + [GOOD.replace("yes", "no")]))
    terminal = Terminal("check", "a.yaml", command=[sys.executable, "-c", IMPATIENT])
    assert not terminal.wait() and "Checking" in terminal.raw
    assert terminal.text.count("your hand") == 1
    assert terminal.text.endswith("301 checked: 300 ok, 1 wrong, 0 unreadable.")


@pytest.mark.parametrize("as_list", [False, True])
def test_a_large_run_on_several_processors_gives_what_one_gives(tutor, monkeypatch, sample, as_list):
    # A tenth of the size is cut into as many tasks.
    shrunk_by = sample(10, 1)
    monkeypatch.setattr(parallel, "WORTHWHILE_BYTES", parallel.WORTHWHILE_BYTES // shrunk_by)
    monkeypatch.setattr(parallel, "_TASK_CHARACTERS", parallel._TASK_CHARACTERS // shrunk_by)
    items = [GOOD] * (3500 // shrunk_by) + [GOOD.replace("yes", "no"), GOOD.replace("Eat", "Eat: now")]
    items += [GOOD] * (500 // shrunk_by)
    Path("a.yaml").write_text("".join(f"-\n{indent(item, '  ')}" if as_list else f"---\n{item}" for item in items))
    assert Path("a.yaml").stat().st_size > parallel.WORTHWHILE_BYTES
    arguments = ("check", "a.yaml", "missing.yaml", ROOT / "packs", "--json", "--lang", "zh")
    monkeypatch.setattr(parallel, "_processors", lambda: 2)
    together = tutor(*arguments)
    monkeypatch.setattr(parallel, "_processors", lambda: 1)
    assert together == tutor(*arguments) and [item["ok"] for item in together.objects].count(False) == 3


def test_a_checked_hand_is_saved_as_a_scenario_but_never_over_a_file(tutor):
    hand = ("check", "changchun", "123m 456p 789p 222m 55p", "--house", "three-suits=no", "--save", "a.yaml")
    assert tutor(*hand).code == 0 and tutor("check", "--strict", "a.yaml").code == 0
    saved = Path("a.yaml").read_text()
    assert tutor(*hand, "--ask", "fan").code == 2 and Path("a.yaml").read_text() == saved


def test_new_asks_shows_the_verdict_and_writes_a_tidy_file(tutor):
    ran = tutor(
        "new", typed="sichuan\n1-3 4-7\n1-3 4-5 5-5\nofered 6\noffered: 2-4\n\nmust eet\nmust eat\nTied: or not?\n\n"
    )
    assert (
        ran.code == 0
        and "is not a card" in ran.out
        and 'Did you mean "offered"' in ran.out
        and "Answer: yes" in ran.out
    )
    assert Path("tied-or-not.yaml").read_text() == (
        "game: sichuan\nformat: 2\ntitle: 'Tied: or not?'\nposition:\n  hand: 1-3 4-5 5-5\n  offered: 2-4\n"
        "ask: must eat\nanswer: yes\nrule: sichuan.must-eat\n"
    )


def test_new_works_from_options_and_never_overwrites(tutor):
    for _ in range(2):
        assert tutor("new", "bragging", "3 7 9", "--ask", "may pass", "--title", "“No”：pass").code == 0
    assert sorted(file.name for file in Path().iterdir()) == ["no-pass-2.yaml", "no-pass.yaml"]
    assert "“No”：pass" in tutor("check", "no-pass.yaml").out
    assert tutor("new", "bragging", "3", "--ask", "may pass", "-o", "no-pass.yaml").code == 2
    assert tutor("new", typed="sichuan\n").code == 1

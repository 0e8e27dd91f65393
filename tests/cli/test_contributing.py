"""CONTRIBUTING.md, followed from an empty folder to a club's results."""

import re
import shlex
from pathlib import Path

from tests.helpers import ROOT

GUIDE = (ROOT / "CONTRIBUTING.md").read_text("utf-8")


def test_an_author_gets_from_nothing_to_results_and_a_drill_sheet(tutor, monkeypatch):
    def run(command, *typed):
        assert [text for text in (command, *typed) if text and f"`{text}`" not in GUIDE] == []
        return tutor(*command.split()[1:], typed="".join(f"{line}\n" for line in typed))

    Path("club").mkdir()
    monkeypatch.chdir("club")
    run("tutor new", "sichuan", "1-3 4-5 5-5", "offered 2-4", "", "must eat", "A lone 4", "")
    run("tutor new sichuan --play --seed 1", "conceal 2-5", "quit", "", "My hand", "", "")
    with open("a-lone-4.yaml", "a", encoding="utf-8") as scenario:
        scenario.write("id: lone-4\n")
    for file, text in re.findall(r"this as `(\S+)`:\n\n```\w+\n(.*?)```", GUIDE, re.S):
        Path(file).write_text(text, "utf-8")
    quiz = tutor("quiz", ".", "--name", "Ann", typed="no\nconceal 2-5\ntake a card from the stock\nyes\n")
    Path("chat.txt").write_text(quiz.out, "utf-8")

    commands = "".join(re.findall(r"```sh\n(.*?)```", GUIDE, re.S)).splitlines()
    ran = [tutor(*shlex.split(command)[1:]) for command in commands]
    assert [each.code for each in ran] == [0] * 5
    assert "3 scenarios, 1 lesson" in ran[1].out
    assert "Ann" in ran[3].out and "sichuan.must-eat" in ran[3].out
    assert sorted(page.name for page in Path().glob("*.html")) == ["club.html", "drills.html"]

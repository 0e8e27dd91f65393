"""A player's name stands wherever a seat does."""

from pathlib import Path

import pytest

SCENARIO = """game: sichuan
position: {players: [Li, Wang, Ann, Bo], from: Li, claims: {Wang: eat, Bo: pung}}
ask: taker
answer: Bo
"""


def test_in_a_scenario_and_its_quiz(tutor):
    Path("a.yaml").write_text(SCENARIO)
    [result] = tutor("check", "a.yaml", "--json").objects
    assert (result["ok"], result["answer"]) == (True, 4) and result["explanation"].startswith("Bo has the strongest")
    ran = tutor("quiz", "a.yaml", typed="Bob\nbo\n")
    assert 'Did you mean "Bo"' in ran.out and "Right: Bo" in ran.out and "Seat" not in ran.out


def test_in_options(tutor):
    fields = ["--players", "小李，小王，老张，阿波", "--seat", "老张", "--from", "小李", "--tile", "3m", "--lang", "zh"]
    ran = tutor("check", "changchun", "24m 456p 789s 222s 55p", *fields, "--ask", "may chow", "--save", "a.yaml")
    assert "小王" in ran.out and "号" not in ran.out and "老张" in Path("a.yaml").read_text("utf-8")


def test_in_a_played_game_and_its_record(tutor):
    ran = tutor("play", "bragging", "--players", "Li, Aunt May, East", "--seed", 1, "--watch", "--save", "g.yaml")
    assert "Aunt May lays" in ran.out and "eat " not in ran.out
    assert "  - Aunt May play" in Path("g.yaml").read_text() and tutor("check", "g.yaml").code == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("players: [Li, li]\nseed: 1", "a name of their own"),
        ("players: [Li, Wang]\nseed: 1\nmoves: [Wong pass]", 'Did you mean "Wang"'),
        ("players: [a, b, c, d, e, f, g, h]\nseed: 1", "2 to 7 players"),
        ("deal: {1: 1-1, 3: 1-1}", "no hand for seat 2"),
        ("players: [Li, Wang, Ann]\ndeal: {Li: 1-1, Wang: 1-1}", "no hand for Ann"),
    ],
)
def test_errors_speak_of_the_game(tutor, text, cause):
    assert cause in tutor("check", "-", typed=f"game: sichuan\n{text}").err

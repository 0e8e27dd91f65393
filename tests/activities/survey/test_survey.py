"""`tutor table find`: the interview."""

import re
from random import Random

import pytest

from engines import all_games
from engines.core.judging.answers import write_answer
from engines.core.survey.inquiry import answer_under, queries
from tests.helpers import Terminal, random_house
from tutor.content.wording.survey import price_question
from tutor.progress.settings import load_settings
from tutor.terminal.prompt import Prompt
from tutor.terminal.screen import Screen

GAMES = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


class Relative:
    """Reads the screen, and answers as someone who plays by these house rules would."""

    def __init__(self, monkeypatch, game):
        self.game = game
        self.house = None
        self.page = ""
        self.positions = 0
        monkeypatch.setattr(Screen, "put", self.see)
        monkeypatch.setattr(Prompt, "read", self.reply)

    def see(self, lines):
        self.page += "\n".join(line.plain for line in lines) + "\n"

    def reply(self, label, words=()):
        game = self.game
        page = self.page
        self.page = ""
        assert "conflict" not in page
        number = re.search(r"question (\d+)", page)
        if number:
            self.positions += 1
            return write_answer(game, answer_under(game, queries(game)[int(number[1]) - 1], self.house))
        survey = game.survey
        if "score just these" in page:
            return "no" if game.write_house(self.house).keys() & survey.rare_prices else "yes"
        asked = [name for name in survey.asked_outright if price_question(game, name) in page]
        if asked and asked[0] in survey.customs:
            return "yes" if asked[0] in game.write_house(self.house) else "no"
        return game.options[asked[0]].written(self.house) if asked else "no"


@GAMES
def test_random_tables_are_recovered_in_20_questions(tutor, monkeypatch, sample, game):
    random = Random(1)
    relative = Relative(monkeypatch, game)
    for _ in range(sample(20, 200)):
        relative.house = game.read_house(random_house(game.id, random, usual=0.2))
        relative.positions = 0
        assert tutor("table", "find", game.id, "--name", "theirs", "--ascii").code == 0
        assert game.read_house(load_settings().tables["theirs"][game.id]) == relative.house.normal()
        assert relative.positions <= 20 and "Not settled" not in relative.page
        tutor("table", "remove", "theirs")


def test_it_can_be_stopped_and_keeps_what_was_said(tutor):
    out = tutor("table", "find", "changchun", typed="maybe\nyes\ndon’t know\nquit\ncheat\nNan's\nnan\n\n").out
    assert "neither yes nor no" in out and "name of a shipped table" in out and "cannot name a table" in out
    assert "Any wait wins" in out and re.search("Not settled.*declare", out)
    assert load_settings().tables == {"nan": {"changchun": {"minimum": "no"}}} and "minimum=no" in tutor("settings").out


def test_the_end_of_the_input_saves_under_a_free_name_and_changes_nothing_else(tutor):
    for _ in range(2):
        tutor("table", "find", "sichuan", typed="no\n")
    tutor("table", "find", "bragging", typed="yes\n")
    assert {name: list(games) for name, games in load_settings().tables.items()} == {
        "family": ["sichuan", "bragging"], "family-2": ["sichuan"],
    }  # fmt: skip
    assert load_settings().house == {} and "nothing was saved" in tutor("table", "find", "sichuan").out


def test_a_second_interview_starts_from_the_saved_table(tutor):
    tutor("table", "find", "sichuan", "--name", "nan", typed="no\nno\n")
    tutor("table", "find", "sichuan", "--name", "nan", "--lang", "zh", typed="不知道\n是\n是\n")
    assert load_settings().tables["nan"]["sichuan"] == {"own-discards": "no", "fives-tens": "owed"}


def test_back_takes_an_answer_back(tutor):
    out = tutor("table", "find", "bragging", "--name", "nan", typed="back\nyes\nback\nno\n").out
    assert (
        re.findall(r"question (\d+)", out) == ["1", "1", "2", "1", "3"]
        and load_settings().tables["nan"]["bragging"] == {}
    )


@pytest.mark.parametrize(
    ("reply", "house", "is_open"), [("yes", {}, False), ("no", {"own-discards": "no"}, False), ("?", {}, True)]
)
def test_answers_that_conflict_are_pointed_out(tutor, reply, house, is_open):
    out = tutor("table", "find", "sichuan", "--name", "nan", typed=f"no\nyes\nno\nyes\n2\nyes\n{reply}\n").out
    assert "These answers conflict" in out and re.search("Question 1: .* You said no", out)
    assert (
        load_settings().tables["nan"]["sichuan"] == house
        and bool(re.search("Not settled.*own-discards", out)) == is_open
    )


def test_an_answer_that_no_table_gives_is_said_to_be_left_out(tutor):
    out = tutor("table", "find", "sichuan", "--name", "nan", typed="yes\nyes\nno\nyes\n3\n").out
    assert "gives your answer: question 5" in out and re.search("Not settled.*kong-steals", out)


def test_ctrl_c_on_a_terminal_goes_to_the_findings():
    terminal = Terminal("table", "find", "changchun", rows=24)
    assert terminal.wait() and "Would this win at your table?" in terminal.text
    assert terminal.type("yes") and terminal.send("\x03") and "(minimum=no)" in terminal.text
    terminal.send("\x03")
    assert load_settings().tables == {"family": {"changchun": {"minimum": "no"}}}

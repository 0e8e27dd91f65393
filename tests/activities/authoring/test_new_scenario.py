"""Writing a scenario: whatever the options leave out is asked for."""

import os
from pathlib import Path

import pytest
import yaml

from tests.activities.driving import learner
from tutor.activities.activity import Signal
from tutor.activities.authoring.new_scenario import Draft, NewScenario
from tutor.content.faults import Fault

POSITION = {"hand": "4 9 5", "offered": "6"}
USUAL_FILE = "must-you-eat-this-6.yaml"


def new(game="sichuan", fields=None, ask=None, file=None, house=None, **texts):
    return NewScenario(
        learner(), Draft(game, fields or {}, ask, texts, file, lambda game: game.read_house(house or {}))
    )


def saved(file):
    return yaml.load(Path(file).read_text("utf-8"), yaml.BaseLoader)


def test_with_a_position_and_a_question_nothing_is_asked(drive):
    run = drive(new(fields=POSITION, ask="must eat", house={"foul-pay": "2"}, story="At Li's."))
    assert run.result is True and "Answer: yes." in run.text
    assert run.text.endswith(f"Saved to {USUAL_FILE}. Try it with `tutor quiz {USUAL_FILE}`.")
    scenario = saved(USUAL_FILE)
    assert (scenario["position"], scenario["ask"], scenario["answer"]) == (POSITION, "must eat", "yes")
    assert (scenario["house"], scenario["story"]) == ({"foul-pay": "2"}, "At Li's.")


def test_everything_is_asked_for_in_turn(drive):
    run = drive(new(None, house={"foul-pay": "2"}))
    assert run.text.startswith("Which game is the scenario for?")
    assert "such as 1-3 4-5 5-5" in run.do("sichuan") and run.view.label == "hand"
    assert "`offered 2-4`" in run.do("4 9 5") and "The fields: checked, sets, offered" in run.text
    assert run.view.label == "field" and "offered" in run.view.words and "hand" not in run.view.words
    assert "one of: moves, wins" in run.do("offered 6", "") and "The moves: eat, pung" in run.text
    assert run.view.label == "question" and {"spare", "must", "eat"} <= set(run.view.words)
    assert "Answer: yes." in run.do("must eat") and run.view.label == "title"
    assert run.do("A Spare 4") == "Name the file, or press Enter for a-spare-4.yaml." and run.view.label == "file"
    run.do("")
    scenario = saved("a-spare-4.yaml")
    assert (scenario["title"], scenario["position"], scenario["house"]) == ("A Spare 4", POSITION, {"foul-pay": "2"})


@pytest.mark.parametrize(
    ("line", "field"),
    [("--Offered: 6", {"offered": "6"}), ("offered=6", {"offered": "6"}), ("opening", {"opening": "yes"}),
     ("claims 2: eat", {"claims": {"2": "eat"}})],
)  # fmt: skip
def test_a_field_is_a_name_with_a_value_or_a_flag(drive, line, field):
    drive(new(ask="spare", file="s.yaml", title="T"), "4 9 5", *["offered 6"] * ("claims" in line), line, "")
    assert field.items() <= saved("s.yaml")["position"].items()


def test_a_question_may_need_no_hand(drive):
    drive(new(ask="partners", file="s.yaml"), "", "offered 6", "", "")
    assert saved("s.yaml")["position"] == {"offered": "6"}


def test_with_no_question_the_natural_one_is_taken(drive):
    drive(new(fields=POSITION, file="s.yaml", title="T"), "")
    assert saved("s.yaml")["ask"] == "moves"


@pytest.mark.parametrize(
    ("before", "line", "label"),
    [([], "pebbles", "hand"), (["4 9 5"], "pebbles 3", "field"), (["4 9 5", ""], "pebbles", "question")],
)
def test_what_cannot_be_read_is_asked_for_again(drive, before, line, label):
    run = drive(new(), *before, line)
    assert '"pebbles"' in run.text and run.view.label == label


def test_a_position_that_cannot_be_read_is_not_blamed_on_the_question(drive):
    with pytest.raises(Fault, match=r"^--offered: "):
        drive(new(fields={"offered": "pebbles"}))


@pytest.mark.parametrize(("typed", "file"), [("mine", "mine.yaml"), ("'Mine.YML'", "Mine.YML")])
def test_a_file_that_exists_is_not_written_over(drive, typed, file):
    Path("notes.yaml").write_text("Someone's notes.")
    run = drive(new(fields=POSITION), "must eat", "", "notes")
    assert "exists" in run.text and run.view.label == "file"
    run.do(typed)
    assert sorted(os.listdir()) == [file, "notes.yaml"]


@pytest.mark.parametrize(
    ("title", "stem"), [("(Why?) Not!", "why-not"), ("???", "scenario"), ("x" * 39 + " and more", "x" * 39)]
)
def test_the_file_is_named_for_the_title_and_numbered_if_that_is_taken(drive, title, stem):
    for _ in range(3):
        drive(new(fields=POSITION, ask="must eat", title=title))
    assert set(os.listdir()) == {f"{stem}.yaml", f"{stem}-2.yaml", f"{stem}-3.yaml"}


def test_stopping_saves_nothing(drive):
    run = drive(new(), "4 9 5", Signal.STOP)
    assert (run.text, run.result, os.listdir()) == ("Nothing was saved.", False, [])


def test_a_position_is_read_by_the_house_rules(drive):
    run = drive(new("bragging", house={"wilds": "jokers"}), "3 joker", "")
    assert run.view.label == "question"

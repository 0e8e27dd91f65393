"""A game with nothing but a judge, added to a copy of the project just as a new game would be."""

import json
import shutil
import subprocess

import pytest

from tests.conftest import Ran
from tests.helpers import COMMAND, ROOT, Terminal, environment

TOY = ROOT / "tests" / "toy_game"
SCENARIOS = TOY / "scenarios.yaml"
RECORD = "game: toy\nseed: 1\nmoves: [1 pass]\n"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    for folder in ("engines", "tutor", "lessons"):
        shutil.copytree(ROOT / folder, root / folder)
    shutil.copytree(TOY, root / "engines" / "toy")
    listing = root / "engines" / "__init__.py"
    listing.write_text(listing.read_text("utf-8").replace("GAME_NAMES = (", 'GAME_NAMES = ("toy", '), "utf-8")
    for section, messages in json.loads((TOY / "text.json").read_text("utf-8")).items():
        file = root / "engines" / "text" / "en" / f"{section}.json"
        others = json.loads(file.read_text("utf-8")) if file.exists() else {}
        file.write_text(json.dumps(others | messages), "utf-8")
    return root


@pytest.fixture
def tutor(project):
    def run(*arguments, typed=""):
        variables = environment(PYTHONPATH=str(project))
        done = subprocess.run([*COMMAND, *arguments], input=typed, capture_output=True, encoding="utf-8", env=variables)
        return Ran(done.returncode, done.stdout, done.stderr)

    return run


def test_the_whole_game_is_under_200_lines():
    files = [file for file in TOY.iterdir() if file.is_file()]
    assert 0 < sum(len(file.read_text("utf-8").splitlines()) for file in files) < 200


def test_its_scenarios_are_checked(tutor):
    ran = tutor("check", SCENARIOS, "--json")
    assert ran.code == 0
    assert [(found["ok"], found["answer"]) for found in ran.objects] == [(True, False), (True, ["play 7", "play 9"])]


def test_a_wrong_answer_in_a_scenario_is_explained(tutor):
    ran = tutor("check", "-", typed=SCENARIOS.read_text("utf-8").replace("answer: no", "answer: yes"))
    assert ran.code == 1 and "You hold 7, so you may not pass." in ran.out and not ran.err


def test_a_right_answer_in_a_quiz(tutor):
    ran = tutor("quiz", SCENARIOS, typed="no\nplay 7, play 9\n")
    assert ran.code == 0 and "May you pass?" in ran.out and "│7│" in ran.out
    assert "2 of 2" in ran.out.split("What may you do?")[1]


def test_an_unreadable_answer_in_a_quiz_is_asked_for_again(tutor):
    ran = tutor("quiz", SCENARIOS, typed="no\nfly\nplay 7, play 9\n")
    assert ran.code == 0 and "Type each move, such as: play 7, pass." in ran.out and "2 of 2" in ran.out


def test_its_rules_do_not_hold_up_a_review(tutor):
    tutor("quiz", SCENARIOS, typed="yes\nquit\n")
    ran = tutor("review")
    assert (ran.code, ran.err) == (0, "")


def test_a_quiz_on_a_page(tutor, tmp_path):
    ran = tutor("quiz", SCENARIOS, "--sheet", tmp_path / "quiz.html")
    assert ran.code == 0 and "%3E7%3C/text%3E" in (tmp_path / "quiz.html").read_text("utf-8")


def test_hints_a_wrong_answer_and_why_in_a_quiz(tutor):
    ran = tutor("quiz", SCENARIOS, typed="hint\nhint\nyes\nwhy\nquit\n")
    told = [
        "Compare each of your cards with the offered one.",
        "You may pass only if you cannot play.",
        "You hold 7, so you may not pass.",
    ]
    places = [ran.out.index(text) for text in told]
    assert ran.code == 0 and places == sorted(places) and not ran.err


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("play toy", "Higher cannot be played."),
        ("drill toy", "Higher cannot be drilled."),
        ("learn toy", "Higher has no lessons."),
        ("exam toy", "Higher has no exam."),
        ("score --game toy", "The score of Higher cannot be kept."),
        ("table find toy", "Higher has no questions for finding a table's house rules."),
    ],
)
def test_what_it_cannot_do_is_said_plainly_and_at_once(tutor, command, said):
    assert tutor(*command.split()) == (2, "", f"tutor: {said}\n")


def test_a_record_of_it_is_refused(tutor):
    ran = tutor("check", "-", typed=RECORD)
    assert ran.code == 2 and "Higher cannot be played." in ran.text and "Traceback" not in ran.text


def test_a_dispute_is_refused(project):
    terminal = Terminal("check", "toy", PYTHONPATH=str(project))
    said = terminal.child.read()
    terminal.child.close()
    assert (terminal.child.exitstatus, said.strip()) == (2, "tutor: A dispute in Higher cannot be settled.")


@pytest.mark.parametrize("command", ["lessons", "progress", "rules toy", "rules toy --sheet rules.html"])
def test_it_needs_no_lessons_and_no_drawings(tutor, command):
    ran = tutor(*command.split())
    assert (ran.code, ran.err) == (0, "")


def test_after_a_miss_nothing_is_suggested_that_it_cannot_do(tutor):
    tutor("quiz", SCENARIOS, typed="yes\nquit\n")
    assert "there are no drills" in tutor("review", "toy").out
    assert "Next:" not in tutor("progress", "toy").out

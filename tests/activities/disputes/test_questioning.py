"""Taking someone through a dispute by questions."""

import os
from pathlib import Path

import pytest
import yaml

from engines import load_game
from tests.activities.driving import learner
from tutor.activities.activity import Signal
from tutor.activities.disputes.dispute import Dispute
from tutor.activities.views.elements import Judged, Trouble

# Wang holds a spare 4, and lets Li's 6 go by.
SETTING = ["Li, Wang", "Li", "", "4 9 5"]
MOVES = ["Li discard 6", "Wang pass", "Wang flip 5-5", ""]


def dispute(game="sichuan", house=None, file=None):
    game = load_game(game)
    return Dispute(learner(), game, game.read_house(house or {}), file)


def saved(file):
    return yaml.load(Path(file).read_text("utf-8"), yaml.BaseLoader)


@pytest.mark.parametrize(
    ("game", "players", "labels"),
    [
        ("sichuan", "2", ["hand", "hand"]),
        ("bragging", "3", ["rank", "hand", "hand", "hand"]),
        ("changchun", "", ["name or seat", *["hand", "yes or no"] * 4]),
    ],
)
def test_each_game_asks_for_what_it_needs_and_then_for_the_moves(drive, game, players, labels):
    run = drive(dispute(game))
    assert f"`tutor check {game} " in run.text and run.view.label == "players"
    run.do(players, "1")
    for label in labels:
        assert run.view.label == label
        run.do("")
    assert run.view.label == "line 1" and "as in `1 " in run.text


def test_questions_and_completion_use_the_players_names(drive):
    run = drive(dispute(), "Li, Wang", "Li", "")
    assert run.text == "What did Wang hold? Write ? for a card that nobody remembers, as in `2-4 9 5 ?`."
    assert {"Li", "Wang", "eat", "back"} <= set(run.view.words)
    assert "as in `Li discards 2-4`" in run.do("")
    assert run.do("Li discard 6") == "" and run.view.label == "line 2"


def test_a_foul_is_found_at_its_move(drive):
    run = drive(dispute(), *SETTING, *MOVES)
    assert run.text.startswith("The finding\nLi discards 6.")
    [finding] = [element for element in run.happened if isinstance(element, Judged)]
    assert finding.is_good is False and finding.text.startswith("Wang may not pass.")
    assert "`tutor rules sichuan.must-eat`" in run.text
    run.do("")
    assert run.result.foul.at == 1


@pytest.mark.parametrize("unknown", ["", "?", "？", "skip", "Don't know"])
def test_what_nobody_remembers_shows_no_foul_and_is_named_as_the_thing_to_ask(drive, unknown):
    run = drive(dispute(), "Li, Wang", "Li", "", unknown, *MOVES)
    assert "no foul that can be shown" in run.text and "Did Wang hold a spare partner" in run.text
    assert "Lines 1 and 2 could not be checked" in run.text
    run.do("d")
    assert saved("d.yaml")["start"] == {"turn": "Li"}


@pytest.mark.parametrize(
    ("before", "answer", "why", "label"),
    [
        ([], "9", "7", "players"),
        (SETTING[:1], "", "This one is needed", "name or seat"),
        (SETTING[:1], "Zed", "Zed", "name or seat"),
        (SETTING[:2], "1-2 1-2 1-2", "3 of 1-2", "hand"),
        (SETTING, "Li dances", "dances", "line 1"),
        (SETTING, "", "What happened?", "line 1"),
        (SETTING, "help", "An empty line ends it. You can also type back or quit.", "line 1"),
        (SETTING[:2], "hint", "as in `2-4 9 5 ?`. You can also type back or quit.", "hand"),
    ],
)
def test_an_answer_that_will_not_do_is_asked_for_again(drive, before, answer, why, label):
    run = drive(dispute(), *before, answer)
    assert why in run.text and run.view.label == label


@pytest.mark.parametrize("back", ["back", "undo"])
def test_back_takes_back_the_moves_and_then_the_answers(drive, back):
    run = drive(dispute(), *SETTING, *MOVES[:2])
    assert run.do(back) == "Taken back: Wang pass" and run.view.label == "line 2"
    assert run.do(back, back).startswith("What did Wang hold?")
    assert run.do(back, back, back, back).startswith("Who was playing?")


def test_a_player_may_have_a_commands_name(drive):
    assert drive(dispute(), "Q Wang", "1", "", "", "Q discard 6").view.label == "line 2"


def test_quitting_judges_and_saves_nothing(drive):
    run = drive(dispute(file="d.yaml"), *SETTING, "quit")
    assert (run.text, run.result, os.listdir()) == ("Nothing was saved.", None, [])


def test_the_record_holds_all_that_was_said(drive):
    run = drive(dispute(house={"foul-pay": "2"}, file="d.yaml"), *SETTING, *MOVES)
    assert run.view is None and "Saved. `tutor check d.yaml`" in run.text
    assert saved("d.yaml") == {
        "game": "sichuan",
        "format": "2",
        "house": {"foul-pay": "2"},
        "players": ["Li", "Wang"],
        "start": {"turn": "Li", "seats": {"Wang": {"hand": "4 9 5"}}},
        "moves": MOVES[:-1],
    }


def test_players_with_no_names_go_by_their_seats(drive):
    drive(dispute("bragging", file="d.yaml"), "3", "2", "7", "3 4", "", "9", "2 pass", "")
    record = saved("d.yaml")
    assert record["players"] == "3" and "house" not in record
    assert record["start"] == {"turn": "2", "rank": "7", "seats": {"1": {"hand": "3 4"}, "3": {"hand": "9"}}}


@pytest.mark.parametrize(
    ("answer", "files"),
    [("yes", ["dispute.yaml"]), ("row", ["row.yaml"]), ("'Row.YML'", ["Row.YML"]), ("", []), ("no", []), ("quit", []),
     ("skip", []), (Signal.STOP, [])],
)  # fmt: skip
def test_the_record_is_kept_on_request(drive, answer, files):
    run = drive(dispute(), *SETTING, *MOVES)
    assert run.text.endswith("To finish, press Enter.") and run.view.label == "file"
    run.do(answer)
    assert os.listdir() == files and run.result.foul


def test_a_file_that_exists_is_left_and_another_is_asked_for(drive):
    Path("d.yaml").write_text("Someone's notes.")
    run = drive(dispute(file="d.yaml"), *SETTING, *MOVES)
    [trouble] = [element for element in run.happened if isinstance(element, Trouble)]
    assert trouble.text.startswith("d.yaml: ")
    run.do("other")
    assert saved("other.yaml")["game"] == "sichuan" and Path("d.yaml").read_text() == "Someone's notes."


def test_the_move_that_a_missed_check_led_to_goes_by_its_number(drive):
    moves = ["Li discard 5-6", "Wang flip 3-3", "Li pung", "Li steal 4-5", "Li keep", "Li discard 1-4"]
    run = drive(dispute(), "Li, Wang", "Li", "5-6 3-3 3-3 1-4 4-6", "", *moves, "Wang flip 5-6", "Li eat 4-5", "")
    assert "line 8" in run.text.lower()

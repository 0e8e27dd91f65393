"""The attempted fouls, after the game."""

import os
from pathlib import Path

import pytest

from tests.activities.games.deals import TO_DISCARD, TO_WIN, play_from, troubles
from tutor.activities.activity import Signal
from tutor.activities.views.elements import Heading, Judged
from tutor.content.files import Reader


@pytest.fixture
def debrief(drive):
    return drive(play_from(TO_DISCARD), "discard 2-4", "discard 1-3", "quit")


def test_each_foul_is_put_again_with_its_answer_and_rule(debrief):
    assert "You attempted 2 fouls." in debrief.text
    assert [element for element in debrief.happened if isinstance(element, Heading | Judged)] == [
        Heading("May you discard 2-4?", "Review · 1 of 2"),
        Judged(False, "Answer: no."),
        Heading("May you discard 1-3?", "Review · 2 of 2"),
        Judged(False, "Answer: no."),
    ]
    assert debrief.text.count("`tutor rules sichuan.no-break`") == 2
    assert debrief.text.endswith("To finish, press Enter.") and debrief.view.label == "file"


def test_a_clean_game_is_said_to_be_so_only_once_it_is_over(drive):
    assert "You played without a foul." in drive(play_from(TO_WIN), "win").text
    assert "foul" not in drive(play_from(TO_WIN), "quit").text


def test_the_fouls_are_saved_under_their_questions(debrief):
    assert debrief.do("'My Fouls.YAML'") == "Saved to My Fouls.YAML." and debrief.view is None
    assert "\ntitle: May you discard 2-4?\n" in Path("My Fouls.YAML").read_text()
    assert [(foul.texts["title"], foul.verdict.answer) for foul in Reader().items(["My Fouls.YAML"])] == [
        ({"": "May you discard 2-4?"}, False),
        ({"": "May you discard 1-3?"}, False),
    ]


@pytest.mark.parametrize("answer", ["", "no", "quit", "skip", Signal.STOP])
def test_the_offer_may_be_declined(debrief, answer):
    assert debrief.do(answer) == "" and debrief.result is True
    assert os.listdir() == ["game.yaml"]


@pytest.mark.parametrize("answer", ["yes", "discard 1-4"])
def test_what_is_no_files_name_makes_no_file(debrief, answer):
    assert debrief.do(answer).startswith(f'"{answer}" does not end in .yaml')
    assert debrief.view.label == "file" and os.listdir() == ["game.yaml"]


def test_a_file_that_exists_is_left_and_another_is_asked_for(debrief):
    debrief.do("game.yaml")
    assert troubles(debrief.happened)[0].startswith("game.yaml: ") and debrief.view.label == "file"

"""Making a play-through of a game."""

from pathlib import Path

import pytest

from engines import GAME_NAMES, load_game
from engines.core.play.bots import step
from engines.core.play.state import Setup
from tests.activities.driving import Driver, learner
from tests.activities.play_throughs.stories import FIRST_WIN
from tests.activities.written import read, write
from tests.helpers import right_answer
from tutor.activities.analysis.analysis import Analysis, Wanted
from tutor.activities.analysis.replay_view import Do, Go, ReplayView
from tutor.activities.play_throughs.playing_through import PlayingThrough
from tutor.activities.questions.question import Reply
from tutor.content.checking import staged_to_play
from tutor.content.items.houses import Context
from tutor.content.items.records import record_data
from tutor.content.saving.writing import to_yaml
from tutor.content.staging import MoveStop, QuestionStop

WON = FIRST_WIN.partition("moves:")[0].replace("play-through: first-win\n", "") + (
    "moves: [1 ready 1z, 2 discard 4z, 3 draw 8s, 3 discard 2z, 4 discard 5p, 1 win]\n"
)


def kept(file="kept.yaml"):
    return staged_to_play(read(Path(file).read_text("utf-8")))


@pytest.mark.parametrize("name", GAME_NAMES)
@pytest.mark.parametrize("decisions", ["1-2", "2-3"])
def test_any_stretch_of_a_game_is_the_same_game_and_can_be_played(tutor, name, decisions):
    game = load_game(name)
    table = game.table(Setup(game.default_house, 4, seed=3))
    while not table.finished and len(table.lines) < 60:
        step(table)
    write("game.yaml", to_yaml([record_data(table, 2, Context())]))
    assert tutor("new", "--record", "game.yaml", "--decisions", decisions, "--save", "kept.yaml").code == 0
    staged = kept()
    lines = staged.through.lines
    assert lines == table.lines[: len(lines)] and 1 <= staged.through.asked <= 2
    assert bool(staged.through.opens_after) == (decisions != "1-2")
    run = Driver(PlayingThrough(learner(), staged, "", "quiz"))
    while run.view:
        run.do(right_answer(run.view.subject).partition(",")[0])
    assert run.result is Reply.RIGHT


def test_it_is_made_by_playing_with_the_authors_words_kept_as_text(tutor):
    typed = "discard 9s\nquit\n\nOne: tile\nWhich tile is *alone*? [think]\nkept\n"
    ran = tutor("new", "changchun", "--play", "--seed", "5", typed=typed)
    staged = kept()
    said, stop = staged.beats
    assert ran.code == 0 and staged.through.texts["title"] == {"": "One: tile"}
    assert said.say.text == {"": "Which tile is *alone*? [think]"} and right_answer(stop) == "discard 9s"


def test_a_mistake_is_not_asked_for(tutor):
    write("game.yaml", WON.partition("moves:")[0] + "moves: [1 discard 8s]\n")
    tutor("new", "--record", "game.yaml", "--decisions", "1", "--save", "kept.yaml")
    [stop] = kept().beats
    assert isinstance(stop, QuestionStop) and stop.scenario.ask.name == "best"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--decisions", "2-9"], "1 to 2"),
        (["--decisions", "2-1"], "1 to 2"),
        (["--play"], "either"),
        (["--seed", "1"], "own deal"),
    ],
)
def test_options_that_cannot_be_followed_write_nothing(tutor, options, words):
    write("game.yaml", WON)
    ran = tutor("new", "--record", "game.yaml", "--save", "kept.yaml", *options)
    assert ran.code == 2 and words in ran.err and not Path("kept.yaml").exists()


def test_a_replay_keeps_the_stretch_between_two_marks():
    write("game.yaml", WON)
    run = Driver(Analysis(learner(), Wanted("game.yaml", is_at_a_glance=True)))
    run.do(Go.END, Do.KEEP, Go.LAST_DECISION, Do.KEEP, "The win", "Look at the discard.", "kept")
    assert isinstance(run.view, ReplayView) and "Saved to kept.yaml" in run.view.notice
    stops = [beat for beat in kept().beats if isinstance(beat, MoveStop)]
    assert list(map(right_answer, stops)) == ["win"] and kept().through.opens_after == 5


def test_a_stretch_with_no_decision_is_refused_in_the_replay():
    write("game.yaml", WON)
    run = Driver(Analysis(learner(), Wanted("game.yaml", is_at_a_glance=True)))
    run.do(Go.END, Do.KEEP, Do.KEEP)
    assert "no decision" in run.view.notice

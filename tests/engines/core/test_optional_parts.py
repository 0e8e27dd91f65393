"""Only judging is required of a game."""

import subprocess
import sys

import pytest

from engines import GAME_NAMES, all_games
from engines.bragging.game import Bragging
from engines.bragging.parts import PARTS
from engines.core.exercises.choices import choices_for
from engines.core.exercises.contrast import find_contrast
from engines.core.exercises.exam_questions import exam_items
from engines.core.facts import Problem
from engines.core.parts import Part
from engines.core.play.state import Setup
from engines.core.verdict import PASS, Ask, Move
from engines.text.languages import in_language
from tests.helpers import environment
from tests.toy_game.game import GAME as TOY

USES = {
    Part.PLAY: lambda game: game.table(Setup(game.default_house, 4, seed=1)),
    Part.DISPUTES: lambda game: game.table(Setup(game.default_house, 4, start={"turn": "1"})),
    Part.ADVICE: lambda game: game.strategy(),
    Part.DRILLS: lambda game: game.drill_makers(game.default_house),
    Part.CONTRAST: lambda game: game.neighbours(game.read_position({"hand": "3"}), Ask("decks")),
    Part.EXAM: lambda game: exam_items(game, game.default_house, 1),
    Part.SCOREKEEPING: lambda game: game.tally,
    Part.SURVEY: lambda game: game.survey,
}


def bragging_without(part):
    game = Bragging()
    game.parts = PARTS._replace(**{part: None})
    return game


@pytest.mark.parametrize("part", Part)
def test_a_missing_part_is_refused_in_either_language(part):
    with pytest.raises(Problem) as raised:
        USES[part](bragging_without(part))
    assert raised.value.fact.key == f"core.lacks.{part}" and "Bragging" in str(raised.value)
    with in_language("zh"):
        assert str(raised.value).startswith("吹牛")


def test_a_part_goes_with_those_that_it_is_built_on():
    game = bragging_without(Part.PLAY)
    assert [part for part in Part if not game.has(part)] == [Part.PLAY, Part.DISPUTES, Part.EXAM]


def test_only_a_game_with_advice_is_asked_for_the_best_move():
    assert "best" in Bragging().questions and "best" not in bragging_without(Part.ADVICE).questions


def test_the_shipped_games_have_every_part_and_seat_four():
    assert all(game.has(part) for game in all_games() for part in Part)
    assert [game.usual_players for game in all_games()] == [4, 4, 4]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_loading_a_game_loads_its_rules_alone(name):
    script = f"import sys, engines; engines.load_game('{name}'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=environment()).stdout
    folders = {
        module.split(".")[2] for module in loaded.split() if module.startswith((f"engines.{name}.", "engines.core."))
    }
    assert "rules" in folders and folders.isdisjoint({"play", "disputes", "referee", "advice", "exercises", "survey"})


def test_a_judge_alone_gives_choices_and_a_contrast():
    position = TOY.read_position({"hand": "2 7 9", "offered": "5"})
    choices = choices_for(TOY, position, Ask("moves"), TOY.legal_moves(position))
    marked = {TOY.write_move(choice.answer[0]): choice.is_right for choice in choices.items}
    assert marked == {"play 2": False, "play 7": True, "play 9": True, "pass": False}
    ask = Ask("may", Move("play", ("7",)))
    assert find_contrast(TOY, position, ask, TOY.judge(position, ask)).change.ask.name == "must"
    assert not TOY.resolve(position, PASS).legal

"""tutor quiz: be asked the scenarios in files, folders or a pack."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from engines import game_named
from engines.core.exercises.aids import Aids
from engines.core.facts import Unreadable, fact
from engines.core.seeded import SeededRandom
from engines.text.catalogue import say, words_for
from tutor.activities.courses.planning import Syllabus
from tutor.activities.options import seed_or_new
from tutor.activities.questions.gathering import scenarios_at, tagged
from tutor.activities.questions.quiz import Quiz
from tutor.cli.base import Command, choice_option, number_option, seed_option, sheet_options
from tutor.cli.checking.check_files import reader_for
from tutor.cli.houses import Given, house_options, usual_house
from tutor.cli.learning.handout import write_handout
from tutor.cli.playing.play_options import front_end_options
from tutor.content.checking import UNREADABLE
from tutor.content.faults import Fault
from tutor.content.items.scenarios import Scenario
from tutor.content.staging import Askable
from tutor.content.wording.phrases import game_name
from tutor.terminal.loop import at_the_keyboard, run
from tutor.terminal.output import complain, warn
from tutor.terminal.pace import Pace
from tutor.terminal.waiting import waiting


def quiz_name(paths: Sequence[str]) -> str:
    """What its results go by, on a page and here alike."""
    return "+".join(game_named(path) or Path(os.path.abspath(path)).stem for path in paths)


@click.command("quiz", cls=Command)
@click.argument("paths", nargs=-1, required=True, metavar="PATH", type=click.Path(readable=False))
@number_option("--count", low=1, high=10**6)
@click.option("--shuffle", is_flag=True)
@click.option("--tag", "tags", metavar="TAG", multiple=True)
@seed_option()
@sheet_options()
@choice_option("--aids", Aids)
@front_end_options()
@house_options()
def quiz(
    paths: tuple[str, ...],
    count: int | None,
    shuffle: bool,
    seed: int | None,
    tags: tuple[str, ...],
    sheet: str | None,
    both: bool,
    aids: Aids | None,
    plain: bool,
    pace: Pace,
    house: Given,
) -> int:
    scenarios: list[Askable] = []
    code = 0
    house_of = partial(usual_house, given=house)
    with waiting(say("waiting.reading")):
        for path in paths:
            for item in scenarios_at(path, reader_for(house), Syllabus(warn), house_of):
                if isinstance(item, Fault):
                    complain(str(item))
                    code = UNREADABLE
                else:
                    scenarios.append(item)
    if not scenarios:
        raise Unreadable("app.quiz.nothing")
    scenarios = tagged(scenarios, tags) if tags else scenarios
    for scenario in scenarios:
        if not house.says_anything and isinstance(scenario, Scenario) and not scenario.holds:
            warn(fact("app.quiz.differs", place=str(scenario.place)))
    if shuffle or seed is not None:
        scenarios = SeededRandom(seed_or_new(seed)).shuffled(scenarios)
    scenarios = scenarios[:count]
    if sheet:
        games = list(dict.fromkeys(scenario.game.id for scenario in scenarios))
        write_handout(sheet, quiz_name(paths), lambda: words_for(list(map(game_name, games))), scenarios, both, aids)
    else:
        run(Quiz(at_the_keyboard(aids, plain), scenarios, len(scenarios), "quiz"), pace)
    return code

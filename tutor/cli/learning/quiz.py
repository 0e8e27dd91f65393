"""tutor quiz: be asked the scenarios in files, folders or a pack."""

import os
from typing import Any

import click

from engines import game_named, load_game
from engines.core.exercises.aids import Aids
from engines.core.facts import Unreadable, fact
from engines.core.game import Game
from engines.core.parsing.values import closest, slug
from engines.core.seeded import SeededRandom
from engines.text.catalogue import say, words_for
from tutor.activities.courses.adapting import at_table
from tutor.activities.courses.planning import installed, sound_pack
from tutor.activities.questions.practice import practise
from tutor.activities.questions.question import Learner, warn
from tutor.cli.base import Command, choice_option, new_seed, number_option, seed_option, sheet_options
from tutor.cli.checking.check_files import reader_for
from tutor.cli.houses import Given, house_options, usual_house
from tutor.cli.learning.handout import write_handout
from tutor.content.checking import UNREADABLE
from tutor.content.faults import Fault
from tutor.content.files import Reader
from tutor.content.items.lessons import Lesson
from tutor.content.items.scenarios import Scenario
from tutor.content.library import shipped
from tutor.content.wording.phrases import game_name
from tutor.terminal.output import complain
from tutor.terminal.waiting import waiting


@click.command("quiz", cls=Command)
@click.argument("paths", nargs=-1, required=True, metavar="PATH", type=click.Path(readable=False))
@number_option("--count", low=1, high=10**6)
@click.option("--shuffle", is_flag=True)
@click.option("--tag", "tags", metavar="TAG", multiple=True)
@seed_option()
@sheet_options()
@choice_option("--aids", Aids)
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
    house: Given,
) -> int:
    scenarios: list[Scenario] = []
    code = 0
    for path in paths:
        if not os.path.exists(path) and slug(path) not in installed().names() and game_named(path):
            scenarios += _shipped(load_game(path), house)
            continue
        places = [path]
        if not os.path.exists(path) and slug(path) in installed().names():
            places = [os.path.join(installed().folder, slug(path))] if sound_pack(slug(path)) else []
        with waiting(say("waiting.reading")):
            items = list(reader_for(house).items(places))
        for item in items:
            if isinstance(item, Fault):
                complain(str(item))
                code = UNREADABLE
            steps = item.steps if isinstance(item, Lesson) else [item]
            scenarios += [step for step in steps if isinstance(step, Scenario)]
    if not scenarios:
        raise Unreadable("app.quiz.nothing")
    scenarios = _tagged(scenarios, tags) if tags else scenarios
    for scenario in scenarios:
        if not house.says_anything and not scenario.holds:
            warn(fact("app.quiz.differs", place=str(scenario.place)))
    if shuffle or seed is not None:
        scenarios = SeededRandom(new_seed() if seed is None else seed).shuffled(scenarios)
    scenarios = scenarios[:count]
    if sheet:
        games = list(dict.fromkeys(scenario.game.id for scenario in scenarios))
        write_handout(sheet, lambda: words_for(list(map(game_name, games))), scenarios, both, aids)
    else:
        practise(Learner(aids), iter(scenarios), len(scenarios), "quiz")
    return code


def _tagged(scenarios: list[Scenario], tags: tuple[str, ...]) -> list[Scenario]:
    """Those with any of the tags. A tag that none has is more likely a slip than a wish for fewer questions."""
    known = sorted({tag for scenario in scenarios for tag in scenario.tags})
    for tag in tags:
        if slug(tag) not in known:
            problem = Unreadable("app.quiz.no-such-tag", text=tag, tags=known or say("core.none"))
            raise problem.suggesting(closest(slug(tag), known)).at("tag")
    return [scenario for scenario in scenarios if not scenario.tags.isdisjoint(map(slug, tags))]


def _shipped(game: Game[Any], given: Given) -> list[Scenario]:
    """The tutor's own scenarios follow the learner's table, as its lessons do."""
    house = usual_house(game, given)
    items = Reader(manifests=False).items([shipped("scenarios", game.id)])
    return [adapted for item in items if isinstance(item, Scenario) and (adapted := at_table(item, house))]

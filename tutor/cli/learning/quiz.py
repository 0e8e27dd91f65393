"""tutor quiz: be asked the scenarios in files, folders or a pack."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from engines import game_named
from engines.core.exercises.aids import Aids
from engines.core.facts import Unreadable, fact
from engines.core.parsing.values import slug
from engines.core.seeded import SeededRandom
from engines.text.catalogue import say, words_for
from tutor.activities.courses.planning import Syllabus
from tutor.activities.options import seed_or_new
from tutor.activities.questions.gathering import scenarios_at, tagged
from tutor.activities.questions.quiz import Quiz, QuizForAClub
from tutor.cli.base import Command, choice_option, number_option, seed_option, sheet_options
from tutor.cli.checking.check_files import reader_for
from tutor.cli.houses import Given, house_options, usual_house
from tutor.cli.learning.handout import name_with, write_handout
from tutor.cli.playing.play_options import front_end_options
from tutor.content.chat_lines import as_a_field
from tutor.content.checking import UNREADABLE
from tutor.content.faults import Fault
from tutor.content.items.scenarios import Scenario
from tutor.content.staging import Askable
from tutor.content.wording.phrases import game_name
from tutor.terminal.loop import at_the_keyboard, run
from tutor.terminal.output import can_show, complain, warn
from tutor.terminal.pace import Pace
from tutor.terminal.waiting import waiting

# As on a page.
_LONGEST_NAME = 40


def quiz_name(paths: Sequence[str]) -> str:
    """What its results go by, on a page and here alike."""
    return "+".join(game_named(path) or Path(os.path.abspath(path)).stem for path in paths)


def _chosen(
    name: str, scenarios: list[Askable], tags: Sequence[str], count: int | None, seed: int | None
) -> tuple[str, list[Askable]]:
    """With their name. Only what leaves questions out makes another quiz: another order does not."""
    of_the_tags = tagged(scenarios, tags) if tags else scenarios
    if len(of_the_tags) < len(scenarios):
        name = name_with(name, tag="+".join(sorted(set(map(slug, tags)))))
    chosen = (of_the_tags if seed is None else SeededRandom(seed).shuffled(of_the_tags))[:count]
    if len(chosen) < len(of_the_tags):
        name = name_with(name, count=count, seed=seed)
    return name, chosen


def _require_fit_person(person: str, sheet: str | None) -> None:
    if sheet:
        raise Unreadable("results.name.on-a-page").at("name")
    if not as_a_field(person) or len(person) > _LONGEST_NAME:
        raise Unreadable("results.name.unfit", most=_LONGEST_NAME).at("name")


@click.command("quiz", cls=Command)
@click.argument("paths", nargs=-1, required=True, metavar="PATH", type=click.Path(readable=False))
@number_option("--count", low=1, high=10**6)
@click.option("--shuffle", is_flag=True)
@click.option("--tag", "tags", metavar="TAG", multiple=True)
@seed_option()
@click.option("--name", "person", metavar="NAME")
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
    person: str | None,
    sheet: str | None,
    both: bool,
    aids: Aids | None,
    plain: bool,
    pace: Pace,
    house: Given,
) -> int:
    if person is not None:
        _require_fit_person(person, sheet)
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
    seed = seed_or_new(seed) if shuffle else seed
    name, scenarios = _chosen(quiz_name(paths), scenarios, tags, count, seed)
    for scenario in scenarios:
        if not house.says_anything and isinstance(scenario, Scenario) and not scenario.holds:
            warn(fact("app.quiz.differs", place=str(scenario.place)))
    if sheet:
        games = list(dict.fromkeys(scenario.game.id for scenario in scenarios))
        write_handout(sheet, name, lambda: words_for(list(map(game_name, games))), scenarios, both, aids)
    elif person is not None:
        if not can_show(as_a_field(person + name)):
            raise Unreadable("results.name.cannot-show").at("name")
        run(QuizForAClub(at_the_keyboard(aids, plain), scenarios, person, name), pace)
    else:
        run(Quiz(at_the_keyboard(aids, plain), scenarios, len(scenarios), "quiz"), pace)
    return code

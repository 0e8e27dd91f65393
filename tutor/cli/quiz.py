"""tutor quiz: be asked the scenarios in files, folders or a pack."""

import os

import click

from engines import game_named
from engines.core.facts import Unreadable, fact
from engines.core.reading import Raw, slug
from tutor.cli.base import Command, house_option, new_seed, number_option, seed_option
from tutor.view.terminal import complain


@click.command("quiz", cls=Command)
@click.argument("paths", nargs=-1, required=True, metavar="PATH", type=click.Path(readable=False))
@number_option("--count", low=1, high=10**6)
@click.option("--shuffle", is_flag=True)
@seed_option()
@house_option()
def quiz(paths: tuple[str, ...], count: int | None, shuffle: bool, seed: int | None, house: dict[str, Raw]) -> int:
    from engines.core.dice import Dice
    from tutor.cli.check_files import reader_for
    from tutor.content.checking import UNREADABLE
    from tutor.content.faults import Fault
    from tutor.content.lessons import Lesson
    from tutor.content.library import shipped
    from tutor.content.scenarios import Scenario
    from tutor.teaching.asking import Desk, warn
    from tutor.teaching.planning import installed, sound_packs
    from tutor.teaching.practice import practise

    places = []
    for path in paths:
        if os.path.exists(path):
            places.append(path)
        elif slug(path) in installed().names():
            places += [os.path.join(installed().folder, pack.name) for pack in sound_packs([slug(path)])]
        else:
            places.append(shipped("scenarios", game) if (game := game_named(path)) else path)
    scenarios, code = [], 0
    for item in reader_for(house).items(places):
        if isinstance(item, Fault):
            complain(str(item))
            code = UNREADABLE
        scenarios += [
            step for step in (item.steps if isinstance(item, Lesson) else [item]) if isinstance(step, Scenario)
        ]
    if not scenarios:
        raise Unreadable("app.quiz.nothing")
    for scenario in scenarios:
        if not house and not scenario.holds:
            warn(fact("app.quiz.differs", place=str(scenario.place)))
    if shuffle or seed is not None:
        scenarios = Dice(new_seed() if seed is None else seed).shuffled(scenarios)
    practise(Desk(), iter(scenarios), min(count or len(scenarios), len(scenarios)), "quiz")
    return code

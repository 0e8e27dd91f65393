"""The scenarios that a quiz asks: from files, a pack or the tutor's own."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from engines import game_named, load_game
from engines.core.facts import Unreadable
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.values import closest, slug
from engines.text.catalogue import say
from tutor.activities.courses.adapting import under_house
from tutor.activities.courses.planning import Syllabus, installed
from tutor.content.faults import Fault
from tutor.content.files import Reader
from tutor.content.items.lessons import Lesson
from tutor.content.items.scenarios import Scenario
from tutor.content.library import shipped


def scenarios_at(
    name: str, reader: Reader, syllabus: Syllabus, house_of: Callable[[Game[Any]], HouseRules]
) -> Iterator[Scenario | Fault]:
    """A path comes before a pack of the same name, and a pack before a game."""
    if os.path.exists(name):
        yield from _scenarios_in(name, reader)
    elif slug(name) in installed().names():
        if syllabus.sound_pack(slug(name)):
            yield from _scenarios_in(os.path.join(installed().folder, slug(name)), reader)
    elif game_named(name):
        game = load_game(name)
        yield from _shipped(game, house_of(game))
    else:
        yield from _scenarios_in(name, reader)


def _scenarios_in(path: str, reader: Reader) -> Iterator[Scenario | Fault]:
    for item in reader.items([path]):
        if isinstance(item, Lesson):
            yield from (step for step in item.steps if isinstance(step, Scenario))
        elif isinstance(item, Scenario | Fault):
            yield item


def _shipped(game: Game[Any], house: HouseRules) -> Iterator[Scenario]:
    """The tutor's own scenarios follow the learner's house rules, as its lessons do."""
    for item in Reader(manifests=False).items([shipped("scenarios", game.id)]):
        adapted = under_house(item, house) if isinstance(item, Scenario) else None
        if adapted:
            yield adapted


def tagged(scenarios: list[Scenario], tags: Sequence[str]) -> list[Scenario]:
    """Those with any of the tags. A tag that none has is more likely a slip than a wish for fewer questions."""
    known = sorted({tag for scenario in scenarios for tag in scenario.tags})
    for tag in tags:
        if slug(tag) not in known:
            problem = Unreadable("app.quiz.no-such-tag", text=tag, tags=known or say("core.none"))
            raise problem.suggesting(closest(slug(tag), known)).at("tag")
    return [scenario for scenario in scenarios if not scenario.tags.isdisjoint(map(slug, tags))]

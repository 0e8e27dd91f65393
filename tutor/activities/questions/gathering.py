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
from tutor.activities.courses.adapting import story_under_house, under_house
from tutor.activities.courses.planning import Syllabus, installed
from tutor.content.checking import staged_to_play
from tutor.content.faults import Fault
from tutor.content.files import Reader
from tutor.content.items.choices import Choice
from tutor.content.items.lessons import Lesson
from tutor.content.items.play_throughs import PlayThrough
from tutor.content.items.scenarios import Scenario
from tutor.content.library import shipped
from tutor.content.staging import Askable, Staged


def scenarios_at(
    name: str, reader: Reader, syllabus: Syllabus, house_of: Callable[[Game[Any]], HouseRules]
) -> Iterator[Askable | Fault]:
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


def _scenarios_in(path: str, reader: Reader) -> Iterator[Askable | Fault]:
    for item in reader.items([path]):
        for part in item.steps if isinstance(item, Lesson) else [item]:
            if isinstance(part, PlayThrough):
                yield _staged_or_fault(part)
            elif isinstance(part, Scenario | Choice | Fault):
                yield part


def _staged_or_fault(through: PlayThrough) -> Staged | Fault:
    try:
        return staged_to_play(through)
    except Fault as fault:
        return fault


def _shipped(game: Game[Any], house: HouseRules) -> Iterator[Askable]:
    """The tutor's own follow the learner's house rules, as its lessons do. Those that cannot are left out."""
    for item in Reader(manifests=False).items([shipped("scenarios", game.id)]):
        if isinstance(item, Choice):
            yield item
        elif isinstance(item, PlayThrough):
            staged = story_under_house(item, house)
            if staged.through.setup.house == game.read_house(dict(item.stated), house):
                yield staged
        elif isinstance(item, Scenario):
            yield from filter(None, [under_house(item, house)])


def tagged(scenarios: list[Askable], tags: Sequence[str]) -> list[Askable]:
    """Those with any of the tags. A tag that none has is more likely a slip than a wish for fewer questions."""
    known = sorted({tag for scenario in scenarios for tag in scenario.tags})
    for tag in tags:
        if slug(tag) not in known:
            problem = Unreadable("app.quiz.no-such-tag", text=tag, tags=known or say("core.none"))
            raise problem.suggesting(closest(slug(tag), known)).at("tag")
    return [scenario for scenario in scenarios if not scenario.tags.isdisjoint(map(slug, tags))]

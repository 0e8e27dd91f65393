"""Choosing what to do next: which lesson, and which rules are due."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from engines import GAME_NAMES, game_named
from engines.core.facts import Unreadable, fact
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.parsing.values import closest, slug
from tutor.activities.questions.question import warn
from tutor.content.items.lessons import Heading, Lesson
from tutor.content.library import course
from tutor.content.packs.index import Index
from tutor.content.packs.installed import Pack, Packs
from tutor.progress.home import home
from tutor.progress.memory import Memory
from tutor.progress.store import Bookmark


def installed() -> Packs:
    return Packs(home("packs"))


def _warn_of(broken: Pack) -> None:
    warn(fact("app.pack.broken", name=broken.name, place=str(broken.failures[0].place)))


def sound_pack(name: str) -> Pack | None:
    """The installed pack of this name. If it has broken, a warning is given instead."""
    pack = installed().read(name) if name in installed().names() else None
    if pack and pack.failures:
        _warn_of(pack)
        return None
    return pack


def pack_indexes() -> Iterator[Index]:
    for found in map(installed().index, installed().names()):
        if isinstance(found, Pack):
            _warn_of(found)
        else:
            yield found


def all_lessons() -> list[Heading]:
    shipped = [lesson.heading for game in GAME_NAMES for lesson in course(game)]
    return shipped + [heading for index in pack_indexes() for heading in index.headings]


def is_finished(lesson: Lesson, marks: Mapping[str, Bookmark]) -> bool:
    return lesson.id in marks and marks[lesson.id].finished


def series_of(name: str) -> list[Lesson]:
    """The course or pack that a lesson id, a game's name or a pack's name belongs to."""
    game = game_named(name) or next((game for game in GAME_NAMES if name.startswith(f"{game}-")), None)
    pack = None if game_named(name) else sound_pack(name.partition("/")[0])
    return pack.lessons if pack else course(game) if game else []


def where_left_off(series: list[Lesson], marks: Mapping[str, Bookmark]) -> Lesson | None:
    """The lesson last worked on if it is unfinished, else the next unfinished one after it."""
    ids = [lesson.id for lesson in series]
    start = next((ids.index(name) for name in reversed(list(marks)) if name in ids), 0)
    return next((lesson for lesson in series[start:] + series[:start] if not is_finished(lesson, marks)), None)


def find_lesson(written: str, marks: Mapping[str, Bookmark]) -> tuple[Lesson | None, list[Lesson]]:
    """By id, by `GAME-NUMBER`, or by the name of a game or pack; None if that course is finished. Also its series."""
    name = slug(written)
    series = series_of(name)
    for number, lesson in enumerate(series, 1):
        if name in (lesson.id, f"{lesson.game.id}-{number}"):
            return lesson, series
    if series and (game_named(name) or series[0].id.startswith(f"{name}/")):
        return where_left_off(series, marks), series
    names = [*GAME_NAMES, *(lesson.id for lesson in all_lessons())]
    raise Unreadable("app.lesson.unknown", text=written).suggesting(closest(name, names))


class Review(NamedTuple):
    game: Game[Any]
    rule: str
    house: HouseRules
    due: float


def _house_of_the_miss(game: Game[Any], memory: Memory) -> HouseRules | None:
    try:
        return game.read_house(json.loads(memory.missed_under)) if memory.missed_under else None
    except (ValueError, TypeError):
        return None


def reviews(memories: Mapping[str, Memory], usual: Mapping[Game[Any], HouseRules], keep: bool = True) -> list[Review]:
    """Every rule that has been answered and is played, the soonest due first.

    With `keep`, one that was missed comes back under the house rules that it was missed under.
    """
    found = []
    for game, house in usual.items():
        for rule in (rule for rule in game.rules + game.tips if rule.id in memories):
            missed_under = _house_of_the_miss(game, memories[rule.id]) if keep else None
            playing = [each for each in (missed_under, house) if each and each.plays(rule)]
            found += [Review(game, rule.id, each, memories[rule.id].due) for each in playing[:1]]
    return sorted(found, key=lambda review: review.due)

"""Which lessons there are, shipped or in packs, and which comes next."""

from collections.abc import Callable, Iterator, Mapping

from engines import GAME_NAMES, game_named
from engines.core.facts import Fact, Problem, Unreadable, fact
from engines.core.parsing.values import closest, slug
from tutor.content.items.lessons import Heading, Lesson, first_number
from tutor.content.library import course
from tutor.content.packs.index import Index
from tutor.content.packs.installed import Pack, Packs
from tutor.progress.home import home
from tutor.progress.store import Bookmark


def installed() -> Packs:
    return Packs(home("packs"))


def is_finished(lesson: Lesson, marks: Mapping[str, Bookmark]) -> bool:
    return lesson.id in marks and marks[lesson.id].finished


def where_left_off(series: list[Lesson], marks: Mapping[str, Bookmark]) -> Lesson | None:
    """The lesson last worked on if it is unfinished, else the next unfinished one after it."""
    ids = [lesson.id for lesson in series]
    start = next((ids.index(name) for name in reversed(list(marks)) if name in ids), 0)
    return next((lesson for lesson in series[start:] + series[:start] if not is_finished(lesson, marks)), None)


class Syllabus:
    """A pack that has broken is left out, and `warn` is told."""

    def __init__(self, warn: Callable[[Fact], None]) -> None:
        self.warn = warn

    def _warn_of(self, broken: Pack) -> None:
        self.warn(fact("app.pack.broken", name=broken.name, place=str(broken.failures[0].place)))

    def sound_pack(self, name: str) -> Pack | None:
        pack = installed().read(name) if name in installed().names() else None
        if pack and pack.failures:
            self._warn_of(pack)
            return None
        return pack

    def pack_indexes(self) -> Iterator[Index]:
        for found in map(installed().index, installed().names()):
            if isinstance(found, Pack):
                self._warn_of(found)
            else:
                yield found

    def all_lessons(self) -> list[Heading]:
        shipped = [lesson.heading for game in GAME_NAMES for lesson in course(game)]
        return shipped + [heading for index in self.pack_indexes() for heading in index.headings]

    def series_of(self, name: str) -> list[Lesson]:
        """The course or pack that a lesson id, a game's name or a pack's name belongs to."""
        named = game_named(name)
        if named and not course(named):
            raise Problem("app.lesson.none", name=fact(f"{named}.name"))
        if named:
            return course(named)
        pack = self.sound_pack(name.partition("/")[0])
        if pack:
            return pack.lessons
        return next((course(game) for game in GAME_NAMES if name.startswith(f"{game}-")), [])

    def find_lesson(self, written: str, marks: Mapping[str, Bookmark]) -> tuple[Lesson | None, list[Lesson]]:
        """A lesson and its series, by id, `GAME-NUMBER`, or a game or pack. None if that course is finished."""
        name = slug(written)
        series = self.series_of(name)
        for number, lesson in enumerate(series, first_number(series)):
            if name in (lesson.id, f"{lesson.game.id}-{number}"):
                return lesson, series
        if is_whole_series(name, series):
            return where_left_off(series, marks), series
        names = [*GAME_NAMES, *(lesson.id for lesson in self.all_lessons())]
        raise Unreadable("app.lesson.unknown", text=written).suggesting(closest(name, names))


def is_whole_series(name: str, series: list[Lesson]) -> bool:
    """Is this the name of the game or the pack, and not of one of its lessons?"""
    return bool(series) and bool(game_named(name) or series[0].id.startswith(f"{slug(name)}/"))

"""The lessons and scenarios that ship with the tutor, and finding a scenario by its id."""

import os
from collections.abc import Iterator
from functools import cache

from engines.core.facts import Unreadable
from engines.core.reading import closest
from tutor.content.decoding import STDIN
from tutor.content.faults import Fault
from tutor.content.files import Reader, expand, pack_root
from tutor.content.lessons import Lesson, Reference
from tutor.content.scenarios import Scenario

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def shipped(*parts: str) -> str:
    """A wheel holds the content inside the package; a checkout holds it at the top."""
    inside = os.path.join(_PACKAGE, "data")
    return os.path.join(inside if os.path.isdir(inside) else os.path.dirname(_PACKAGE), *parts)


@cache
def course(game: str) -> list[Lesson]:
    lessons = []
    for item in Reader(manifests=False).items([shipped("lessons", game)]):
        if isinstance(item, Fault):
            raise item
        if isinstance(item, Lesson):
            lessons.append(item)
    return lessons


class Shelf:
    """Scenarios by id: first those that came with the lesson, then the tutor's own. Files are read as needed."""

    def __init__(self, lesson: Lesson) -> None:
        file = lesson.place.file
        is_shipped = os.path.abspath(file).startswith(shipped("lessons", ""))
        own = [] if is_shipped or file == STDIN else [pack_root(file) or os.path.dirname(file) or os.curdir]
        files = [found for found in expand([*own, shipped("scenarios", lesson.game.id)]) if isinstance(found, str)]
        if is_shipped:
            files.sort(key=lambda found: os.path.basename(found) != os.path.basename(file))
        self._unread = self._scenarios(files, Reader(manifests=not is_shipped))
        self._by_id: dict[str, Scenario] = {}

    @staticmethod
    def _scenarios(files: list[str], reader: Reader) -> Iterator[Scenario]:
        return (item for item in reader.items(files) if isinstance(item, Scenario))

    def find(self, reference: Reference) -> Scenario:
        while reference.id not in self._by_id:
            scenario = next(self._unread, None)
            if scenario is None:
                problem = Unreadable("file.no-such-scenario", text=reference.id)
                raise Fault(reference.place, problem.suggesting(closest(reference.id, self._by_id)))
            self._by_id.setdefault(scenario.id or "", scenario)
        return self._by_id[reference.id]

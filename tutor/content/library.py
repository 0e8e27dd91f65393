"""The lessons and scenarios that ship with the tutor, and finding a scenario by its id."""

import os
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path

from engines.core.facts import Unreadable
from engines.core.parsing.values import closest
from tutor.content.faults import Fault
from tutor.content.files import Reader, expand, pack_root
from tutor.content.items.lessons import Lesson, Reference
from tutor.content.items.scenarios import Scenario
from tutor.content.syntax.decoding import STDIN

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def shipped(*parts: str) -> str:
    """A wheel holds the content inside the package; a checkout holds it at the top."""
    inside = os.path.join(_PACKAGE, "data")
    return os.path.join(inside if os.path.isdir(inside) else os.path.dirname(_PACKAGE), *parts)


@cache
def course(game: str) -> list[Lesson]:
    folder = shipped("lessons", game)
    if not os.path.isdir(folder):
        return []
    lessons = []
    for item in Reader(manifests=False).items([folder]):
        if isinstance(item, Fault):
            raise item
        if isinstance(item, Lesson):
            lessons.append(item)
    return lessons


def _collection_of(file: str) -> str:
    """A lesson's pack; or the folder that holds its `lessons` folder; or its own folder."""
    pack = pack_root(file)
    if pack:
        return pack
    own_folder = Path(os.path.abspath(file)).parent
    for folder in (own_folder, own_folder.parent):
        if folder.name == "lessons":
            return str(folder.parent)
    return str(own_folder)


def _scenarios_near(lesson: Lesson) -> Iterator[Scenario]:
    file = lesson.place.file
    files = [found for found in expand([shipped("scenarios", lesson.game.id)]) if isinstance(found, str)]
    # A shipped lesson's scenarios are in a file of the same name, so that is read first.
    files.sort(key=lambda found: os.path.basename(found) != os.path.basename(file))
    is_shipped = os.path.abspath(file).startswith(shipped("lessons", ""))
    own = [] if is_shipped or file == STDIN else [_collection_of(file)]
    items = chain(Reader().items(own), Reader(manifests=False).items(files))
    yield from (item for item in items if isinstance(item, Scenario))


class Shelf:
    """Scenarios by id: first those that came with the lesson, then the tutor's own. Files are read as needed."""

    def __init__(self, lesson: Lesson) -> None:
        self._unread = _scenarios_near(lesson)
        self._by_id: dict[str, Scenario] = {}

    def find(self, reference: Reference) -> Scenario:
        while reference.id not in self._by_id:
            scenario = next(self._unread, None)
            if scenario is None:
                problem = Unreadable("file.no-such-scenario", text=reference.id)
                raise Fault(reference.place, problem.suggesting(closest(reference.id, self._by_id)))
            self._by_id.setdefault(scenario.id or "", scenario)
        return self._by_id[reference.id]

"""The lessons and scenarios that ship with the tutor, and finding an exercise by its id."""

import os
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path

from engines.core.facts import Unreadable
from engines.core.parsing.values import closest
from tutor.content.faults import Fault
from tutor.content.files import Reader, entries_of, expand, kind_of, pack_root
from tutor.content.items.choices import KEYS as CHOICE_KEYS
from tutor.content.items.choices import Choice, read_choice
from tutor.content.items.lessons import Exercise, Lesson, Reference
from tutor.content.syntax.decoding import STDIN
from tutor.content.syntax.documents import Document, documents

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


def choices_of(game: str) -> list[Choice]:
    """The tutor's own questions with no cards. Its other scenarios are passed over unjudged."""
    reader = Reader(manifests=False)
    found = []
    for stretch in map(reader.open, expand([shipped("scenarios", game)])):
        for document in documents(stretch.text, stretch.file):
            if isinstance(document, Document) and kind_of(document) == "choice":
                found.append(read_choice(entries_of(document, CHOICE_KEYS)))
    return found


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


def _exercises_near(lesson: Lesson) -> Iterator[Exercise]:
    file = lesson.place.file
    files = [found for found in expand([shipped("scenarios", lesson.game.id)]) if isinstance(found, str)]
    # A shipped lesson's scenarios are in a file of the same name, so that is read first.
    files.sort(key=lambda found: os.path.basename(found) != os.path.basename(file))
    is_shipped = os.path.abspath(file).startswith(shipped("lessons", ""))
    own = [] if is_shipped or file == STDIN else [_collection_of(file)]
    items = chain(Reader().items(own), Reader(manifests=False).items(files))
    yield from (item for item in items if isinstance(item, Exercise))


class Shelf:
    """Exercises by id: first those that came with the lesson, then the tutor's own. Files are read as needed."""

    def __init__(self, lesson: Lesson) -> None:
        self._unread = _exercises_near(lesson)
        self._by_id: dict[str, Exercise] = {}

    def find(self, reference: Reference) -> Exercise:
        while reference.id not in self._by_id:
            exercise = next(self._unread, None)
            if exercise is None:
                problem = Unreadable("file.no-such-scenario", text=reference.id)
                raise Fault(reference.place, problem.suggesting(closest(reference.id, self._by_id)))
            self._by_id.setdefault(exercise.id or "", exercise)
        return self._by_id[reference.id]

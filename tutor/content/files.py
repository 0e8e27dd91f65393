"""Finding content files, and reading each into scenarios, lessons and records."""

import os
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from engines.core.facts import Unreadable
from tutor.content.faults import Fault, Place, file_fault
from tutor.content.items import choices, evenings, house_styles, lessons, play_throughs, records, scenarios
from tutor.content.items.houses import Context, Stated
from tutor.content.items.manifests import is_manifest, manifest_in, read_manifest
from tutor.content.limits import FILE_STEPS, LESSON_STEPS
from tutor.content.syntax.decoding import STDIN, read_text
from tutor.content.syntax.documents import Document, Map, documents, independent_parts
from tutor.content.syntax.entries import Entries

Item: TypeAlias = (
    lessons.Exercise | lessons.Lesson | house_styles.HouseStyle | records.Record | evenings.Evening | Fault
)
ItemKind: TypeAlias = Literal["record", "play-through", "lesson", "house-style", "evening", "choice", "scenario"]
SUFFIXES = (".yaml", ".yml")
# Parsing a few dozen items and then judging them is quicker than turn about, which keeps emptying the CPU's caches.
_BATCH = 64
# By a file's path and text, what to read in its place: the upgrade of an installed pack that could not be saved.
_unsaved: dict[tuple[str, str], str] = {}


class Found(NamedTuple):
    item: Item
    share: float = 1.0


class Stretch(NamedTuple):
    """Whole items of a file, with the house rules that they are read under."""

    file: str
    text: str
    context: Context
    lines_before: int = 0

    def split(self, size: int) -> Iterator["Stretch"]:
        lines_before = self.lines_before
        for text in independent_parts(self.text, size):
            yield self._replace(text=text, lines_before=lines_before)
            lines_before += text.count("\n")


def is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def files_in(folder: str) -> Iterator[str | Fault]:
    problems: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=problems.append):
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        paths = (
            os.path.join(parent, name)
            for name in sorted(names)
            if name.lower().endswith(SUFFIXES) and not is_hidden(name)
        )
        # A pipe or a device would never end; a broken link is kept, to be reported.
        yield from (path for path in paths if os.path.isfile(path) or not os.path.exists(path))
    yield from (file_fault(problem.filename, problem) for problem in problems)


def expand(paths: Iterable[str]) -> list[str | Fault]:
    files: list[str | Fault] = []
    for path in paths:
        if path != STDIN and os.path.isdir(path):
            files += list(files_in(path)) or [Fault(Place(path), Unreadable("file.empty-folder"))]
        else:
            files.append(path)
    return files


def pack_root(file: str) -> str | None:
    """The nearest folder above this file that has a manifest, if any has."""
    folders = () if file == STDIN else Path(os.path.abspath(file)).parents
    return next(filter(manifest_in, map(str, folders)), None)


def read_instead(file: str, text: str, upgraded: str) -> None:
    """For the rest of this run, while the file holds `text`."""
    _unsaved[os.path.abspath(file), text] = upgraded


class Reader:
    """Reads files under the house rules given for a run. A pack's win over those, and a file's over both."""

    def __init__(self, house: Stated | None = None, manifests: bool = True) -> None:
        self.context = Context(stated=house or {})
        self.manifests = manifests
        # Files come a folder at a time, so only the latest folder's context is kept.
        self._folder: str | None = None
        self._folder_context = self.context

    def context_for(self, file: str) -> Context:
        folder = os.path.dirname(file)
        if folder != self._folder:
            self._folder_context = self._with_manifest_above(file)
            self._folder = folder
        return self._folder_context

    def _with_manifest_above(self, file: str) -> Context:
        root = pack_root(file) if self.manifests else None
        manifest = manifest_in(root) if root else None
        if not manifest:
            return self.context
        return self.context.then(*read_manifest(manifest).context)

    def open(self, file: str | Fault) -> Stretch:
        """The whole of a file. A manifest is checked, and has no items."""
        if isinstance(file, Fault):
            raise file
        if is_manifest(file):
            read_manifest(file)
            return Stretch(file, "", Context())
        text = read_text(file)
        if _unsaved:
            text = _unsaved.get((os.path.abspath(file), text), text)
        return Stretch(file, text, self.context_for(file))

    def read(self, file: str | Fault) -> Iterator[Found]:
        try:
            return read_stretch(self.open(file))
        except Fault as fault:
            return iter([Found(fault)])

    def items(self, paths: Iterable[str]) -> Iterator[Item]:
        return (found.item for file in expand(paths) for found in self.read(file))


def read_stretch(stretch: Stretch) -> Iterator[Found]:
    parsed = documents(stretch.text, stretch.file, stretch.lines_before)
    steps = 0
    while batch := list(islice(parsed, _BATCH)):
        found = []
        for document in batch:
            if isinstance(document, Fault):
                found.append(Found(document, 0.0))
                continue
            item = read_item(document, stretch.context)
            steps += _steps_spent(item)
            if steps > FILE_STEPS:
                yield from found
                yield Found(Fault(document.place, Unreadable("file.file-steps", most=FILE_STEPS)))
                return
            found.append(Found(item, document.share))
        yield from found


def _steps_spent(item: Item) -> int:
    if isinstance(item, lessons.Lesson | play_throughs.PlayThrough):
        return len(item.steps)
    return LESSON_STEPS if isinstance(item, lessons.TooManySteps) else 0


def kind_of(document: Document) -> ItemKind:
    keys = document.value.keys() if isinstance(document.value, Map) else set()
    if "play-through" in keys or ("moves" in keys and play_throughs.has_stops(document.value["moves"])):
        return "play-through"
    if lessons.is_choice(document.value):
        return "choice"
    if "evening" in keys or ("hands" in keys and "position" not in keys and "moves" not in keys):
        return "evening"
    if "position" not in keys and not {"moves", "deal", "seed", "start"}.isdisjoint(keys):
        return "record"
    if "lesson" in keys or "steps" in keys:
        return "lesson"
    return "house-style" if "house" in keys and "position" not in keys and "ask" not in keys else "scenario"


def entries_of(document: Document, known: Collection[str]) -> Entries:
    return Entries(document.value, document.start, document.source, known)


def read_item(document: Document, context: Context) -> Item:
    kind = kind_of(document)
    try:
        if kind == "record":
            return records.read_record(entries_of(document, records.KEYS), context)
        if kind == "play-through":
            return play_throughs.read_play_through(entries_of(document, play_throughs.KEYS), context)
        if kind == "choice":
            return choices.read_choice(entries_of(document, choices.KEYS))
        if kind == "lesson":
            return lessons.read_lesson(entries_of(document, lessons.KEYS), context)
        if kind == "evening":
            return evenings.read_evening(entries_of(document, evenings.KEYS), context)
        if kind == "house-style":
            return house_styles.read_house_style(entries_of(document, house_styles.KEYS))
        return scenarios.read_scenario(entries_of(document, scenarios.KEYS), context)
    except Fault as fault:
        return fault


def context_at(file: str) -> Context:
    """What a file written to this place would be read under."""
    return Reader().context_for(file)

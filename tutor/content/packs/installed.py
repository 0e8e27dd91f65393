"""Installed packs: other people's scenarios and lessons, each in a folder of its own."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from engines import game_named
from engines.core.facts import Fact, Problem, Unreadable
from engines.core.parsing.values import closest, slug
from tutor.content.checking import Checker, Result
from tutor.content.faults import Fault, Place, file_fault
from tutor.content.files import SUFFIXES, Reader, is_hidden
from tutor.content.items.houses import flat
from tutor.content.items.lessons import Exercise, Lesson
from tutor.content.items.manifests import NAMES, Manifest, manifest_in, pack_name, read_manifest
from tutor.content.items.play_throughs import PlayThrough
from tutor.content.packs.index import Index, keep_index, kept_index
from tutor.content.packs.upgrade import is_current, mark_current, upgrade_pack
from tutor.content.saving.disk import sync_folder

_RETIRED = "old-"
# What `tempfile` calls a folder whose prefix is a dot.
_SCRATCH_NAMES = "." + "[a-z0-9_]" * 8


@dataclass
class Pack:
    """A pack with `failures` is not used."""

    name: str
    manifest: Manifest = field(default_factory=Manifest)
    scenarios: list[Exercise] = field(default_factory=list)
    own_lessons: list[Lesson] = field(default_factory=list)
    failures: list[Result] = field(default_factory=list)

    @property
    def lessons(self) -> list[Lesson]:
        """Its lessons, named `PACK/LESSON`. For a game that has none, its scenarios make one."""
        lessons = [replace(lesson, id=f"{self.name}/{lesson.id}") for lesson in self.own_lessons]
        for game in dict.fromkeys(scenario.game for scenario in self.scenarios):
            if all(lesson.game is not game for lesson in self.own_lessons):
                own = [scenario for scenario in self.scenarios if scenario.game is game]
                title = self.manifest.title or {"": self.name}
                lessons.append(
                    Lesson(f"{self.name}/{game.id}", game, title, self.manifest.context, (), [*own], own[0].place)
                )
        return lessons

    def index(self) -> Index:
        about = {key: dict(getattr(self.manifest, key)) for key in ("title", "author", "licence")}
        headings = [lesson.heading for lesson in self.lessons]
        house = flat(self.manifest.context.stated)
        return Index(self.name, about, house, len(self.scenarios), len(self.own_lessons), headings)


def read_pack(folder: str, name: str, installed: bool = False) -> Pack:
    """Nothing is taught from a record, so an installed pack may keep one that a corrected rule has made a foul."""
    pack = Pack(name)
    checker = Checker()
    try:
        manifest = manifest_in(folder)
        if manifest:
            pack.manifest = read_manifest(manifest)
    except Fault as fault:
        return Pack(name, failures=checker.check(fault))
    for item in Reader().items([folder]):
        for result in checker.check(item):
            is_excused = installed and result.report is not None and not isinstance(item, PlayThrough)
            if result.code and not is_excused:
                pack.failures.append(result)
        if isinstance(item, Exercise):
            pack.scenarios.append(item)
        elif isinstance(item, Lesson):
            pack.own_lessons.append(item)
    if not (pack.failures or pack.scenarios or pack.own_lessons):
        pack.failures = checker.check(Fault(Place(folder), Unreadable("file.pack-empty")))
    return pack


class Packs:
    def __init__(self, folder: str) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        try:
            return sorted(
                entry.name for entry in os.scandir(self.folder) if entry.is_dir() and not is_hidden(entry.name)
            )
        except OSError:
            return []

    def open(self, name: str) -> str:
        """The pack's folder, ready to be read. One that an earlier release installed is upgraded first."""
        folder = os.path.join(self.folder, name)
        if not is_current(folder):
            with ExitStack() as held:
                try:
                    held.enter_context(self._lock())
                except OSError:
                    upgrade_pack(folder, may_write=False)
                else:
                    upgrade_pack(folder, may_write=True)
        return folder

    def read(self, name: str) -> Pack:
        return read_pack(self.open(name), name, installed=True)

    def index(self, name: str) -> Index | Pack:
        """What a pack holds, without reading it if that can be helped. A pack that has broken is given whole."""
        folder = self.open(name)
        index = kept_index(folder)
        if index and index.name == name:
            return index
        pack = read_pack(folder, name, installed=True)
        if pack.failures:
            return pack
        index = pack.index()
        keep_index(folder, index)
        return index

    def _lock(self) -> AbstractContextManager[object]:
        from filelock import FileLock

        return FileLock(f"{self.folder}.lock")

    @contextmanager
    def _scratch(self) -> Iterator[str]:
        """A hidden folder beside the packs, so that moving a pack in or out is one rename."""
        try:
            os.makedirs(self.folder, exist_ok=True)
            with self._lock():
                self._clear_scratch()
                with tempfile.TemporaryDirectory(prefix=".", dir=self.folder) as scratch:
                    yield scratch
        except OSError as error:
            raise file_fault(self.folder, error) from None

    def _clear_scratch(self) -> None:
        """Under the lock, any scratch folder is a killed tutor's. A pack that it was replacing is put back."""
        for scratch in Path(self.folder).glob(_SCRATCH_NAMES):
            for retired in scratch.glob(f"{_RETIRED}*"):
                target = os.path.join(self.folder, retired.name.removeprefix(_RETIRED))
                if not os.path.lexists(target):
                    os.rename(retired, target)
            shutil.rmtree(scratch, ignore_errors=True)

    def add(self, source: str, name: str | None, warn: Callable[[Fact], None]) -> Pack:
        """Install the pack if all of it passes, in place of any of the same name."""
        from tutor.content.packs.sources import copy_pack, default_name

        with self._scratch() as scratch:
            staged = os.path.join(scratch, "new")
            os.mkdir(staged)
            wrapper = copy_pack(source, staged, warn)
            if not any(os.path.exists(os.path.join(staged, file)) for file in NAMES) and not manifest_in(staged):
                # It marks the pack's top folder, for lessons that refer to scenarios and for house rules.
                open(os.path.join(staged, NAMES[0]), "x").close()
            pack = read_pack(staged, "")
            if pack.failures:
                _place_in_source(pack.failures, staged, source, wrapper)
                return pack
            try:
                pack.name = pack_name(name or pack.manifest.name or _spare_name(default_name(source)))
            except Problem as problem:
                raise Fault(Place(source), problem) from None
            mark_current(staged)
            keep_index(staged, pack.index())
            _sync(staged)
            self._swap_in(staged, os.path.join(self.folder, pack.name), os.path.join(scratch, _RETIRED + pack.name))
            # The old version goes with the scratch folder, so the new one must be on the disk by then.
            sync_folder(self.folder)
        return pack

    @staticmethod
    def _swap_in(staged: str, target: str, retired: str) -> None:
        if os.path.lexists(target):
            os.rename(target, retired)
        try:
            os.rename(staged, target)
        except BaseException:
            if os.path.lexists(retired):
                os.rename(retired, target)
            raise

    def remove(self, name: str) -> None:
        if slug(name) not in self.names():
            raise Unreadable("file.no-such-pack", text=name).suggesting(closest(name, self.names()))
        with self._scratch() as scratch:
            shutil.move(os.path.join(self.folder, slug(name)), scratch)


def _place_in_source(failures: list[Result], staged: str, source: str, wrapper: str) -> None:
    """The staged copy is about to go, and it is the source that must be mended."""
    is_one_file = os.path.isfile(source) and source.lower().endswith(SUFFIXES)
    for failure in failures:
        inside = os.path.relpath(failure.place.file, staged)
        shown = source if is_one_file or inside == os.curdir else os.path.join(source, wrapper, inside)
        failure.place = failure.place._replace(file=shown)


def _sync(folder: str) -> None:
    for parent, _, names in os.walk(folder):
        for name in names:
            with open(os.path.join(parent, name), "r+b") as stream:
                os.fsync(stream.fileno())
        sync_folder(parent)


def _spare_name(name: str) -> str:
    """A folder called after its game is common, but the game's name is taken."""
    return f"{name}-pack" if game_named(name) else name

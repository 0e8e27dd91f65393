"""Finding a house style by its name: a saved one, an installed pack, a shipped one, or a file or folder."""

import os
from collections.abc import Iterator

from engines import GAME_NAMES
from engines.core.facts import Unreadable
from engines.core.parsing.values import Raw, closest, slug
from tutor.content.faults import Fault, Place
from tutor.content.files import entries_of
from tutor.content.items.house_styles import HouseStyle, read_house_style, stated_in
from tutor.content.items.houses import read_stated
from tutor.content.items.manifests import is_safe_name, manifest_in, read_manifest
from tutor.content.library import shipped
from tutor.content.packs.installed import Packs
from tutor.content.syntax.decoding import read_text
from tutor.content.syntax.documents import Map, documents
from tutor.progress.home import home
from tutor.progress.settings import Settings


def _in_file(file: str) -> HouseStyle:
    """The first item that has `house`."""
    for document in documents(read_text(file), file):
        if isinstance(document, Fault):
            raise document
        if isinstance(document.value, Map) and "house" in document.value:
            return read_house_style(entries_of(document, document.value))
    raise Fault(Place(file), Unreadable("app.table.no-house"))


def _of_pack(folder: str, name: str) -> HouseStyle | None:
    file = manifest_in(folder)
    if not file:
        return None
    manifest = read_manifest(file)
    house = stated_in(manifest.context)
    return HouseStyle(name, "pack", house, manifest.title) if house else None


def _shipped_names() -> list[str]:
    return sorted(os.path.splitext(file)[0] for file in os.listdir(shipped("tables")))


def _names(settings: Settings) -> list[str]:
    return list(dict.fromkeys([*_shipped_names(), *Packs(home("packs")).names(), *settings.tables]))


def _named(name: str, settings: Settings) -> HouseStyle | None:
    if name in settings.tables:
        games: dict[str, Raw] = {
            game: dict(rules) for game, rules in settings.tables[name].items() if game in GAME_NAMES
        }
        return HouseStyle(name, "saved", read_stated(games))
    packs = Packs(home("packs"))
    if name in packs.names():
        style = _of_pack(packs.open(name), name)
        if style:
            return style
    if name in _shipped_names():
        return _in_file(shipped("tables", f"{name}.yaml"))._replace(name=name, source="shipped")
    return None


def all_house_styles(settings: Settings) -> Iterator[HouseStyle]:
    """A pack that has broken is left out, as it is from every other list."""
    for name in _names(settings):
        try:
            style = _named(name, settings)
        except Fault:
            continue
        if style:
            yield style


def find_house_style(written: str, settings: Settings) -> HouseStyle:
    name = slug(written)
    style = _named(name, settings)
    if style:
        return style
    path = os.path.expanduser(written)
    if os.path.isfile(path):
        return _in_file(path)
    if os.path.isdir(path):
        style = _of_pack(path, written)
        if style:
            return style
    elif name not in _names(settings):
        raise Unreadable("app.table.unknown", text=written).suggesting(closest(name, _names(settings)))
    raise Fault(Place(written), Unreadable("app.table.no-house"))


def free_name(written: str, settings: Settings) -> str:
    """A name to save a house style under: a new one, or a saved style's."""
    name = slug(written)
    if not is_safe_name(name):
        raise Unreadable("app.table.bad-name", text=written)
    if name in _names(settings) and name not in settings.tables:
        raise Unreadable("app.table.name-taken", text=name)
    return name

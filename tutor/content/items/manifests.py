"""A pack's manifest, `pack.yaml`, and the house rules that it gives the files beside and below it."""

import os
import re
from typing import NamedTuple

from engines import game_named
from engines.core.facts import Unreadable
from engines.core.parsing.values import Raw, slug, text_of
from tutor.content.faults import Fault, Place
from tutor.content.items.houses import Context
from tutor.content.syntax.decoding import read_text
from tutor.content.syntax.documents import Document, documents
from tutor.content.syntax.entries import Entries
from tutor.content.wording.phrases import Prose

NAMES = ("pack.yaml", "pack.yml")
KEYS = ("name", "title", "author", "licence", "license", "note", "house", "format")
_PACK_NAME = re.compile(r"\w[\w-]{0,63}")


class Manifest(NamedTuple):
    name: str | None = None
    title: Prose = {}  # noqa: RUF012
    author: Prose = {}  # noqa: RUF012
    licence: Prose = {}  # noqa: RUF012
    context: Context = Context()


def is_manifest(file: str) -> bool:
    """A file of scenarios that happens to be called pack.yaml is not one."""
    if os.path.basename(file).lower() not in NAMES:
        return False
    try:
        first = next(documents(read_text(file), file), None)
    except Fault:
        return True
    return not (isinstance(first, Document) and isinstance(first.value, dict) and "game" in first.value)


def is_safe_name(name: str) -> bool:
    """Safe as a folder's name, and not a game's."""
    return bool(_PACK_NAME.fullmatch(name)) and not game_named(name)


def pack_name(raw: Raw) -> str:
    name = slug(text_of(raw))
    if not is_safe_name(name):
        raise Unreadable("file.pack-name", text=text_of(raw))
    return name


def read_manifest(file: str) -> Manifest:
    found = list(documents(read_text(file), file))
    if not found:
        return Manifest()
    document = found[0]
    if isinstance(document, Fault):
        raise document
    if len(found) > 1:
        raise Fault(Place(file), Unreadable("file.one-manifest"))
    entries = Entries(document.value, document.start, document.source, KEYS)
    context = entries.context(Context())
    licence = entries.prose("licence") or entries.prose("license")
    name = entries.optional("name", pack_name)
    return Manifest(name, entries.prose("title"), entries.prose("author"), licence, context)


def manifest_in(folder: str) -> str | None:
    candidates = (os.path.join(folder, name) for name in (*NAMES, "pack.YAML", "pack.YML", "Pack.yaml", "PACK.YAML"))
    return next((file for file in candidates if os.path.isfile(file) and is_manifest(file)), None)

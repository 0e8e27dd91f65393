"""A summary kept in each installed pack, so that listing lessons need not judge every scenario again.

It is only a cache: any change to the pack's files or to the tutor makes it stale.
"""

import json
import os
import zlib
from contextlib import suppress
from typing import NamedTuple

import tutor
from tutor.content.faults import Fault
from tutor.content.files import is_hidden
from tutor.content.items.lessons import Heading
from tutor.content.saving import disk

_FILE = ".index.json"


class Index(NamedTuple):
    """`about` is the manifest's title, author and licence, each by language."""

    name: str
    about: dict[str, dict[str, str]]
    house: dict[str, str]
    scenarios: int
    lessons: int
    headings: list[Heading]


def _fingerprint(folder: str) -> int:
    total = 0
    with os.scandir(folder) as entries:
        for entry in entries:
            if is_hidden(entry.name):
                continue
            if entry.is_dir(follow_symlinks=False):
                total += zlib.crc32(os.fsencode(f"{entry.name}/{_fingerprint(entry.path)}"))
            else:
                status = entry.stat()
                total += zlib.crc32(os.fsencode(f"{entry.name}/{status.st_size}/{status.st_mtime_ns}"))
    return total


def _version(folder: str) -> list[int]:
    return [os.stat(tutor.__file__).st_mtime_ns, _fingerprint(folder)]


def keep_index(folder: str, index: Index) -> None:
    file = os.path.join(folder, _FILE)
    with suppress(OSError, Fault):
        disk.replace(file, json.dumps([_version(folder), index]).encode(), disk.contents(file))


def kept_index(folder: str) -> Index | None:
    with suppress(OSError, ValueError, TypeError), open(os.path.join(folder, _FILE), "rb") as file:
        version, fields = json.load(file)
        if version == _version(folder):
            index = Index(*fields)
            return index._replace(headings=[Heading(*heading) for heading in index.headings])
    return None

"""Copying a pack's content files out of a folder, a file, a zip or a git repository.

Only regular YAML files are copied, under names that stay inside the pack. Nothing is checked out or run.
"""

import os
import re
import stat
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from itertools import takewhile
from pathlib import Path

from engines.core.facts import Fact, Problem, Unreadable, fact
from tutor.content.faults import Fault, Place, file_fault
from tutor.content.files import SUFFIXES, is_hidden
from tutor.content.limits import FILE_BYTES, MEGABYTE, PACK_BYTES, PACK_FILES
from tutor.content.packs.git import repository_at, repository_members
from tutor.content.packs.members import Member
from tutor.content.packs.zips import zip_members

# What is written under a device's name is lost, with no error.
_NOT_ON_WINDOWS = re.compile(r'(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\..*)?|.*[<>"|?*].*', re.IGNORECASE)


def default_name(source: str) -> str:
    whole = os.path.abspath(source) if os.path.exists(source) else source
    last_part = re.split(r"[/\\:]", whole.rstrip("/\\"))[-1]
    stem = re.sub(r"\.(git|zip|ya?ml)$", "", last_part, flags=re.I)
    return re.sub(r"[^\w-]+", "-", stem).strip("-")


def _read_file(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(FILE_BYTES + 1)


def _in_folder(folder: str) -> Iterator[Member]:
    def fail(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not is_hidden(name)]
        for path in (os.path.join(parent, name) for name in (*folders, *names)):
            status = os.lstat(path)
            if stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode):
                yield Member(
                    os.path.relpath(path, folder), status.st_size, os.path.islink(path), partial(_read_file, path)
                )


def _members(source: str, warn: Callable[[Fact], None]) -> AbstractContextManager[Iterator[Member]]:
    url = repository_at(source)
    if url:
        return repository_members(url)
    if os.path.isdir(source):
        return nullcontext(_in_folder(source))
    if source.lower().endswith(".zip") or zipfile.is_zipfile(source):
        return zip_members(source, warn)
    name = os.path.basename(source)
    if not name.lower().endswith(SUFFIXES):
        name += SUFFIXES[0]
    only = Member(name, os.path.getsize(source), is_link=False, read=partial(_read_file, source))
    return nullcontext(iter([only]))


def _wanted(members: Iterator[Member], warn: Callable[[Fact], None]) -> dict[tuple[str, ...], Member]:
    wanted: dict[tuple[str, ...], Member] = {}
    total = 0
    for count, member in enumerate(members, 1):
        total += member.size
        if count > PACK_FILES:
            raise Unreadable("file.pack-files", most=PACK_FILES)
        if total > PACK_BYTES:
            raise Unreadable("file.pack-bytes", megabytes=PACK_BYTES // MEGABYTE)
        parts = tuple(part for part in re.split(r"[/\\]", member.name) if part != ".")
        is_content = member.name.lower().endswith(SUFFIXES)
        # A colon is harmless in what is not copied, such as the `a.yaml:Zone.Identifier` of a Windows download.
        if "" in parts or ".." in parts or (is_content and ":" in member.name) or not parts:
            raise Unreadable("file.pack-path", text=member.name)
        if any(map(is_hidden, parts)):
            continue
        if member.is_submodule:
            warn(fact("file.pack-submodule", text=member.name))
            continue
        if member.is_link:
            raise Unreadable("file.pack-link", text=member.name)
        if is_content:
            if sys.platform == "win32" and any(map(_NOT_ON_WINDOWS.fullmatch, parts)):
                raise Unreadable("pack.windows-name", text=member.name)
            if member.size > FILE_BYTES:
                raise Unreadable("file.pack-member", text=member.name, megabytes=FILE_BYTES // MEGABYTE)
            if wanted.setdefault(parts, member) is not member:
                raise Unreadable("file.pack-twice", text=member.name)
    return wanted


def _shared_folders(paths: Iterable[tuple[str, ...]]) -> list[str]:
    levels = zip(*(parts[:-1] for parts in paths), strict=False)
    return [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)]


def copy_pack(source: str, into: str, warn: Callable[[Fact], None]) -> str:
    """Returns the part of the members' names that was dropped: the one folder that a zip often wraps them in."""
    try:
        with _members(source, warn) as members:
            wanted = _wanted(members, warn)
            wrapper = _shared_folders(wanted)
            for parts, member in wanted.items():
                target = Path(into, *parts[len(wrapper) :])
                target.parent.mkdir(parents=True, exist_ok=True)
                # Where the disk ignores case, two names can be one file.
                if target.exists():
                    raise Unreadable("file.pack-twice", text=member.name)
                target.write_bytes(member.read())
            return os.path.join("", *wrapper)
    except Problem as problem:
        raise Fault(Place(source), problem) from None
    except ValueError as error:
        raise Fault(Place(source), Unreadable("file.failed", text=str(error))) from None
    except OSError as error:
        raise file_fault(source, error) from None

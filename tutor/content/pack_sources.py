"""Copying a pack's content files out of a folder, a file, a zip or a git repository.

Only regular YAML files are copied, under names that stay inside the pack. Nothing is checked out or run.
"""

import os
import re
import stat
import subprocess
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from engines.core.facts import Problem, Unreadable
from tutor.content.faults import Fault, Place, file_fault
from tutor.content.files import SUFFIXES, is_hidden
from tutor.content.limits import FILE_BYTES, MEGABYTE, PACK_BYTES, PACK_FILES

_GIT_URL = re.compile(r"(?:git\+)?((?:https?|ssh|git|file)://.+|\w[\w.-]*@\w[\w.-]*:.+)")
_GIT_SECONDS = 300
_ZIP_TAIL_BYTES = 66_000


class _Member(NamedTuple):
    name: str
    size: int
    is_link: bool
    read: Callable[[], bytes]


def default_name(source: str) -> str:
    last = re.split(r"[/\\:]", (os.path.abspath(source) if os.path.exists(source) else source).rstrip("/\\"))[-1]
    return re.sub(r"[^\w-]+", "-", re.sub(r"\.(git|zip|ya?ml)$", "", last, flags=re.I)).strip("-")


def _read_file(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(FILE_BYTES + 1)


def _in_folder(folder: str) -> Iterator[_Member]:
    def fail(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not is_hidden(name)]
        for path in (os.path.join(parent, name) for name in (*folders, *names)):
            status = os.lstat(path)
            if stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode):
                yield _Member(
                    os.path.relpath(path, folder), status.st_size, os.path.islink(path), partial(_read_file, path)
                )


def _in_zip(archive: zipfile.ZipFile) -> Iterator[_Member]:
    def read(entry: zipfile.ZipInfo) -> bytes:
        with archive.open(entry) as stream:
            return stream.read(entry.file_size)

    for entry in archive.infolist():
        if not entry.is_dir():
            yield _Member(
                entry.filename, entry.file_size, stat.S_ISLNK(entry.external_attr >> 16), partial(read, entry)
            )


def _require_short_listing(file: str) -> None:
    """Opening a zip reads its whole listing, so the count in its last record is looked at first."""
    with open(file, "rb") as stream:
        stream.seek(max(os.path.getsize(file) - _ZIP_TAIL_BYTES, 0))
        _, found, record = stream.read().rpartition(b"PK\x05\x06")
    # The count includes folders, so only one far past the limit is refused here.
    if found and int.from_bytes(record[6:8], "little") > 3 * PACK_FILES:
        raise Unreadable("file.pack-files", most=PACK_FILES)


def _git(*arguments: str) -> bytes:
    environment = {**os.environ, "GIT_TERMINAL_PROMPT": "0", "GIT_ALLOW_PROTOCOL": "file:git:http:https:ssh"}
    try:
        done = subprocess.run(
            ["git", *arguments], stdin=subprocess.DEVNULL, capture_output=True, env=environment, timeout=_GIT_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Unreadable("file.git", text=str(error)) from None
    if done.returncode:
        raise Unreadable("file.git", text=done.stderr.decode(errors="replace").strip())
    return done.stdout


def _in_repository(url: str, scratch: str) -> Iterator[_Member]:
    _git("clone", "--quiet", "--bare", "--depth=1", "--template=", "--", url, scratch)
    git = partial(_git, "--git-dir", scratch)
    for entry in filter(None, git("ls-tree", "-r", "-l", "-z", "HEAD").split(b"\0")):
        details, _, name = os.fsdecode(entry).partition("\t")
        mode, kind, blob, size = details.split()
        if kind == "blob":
            yield _Member(name, int(size), mode == "120000", partial(git, "cat-file", "blob", blob))


@contextmanager
def _members(source: str) -> Iterator[Iterator[_Member]]:
    url = _GIT_URL.fullmatch(source)
    is_bare_repository = all(os.path.exists(os.path.join(source, name)) for name in ("HEAD", "objects"))
    if url or is_bare_repository:
        with tempfile.TemporaryDirectory() as scratch:
            yield _in_repository(url[1] if url else os.path.abspath(source), scratch)
    elif os.path.isdir(source):
        yield _in_folder(source)
    elif source.lower().endswith(".zip") or zipfile.is_zipfile(source):
        _require_short_listing(source)
        with zipfile.ZipFile(source) as archive:
            yield _in_zip(archive)
    else:
        name = os.path.basename(source)
        name += "" if name.lower().endswith(SUFFIXES) else SUFFIXES[0]
        yield iter([_Member(name, os.path.getsize(source), False, partial(_read_file, source))])


def _wanted(members: Iterator[_Member]) -> dict[tuple[str, ...], _Member]:
    wanted: dict[tuple[str, ...], _Member] = {}
    total = 0
    for count, member in enumerate(members, 1):
        total += member.size
        if count > PACK_FILES:
            raise Unreadable("file.pack-files", most=PACK_FILES)
        if total > PACK_BYTES:
            raise Unreadable("file.pack-bytes", megabytes=PACK_BYTES // MEGABYTE)
        parts = tuple(part for part in re.split(r"[/\\]", member.name) if part != ".")
        if "" in parts or ".." in parts or ":" in member.name or not parts:
            raise Unreadable("file.pack-path", text=member.name)
        if any(map(is_hidden, parts)):
            continue
        if member.is_link:
            raise Unreadable("file.pack-link", text=member.name)
        if member.name.lower().endswith(SUFFIXES):
            if member.size > FILE_BYTES:
                raise Unreadable("file.pack-member", text=member.name, megabytes=FILE_BYTES // MEGABYTE)
            if wanted.setdefault(parts, member) is not member:
                raise Unreadable("file.pack-twice", text=member.name)
    return wanted


def _shared_folders(paths: Iterable[tuple[str, ...]]) -> list[str]:
    levels = zip(*(parts[:-1] for parts in paths), strict=False)
    return [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)]


def copy_pack(source: str, into: str) -> str:
    """Returns the part of the members' names that was dropped: the one folder that a zip often wraps them in."""
    try:
        with _members(source) as members:
            wanted = _wanted(members)
            wrapper = _shared_folders(wanted)
            for parts, member in wanted.items():
                target = Path(into, *parts[len(wrapper) :])
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(member.read())
            return os.path.join("", *wrapper)
    except Problem as problem:
        raise Fault(Place(source), problem) from None
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        raise Fault(Place(source), Unreadable("file.zip", text=str(error))) from None
    except OSError as error:
        raise file_fault(source, error) from None

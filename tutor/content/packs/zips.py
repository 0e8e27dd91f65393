"""The files of a zip, whichever program made it."""

import os
import stat
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from engines.core.facts import Fact, Unreadable, fact
from tutor.content.limits import PACK_FILES
from tutor.content.packs.members import Member
from tutor.content.syntax.decoding import decodings

_TAIL_BYTES = 66_000
_NAMES_ARE_UTF8 = 0x800
# The record that ends a zip, and its larger form: how each begins, and where after that it counts the entries.
_END_RECORD = b"PK\x05\x06"
_COUNT = slice(6, 8)
_ZIP64_END_RECORD = b"PK\x06\x06"
_ZIP64_COUNT = slice(28, 36)
_SEE_ZIP64 = 0xFFFF
_UNIX_MODE_SHIFT = 16
_STANDARD_ENCODING = "cp437"
_NAME_ENCODINGS = ("utf_8", "gbk", "big5", _STANDARD_ENCODING)


def _require_short_listing(file: str) -> None:
    """Opening a zip reads its whole listing, so the count in its last record is looked at first."""
    with open(file, "rb") as stream:
        stream.seek(max(os.path.getsize(file) - _TAIL_BYTES, 0))
        before, found, record = stream.read().rpartition(_END_RECORD)
    count = int.from_bytes(record[_COUNT], "little") if found else 0
    if count == _SEE_ZIP64 and _ZIP64_END_RECORD in before:
        _, _, record = before.rpartition(_ZIP64_END_RECORD)
        count = int.from_bytes(record[_ZIP64_COUNT], "little")
    # The count includes folders, so only one far past the limit is refused here.
    if count > 3 * PACK_FILES:
        raise Unreadable("file.pack-files", most=PACK_FILES)


def _name_encoding(archive: zipfile.ZipFile) -> str | None:
    """Most programs write names in their computer's own encoding, and do not say which. None if none is in doubt."""
    unflagged = (entry for entry in archive.infolist() if not entry.flag_bits & _NAMES_ARE_UTF8)
    names = b"/".join(entry.orig_filename.encode(_STANDARD_ENCODING) for entry in unflagged)
    if names.isascii():
        return None
    # A few short names are often as sound in one encoding as in another, and then the commoner is meant.
    fits = [(match.chaos, _NAME_ENCODINGS.index(match.encoding)) for match in decodings(names, _NAME_ENCODINGS)]
    if not fits:
        return _STANDARD_ENCODING
    _, best = min(fits)
    return _NAME_ENCODINGS[best]


def _letters_beyond_ascii(name: str) -> int:
    return sum(not letter.isascii() for letter in name)


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(entry) as stream:
            return stream.read(entry.file_size)
    except Exception as error:
        # Each method of compression has errors of its own, and Python may be built without any one of them.
        raise Unreadable("file.zip", text=f"{entry.filename}: {error}") from None


def _members(archive: zipfile.ZipFile) -> Iterator[Member]:
    for entry in archive.infolist():
        # PowerShell ends a folder's name with a backslash.
        if not entry.filename.endswith(("/", "\\")):
            is_link = stat.S_ISLNK(entry.external_attr >> _UNIX_MODE_SHIFT)
            yield Member(entry.filename, entry.file_size, is_link, partial(_read, archive, entry))


@contextmanager
def zip_members(file: str, warn: Callable[[Fact], None]) -> Iterator[Iterator[Member]]:
    _require_short_listing(file)
    try:
        archive = zipfile.ZipFile(file)
        encoding = _name_encoding(archive)
        if encoding:
            archive.close()
            archive = zipfile.ZipFile(file, metadata_encoding=encoding)
    except (zipfile.BadZipFile, RuntimeError, EOFError, ValueError) as error:
        raise Unreadable("file.zip", text=str(error)) from None
    with archive:
        if encoding not in (None, "utf_8"):
            # A few short names are often sound in both GBK and Big5.
            warn(fact("pack.zip-names", text=max(archive.namelist(), key=_letters_beyond_ascii)))
        yield _members(archive)

"""The files of a zip, whichever program made it."""

import os
import re
import stat
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from engines.core.facts import Unreadable
from tutor.content.limits import PACK_FILES
from tutor.content.pack_members import Member

_TAIL_BYTES = 66_000
_NAMES_ARE_UTF8 = 0x800
_SEE_ZIP64 = 0xFFFF
# Where each Chinese encoding keeps its everyday characters.
_EVERYDAY = {"gbk": (b"\xb0\xa1", b"\xd7\xfe"), "big5": (b"\xa4\x40", b"\xc6\x7e")}


def _require_short_listing(file: str) -> None:
    """Opening a zip reads its whole listing, so the count in its last record is looked at first."""
    with open(file, "rb") as stream:
        stream.seek(max(os.path.getsize(file) - _TAIL_BYTES, 0))
        before, found, record = stream.read().rpartition(b"PK\x05\x06")
    count = int.from_bytes(record[6:8], "little") if found else 0
    if count == _SEE_ZIP64 and b"PK\x06\x06" in before:
        count = int.from_bytes(before.rpartition(b"PK\x06\x06")[2][28:36], "little")
    # The count includes folders, so only one far past the limit is refused here.
    if count > 3 * PACK_FILES:
        raise Unreadable("file.pack-files", most=PACK_FILES)


def _everyday_share(names: bytes, encoding: str) -> float:
    """Negative if the names are not in this encoding at all."""
    try:
        codes = [each.encode(encoding) for each in names.decode(encoding) if not each.isascii()]
    except UnicodeError:
        return -1
    first, last = _EVERYDAY[encoding]
    return sum(first <= code <= last and (encoding == "big5" or code[1] >= first[1]) for code in codes) / len(codes)


def _name_encoding(archive: zipfile.ZipFile) -> str | None:
    """Most programs write names in their computer's own encoding, and do not say which. None is the standard's."""
    unflagged = (entry for entry in archive.infolist() if not entry.flag_bits & _NAMES_ARE_UTF8)
    names = b"/".join(entry.orig_filename.encode("cp437") for entry in unflagged)
    if names.isascii():
        return None
    if names.decode("utf-8", "ignore").encode() == names:
        return "utf-8"
    likeliest = max(_EVERYDAY, key=partial(_everyday_share, names))
    share = _everyday_share(names, likeliest)
    return likeliest if share > 0 or (share == 0 and re.search(rb"[\x80-\xff]{2}", names)) else None


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(entry) as stream:
            return stream.read(entry.file_size)
    except Exception as error:
        # Each method of compression has errors of its own, and Python may be built without any one of them.
        raise Unreadable("file.zip", text=f"{entry.filename}: {error}") from None


@contextmanager
def zip_members(file: str) -> Iterator[Iterator[Member]]:
    _require_short_listing(file)
    try:
        archive = zipfile.ZipFile(file)
        if encoding := _name_encoding(archive):
            archive.close()
            archive = zipfile.ZipFile(file, metadata_encoding=encoding)
    except (zipfile.BadZipFile, RuntimeError, EOFError, ValueError) as error:
        raise Unreadable("file.zip", text=str(error)) from None
    with archive:
        yield (
            Member(
                entry.filename, entry.file_size, stat.S_ISLNK(entry.external_attr >> 16), partial(_read, archive, entry)
            )
            for entry in archive.infolist()
            # PowerShell ends a folder's name with a backslash.
            if not entry.filename.endswith(("/", "\\"))
        )

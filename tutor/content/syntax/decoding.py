"""From a file's bytes to text, whatever encoding it was saved in."""

import os
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from engines.core.facts import Unreadable
from tutor.content.faults import Fault, Place, file_fault
from tutor.content.limits import FILE_BYTES, MEGABYTE

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatches

STDIN = "-"
_ENCODINGS = ("utf_8", "utf_16", "utf_32", "gb18030", "cp1252")
# Any four bytes pass for UTF-16 with no byte order mark, so that is tried only for a whole file.
_FILE_ENCODINGS = (*_ENCODINGS, "utf_16_le", "utf_16_be")
# Any more, and damaged UTF-8 passes for an older encoding. Any less, and sound GB18030 is refused.
_MOST_MESS = 0.1


def read_text(file: str, limit: int = FILE_BYTES) -> str:
    try:
        if file == STDIN:
            data = sys.stdin.buffer.read(limit + 1)
        else:
            status = os.stat(file)
            # A pipe or a device does not know its size.
            size = status.st_size if stat.S_ISREG(status.st_mode) else limit
            if size > limit:
                raise _too_large(file, limit)
            with open(file, "rb") as stream:
                data = stream.read(size + 1)
    except OSError as error:
        raise file_fault(file, error) from None
    if len(data) > limit:
        raise _too_large(file, limit)
    return decode(data, file)


def _too_large(file: str, limit: int) -> Fault:
    return Fault(Place(file), Unreadable("file.too-large", megabytes=limit // MEGABYTE))


def decodings(data: bytes, encodings: Sequence[str]) -> "CharsetMatches":
    from charset_normalizer import from_bytes

    # Languages are not weighed, since notation is in none; nor is a line that names an encoding believed.
    return from_bytes(
        data, cp_isolation=list(encodings), threshold=_MOST_MESS, language_threshold=1.0, preemptive_behaviour=False
    )


def text_from(data: bytes, encodings: Sequence[str] = _ENCODINGS) -> str | None:
    """None if the bytes are text in none of the encodings."""
    # The library weighs how text looks, and so can take sound UTF-8 for GB18030. A zero byte suggests UTF-16.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    best = decodings(data, encodings).best()
    return None if best is None else str(best)


def decode(data: bytes, file: str) -> str:
    text = text_from(data, _FILE_ENCODINGS)
    if text is None:
        raise Fault(Place(file, _first_line_not_utf8(data)), Unreadable("file.encoding"))
    text = text.replace("\ufeff", "")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _first_line_not_utf8(data: bytes) -> int:
    return data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1

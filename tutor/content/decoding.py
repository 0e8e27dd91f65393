"""From a file's bytes to text, whatever encoding it was saved in."""

import codecs
import os
import stat
import sys

from engines.core.facts import Unreadable
from tutor.content.faults import Fault, Place, file_fault
from tutor.content.limits import FILE_BYTES, MEGABYTE

STDIN = "-"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF32_BE, "utf-32"), (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"),
)  # fmt: skip


def read_text(file: str, limit: int = FILE_BYTES) -> str:
    try:
        if file == STDIN:
            data = sys.stdin.buffer.read(limit + 1)
        else:
            status = os.stat(file)
            if stat.S_ISREG(status.st_mode) and status.st_size > limit:
                raise _too_large(file, limit)
            with open(file, "rb") as stream:
                data = stream.read(status.st_size + 1 if stat.S_ISREG(status.st_mode) else limit + 1)
    except OSError as error:
        raise file_fault(file, error) from None
    if len(data) > limit:
        raise _too_large(file, limit)
    return decode(data, file)


def _too_large(file: str, limit: int) -> Fault:
    return Fault(Place(file), Unreadable("file.too-large", megabytes=limit // MEGABYTE))


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) * 8 > len(data[:400]):
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8", "gb18030", "cp1252"]


def _is_plausible(text: str, encoding: str) -> bool:
    """Nearly any bytes decode in the two older encodings, so the result must also look like such a file."""
    unusual = {character for character in set(text) if not character.isascii()}
    if encoding == "gb18030":
        # Windows-1252 punctuation and accents, read as Chinese, give only characters outside the everyday set.
        rare = [each for each in unusual if len(each.encode(encoding)) == 2 and min(each.encode(encoding)) < 0xA1]
        return len(rare) < len(unusual)
    return encoding != "cp1252" or (len(text.encode("ascii", "ignore")) > 0.9 * len(text) and "Ã" not in unusual)


def decode(data: bytes, file: str) -> str:
    first_error = None
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            first_error = first_error or error
            # Sound UTF-8 up to here means a damaged file, which another encoding would only garble.
            if encoding == "utf-8" and len(data[: error.start].decode()) + 8 < error.start:
                break
            continue
        if _is_plausible(text, encoding):
            text = text.replace("\ufeff", "")
            return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    line = data.count(b"\n", 0, first_error.start if first_error else 0) + 1
    raise Fault(Place(file, line), Unreadable("file.encoding"))

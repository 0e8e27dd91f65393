"""What the output can show, and plain writing to it. Nothing here needs rich, so `--json` need not wait for it."""

import io
import json
import os
import re
import sys
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from engines.core.facts import Fact
from engines.text.catalogue import say, tell
from engines.text.safety import harmless

_DRAWING = "┌━●•✓✗›░万"
_CHINESE = "\u3000-\u303f\u4e00-\u9fff"
# English text gives a Chinese term as "(吃 chī)" or "(有吃必吃)"; plain text keeps the pinyin, if there is any.
_CHINESE_TERM = rf"(?<=[ -~]) \([{_CHINESE}]+\)|(?<![^ (])[{_CHINESE}]+ (?=[A-Za-zà-ǜ])"
# A term that is itself the subject comes first, as in "Someone calls 岔 (chà)".
_CHINESE_FIRST = rf"(?<![{_CHINESE}])[{_CHINESE}]+ \(([A-Za-zà-ǜ' ]+)\)"
_STAND_INS = str.maketrans({"·": "-", "›": ">", "–": "-", "—": "-", "“": '"', "”": '"', "’": "'", "…": "...", "♦": "d"})
_PINYIN = "[à-üā-ǜ]"
# Each takes one column, like the character that it stands in for, so that nothing has to be laid out again.
_NARROW = dict(zip("┌┐└┘─│┏┓┗┛━┃●•░█·–—“”‘’…♠♣♥♦×→", "++++-|####=#o*.#.--\"\"''.schdx>", strict=True))
_NARROW |= dict(zip("╔╗╚╝═║◎←↑↓", "****~H@<^v", strict=True))
_plain = False
_wide_symbols = False


def can_show(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except (UnicodeEncodeError, LookupError):
        return False
    return True


def prepare(ascii_only: bool) -> None:
    global _plain
    _plain = ascii_only or not can_show(_DRAWING)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def set_wide_symbols(wide: bool) -> None:
    """Some terminals give two columns to the characters whose width Unicode leaves open."""
    global _wide_symbols
    _wide_symbols = wide


def _narrow(letter: str) -> str:
    if letter in _NARROW:
        return _NARROW[letter]
    is_of_open_width = unicodedata.east_asian_width(letter) == "A"
    return unicodedata.normalize("NFD", letter)[0] if is_of_open_width else letter


def narrowed(text: str) -> str:
    if not _wide_symbols or text.isascii():
        return text
    return "".join(map(_narrow, text))


def is_at_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def is_plain() -> bool:
    """Lines of text only, with nothing drawn."""
    return _plain


def has_full_screen() -> bool:
    return is_at_a_terminal() and not is_plain() and os.environ.get("TERM") not in ("dumb", "unknown")


def fitted(text: str) -> str:
    """The text as this output should have it."""
    if not _plain or text.isascii():
        return text
    text = re.sub(_CHINESE_FIRST, r"\1", text)
    text = re.sub(_CHINESE_TERM, "", text).translate(_STAND_INS)
    return re.sub(_PINYIN, lambda letter: unicodedata.normalize("NFD", letter[0])[0], text)


class _StatusLine:
    """One line on stderr that is written over, with nothing but carriage returns so that any terminal can."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self._columns = 0

    def show(self, text: str) -> None:
        with self.lock:
            if text or self._columns:
                sys.stderr.write(f"\r{' ' * self._columns}\r{text}")
                sys.stderr.flush()
            self._columns = sum(2 if unicodedata.east_asian_width(letter) in "WFA" else 1 for letter in text)


_status = _StatusLine()
show_status = _status.show


@contextmanager
def clear_of_status() -> Iterator[None]:
    """What is written inside starts on a clean line."""
    with _status.lock:
        _status.show("")
        yield


def complain(text: str) -> None:
    with clear_of_status():
        sys.stdout.flush()
        sys.stderr.write(fitted(text) + "\n")


def warn(warning: Fact | str) -> None:
    complain(say("app.warning", text=tell(warning) if isinstance(warning, Fact) else warning))


def write_lines(text: str) -> None:
    """Whole lines, as they are."""
    with _status.lock:
        if sys.stdout.isatty():
            _status.show("")
        sys.stdout.write(text)


_ESCAPING = json.JSONEncoder().encode
_READABLE = json.JSONEncoder(ensure_ascii=False).encode


def json_line(data: dict[str, Any]) -> str:
    line = (_ESCAPING if _plain else _READABLE)(data)
    return (line if harmless(line) == line else _ESCAPING(data)) + "\n"


def write_json(data: dict[str, Any]) -> None:
    write_lines(json_line(data))

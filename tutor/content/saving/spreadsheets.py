"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# With the apostrophe itself, so that a program can always take one off.
_ACTIVE = tuple("=+-@−'")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_WORDS_OF_A_VALUE = re.compile(rf"{_MONTH}|[ap]m?|[etz]|[年月日时分秒上下午]", re.IGNORECASE)
_VALUE_IN_WORDS = re.compile(r"true|false|[〇一二三四五六七八九十]+[年月][〇一二三四五六七八九十月日]*", re.IGNORECASE)


def _looks_like_a_value(text: str) -> bool:
    """A number, a date, a time or a truth value."""
    if any(map(str.isdigit, text)):
        return not any(map(str.isalpha, _WORDS_OF_A_VALUE.sub("", text)))
    return _VALUE_IN_WORDS.fullmatch(text) is not None


def _as_text(text: str) -> str:
    """Quotes do not keep a spreadsheet from working a cell out. An apostrophe does."""
    return "'" + text if text.startswith(_ACTIVE) or _looks_like_a_value(text) else text


def as_csv(header: Sequence[str], rows: Iterable[Sequence[str | int]]) -> bytes:
    """Without the byte order mark, Excel would not take it for UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerow(header)
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")

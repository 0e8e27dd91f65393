"""Reading when a table is, in any language: in so many days, on a weekday, or on a date."""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from engines.core.facts import Unreadable
from engines.core.parsing.lattice import numbers
from engines.core.parsing.values import any_of, fold
from engines.text.catalogue import say
from engines.text.languages import LANGUAGES, section

_FURTHEST = 366
_LONGEST_LINE = 60
_WEEK = 7
_GAP = re.compile(r"[\s,./-]+")
_KINDS = ("soon", "weekday", "next-week", "month-name", "days", "weeks", "month", "day", "filler")


@cache
def _words() -> dict[str, tuple[str, int]]:
    """Each word's kind, and its place among the meanings of that kind."""
    return {
        word: (kind, at)
        for language in LANGUAGES
        for kind in _KINDS
        for at, spellings in enumerate(section(language, "guide").get(f"words.{kind}", "").split(";"))
        for word in filter(None, map(str.strip, spellings.split(",")))
    }


def _parts(text: str) -> list[tuple[str, int]]:
    """Empty unless all of the text is known."""
    known = re.compile(f"(?:{any_of(_words())})(?![a-z])")
    parts = []
    at = 0
    while at < len(text):
        if gap := _GAP.match(text, at):
            at = gap.end()
        elif word := known.match(text, at):
            parts.append(_words()[word[0]])
            at = word.end()
        elif digits := re.compile("[0-9]+").match(text, at):
            parts.append(("number", int(digits[0])))
            at = digits.end()
        elif (spelt := numbers(text, at)) and spelt[0].value.isdecimal():
            parts.append(("number", int(spelt[0].value)))
            at = spelt[0].end
        else:
            return []
    return [part for part in parts if part[0] != "filler"]


def _next(month: int, day: int, today: date) -> list[date]:
    for year in (today.year, today.year + 1):
        with suppress(ValueError):
            if date(year, month, day) >= today:
                return [date(year, month, day)]
    return []


def _readings(parts: list[tuple[str, int]], today: date) -> list[date]:
    match parts:
        case [("soon" | "number", days)] | [("number", days), ("days", _)]:
            return [today + timedelta(days)]
        case [("number", weeks), ("weeks", _)]:
            return [today + timedelta(weeks=weeks)]
        case [("weeks", _)]:
            return [today + timedelta(_WEEK)]
        case [("weekday", weekday)]:
            days = (weekday - today.weekday()) % _WEEK
            return [today + timedelta(days)] if days else [today, today + timedelta(_WEEK)]
        case [("next-week", _), ("weekday", weekday)] | [("weekday", weekday), ("next-week", _)]:
            return [today + timedelta(_WEEK - today.weekday() + weekday)]
    # The word for "day" or "th" adds nothing beside a month.
    match [part for part in parts if part[0] != "day"]:
        case [("month-name", month), ("number", day)] | [("number", day), ("month-name", month)]:
            return _next(month + 1, day, today)
        case [("number", month), ("month", _), ("number", day)]:
            return _next(month, day, today)
        case [("number", year), ("number", month), ("number", day)] if year > _FURTHEST:
            return [date(year, month, day)]
        case [("number", year), ("number", month), ("month", _), ("number", day)]:
            return [date(year, month, day)]
        case [("month-name", month), ("number", day), ("number", year)] | [
            ("number", day),
            ("month-name", month),
            ("number", year),
        ]:
            return [date(year, month + 1, day)]
    return []


def read_day(line: str, today: date) -> date:
    """Raises `Unreadable`. Figures alone, such as 3/4, are not read: they may be a month and a day either way round."""
    text = fold(line)
    found = []
    with suppress(ValueError, OverflowError):
        found = _readings(_parts(text), today) if len(text) <= _LONGEST_LINE and not text.startswith("-") else []
    if not found:
        raise Unreadable("guide.date.unreadable", text=line, example=str(today + timedelta(_WEEK)))
    if len(found) > 1:
        raise Unreadable("guide.date.which-week", text=line)
    if found[0] < today:
        raise Unreadable("guide.date.past", day=str(found[0]))
    if found[0] > today + timedelta(_FURTHEST):
        raise Unreadable("guide.date.too-far", day=str(found[0]))
    return found[0]


def day_in_words(day: date, today: date) -> str:
    weekday = say("guide.weekdays").split()[day.weekday()]
    return say("guide.when", days=(day - today).days, weekday=weekday, day=str(day))

"""What the guide has been told about a game, and has done for it. The settings keep it, as text."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from tutor.progress.memory import LAST_TIME


class Joining(StrEnum):
    """Is there a real table to join?"""

    NOT_ASKED = ""
    YES = "yes"
    NO = "no"


class TableRules(StrEnum):
    """How far the finding of that table's house rules has come."""

    NOT_ASKED = ""
    PUT_OFF = "put-off"
    SHEET_WRITTEN = "sheet-written"
    KNOWN = "known"


class Plan(NamedTuple):
    # When the learner last chose this game.
    chosen: float = 0.0
    joining: Joining = Joining.NOT_ASKED
    day: date | None = None
    rules: TableRules = TableRules.NOT_ASKED
    # The last day on which the guide brought the table's rules up.
    reminded: date | None = None
    # The house style that the survey's findings are saved as.
    style: str = ""
    # When the guide last changed the house rules. An exam from before then says nothing of this table.
    rules_changed: float = 0.0
    # The house rules that the pocket card was written for, as JSON.
    card: str = ""
    # The rules that the last exam found weak, until they are practised.
    weak: tuple[str, ...] = ()


def _time(text: str) -> float:
    if not 0 <= float(text) < LAST_TIME:
        raise ValueError(text)
    return float(text)


_READERS: dict[str, Callable[[str], Any]] = {
    "chosen": _time,
    "joining": Joining,
    "day": date.fromisoformat,
    "rules": TableRules,
    "reminded": date.fromisoformat,
    "style": str,
    "rules_changed": _time,
    "card": str,
    "weak": lambda text: tuple(text.split()),
}


def read_plan(written: Mapping[str, str]) -> Plan:
    """What cannot be read is as if it had not been said, so the guide asks again."""
    values = {}
    for name, read in _READERS.items():
        with suppress(KeyError, ValueError):
            values[name] = read(written[name])
    return Plan(**values)


def as_text(value: object) -> str:
    """One of a plan's values."""
    return " ".join(value) if isinstance(value, tuple) else str(value or "")

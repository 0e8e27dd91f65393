"""The definitions behind position fields: files, options and the schema all use them."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias

from engines.core.parsing.seats import read_seat
from engines.core.parsing.values import Raw, number, yes_no

Shape: TypeAlias = Literal["cards", "flag", "number", "word", "list", "mapping"]


class Field(NamedTuple):
    name: str
    shape: Shape
    read: Callable[[Raw], Any]
    write: Callable[[Any], Raw]

    @property
    def attribute(self) -> str:
        """Its name on a position. `from` is a Python keyword."""
        return "source" if self.name == "from" else self.name.replace("-", "_")


def write_fields(fields: tuple[Field, ...], record: Any) -> dict[str, Raw]:
    """Those that differ from their defaults. `record` is a named tuple with an attribute for each."""
    written = {}
    for field in fields:
        value = getattr(record, field.attribute)
        if value != record._field_defaults[field.attribute]:
            written[field.name] = field.write(value)
    return written


def write_flag(value: bool) -> str:
    return "yes" if value else "no"


def write_list(items: tuple[Any, ...]) -> str:
    return " ".join(map(str, items)) or "none"


def flag_field(name: str) -> Field:
    return Field(name, "flag", yes_no, write_flag)


def number_field(name: str, low: int, high: int) -> Field:
    return Field(name, "number", lambda raw: number(raw, low, high), str)


def seat_field(name: str, game: str, seats: int) -> Field:
    return Field(name, "word", lambda raw: read_seat(raw, game, seats), str)

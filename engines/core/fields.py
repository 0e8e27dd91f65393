"""The definitions behind position fields: files, options and the schema all use them."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from engines.core.reading import Raw, number, pairs, text_of, word, yes_no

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


def write_flag(value: bool) -> str:
    return "yes" if value else "no"


def write_list(items: tuple[Any, ...]) -> str:
    return " ".join(map(str, items)) or "none"


def flag_field(name: str) -> Field:
    return Field(name, "flag", yes_no, write_flag)


def number_field(name: str, low: int, high: int) -> Field:
    return Field(name, "number", lambda raw: number(raw, low, high), str)


def claims_field(verbs: Mapping[str, str], seats: int) -> Field:
    def verb_of(claim: Raw) -> str:
        """The cards that follow a verb do not bear on priority."""
        return word(re.split(r"\s+(?=\d)", text_of(claim))[0], verbs, "move")

    def read(raw: Raw) -> dict[int, str]:
        return {number(seat, 1, seats): verb_of(claim) for seat, claim in pairs(raw).items()}

    return Field("claims", "mapping", read, lambda claims: {str(seat): verb for seat, verb in claims.items()})

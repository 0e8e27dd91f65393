"""House rules. A game declares its own as a frozen dataclass, and files, options and the schema follow from that."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from engines.core.facts import Rule
from engines.core.fields import write_flag
from engines.core.reading import Raw, one_of, yes_no

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)
H = TypeVar("H", bound="HouseRules")


@dataclass(frozen=True)
class HouseRules:
    """How one table plays. Each field is declared with `flag`, `choice` or `option`."""


class Option(NamedTuple):
    """One house rule, as it is written. `choices` are its usual values, the default first."""

    rule: str
    choices: tuple[str, ...]
    read: Callable[[Raw], Any]
    write: Callable[[Any], str]
    attribute: str = ""

    @property
    def name(self) -> str:
        return self.attribute.replace("_", "-")

    def written(self, house: HouseRules) -> str:
        return self.write(getattr(house, self.attribute))

    def set(self, house: H, value: Raw) -> H:
        return replace(house, **{self.attribute: self.read(value)})


def options_of(house_type: type[HouseRules]) -> dict[str, Option]:
    declared = [each.metadata["option"]._replace(attribute=each.name) for each in fields(house_type)]
    return {each.name: each for each in declared}


def option(rule: Rule, choices: tuple[str, ...], read: Callable[[Raw], T], write: Callable[[T], str] = str) -> T:
    return field(default=read(choices[0]), metadata={"option": Option(rule.id, choices, read, write)})


def flag(rule: Rule, default: bool) -> bool:
    return option(rule, (write_flag(default), write_flag(not default)), yes_no, write_flag)


def choice(rule: Rule, kind: type[E]) -> E:
    """One member of an enum, whose first is the default."""
    choices = tuple(member.value for member in kind)
    return option(rule, choices, lambda raw: kind(one_of(raw, choices)))

"""Finding out which house rules a judge consults. No other rule can have made a difference to its verdict."""

from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import Any, TypeAlias

from engines.core.judging.house import HouseRules

# A house as plain data, by attribute. It is much quicker to vary than the frozen dataclass.
Settings: TypeAlias = Mapping[str, Any]
_SETTINGS = "_settings"


class _FetchedOnFirstUse:
    def __init__(self, attribute: str) -> None:
        self.attribute = attribute

    def __get__(self, house: HouseRules, owner: type) -> Any:
        known = house.__dict__
        value = known[_SETTINGS][self.attribute]
        known[self.attribute] = value
        return value


def settings_of(house: HouseRules) -> Settings:
    return {field.name: getattr(house, field.name) for field in fields(house)}


@cache
def _noting_type(house_type: type[HouseRules]) -> type[HouseRules]:
    def equals(house: HouseRules, other: object) -> bool:
        # A dataclass equals only those of its very own class.
        return isinstance(other, house_type) and settings_of(house) == settings_of(other)

    rules = {field.name: _FetchedOnFirstUse(field.name) for field in fields(house_type)}
    return type(house_type.__name__, (house_type,), {**rules, "__eq__": equals, "__hash__": house_type.__hash__})


def noting_house(house_type: type, settings: Settings) -> HouseRules:
    """A house that plays by these settings, and notes which of them are looked at."""
    house = object.__new__(_noting_type(house_type))
    house.__dict__[_SETTINGS] = settings
    return house


def consulted(house: HouseRules) -> tuple[str, ...]:
    """The attributes of a noting house that have been looked at so far, in that order."""
    known = house.__dict__
    return tuple(filter(known[_SETTINGS].__contains__, known))

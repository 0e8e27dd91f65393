"""House rules. A game declares its own as a frozen dataclass, and files, options and the schema follow from that."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, NamedTuple, Self, TypeVar

from engines.core.facts import Fact, Rule, fact
from engines.core.judging.fields import write_flag
from engines.core.parsing.values import Raw, any_of, number, one_of, pairs, yes_no
from engines.text.words import Word, vocabulary

MOST_STAKES = 10**6
SMALL_NUMBERS = range(11)
T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)
# From a value, and the numbers that a table's verdicts mention, to the values that are one step from it.
Vary = Callable[[Any, Collection[int]], Iterable[Any]]
H = TypeVar("H", bound="HouseRules")
# The house rules whose value has names and equals signs of its own.
_NESTING = ("own-fans",)


@dataclass(frozen=True)
class HouseRules:
    """How one table plays. Each field is declared with `flag`, `choice`, `count` or `option`."""

    def plays(self, rule: Rule) -> bool:
        """False for a rule that this table does without."""
        return True

    def normal(self) -> Self:
        """The same play, with each house rule that makes no difference here put back to its default."""
        return self

    def figures(self) -> dict[str, Any]:
        """What the rulebook's text needs to know of this table, beside its house rules as they are written."""
        return {}

    def in_words(self) -> dict[str, Any]:
        """The values for a text that depends on the table."""
        return {name: option.written(self) for name, option in options_of(type(self)).items()} | self.figures()


class Option(NamedTuple):
    """One house rule, as it is written. `choices` are its usual values, the default first.

    `in_format_1` is the default that files of that format keep, where it has since been corrected.
    """

    rule: str
    choices: tuple[str, ...]
    read: Callable[[Raw], Any]
    write: Callable[[Any], str]
    vary: Vary | None = None
    in_format_1: str | None = None
    attribute: str = ""

    @property
    def name(self) -> str:
        return self.attribute.replace("_", "-")

    def written(self, house: HouseRules) -> str:
        return self.write(getattr(house, self.attribute))

    def set(self, house: H, value: Raw) -> H:
        return replace(house, **{self.attribute: self.read(value)})

    def other_values(self, now: Any, numbers: Collection[int] = ()) -> list[Any]:
        """The values that are worth trying in place of this one."""
        values = [*map(self.read, self.choices), *(self.vary(now, numbers) if self.vary else ())]
        return [value for value in dict.fromkeys(values) if value != now]

    def others(self, house: H, numbers: Collection[int] = ()) -> list[H]:
        """The house with this rule changed, in each way that is worth trying."""
        values = self.other_values(getattr(house, self.attribute), numbers)
        return [replace(house, **{self.attribute: value}) for value in values]


def options_of(house_type: type[HouseRules]) -> dict[str, Option]:
    options = [declared.metadata["option"]._replace(attribute=declared.name) for declared in fields(house_type)]
    return {option.name: option for option in options}


def value_word(written: str) -> Word:
    return Word("yes-no" if written in ("yes", "no") else "value", written)


def settings_in_words(written: Mapping[str, str]) -> list[Fact]:
    """Each as the reader's language would type it after `--house`."""
    return [
        fact("core.setting", name=Word("house-rule", name), value=value_word(value)) for name, value in written.items()
    ]


def _key_among(names: Iterable[str]) -> str:
    return rf"(?i)(?<![^\s,;，；、{{])({any_of(names)})\s*[=:＝：]"


def house_pairs(raw: Raw) -> dict[str, Raw]:
    """House rules by name. On one line, a value such as `海底捞=1, sweep=2` runs up to the next house rule."""
    parts: list[Raw] = []
    for part in raw if isinstance(raw, list) else [raw]:
        parts += _with_nesting_apart(part) if isinstance(part, str) else [part]
    return pairs(parts)


def _with_nesting_apart(line: str) -> list[Raw]:
    nesting = re.search(_key_among(vocabulary("house-rule", _NESTING)), line)
    if not nesting:
        return [line]
    rest = line[nesting.end() :]
    following = re.search(_key_among(vocabulary("house-rule")), rest)
    end = following.start() if following else len(rest)
    return [line[: nesting.start()], {nesting[1]: rest[:end].strip(" ,;，；、{}")}, *_with_nesting_apart(rest[end:])]


def option(
    rule: Rule,
    choices: tuple[str, ...],
    read: Callable[[Raw], T],
    write: Callable[[T], str] = str,
    vary: Vary | None = None,
    in_format_1: str | None = None,
) -> T:
    declared = Option(rule.id, choices, read, write, vary, in_format_1)
    return field(default=read(choices[0]), metadata={"option": declared})


def flag(rule: Rule, default: bool, in_format_1: str | None = None) -> bool:
    return option(rule, (write_flag(default), write_flag(not default)), yes_no, write_flag, None, in_format_1)


def count(rule: Rule, usual: tuple[int, ...], low: int, high: int) -> int:
    """A whole number. The first of `usual` is the default."""

    def vary(now: int, numbers: Collection[int]) -> list[int]:
        return [value for value in (*SMALL_NUMBERS, *numbers) if low <= value <= high]

    return option(rule, tuple(map(str, usual)), lambda raw: number(raw, low, high), str, vary)


def choice(rule: Rule, kind: type[E]) -> E:
    """One member of an enum, whose first is the default."""
    choices = tuple(member.value for member in kind)
    return option(rule, choices, lambda raw: kind(one_of(raw, choices)))

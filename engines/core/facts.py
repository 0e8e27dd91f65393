"""Facts are what engines say in place of sentences: a message id and the values that fill it."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from engines.text.catalogue import complaint
from engines.text.words import Word


class Fact(NamedTuple):
    """By convention the value named `cards` holds the cards that matter, as a tuple."""

    key: str
    values: dict[str, Any]
    rule: str | None = None


def fact(key: str, /, **values: Any) -> Fact:
    return Fact(key, values)


class Rule(NamedTuple):
    """`basis` is "mixed" for a traditional rule with details that are rulings."""

    id: str
    basis: Literal["traditional", "ruling", "mixed", "advice"]

    def because(self, case: str, /, **values: Any) -> Fact:
        """A fact that this rule turns on."""
        return Fact(f"{self.id}.{case}", values, self.id)

    def behind(self, shared: Fact) -> Fact:
        """A fact worded the same in every game, put down to this rule."""
        return shared._replace(rule=self.id)


def rules_of(reasons: Iterable[Fact]) -> list[str]:
    return list(dict.fromkeys([reason.rule for reason in reasons if reason.rule]))


def merged(reasons: Iterable[Fact]) -> tuple[Fact, ...]:
    """Drop repeats, and join facts that differ only in their one card. Several cards are a set, and stay apart."""
    kept: list[Fact] = []
    joinable: list[int] = []
    for reason in reasons:
        if any((earlier.key, earlier.values) == (reason.key, reason.values) for earlier in kept):
            continue
        cards = reason.values.get("cards", ())
        index = next((at for at in joinable if _alike(kept[at], reason)), None) if len(cards) == 1 else None
        if index is None:
            joinable += [len(kept)] if len(cards) == 1 else []
            kept.append(reason)
        elif cards[0] not in (earlier_cards := kept[index].values["cards"]):
            kept[index] = kept[index]._replace(values={**reason.values, "cards": earlier_cards + cards})
    return tuple(kept)


def _alike(one: Fact, other: Fact) -> bool:
    return one.key == other.key and {**one.values, "cards": ()} == {**other.values, "cards": ()}


class Problem(ValueError):
    """Input that cannot be judged. `field` and the value `text` let a reader point at the place."""

    def __init__(self, key: str, /, **values: Any) -> None:
        super().__init__(key, values)
        self.fact = Fact(key, values)
        self.field: str | None = None
        self.suggestion: str | None = None

    def __str__(self) -> str:
        return complaint(self)

    def at(self, field: str) -> "Problem":
        self.field = self.field or field
        return self

    def suggesting(self, suggestion: str | None) -> "Problem":
        self.suggestion = suggestion
        return self


class Unreadable(Problem):
    """The text is not a card, move, question or value."""


class Impossible(Problem):
    """The position cannot occur at a table."""


class Ambiguous(Problem):
    """The answer depends on something that was left unsaid."""


def needs(field: str) -> Problem:
    return Ambiguous("core.needs", field=Word("field", field))


def not_both(one: str | Fact, other: str) -> Problem:
    """Two fields that rule each other out."""
    first = Word("field", one) if isinstance(one, str) else one
    return Impossible("core.not-both", one=first, other=Word("field", other))

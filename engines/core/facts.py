"""Facts are what engines say in place of sentences: a message id and the values that fill it."""

from collections.abc import Iterable
from enum import Flag, auto
from typing import Any, Literal, NamedTuple, Self

from engines.text.catalogue import complaint
from engines.text.words import Word


class Aspect(Flag):
    """What logic may need to know of a fact. It is set where the fact is made, since an id only finds the words."""

    NONE = 0
    # The move names a card that the player does not hold.
    NOT_HELD = auto()
    # A sum, which stands for all the other facts of its rule.
    TOTAL = auto()
    # Why something that one might have counted is not in a sum.
    ABSENT = auto()
    # Another move that is legal too.
    ALTERNATIVE = auto()
    # Something that a real table leaves to the memory.
    REMINDER = auto()
    # The event that lists the winner's cards.
    WINNING_HAND = auto()
    # The event that says who deals or cuts next.
    NEXT_HAND = auto()
    # Its rule is making a difference to the player, and is not just being met. A focused deal looks for these.
    SIGN = auto()
    # An objection that holds whatever the unknown cards are. In a dispute, one with no PLAIN aspect is not believed.
    PLAIN_TO_SEE = auto()
    # It holds if the cards of the move, and the one that it is about, are all named.
    PLAIN_IF_NAMED = auto()
    # It holds if, besides, the seat's laid sets are known.
    PLAIN_IF_SETS_KNOWN = auto()


class Fact(NamedTuple):
    """By convention the value named `cards` holds the cards that matter, as a tuple.

    `rule` is the rule that it is put down to, and `speaks_of` the rule that its words are about.
    """

    key: str
    values: dict[str, Any]
    rule: str | None = None
    speaks_of: str | None = None
    aspects: Aspect = Aspect.NONE

    def has(self, aspects: Aspect) -> bool:
        """Has it any of these?"""
        return bool(self.aspects & aspects)

    def is_worded_like(self, other: "Fact") -> bool:
        """Is it the same message, whatever values fill it?"""
        return self.key == other.key


def fact(key: str, aspects: Aspect = Aspect.NONE, /, **values: Any) -> Fact:
    return Fact(key, values, None, None, aspects)


def card_list(cards: tuple[str, ...]) -> Fact:
    return fact("core.cards", cards=cards)


class Rule(NamedTuple):
    """`basis` is "mixed" for a traditional rule with details that are rulings."""

    id: str
    basis: Literal["traditional", "ruling", "mixed", "advice"]

    def because(self, case: str, aspects: Aspect = Aspect.NONE, /, **values: Any) -> Fact:
        """A fact that this rule turns on."""
        return Fact(f"{self.id}.{case}", values, self.id, self.id, aspects)

    def remark(self, case: str, /, **values: Any) -> Fact:
        """A fact that speaks of this rule, though the rule decides nothing here."""
        return Fact(f"{self.id}.{case}", values, None, self.id)

    def behind(self, shared: Fact) -> Fact:
        """A fact worded the same in every game, put down to this rule."""
        return shared._replace(rule=self.id)


def rule_named(rule_id: str) -> Fact:
    return fact("core.rule", id=rule_id, name=fact(f"rule.{rule_id}.name"))


def rules_of(reasons: Iterable[Fact]) -> list[str]:
    return list(dict.fromkeys([reason.rule for reason in reasons if reason.rule]))


def merged(reasons: Iterable[Fact]) -> tuple[Fact, ...]:
    """Drop repeats, and join facts that differ only in their one card. Several cards are a set, and stay apart."""
    kept: list[Fact] = []
    joinable: list[int] = []
    for reason in reasons:
        if any(earlier.is_worded_like(reason) and earlier.values == reason.values for earlier in kept):
            continue
        cards = reason.values.get("cards", ())
        if len(cards) != 1:
            kept.append(reason)
            continue
        place = next((at for at in joinable if _differ_only_in_cards(kept[at], reason)), None)
        if place is None:
            joinable.append(len(kept))
            kept.append(reason)
            continue
        earlier_cards = kept[place].values["cards"]
        if cards[0] not in earlier_cards:
            kept[place] = kept[place]._replace(values={**reason.values, "cards": earlier_cards + cards})
    return tuple(kept)


def _differ_only_in_cards(one: Fact, other: Fact) -> bool:
    return one.is_worded_like(other) and {**one.values, "cards": ()} == {**other.values, "cards": ()}


class Problem(ValueError):
    """Input that cannot be judged. `field` and the value `text` let a reader point at the place."""

    def __init__(self, key: str, /, **values: Any) -> None:
        super().__init__(key, values)
        self.fact = Fact(key, values)
        self.field: str | None = None
        self.suggestion: str | None = None

    @classmethod
    def saying(cls, why: Fact) -> Self:
        return cls(why.key, **why.values)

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


class BadNumber(Unreadable):
    """The text is no number, or is one outside the range."""


class UnknownKey(Unreadable):
    """It is the name of a field or house rule that is unknown, and not its value."""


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

"""What is asked of an engine, and what it answers."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from engines.core.facts import Fact, fact, rules_of


class Move(NamedTuple):
    """A move, or a pattern for moves when `cards` or `rank` is left out. `outcome` is how a record says it ended."""

    verb: str
    cards: tuple[str, ...] = ()
    rank: str | None = None
    outcome: str | None = None


# In a half-remembered record, a card that nobody saw. It is written as a question mark.
UNKNOWN = "unknown"
PASS = Move("pass")
WIN = Move("win")


def named(cards: Sequence[str]) -> tuple[str, ...]:
    return tuple(card for card in cards if card != UNKNOWN)


class Ask(NamedTuple):
    """A question's name; `may` and `must` also carry a move."""

    name: str
    move: Move | None = None


BEST = Ask("best")
# For laying out a position in a game, where nothing is asked but a move is awaited.
IN_PLAY = BEST


class Ruling(NamedTuple):
    """A move that is legal only for some of what is unknown has a `doubt`: the question that would settle it."""

    move: Move
    legal: bool
    reasons: tuple[Fact, ...]
    doubt: Fact | None = None


def allow(move: Move, *reasons: Fact) -> Ruling:
    return Ruling(move, True, reasons)


def refuse(move: Move, *reasons: Fact) -> Ruling:
    return Ruling(move, False, reasons)


class Sheet(NamedTuple):
    """Rows and columns. A cell is a fact, a move, a number, or True or False for a tick or a cross."""

    title: Fact
    rows: list[tuple[Any, ...]]
    header: tuple[Fact, ...] = ()


class Verdict(NamedTuple):
    answer: Any
    reasons: tuple[Fact, ...]
    sheets: tuple[Sheet, ...] = ()

    @property
    def rules(self) -> list[str]:
        """The ids of the rules that decided the answer."""
        return rules_of(self.reasons)


def verdict(answer: Any, *reasons: Fact) -> Verdict:
    return Verdict(answer, reasons)


class Summary(NamedTuple):
    """What is said of a position when nothing is asked: the natural question, answered in full."""

    ask: Ask
    verdict: Verdict
    losing: bool = False


class Group(NamedTuple):
    """Cards that lie together; `marked` ones are picked out. `in_words` says it where the tag alone would mislead."""

    cards: tuple[str, ...]
    tag: Fact | None = None
    marked: tuple[str, ...] = ()
    in_words: Fact | None = None
    # The place of one card that is picked out, though others like it are not.
    picked: int | None = None


class Row(NamedTuple):
    label: Fact
    groups: list[Group]
    is_own_hand: bool = False


def own_hand(groups: list[Group]) -> Row:
    return Row(fact("core.row.hand"), groups, is_own_hand=True)


class SeatSeen(NamedTuple):
    """What everyone has seen of one player: `laid` has each set apart, and `discards` are in the order thrown."""

    seat: int
    marks: list[Fact]
    laid: tuple[tuple[str, ...], ...] = ()
    discards: tuple[str, ...] = ()
    is_yours: bool = False

    @property
    def name(self) -> Fact:
        return fact("core.you") if self.is_yours else fact("core.seat", seat=self.seat)

    @property
    def in_words(self) -> list[Fact]:
        """The marks, each set and the discards, for where cards cannot be laid out."""
        sets = [fact("core.seen.set", cards=cards) for cards in self.laid]
        return [*self.marks, *sets, *([fact("core.seen.discards", cards=self.discards)] if self.discards else [])]


def in_playing_order(seats: Iterable[SeatSeen], own: int) -> tuple[SeatSeen, ...]:
    """From the player after you, ending with you. A seat of which nothing was seen is left out."""
    shown = [seen._replace(is_yours=seen.seat == own) for seen in seats if seen.in_words]
    return tuple(sorted(shown, key=lambda seen: (seen.seat <= own, seen.seat)))


class Layout(NamedTuple):
    """A position as it lies on the table, with what else a player there would know, and has seen of the others."""

    rows: list[Row]
    notes: list[Fact]
    others: tuple[SeatSeen, ...] = ()
    # Do the cards bear the small index that real ones lack?
    indexed: bool = True

    @property
    def cards(self) -> list[str]:
        return [card for row in self.rows for group in row.groups for card in group.cards]


class Change(NamedTuple):
    """A position or question that differs from another in one small way."""

    difference: Fact
    position: Any
    ask: Ask


class BestMoves(list[Move]):
    """The answer to `best`. Whether another move is as good depends on `position`, so that goes with it.

    The answer to `options` has every move's as well.
    """

    position: Any
    options: Sequence[Any] = ()

"""A game in progress, as plain data, and the ways in which one begins."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from engines.core.facts import Fact, Impossible
from engines.core.judging.house import HouseRules
from engines.core.parsing.values import Raw
from engines.core.play.calls import Call
from engines.core.verdict import Move


class Setup(NamedTuple):
    """One of `seed`, `hands` and `start` says how the game begins. `starter` is its dealer or cutter, if it has one.

    Where play went on from a `start`, its unknown cards were dealt by `seed` once `dealt_after` lines had been played.
    """

    house: HouseRules
    players: int
    seed: int | None = None
    hands: tuple[tuple[str, ...], ...] | None = None
    stock: tuple[str, ...] = ()
    starter: int | None = None
    names: tuple[str, ...] = ()
    start: Mapping[str, Raw] | None = None
    dealt_after: int | None = None


class Line(NamedTuple):
    seat: int
    move: Move


class Event(NamedTuple):
    """Something that happened. Only `witness` is told the `secret` version; `in_full` is for telling it afterwards.

    `call` is what a real table would hear of it. One that `is_money` gives away what the players count at the end.
    """

    public: Fact | None
    secret: Fact | None = None
    witness: int | None = None
    in_full: Fact | None = None
    call: Call | None = None
    is_money: bool = False

    def seen_by(self, seat: int | None) -> Fact | None:
        return self.secret if self.secret and seat == self.witness else self.public


class Awaits(Enum):
    CARD = auto()
    MOVE = auto()
    CLAIMS = auto()
    NOTHING = auto()


class AnyPhase(Enum):
    """Each game lists its own phases. The `word` of one that awaits a card is the verb that turns the card up."""

    def __init__(self, word: str, awaits: Awaits) -> None:
        self.word = word
        self.awaits = awaits


@dataclass(kw_only=True, repr=False)
class State:
    """`turn` is the seat that moves, or gets the card, or whose card the `undecided` seats may yet claim."""

    players: int
    phase: AnyPhase
    turn: int
    undecided: list[int] = field(default_factory=list)
    claims: dict[int, Move] = field(default_factory=dict)
    winner: int | None = None
    next_starter: int | None = None
    # Stakes by seat: for the win, and for what is paid apart from it.
    win_pay: dict[int, int] = field(default_factory=dict)
    side_pay: dict[int, int] = field(default_factory=dict)
    pay_known: bool = True
    # The seats of which nobody remembers even how many cards they hold, or what they have laid.
    unremembered: set[int] = field(default_factory=set)
    # What someone should be asked, because the outcome as it is told rests on it.
    open_question: Fact | None = None


def require_sizes(hands: Iterable[tuple[str, ...]], sizes: list[int]) -> None:
    for seat, (hand, size) in enumerate(zip(hands, sizes, strict=True), 1):
        if len(hand) != size:
            raise Impossible("core.record.hand-size", seat=seat, count=len(hand), size=size).at("deal")

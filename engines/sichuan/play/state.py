"""A hand of Sichuan long cards as plain data, and the deal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engines.core.facts import Ambiguous, Fact
from engines.core.parsing.seats import round_from
from engines.core.play.state import AnyPhase, Awaits, Setup, State, require_sizes
from engines.core.play.stock import Stock
from engines.core.seeded import SeededRandom
from engines.sichuan.rules import judges
from engines.sichuan.rules.cards import BARE, DECK, KINDS_OF
from engines.sichuan.rules.house import House
from engines.sichuan.rules.position import FULL_HAND, Conduct, Position
from engines.sichuan.rules.terms import Chance

_SMALL_SIZES = {5: [3], 6: [5, 3], 7: [5, 3, 1]}


class Phase(AnyPhase):
    OPENING = "opening", Awaits.MOVE
    TURN = "turn", Awaits.MOVE
    OFFER = "offer", Awaits.CLAIMS
    FLIP = Chance.FLIP, Awaits.CARD
    STEAL = Chance.STEAL, Awaits.CARD
    CHECK_OR_KEEP = "check-or-keep", Awaits.MOVE
    OVER = "over", Awaits.NOTHING


class Inferred(NamedTuple):
    """What a seat's moves have shown of cards that nobody remembers.

    By family, the `leads` that it may have, and the last move that ruled some out. `no_win_on` are the sides that it
    has passed since its hand last changed.
    """

    leads: Mapping[int, frozenset[int]] = {}
    evidence: Mapping[int, Fact] = {}
    no_win_on: frozenset[int] = frozenset()


@dataclass
class Player:
    hand: list[str]
    checked: list[str] = field(default_factory=list)
    laid: list[tuple[str, ...]] = field(default_factory=list)
    concealed: list[bool] = field(default_factory=list)
    eaten: list[str] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    discarded: list[str] = field(default_factory=list)
    forgotten: list[str] = field(default_factory=list)
    # False where cards that nobody remembers may have passed too.
    passed_known: bool = True
    # None for a seat that has forgotten a check, whose moves show nothing.
    inferred: Inferred | None = field(default_factory=Inferred)

    def conduct(self) -> Conduct:
        return Conduct(len(self.hand) + len(self.checked), tuple(self.passed), tuple(self.discarded))

    def open_sets(self) -> list[tuple[str, ...]]:
        return [laid for laid, down in zip(self.laid, self.concealed, strict=True) if not down]

    def eaten_pairs(self) -> list[tuple[str, str]]:
        return list(zip(self.eaten[::2], self.eaten[1::2], strict=True))

    def give_up(self, card: str, checked_first: bool = True) -> str:
        piles = (self.checked, self.hand) if checked_first else (self.hand, self.checked)
        next(pile for pile in piles if card in pile).remove(card)
        return card


@dataclass(kw_only=True)
class SichuanState(State):
    seats: dict[int, Player]
    stock: Stock
    first: int
    # False where nobody remembers how many cards the stock has.
    stock_known: bool = True
    # The seats that have yet to finish their opening, in order.
    unopened: list[int] = field(default_factory=list)
    # The card that is offered or stolen, and so is in nobody's hand.
    card: str | None = None
    flipped: bool = False
    steals_left: int = 0
    # Nobody remembers whether the last kong was laid whole, which earns a second steal.
    may_steal_again: bool = False
    # The player to move has stolen one card fewer than a discard needs.
    short: bool = False
    dead: list[str] = field(default_factory=list)
    # Those of the dead cards that were discarded, and so lie with their player's other discards.
    dead_discards: list[str] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)
    bonus_paid: bool = False
    # The card that came last to the player whose turn it is, or to the winner.
    latest: str | None = None


def hand_sizes(players: int, first: int) -> list[int]:
    full = [FULL_HAND - (seat != first) for seat in range(1, min(players, judges.FULL_SEATS) + 1)]
    return full + _SMALL_SIZES.get(players, [])


def require_named(cards: tuple[str, ...]) -> None:
    for card in cards:
        if card in BARE:
            raise Ambiguous("sichuan.error.which", points=BARE[card], kinds=KINDS_OF[BARE[card]]).at("deal")
        if card == "wild":
            raise Ambiguous("sichuan.error.which-wild").at("deal")


def deal(house: House, setup: Setup) -> tuple[SichuanState, tuple[Fact, ...]]:
    """The state, and how the cut chose the first player."""
    players = setup.players
    written = setup.hands
    if written is None:
        rng = SeededRandom(setup.seed or 0, "sichuan")
        cards = rng.shuffled(DECK)
        first, cut, _ = judges.first(Position(house, players=players, source=setup.starter or 1, cut=rng.pick(DECK)))
        hands = tuple(tuple(cards.pop() for _ in range(size)) for size in hand_sizes(players, first))
        stock = tuple(cards)
    else:
        hands = written
        stock = setup.stock
        cut = ()
        first = max(range(1, min(players, judges.FULL_SEATS) + 1), key=lambda seat: len(written[seat - 1]))
        require_sizes(hands, hand_sizes(players, first))
        require_named(sum(hands, ()) + stock)
    state = SichuanState(
        players=players, phase=Phase.OPENING, turn=first, first=first, unopened=round_from(first, players),
        seats={seat: Player(list(hand)) for seat, hand in enumerate(hands, 1)}, stock=Stock(DECK, hands, stock),
    )  # fmt: skip
    return state, cut

"""A game of Bragging as plain data, and the deal."""

from dataclasses import dataclass, field

from engines.bragging.play.watching import Watch
from engines.bragging.rules.cards import deck, in_order, is_starter
from engines.bragging.rules.house import House
from engines.bragging.rules.position import Play
from engines.core.facts import Ambiguous, Fact
from engines.core.play.state import AnyPhase, Awaits, Setup, State, require_sizes
from engines.core.play.stock import Stock
from engines.core.seeded import SeededRandom


class Phase(AnyPhase):
    TURN = "turn", Awaits.MOVE
    CHALLENGE = "challenge", Awaits.CLAIMS
    SHOWDOWN = "reveal", Awaits.CARD
    OVER = "over", Awaits.NOTHING


@dataclass(kw_only=True)
class BraggingState(State):
    """`known` is, by seat, the cards out of play that it has seen. Each card of the `pile` has its owner."""

    hands: dict[int, list[str]]
    known: dict[int, list[str]]
    pile: list[tuple[int, str]] = field(default_factory=list)
    out_of_play: list[str] = field(default_factory=list)
    rank: str | None = None
    last: Play | None = None
    passes: tuple[int, ...] = ()
    opening: bool = False
    pile_known: bool = True
    # How the latest challenge came out, until more cards are laid.
    showdown: tuple[Fact, ...] = ()
    watch: Watch = field(default_factory=Watch)


def _hands(house: House, setup: Setup) -> tuple[tuple[str, ...], ...]:
    players = setup.players
    written = setup.hands
    cards = deck(house.decks_for(players), house.wilds)
    if written is None:
        shuffled = SeededRandom(setup.seed or 0, "bragging").shuffled(cards)
        return tuple(tuple(shuffled[seat::players]) for seat in range(players))
    share, odd = divmod(len(cards), players)
    longest = sorted(range(players), key=lambda index: -len(written[index]))[:odd]
    require_sizes(written, [share + (index in longest) for index in range(players)])
    Stock(cards, written, setup.stock)
    return written


def deal(house: House, setup: Setup) -> BraggingState:
    hands = {seat: list(in_order(hand)) for seat, hand in enumerate(_hands(house, setup), 1)}
    leader = next((seat for seat, hand in hands.items() if any(map(is_starter, hand))), setup.starter)
    if leader is None:
        raise Ambiguous("bragging.error.no-leader").at("deal")
    known: dict[int, list[str]] = {seat: [] for seat in hands}
    return BraggingState(players=setup.players, phase=Phase.TURN, turn=leader, hands=hands, known=known, opening=True)

"""A hand of Changchun mahjong as plain data, and the deal."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engines.changchun.play.wall import TILE_SET, Wall
from engines.changchun.rules.hands.tiles import Hand, in_order
from engines.changchun.rules.position import PLAYERS, Conduct, Position
from engines.changchun.rules.terms import Chance, SetKind, Way
from engines.core.play.state import AnyPhase, Awaits, Setup, State, require_sizes
from engines.core.play.stock import Stock
from engines.core.seeded import SeededRandom

# More than a hand can need: a turn rolls for the treasure only when three of its copies are out.
_MOST_ROLLS = 100


class Phase(AnyPhase):
    LOOK = Chance.LOOK, Awaits.CARD
    TREASURE = "treasure", Awaits.MOVE
    DRAW = Chance.DRAW, Awaits.CARD
    TURN = "turn", Awaits.MOVE
    OFFER = "offer", Awaits.CLAIMS
    OVER = "over", Awaits.NOTHING


@dataclass(repr=False)
class Player:
    """What is one seat's own."""

    hand: Hand
    discards: list[str] = field(default_factory=list)
    # None where nobody remembers.
    ready: bool | None = False
    first_turn: bool | None = True
    has_seen_treasure: bool = False
    let_go: tuple[str, ...] = ()

    def conduct(self) -> Conduct:
        in_the_open = tuple([meld for meld in self.hand.laid if meld.kind != SetKind.CONCEALED])
        return Conduct(tuple(self.discards), in_the_open, bool(self.ready), self.let_go)


class Offer(NamedTuple):
    """A tile in nobody's hand. Unless it is taken, its owner is ready if `declaring`, or has the hand `then`."""

    tile: str
    declaring: bool = False
    then: Hand | None = None


@dataclass(kw_only=True, repr=False)
class ChangchunState(State):
    """A hand in progress."""

    seats: dict[int, Player]
    wall: Wall
    dealer: int | None
    # How the tile in question came, or is about to come.
    way: Way = Way.DRAW
    offer: Offer | None = None
    discards_made: int = 0
    # The slots of the treasures that have been put back in this turn.
    put_back: list[int] = field(default_factory=list)
    # The die's next throws, as fractions. A written deal has none, since its record names the treasure.
    rolls: list[float] = field(default_factory=list)
    # The winner's position, once there is one and its tiles are known.
    won: Position | None = None
    # The face-up tiles that belong to no seat's own account, and whether with those all of them are known.
    shown: list[str] = field(default_factory=list)
    shown_known: bool = True
    wall_known: bool = True


def rolls_from(rng: SeededRandom) -> list[float]:
    return [rng.fraction() for _ in range(_MOST_ROLLS)]


def deal(setup: Setup) -> ChangchunState:
    hands = setup.hands
    known = setup.stock
    rolls = []
    lengths = [len(hand) for hand in hands or [()]]
    dealer = setup.starter or lengths.index(max(lengths)) + 1
    sizes = [13 + (seat == dealer) for seat in range(1, PLAYERS + 1)]
    if hands is None:
        rng = SeededRandom(setup.seed or 0, "changchun")
        tiles = rng.shuffled(TILE_SET)
        hands = tuple(in_order(tiles.pop() for _ in range(size)) for size in sizes)
        known = tuple(tiles)
        rolls = rolls_from(rng)
    require_sizes(hands, sizes)
    seats = {seat: Player(Hand(hand)) for seat, hand in enumerate(hands, 1)}
    return ChangchunState(
        players=PLAYERS,
        phase=Phase.TURN,
        turn=dealer,
        seats=seats,
        wall=Wall(Stock(TILE_SET, hands, known)),
        dealer=dealer,
        rolls=rolls,
    )

"""Random hands, built from sets, for the drills to put a rule on its edge with."""

from engines.changchun.rules.hands.readings import readings
from engines.changchun.rules.hands.tiles import KINDS, SUITS, Hand, Meld
from engines.changchun.rules.hands.traits import hard_wait
from engines.changchun.rules.position import PLAYERS
from engines.changchun.rules.terms import SetKind
from engines.core.parsing.seats import after
from engines.core.seeded import SeededRandom

# Places in the list that `winning_sets` gives.
PLAIN_CHOW = 0
PUNG = 1
TERMINAL_CHOW = 2
LAST_CHOW = 3
PAIR = 4
SUITED = tuple(tile for tile in KINDS if tile[1] in SUITS)
_FULL_HAND = 14


def suit_of(meld: Meld) -> str:
    return meld.tiles[0][1]


def outer_tile(meld: Meld) -> str:
    """Its last tile, or its first if that is a 1, so that a terminal is kept."""
    first = meld.tiles[0]
    return first if first.startswith("1") else meld.tiles[-1]


def any_chow(rng: SeededRandom, suit: str, low: int = 1, high: int = 7) -> Meld:
    start = rng.between(low, high)
    return Meld(SetKind.CHOW, tuple(f"{start + step}{suit}" for step in range(3)))


def plain_chow(rng: SeededRandom, suit: str) -> Meld:
    """One with no terminal."""
    return any_chow(rng, suit, 2, 6)


def alike(kind: SetKind, tile: str) -> Meld:
    size = {SetKind.PAIR: 2, SetKind.PUNG: 3}.get(kind, 4)
    return Meld(kind, (tile,) * size)


def middling(rng: SeededRandom, suit: str) -> str:
    return f"{rng.between(2, 8)}{suit}"


def winning_sets(rng: SeededRandom) -> list[Meld]:
    """A plain chow, a pung, a chow with a terminal, another chow and a pair; the first three in three suits."""
    one, two, three = rng.shuffled(SUITS)
    start = rng.pick((1, 7))
    return [
        plain_chow(rng, one),
        alike(SetKind.PUNG, middling(rng, two)),
        any_chow(rng, three, start, start),
        plain_chow(rng, rng.pick(SUITS)),
        alike(SetKind.PAIR, middling(rng, rng.pick(SUITS))),
    ]


def hand_of(sets: list[Meld], laid: tuple[int, ...] = ()) -> Hand:
    unlaid = tuple(tile for index, meld in enumerate(sets) if index not in laid for tile in meld.tiles)
    return Hand(unlaid, tuple(sets[index] for index in laid))


def some_laid(rng: SeededRandom, sets: list[Meld]) -> Hand:
    layable = [index for index in (PUNG, TERMINAL_CHOW) if sets[index].kind != SetKind.PAIR]
    return hand_of(sets, laid=tuple(index for index in layable if rng.chance(0.35)))


def hard_tile(rng: SeededRandom, hand: Hand) -> str:
    """A tile that meets the minimum if any does, so that only the rule in question decides."""
    melds = next(iter(readings(hand, True)), ())
    hard = [tile for meld in melds for tile in meld.tiles if hard_wait(meld, tile)]
    return rng.pick(hard or hand.tiles)


def unfinished(rng: SeededRandom, *tiles: str, laid: tuple[Meld, ...] = ()) -> Hand:
    """A hand of 14 in mid-game that includes these tiles."""
    others = [tile for meld in winning_sets(rng) for tile in meld.tiles if tile not in tiles]
    # Two tiles of the winning hand are dropped, and strays make up the number.
    others = [*rng.shuffled(others)[2:], *rng.shuffled(SUITED)]
    room = _FULL_HAND - 3 * len(laid) - len(tiles)
    return Hand((*tiles, *others[:room]), laid)


def any_seat(rng: SeededRandom) -> int:
    return rng.between(1, PLAYERS)


def any_seats(rng: SeededRandom) -> dict[str, int]:
    """Yours, and another that the tile comes from."""
    seat = any_seat(rng)
    return {"seat": seat, "source": after(seat, PLAYERS, rng.between(1, PLAYERS - 1))}


def drawn_or_offered(rng: SeededRandom) -> dict[str, int]:
    return any_seats(rng) if rng.chance() else {}


def waiting(rng: SeededRandom) -> tuple[Hand, str]:
    """A ready hand of 13, and one of its waits."""
    hand = some_laid(rng, winning_sets(rng))
    wait = hard_tile(rng, hand)
    return hand.minus(wait), wait


def pungs_from(sets: list[Meld]) -> list[Meld]:
    """Each set made a pung, keeping the terminal."""
    return [alike(SetKind.PUNG, outer_tile(meld)) for meld in sets[:PAIR]] + [sets[PAIR]]

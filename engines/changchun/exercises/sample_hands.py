"""Random hands, built from sets, for the drills to put a rule on its edge with."""

from engines.changchun.rules.hands.readings import readings
from engines.changchun.rules.hands.tiles import KINDS, SUITS, Hand, Meld
from engines.changchun.rules.hands.traits import hard_wait
from engines.changchun.rules.terms import SetKind
from engines.core.parsing.seats import after
from engines.core.seeded import SeededRandom


def any_chow(rng: SeededRandom, suit: str, low: int = 1, high: int = 7) -> Meld:
    start = rng.between(low, high)
    return Meld(SetKind.CHOW, tuple(f"{start + step}{suit}" for step in range(3)))


def alike(kind: SetKind, tile: str) -> Meld:
    return Meld(kind, (tile,) * {SetKind.PAIR: 2, SetKind.PUNG: 3}.get(kind, 4))


def middling(rng: SeededRandom, suit: str) -> str:
    return f"{rng.between(2, 8)}{suit}"


def winning_sets(rng: SeededRandom) -> list[Meld]:
    """A plain chow, a pung, a chow with a terminal, another chow and a pair; the first three in three suits."""
    one, two, three = rng.shuffled(SUITS)
    end = rng.pick((1, 7))
    return [
        any_chow(rng, one, 2, 6), alike(SetKind.PUNG, middling(rng, two)), any_chow(rng, three, end, end),
        any_chow(rng, rng.pick(SUITS), 2, 6), alike(SetKind.PAIR, middling(rng, rng.pick(SUITS))),
    ]  # fmt: skip


def hand_of(sets: list[Meld], laid: tuple[int, ...] = ()) -> Hand:
    unlaid = tuple(tile for index, meld in enumerate(sets) if index not in laid for tile in meld.tiles)
    return Hand(unlaid, tuple(sets[index] for index in laid))


def some_laid(rng: SeededRandom, sets: list[Meld]) -> Hand:
    return hand_of(sets, tuple(index for index in (1, 2) if sets[index].kind != SetKind.PAIR and rng.chance(0.35)))


def hard_tile(rng: SeededRandom, hand: Hand) -> str:
    """A tile that meets the minimum if any does, so that only the rule in question decides."""
    melds = next(iter(readings(hand, True)), ())
    return rng.pick([tile for meld in melds for tile in meld.tiles if hard_wait(meld, tile)] or hand.tiles)


def unfinished(rng: SeededRandom, *tiles: str, laid: tuple[Meld, ...] = ()) -> Hand:
    """A hand of 14 in mid-game that includes these tiles."""
    others = [tile for meld in winning_sets(rng) for tile in meld.tiles if tile not in tiles]
    others = [*rng.shuffled(others)[2:], *rng.shuffled(KINDS[:27])]
    return Hand((*tiles, *others[: 14 - 3 * len(laid) - len(tiles)]), laid)


def any_seats(rng: SeededRandom) -> dict[str, int]:
    seat = rng.between(1, 4)
    return {"seat": seat, "source": after(seat, 4, rng.between(1, 3))}


def waiting(rng: SeededRandom) -> tuple[Hand, str]:
    """A ready hand of 13, and one of its waits."""
    hand = some_laid(rng, winning_sets(rng))
    wait = hard_tile(rng, hand)
    return hand.minus(wait), wait


def pungs_from(sets: list[Meld]) -> list[Meld]:
    """Each set made a pung, keeping the terminal."""
    return [alike(SetKind.PUNG, meld.tiles[0 if meld.tiles[0][0] == "1" else 2]) for meld in sets[:4]] + sets[4:]

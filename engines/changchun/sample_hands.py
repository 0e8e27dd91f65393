"""Random hands, built from sets, for the drills to put a rule on its edge with."""

from engines.changchun.readings import readings
from engines.changchun.tiles import KINDS, SUITS, Hand, Meld
from engines.changchun.traits import hard_wait
from engines.core.dice import Dice
from engines.core.seats import after


def any_chow(dice: Dice, suit: str, low: int = 1, high: int = 7) -> Meld:
    start = dice.between(low, high)
    return Meld("chow", tuple(f"{start + step}{suit}" for step in range(3)))


def alike(kind: str, tile: str) -> Meld:
    return Meld(kind, (tile,) * {"pair": 2, "pung": 3}.get(kind, 4))


def middling(dice: Dice, suit: str) -> str:
    return f"{dice.between(2, 8)}{suit}"


def winning_sets(dice: Dice) -> list[Meld]:
    """A plain chow, a pung, a chow with a terminal, another chow and a pair; the first three in three suits."""
    one, two, three = dice.shuffled(SUITS)
    end = dice.pick((1, 7))
    return [
        any_chow(dice, one, 2, 6), alike("pung", middling(dice, two)), any_chow(dice, three, end, end),
        any_chow(dice, dice.pick(SUITS), 2, 6), alike("pair", middling(dice, dice.pick(SUITS))),
    ]  # fmt: skip


def hand_of(sets: list[Meld], laid: tuple[int, ...] = ()) -> Hand:
    unlaid = tuple(tile for index, meld in enumerate(sets) if index not in laid for tile in meld.tiles)
    return Hand(unlaid, tuple(sets[index] for index in laid))


def some_laid(dice: Dice, sets: list[Meld]) -> Hand:
    return hand_of(sets, tuple(index for index in (1, 2) if sets[index].kind != "pair" and dice.chance(0.35)))


def hard_tile(dice: Dice, hand: Hand) -> str:
    """A tile that meets the minimum if any does, so that only the rule in question decides."""
    melds = next(iter(readings(hand, True)), ())
    return dice.pick([tile for meld in melds for tile in meld.tiles if hard_wait(meld, tile)] or hand.tiles)


def unfinished(dice: Dice, *tiles: str, laid: tuple[Meld, ...] = ()) -> Hand:
    """A hand of 14 in mid-game that includes these tiles."""
    others = [tile for meld in winning_sets(dice) for tile in meld.tiles if tile not in tiles]
    others = [*dice.shuffled(others)[2:], *dice.shuffled(KINDS[:27])]
    return Hand((*tiles, *others[: 14 - 3 * len(laid) - len(tiles)]), laid)


def any_seats(dice: Dice) -> dict[str, int]:
    seat = dice.between(1, 4)
    return {"seat": seat, "source": after(seat, 4, dice.between(1, 3))}


def waiting(dice: Dice) -> tuple[Hand, str]:
    """A ready hand of 13, and one of its waits."""
    hand = some_laid(dice, winning_sets(dice))
    wait = hard_tile(dice, hand)
    return hand.minus(wait), wait


def pungs_from(sets: list[Meld]) -> list[Meld]:
    """Each set made a pung, keeping the terminal."""
    return [alike("pung", meld.tiles[0 if meld.tiles[0][0] == "1" else 2]) for meld in sets[:4]] + sets[4:]

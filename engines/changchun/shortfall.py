"""What a hand lacks: its distance, the nearest win and the best discards."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from engines.changchun.distances.search import Search, search
from engines.changchun.house import House
from engines.changchun.requirements import has_whirlwind, suits_in
from engines.changchun.rules import PUNG, TERMINAL, THREE_SUITS
from engines.changchun.tiles import INDEX, KINDS, SUITS, TERMINALS, Hand, Meld, counts_of, in_order, tiles_of
from engines.core.facts import Impossible, Rule

REQUIREMENTS = (THREE_SUITS, TERMINAL, PUNG)
# Farther than any hand that can still win.
HOPELESS = 99


class Discard(NamedTuple):
    tile: str
    distance: int
    useful: tuple[str, ...]
    unseen: int


@lru_cache(maxsize=256)
def _search(laid: tuple[Meld, ...], required: tuple[Rule, ...], seven_pairs: bool, dragon_chow: bool) -> Search:
    table = Hand((), laid)
    present = suits_in(table)
    pure = "" if has_whirlwind(table) else "".join(suit for suit in SUITS if present <= {suit})
    return search(
        sets=4 - len(laid),
        laid=bytes(counts_of(table.laid_tiles)),
        suits="".join(suit for suit in SUITS if suit not in present) if THREE_SUITS in required else None,
        pure=pure,
        terminal=TERMINAL in required and TERMINALS.isdisjoint(table.laid_tiles),
        pung=PUNG in required and all(meld.kind == "chow" for meld in laid),
        seven_pairs=seven_pairs and not laid,
        dragon_chow=dragon_chow,
    )


def _search_for(
    hand: Hand, house: House, required: Collection[Rule] = REQUIREMENTS, seven_pairs: bool = True
) -> Search:
    in_force = tuple([rule for rule in required if rule is not THREE_SUITS or house.three_suits])
    return _search(hand.laid, in_force, seven_pairs, house.dragon_chow)


def _counts(hand: Hand) -> bytes:
    return bytes(counts_of(hand.tiles))


def distance(hand: Hand, house: House, required: Collection[Rule] = REQUIREMENTS, seven_pairs: bool = True) -> int:
    found = _search_for(hand, house, required, seven_pairs).distance(_counts(hand))
    return HOPELESS if found is None else found


def shape_distance(hand: Hand, house: House) -> int:
    return distance(hand, house, (), seven_pairs=False)


def useful(hand: Hand, house: House) -> tuple[str, ...]:
    return tuple([KINDS[index] for index in _search_for(hand, house).useful(_counts(hand))])


def costly(hand: Hand, house: House) -> list[Rule]:
    """The requirements that put the hand farther from a win than its shape alone does."""
    full, bare = distance(hand, house), distance(hand, house, ())
    if full == bare:
        return []
    alone = {rule: distance(hand, house, (rule,)) for rule in REQUIREMENTS}
    # A requirement may be free by itself, and cost a tile only beside another.
    jointly = max(alone.values()) < full

    def costs(rule: Rule) -> bool:
        others = [other for other in REQUIREMENTS if other is not rule]
        return alone[rule] > bare or (jointly and distance(hand, house, others) < full)

    return list(filter(costs, REQUIREMENTS)) or list(REQUIREMENTS)


def nearest(hand: Hand, house: House) -> tuple[Hand, tuple[str, ...], tuple[str, ...]]:
    """A nearest winning hand, the tiles that would leave for it, and those that must come."""
    held = _counts(hand)
    target = _search_for(hand, house).nearest(held)
    if target is None:
        raise Impossible("changchun.error.hopeless").at("hand")
    leaving = tiles_of(max(have - want, 0) for have, want in zip(held, target, strict=True))
    coming = tiles_of(max(want - have, 0) for have, want in zip(held, target, strict=True))
    return Hand(tiles_of(target), hand.laid), leaving, coming


def ranked_discards(hand: Hand, house: House, seen: bytearray, at_least: int = 1) -> list[Discard]:
    """The best first. Only those that leave the least distance are weighed, unless fewer than `at_least` do."""
    after = {tile: distance(hand.minus(tile), house) for tile in in_order(set(hand.tiles))}
    farthest = sorted(after.values())[:at_least][-1]
    ranked = []
    for tile, left in after.items():
        if left <= farthest:
            helping = useful(hand.minus(tile), house)
            ranked.append(Discard(tile, left, helping, sum(4 - seen[INDEX[other]] for other in helping)))
    return sorted(ranked, key=lambda discard: (discard.distance, -discard.unseen))

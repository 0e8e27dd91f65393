"""What a hand lacks: its distance, the nearest win and the best discards."""

from collections.abc import Collection
from typing import NamedTuple

from engines.changchun.rules.distances.search import search_for
from engines.changchun.rules.hands.tiles import INDEX, KINDS, Hand, counts_of, in_order, tiles_of
from engines.changchun.rules.house import House
from engines.changchun.rules.wins.requirements import REQUIREMENTS, in_force
from engines.changchun.rules.wins.waits import waits_of
from engines.core.facts import Impossible, Rule
from engines.core.judging.piles import lacking

EVERY_REQUIREMENT = tuple(requirement.rule for requirement in REQUIREMENTS)
# Farther than any hand that can still win.
HOPELESS = 99


class Discard(NamedTuple):
    tile: str
    distance: int
    useful: tuple[str, ...]
    unseen: int


class Nearest(NamedTuple):
    """A nearest winning hand: the tiles that leave for it, those that come, and then the one that wins."""

    target: Hand
    leaving: tuple[str, ...]
    coming: tuple[str, ...]
    wait: str


def _counts(hand: Hand) -> bytes:
    return bytes(counts_of(hand.tiles))


def distance(hand: Hand, house: House, ignoring: Collection[Rule] = (), seven_pairs: bool = True) -> int:
    """Of 14 tiles, the last is the one that came last."""
    search = search_for(hand.laid, house, in_force(house, ignoring), seven_pairs)
    found = search.distance(_counts(hand))
    if found == -1 and search.minimum and hand.tiles[-1] not in waits_of(hand.minus(hand.tiles[-1]), house, ignoring):
        # Complete, but not on a hard wait. Breaking the pair leaves one.
        return 0
    return HOPELESS if found is None else found


def shape_distance(hand: Hand, house: House) -> int:
    return distance(hand, house, EVERY_REQUIREMENT, seven_pairs=False)


def useful(hand: Hand, house: House) -> tuple[str, ...]:
    """The tiles that would lessen the distance of 13."""
    search = search_for(hand.laid, house, in_force(house))
    if search.distance(_counts(hand)) == 0:
        return waits_of(hand, house)
    return tuple([KINDS[index] for index in search.useful(_counts(hand))])


def costly(hand: Hand, house: House) -> list[Rule]:
    """The requirements that put the hand farther from a win than its shape alone does."""
    full = distance(hand, house)
    bare = distance(hand, house, EVERY_REQUIREMENT)
    if full == bare:
        return []
    rules = [requirement.rule for requirement in in_force(house)]
    alone = {rule: distance(hand, house, [other for other in rules if other is not rule]) for rule in rules}
    # A requirement may be free by itself, and cost a tile only beside another.
    jointly = max(alone.values()) < full

    def costs(rule: Rule) -> bool:
        return alone[rule] > bare or (jointly and distance(hand, house, [rule]) < full)

    return list(filter(costs, rules)) or rules


def nearest(hand: Hand, house: House) -> Nearest:
    counts = search_for(hand.laid, house, in_force(house)).nearest(_counts(hand))
    if counts is None:
        raise Impossible("changchun.error.hopeless").at("hand")
    target = Hand(tiles_of(counts), hand.laid)
    missing = lacking(hand.tiles, target.tiles)
    # Where no missing tile can come last, one that is held must leave and be waited on.
    choices = (*reversed(missing), *reversed(target.tiles))
    wait = next(tile for tile in choices if tile in waits_of(target.minus(tile), house))
    ready = target.minus(wait).tiles
    return Nearest(target, in_order(lacking(ready, hand.tiles)), lacking(hand.tiles, ready), wait)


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

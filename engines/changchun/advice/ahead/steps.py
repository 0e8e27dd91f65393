"""The tiles that take a hand nearer to each form of win, and the hands that they lead to."""

from functools import lru_cache

from engines.changchun.advice.stakes import fans_by_wait
from engines.changchun.rules.distances.roles import Form
from engines.changchun.rules.distances.search import search_for, search_of_form
from engines.changchun.rules.hands.tiles import INDEX, KINDS, Hand, counts_of, in_order
from engines.changchun.rules.house import House
from engines.changchun.rules.position import PLAYERS, breaks_lone_tile, chows
from engines.changchun.rules.terms import SetKind
from engines.changchun.rules.wins.requirements import in_force
from engines.core.judging.piles import lacking


def distance_as(form: Form, hand: Hand, house: House) -> int | None:
    """None if what is laid rules the form out."""
    if (form is Form.SEVEN_PAIRS and hand.laid) or (form is Form.ALL_PUNGS and hand.has_laid(SetKind.CHOW)):
        return None
    return search_of_form(form, hand.laid, house).distance(bytes(counts_of(hand.tiles)))


@lru_cache(maxsize=4096)
def useful_as(form: Form, hand: Hand, house: House) -> tuple[str, ...]:
    return tuple([KINDS[at] for at in search_of_form(form, hand.laid, house).useful(bytes(counts_of(hand.tiles)))])


@lru_cache(maxsize=4096)
def ready_hands(hand: Hand, tile: str, house: House) -> list[Hand]:
    """The hands with a wait that the discard of another tile would leave, after this one had come."""
    search = search_for(hand.laid, house, in_force(house))
    counts = counts_of((*hand.tiles, tile))
    found = []
    for leaving in dict.fromkeys(hand.tiles):
        counts[INDEX[leaving]] -= 1
        if leaving != tile and search.distance(bytes(counts)) == 0:
            found.append(Hand(in_order((*hand.minus(leaving).tiles, tile)), hand.laid))
        counts[INDEX[leaving]] += 1
    return [ready for ready in found if fans_by_wait(ready, house)]


def claimed_hands(kept: list[Hand], tile: str, house: House) -> list[tuple[int, list[Hand]]]:
    """For a pung and for a chow: how many players could give the tile, and those hands with the set laid.

    Laying it may lose the closed fan, or gain the lone tile's.
    """
    runs = _chows_with(tile, house.dragon_chow)
    found = []
    for givers, kind, sets in ((PLAYERS - 1, SetKind.PUNG, [(tile,) * 3]), (1, SetKind.CHOW, runs)):
        laid = [hand.laying(kind, tiles) for hand in kept for tiles in sets if not lacking(hand.tiles, tiles)]
        allowed = [hand for hand in laid if not breaks_lone_tile(hand, house)]
        found.append((givers, [hand for hand in allowed if fans_by_wait(hand, house)]))
    return found


@lru_cache(maxsize=128)
def _chows_with(tile: str, dragon_chow: bool) -> list[tuple[str, ...]]:
    return [chow for chow in chows(House(dragon_chow=dragon_chow)) if tile in chow]


def givers_of(hand: Hand, tile: str, house: House, may_chow: bool) -> int:
    """How many players' discards of this tile could be claimed."""
    if hand.tiles.count(tile) >= 2:
        return PLAYERS - 1
    return int(may_chow and any(map({tile, *hand.tiles}.issuperset, _chows_with(tile, house.dragon_chow))))

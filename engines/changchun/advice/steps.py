"""The tiles that take a hand nearer to each form of win, and the hands that they lead to."""

from functools import lru_cache

from engines.changchun.rules.distances.roles import Form
from engines.changchun.rules.distances.search import Search, search_for, search_of_form
from engines.changchun.rules.hands.tiles import INDEX, KINDS, Hand, counts_of, in_order
from engines.changchun.rules.house import House
from engines.changchun.rules.position import PLAYERS, chows
from engines.changchun.rules.terms import SetKind
from engines.changchun.rules.wins.requirements import in_force

# A form is not worth a thought from further off than this.
FARTHEST = {Form.SETS: 9, Form.SEVEN_PAIRS: 3, Form.ALL_PUNGS: 4}


@lru_cache(maxsize=64)
def distance_as(form: Form, hand: Hand, house: House) -> int | None:
    return search_of_form(form, hand.laid, house).distance(bytes(counts_of(hand.tiles)))


@lru_cache(maxsize=16384)
def progress_as(form: Form, hand: Hand, house: House) -> tuple[int, tuple[str, ...]] | None:
    if (form is Form.SEVEN_PAIRS and hand.laid) or (form is Form.ALL_PUNGS and hand.has_laid(SetKind.CHOW)):
        return None
    search = search_of_form(form, hand.laid, house)
    counts = bytes(counts_of(hand.tiles))
    distance = search.distance(counts)
    if distance is None or distance > FARTHEST[form]:
        return None
    return distance, tuple([KINDS[at] for at in search.useful(counts)]) if distance else ()


def _kept_at(distance: int, search: Search, hand: Hand, tile: str) -> list[Hand]:
    """The hands at this distance that one discard would leave, after this tile had come."""
    counts = counts_of((*hand.tiles, tile))
    found = []
    for leaving in dict.fromkeys(hand.tiles):
        counts[INDEX[leaving]] -= 1
        if search.distance(bytes(counts)) == distance:
            found.append(Hand(in_order((*hand.minus(leaving).tiles, tile)), hand.laid))
        counts[INDEX[leaving]] += 1
    return found


@lru_cache(maxsize=4096)
def ready_hands(hand: Hand, tile: str, house: House) -> list[Hand]:
    return _kept_at(0, search_for(hand.laid, house, in_force(house)), hand, tile)


@lru_cache(maxsize=256)
def second_steps(form: Form, hand: Hand, house: House, useful: tuple[str, ...]) -> list[list[Hand]]:
    """For a hand two tiles from ready: after each useful tile, the hands that are one from it."""
    search = search_of_form(form, hand.laid, house)
    return [_kept_at(1, search, hand, tile) for tile in useful]


@lru_cache(maxsize=128)
def chows_with(tile: str, dragon_chow: bool) -> list[tuple[str, ...]]:
    return [chow for chow in chows(House(dragon_chow=dragon_chow)) if tile in chow]


def givers_of(hand: Hand, tile: str, house: House, may_chow: bool = True) -> int:
    """How many players' discards of this tile could be claimed."""
    if hand.tiles.count(tile) >= 2:
        return PLAYERS - 1
    return int(may_chow and any(map({tile, *hand.tiles}.issuperset, chows_with(tile, house.dragon_chow))))

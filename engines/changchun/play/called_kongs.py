"""The kongs of a real hand as they are called at the table, by their tiles or only by their kind."""

import re
from collections import Counter
from typing import NamedTuple

from engines.changchun.rules.hands import whirlwinds
from engines.changchun.rules.hands.notation import read_hand, read_tiles
from engines.changchun.rules.hands.tiles import BIRD, Hand, Meld, in_order
from engines.changchun.rules.house import House
from engines.changchun.rules.position import Position, settled
from engines.changchun.rules.terms import SetKind
from engines.changchun.rules.wins import money
from engines.core.facts import Fact, Impossible, Problem, Unreadable, fact
from engines.core.parsing.values import NOTHING, Raw, any_of, fold, slug, text_of
from engines.text.words import synonyms, vocabulary

KINDS = ("open", "concealed", "big open", "big concealed", "whirlwind", "extend")
_MOST_SETS = 4
_KIND_OF_SET = {SetKind.KONG: "open"}


class Kong(NamedTuple):
    """`meld` is None where nobody named the tiles. `added` counts the tiles of a whirlwind that it lacks."""

    kind: str
    meld: Meld | None = None
    added: int = 0

    @property
    def tiles(self) -> tuple[str, ...]:
        return self.meld.tiles if self.meld else ()

    @property
    def size(self) -> int:
        return (len(self.tiles) or 3) + self.added

    def prices(self, house: House) -> list[Fact]:
        laying, each_more = house.whirlwind_prices
        extensions = [fact("evening.kong-price", kind=fact("evening.kong.extend"), stakes=each_more)] * self.added
        if self.meld:
            return [*money.kong_pay(Position(house, Hand((), (self.meld,)))).reasons, *extensions]
        stakes = laying if self.kind == "whirlwind" else getattr(house.kong_pay, self.kind.replace("-", "_"))
        return [fact("evening.kong-price", kind=fact(f"evening.kong.{self.kind}"), stakes=stakes), *extensions]


def _of(meld: Meld) -> Kong:
    return Kong(_KIND_OF_SET.get(meld.kind, meld.kind.value), meld)


def _kind(item: str) -> str | None:
    return vocabulary("changchun.kong-kind").get(slug(item))


def _added_tiles(item: str) -> tuple[str, ...]:
    found = re.match(any_of(["extend", *synonyms("changchun.kong-kind", "extend")]), fold(item))
    return read_tiles(fold(item)[found.end() :]) if found else ()


def _is_only_tiles(part: str) -> bool:
    try:
        return not _kind(part) and not _added_tiles(part) and not read_hand(part).laid
    except Problem:
        return False


def items_in(raw: Raw) -> list[str]:
    """A comma parts two items, unless it only parts the tiles of one."""
    items: list[str] = []
    for part in map(str.strip, re.split("[,，、]", text_of(raw))):
        if fold(part) in NOTHING:
            continue
        if items and _is_only_tiles(part):
            items[-1] += f" {part}"
        else:
            items.append(part)
    return items


def _laid_in(item: str) -> tuple[Meld, ...]:
    hand = read_hand(item)
    if hand.tiles or hand.has_laid(SetKind.CHOW):
        raise Unreadable("changchun.score.not-kongs", text=item)
    return hand.laid


def _whirlwinds_in(item: str) -> tuple[Meld, ...]:
    laid = () if _kind(item) or _added_tiles(item) else _laid_in(item)
    return laid if all(meld.kind == SetKind.WHIRLWIND for meld in laid) else ()


def joined(earlier: Raw, later: Raw) -> list[str]:
    """A whirlwind that is said again, tile for tile, is the same one."""
    items = items_in(earlier)
    said = set(filter(None, map(_whirlwinds_in, items)))
    return items + [item for item in items_in(later) if _whirlwinds_in(item) not in said]


def told(item: str) -> list[Fact]:
    if _kind(item):
        return [fact(f"evening.kong.{_kind(item)}")]
    if _added_tiles(item):
        return [fact("evening.kong-of", kind=fact("evening.kong.extend"), cards=_added_tiles(item))]
    return [
        fact(
            "evening.kong-of",
            kind=fact(f"evening.kong.{kong.kind}"),
            cards=kong.tiles if kong.kind == "whirlwind" else kong.tiles[:1],
        )
        for kong in map(_of, _laid_in(item))
    ]


def _holds(larger: Kong, smaller: Kong) -> bool:
    return not Counter(smaller.tiles) - Counter(larger.tiles)


def _grew_into(earlier: Kong, later: Kong) -> bool:
    grows = (earlier.kind, later.kind) in (("pung", "open"), ("whirlwind", "whirlwind"))
    return grows and 0 < len(earlier.tiles) < len(later.tiles) and _holds(later, earlier)


def _extend(kongs: list[Kong], tile: str | None, house: House) -> None:
    laid = [(at, kong) for at, kong in enumerate(kongs) if kong.kind == "whirlwind"]
    for at, kong in laid:
        if tile and kong.meld and whirlwinds.taking(Hand((), (kong.meld,)), tile, house):
            kongs[at] = kong._replace(meld=Meld(SetKind.WHIRLWIND, in_order((*kong.tiles, tile))))
            return
    fits_a_whirlwind = tile is None or any(tile in family for family in whirlwinds.families(house))
    for at, kong in laid:
        if tile is None or (kong.meld is None and (fits_a_whirlwind or (house.wild_bird and tile == BIRD))):
            kongs[at] = kong._replace(added=kong.added + 1)
            return
    is_punged = any(kong.kind == "pung" and tile in kong.tiles for kong in kongs)
    if tile is None or (fits_a_whirlwind and not is_punged):
        raise Impossible("evening.nothing-to-extend")
    # Such a tile can only have been added to a pung.
    _lay(kongs, [_of(Meld(SetKind.KONG, (tile,) * 4))])


def _lay(kongs: list[Kong], laid: list[Kong]) -> None:
    """Sets that are said in one breath are all different ones."""
    new = []
    for kong in laid:
        at = next((at for at, earlier in enumerate(kongs) if _grew_into(earlier, kong)), None)
        if at is None:
            new.append(kong)
        else:
            kongs[at] = kong._replace(added=max(0, kongs[at].size - kong.size))
    kongs += new


def read_kongs(items: list[str], house: House) -> list[Kong]:
    kongs: list[Kong] = []
    for item in items:
        kind = _kind(item)
        if kind == "extend":
            _extend(kongs, None, house)
        elif kind:
            kongs.append(Kong(kind))
        elif _added_tiles(item):
            for tile in _added_tiles(item):
                _extend(kongs, tile, house)
        else:
            _lay(kongs, list(map(_of, _laid_in(item))))
    if any(kong.kind == "pung" for kong in kongs):
        raise Unreadable("changchun.score.not-kongs", text=", ".join(items))
    return kongs


def _is_the_same_set(listed: Kong, held: Kong, house: House) -> bool:
    if listed.meld:
        return listed.meld == held.meld or _grew_into(listed, held) or _grew_into(held, listed)
    return listed.kind == held.kind or (listed.kind == f"big-{held.kind}" and held.tiles[0] in house.big_tiles)


def with_those_of(won: Position, listed: list[Kong]) -> list[Kong]:
    """Each that is listed must be one of the winning hand's sets, perhaps since grown."""
    held = [_of(meld) for meld in won.thirteen.laid if meld.kind != SetKind.CHOW]
    unmatched = list(range(len(held)))
    # The more that an item says, the fewer sets it fits, so it picks first.
    for kong in sorted(listed, key=lambda kong: (not kong.meld, not kong.kind.startswith("big"))):
        at = next((at for at in unmatched if _is_the_same_set(kong, held[at], won.house)), None)
        if at is None:
            raise Impossible("changchun.score.other-kongs", seat=won.seat)
        unmatched.remove(at)
        larger = kong if _grew_into(held[at], kong) else held[at]
        held[at] = larger._replace(added=max(0, kong.size - len(larger.tiles)))
    return [kong for kong in held if kong.kind != "pung"]


def require_possible(by_seat: dict[int, list[Kong]], house: House) -> None:
    every = tuple(tile for kongs in by_seat.values() for kong in kongs for tile in kong.tiles)
    settled(Position(house, shown=every))
    for seat, kongs in by_seat.items():
        if len(kongs) > _MOST_SETS:
            raise Impossible("evening.too-many-kongs", seat=seat)
        settled(Position(house, Hand((), tuple(kong.meld for kong in kongs if kong.meld))))

"""Every way to read unlaid tiles as sets and a pair, or as seven pairs."""

from functools import lru_cache
from itertools import product
from typing import TypeAlias

from engines.changchun.rules.hands.tiles import DRAGONS, INDEX, KINDS, Hand, Meld, counts_of
from engines.changchun.rules.terms import SetKind

Reading: TypeAlias = tuple[Meld, ...]
_WHITE = INDEX[DRAGONS[0]]
_PAIRS = [Meld(SetKind.PAIR, (tile,) * 2) for tile in KINDS]


@lru_cache(maxsize=4096)
def _suit_readings(counts: bytes, start: int, dragon_chow: bool, pung_first: bool = True) -> tuple[Reading, ...]:
    """Every way to read one suit, or the honours, as sets alone. `start` is the index of the first count's tile."""
    rest = counts.lstrip(b"\0")
    if not rest:
        return ((),)
    at = start + len(counts) - len(rest)
    found = []
    # A pung is tried before the chows that start on its tile, never after, so no reading comes twice.
    if rest[0] >= 3 and (pung_first or at > start):
        pung = Meld(SetKind.PUNG, (KINDS[at],) * 3)
        found += [(pung, *more) for more in _suit_readings(bytes([rest[0] - 3]) + rest[1:], at, dragon_chow, False)]
    if (at < 27 or (dragon_chow and at == _WHITE)) and len(rest) >= 3 and rest[1] and rest[2]:
        chow = Meld(SetKind.CHOW, KINDS[at : at + 3])
        left = bytes([count - 1 for count in rest[:3]]) + rest[3:]
        found += [(chow, *more) for more in _suit_readings(left, at, dragon_chow, False)]
    return tuple(found)


@lru_cache(maxsize=4096)
def _with_pair(counts: bytes, start: int, dragon_chow: bool) -> tuple[Reading, ...]:
    found = []
    for at, count in enumerate(counts):
        if count >= 2:
            rest = counts[:at] + bytes([count - 2]) + counts[at + 1 :]
            found += [(*sets, _PAIRS[start + at]) for sets in _suit_readings(rest, start, dragon_chow)]
    return tuple(found)


def readings(hand: Hand, dragon_chow: bool) -> list[Reading]:
    """For a hand of 14. The pair comes last in a reading; the laid sets are not part of it."""
    counts = bytes(counts_of(hand.tiles))
    found: list[Reading] = []
    if not hand.laid and 1 not in counts and 3 not in counts:
        found.append(tuple([_PAIRS[at] for at in range(34) for _ in range(counts[at] // 2)]))
    suits = []
    paired = None
    for start in (0, 9, 18, 27):
        held = counts[start : start + 9]
        if sum(held) % 3 == 2 and paired is None:
            ways = _with_pair(held, start, dragon_chow)
            paired = ways
        else:
            ways = _suit_readings(held, start, dragon_chow)
            suits.append(ways)
        if not ways:
            return found
    return found + [sum(parts, ()) for parts in product(*suits, paired or ())]


def in_reading_order(reading: Reading) -> Reading:
    """The sets from low to high, then the pair."""
    return tuple(sorted(reading, key=lambda meld: (meld.kind == SetKind.PAIR, INDEX[meld.tiles[0]])))


def is_seven_pairs(reading: Reading) -> bool:
    return len(reading) == 7

"""Every way to read unlaid tiles as sets and a pair, or as seven pairs."""

from collections.abc import Iterator
from typing import TypeAlias

from engines.changchun.tiles import DRAGONS, INDEX, KINDS, Hand, Meld, counts_of

Reading: TypeAlias = tuple[Meld, ...]
_WHITE = INDEX[DRAGONS[0]]


def _sets(counts: bytearray, at: int, dragon_chow: bool, pung_here: bool = True) -> Iterator[Reading]:
    start = at
    while at < 34 and not counts[at]:
        at += 1
    if at == 34:
        yield ()
        return
    # A pung is tried before the chows that start on its tile, never after, so no reading comes twice.
    if counts[at] >= 3 and (pung_here or at > start):
        counts[at] -= 3
        yield from ((Meld("pung", (KINDS[at],) * 3), *rest) for rest in _sets(counts, at, dragon_chow, False))
        counts[at] += 3
    if ((at < 27 and at % 9 < 7) or (dragon_chow and at == _WHITE)) and counts[at + 1] and counts[at + 2]:
        for index in range(at, at + 3):
            counts[index] -= 1
        yield from ((Meld("chow", KINDS[at : at + 3]), *rest) for rest in _sets(counts, at, dragon_chow, False))
        for index in range(at, at + 3):
            counts[index] += 1


def readings(hand: Hand, dragon_chow: bool) -> list[Reading]:
    """For a hand of 14. The pair comes last in a reading; the laid sets are not part of it."""
    counts = counts_of(hand.tiles)
    found: list[Reading] = []
    if not hand.laid and 1 not in counts and 3 not in counts:
        found.append(tuple(Meld("pair", (KINDS[at],) * 2) for at in range(34) for _ in range(counts[at] // 2)))
    remainders = [sum(counts[start : start + 9]) % 3 for start in (0, 9, 18, 27)]
    if sorted(remainders) == [0, 0, 0, 2]:
        start = remainders.index(2) * 9
        for at in range(start, min(start + 9, 34)):
            if counts[at] >= 2:
                counts[at] -= 2
                found += [(*sets, Meld("pair", (KINDS[at],) * 2)) for sets in _sets(counts, 0, dragon_chow)]
                counts[at] += 2
    return found


def is_seven_pairs(reading: Reading) -> bool:
    return len(reading) == 7

"""Building the shipped table, `table.bin`. Nothing here runs when a hand is judged.

A *target* is what one suit, or the honours, could hold in a winning hand. Its *role* is what it gives the hand.
A *profile* says, for the tiles that one suit holds, how many are missing from the nearest target of each role.
"""

import sys
import zlib
from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations_with_replacement, product
from typing import TypeAlias

from engines.changchun.distances.profiles import (
    IMPOSSIBLE,
    ROLE_SIZES,
    ROLES,
    ranks,
    role,
    roles_served,
    seven_pairs_role,
)

Counts: TypeAlias = tuple[int, ...]


def _targets(kinds: int, chows: Sequence[Counts], terminals: Counts, excusing: Counts) -> Iterator[tuple[int, Counts]]:
    """Each target with its role. A pair of an `excusing` kind stands in for a pung."""
    sets = [*chows, *((kind,) * 3 for kind in range(kinds))]
    for size, pair in product(range(5), (None, *range(kinds))):
        for chosen in combinations_with_replacement(sets, size):
            tiles = sum(chosen, () if pair is None else (pair, pair))
            counts = tuple(map(tiles.count, range(kinds)))
            if max(counts) <= 4:
                pung = pair in excusing or any(first == second for first, second, _ in chosen)
                yield role(size, pair is not None, any(counts[kind] for kind in terminals), pung), counts
    for counts in product((0, 2, 4), repeat=kinds):
        if sum(counts) <= 14:
            yield seven_pairs_role(sum(counts) // 2, any(counts[kind] for kind in terminals)), counts


def _packed(targets: list[tuple[int, Counts]]) -> bytes:
    """Where each role starts, then for each kind a column of its count in every target."""
    starts = accumulate((sum(of == each for of, _ in targets) for each in range(ROLES)), initial=0)
    columns = zip(*(counts for _, counts in targets), strict=True)
    return _little_endian(array("H", starts)) + b"".join(map(bytes, columns))


def _little_endian(numbers: "array[int]") -> bytes:
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers.tobytes()


def _suit_profiles(targets: list[tuple[int, Counts]]) -> dict[int, int]:
    """For every holding, coded in base 8, a bit for each (overlap, role) that some part of it reaches."""
    steps = [8**kind for kind in range(9)]
    fits: list[dict[int, int]] = [{} for _ in range(15)]
    for of, counts in targets:
        code, level = sum(count * step for count, step in zip(counts, steps, strict=True)), fits[sum(counts)]
        level[code] = level.get(code, 0) | sum(1 << served for served in roles_served(of))
    for size in range(14, 0, -1):
        smaller = fits[size - 1]
        for code, roles in fits[size].items():
            for step in steps:
                if code // step & 7:
                    smaller[code - step] = smaller.get(code - step, 0) | roles
    reach = level = {0: fits[0][0]}
    for size in range(1, 15):
        larger: dict[int, int] = {}
        for code, bits in level.items():
            for step in steps:
                if code // step & 7 < 4:
                    larger[code + step] = larger.get(code + step, 0) | bits
        level = {code: bits | fits[size].get(code, 0) << ROLES * size for code, bits in larger.items()}
        reach = reach | level
    return reach


def _profile(bits: int) -> bytes:
    overlaps = (
        [size for size in range(ROLE_SIZES[each] + 1) if bits >> ROLES * size + each & 1] for each in range(ROLES)
    )
    return bytes(size - max(found) if found else IMPOSSIBLE for size, found in zip(ROLE_SIZES, overlaps, strict=True))


def build_parts() -> list[bytes]:
    """The table's parts, in the order that `profiles` reads them."""
    suit = sorted(set(_targets(9, [(low, low + 1, low + 2) for low in range(7)], (0, 8), ())))
    honours = [sorted(set(_targets(7, chows, tuple(range(7)), (4, 5, 6)))) for chows in ([], [(4, 5, 6)])]
    reach = _suit_profiles(suit)
    lows, highs = ranks()
    high_codes = [(sum(high), sum(count * 8 ** (kind + 4) for kind, count in enumerate(high))) for high in highs]
    numbers: dict[int, int] = {}
    index = array("H")
    for low in lows:
        code, room = sum(count * 8**kind for kind, count in enumerate(low)), 14 - sum(low)
        index.extend(numbers.setdefault(reach[code + high], len(numbers)) for size, high in high_codes if size <= room)
    return [_little_endian(index), b"".join(map(_profile, numbers)), _packed(suit), *map(_packed, honours)]


def build_file() -> bytes:
    squeezed = [zlib.compress(part, 9) for part in build_parts()]
    return b"".join(len(part).to_bytes(4, "little") + part for part in squeezed)

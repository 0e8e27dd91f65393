"""How far one suit's tiles are from filling each role in a winning hand. `targets` defines the terms.

A suit with nothing laid is looked up in the shipped table. Otherwise every target is measured at once, each
in one byte of a big integer, leaving out those that would need a fifth copy.
"""

from __future__ import annotations

import os
import sys
import zlib
from array import array
from functools import cache, lru_cache
from itertools import product

TABLE_PATH = os.path.join(os.path.dirname(__file__), "table.bin")
ROLES = 56
FIRST_SEVEN_PAIRS_ROLE = 40
# More than any real count, yet four of them still fit in a byte.
IMPOSSIBLE = 32
SUIT, HONOURS, HONOURS_WITH_CHOW = 2, 3, 4
_PADDING = bytes(256)


def role(sets: int, pair: bool, terminal: bool, pung: bool) -> int:
    return sets * 8 + pair * 4 + terminal * 2 + pung


def seven_pairs_role(pairs: int, terminal: bool) -> int:
    return FIRST_SEVEN_PAIRS_ROLE + pairs * 2 + terminal


ROLE_SIZES = [each // 8 * 3 + (each & 4) // 2 for each in range(FIRST_SEVEN_PAIRS_ROLE)] + [
    each // 2 * 2 for each in range(ROLES - FIRST_SEVEN_PAIRS_ROLE)
]


def roles_served(given: int) -> set[int]:
    """A target with a terminal or a pung also serves where none is needed."""
    return {given & ~dropped for dropped in ((0, 1, 2, 3) if given < FIRST_SEVEN_PAIRS_ROLE else (0, 1))}


_SERVED = [tuple(roles_served(each)) for each in range(ROLES)]


@cache
def table_part(number: int) -> bytes:
    with open(TABLE_PATH, "rb") as file:
        for _ in range(number):
            file.seek(int.from_bytes(file.read(4), "little"), os.SEEK_CUR)
        return zlib.decompress(file.read(int.from_bytes(file.read(4), "little")), bufsize=1 << 20)


def _numbers(data: bytes) -> array[int]:
    numbers = array("H", data)
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


def ranks() -> tuple[dict[bytes, int], dict[bytes, int]]:
    """A holding's place in the table is the rank of its first four counts plus that of its last five."""
    highs = sorted(map(bytes, product(range(5), repeat=5)), key=sum)
    sizes = bytes(map(sum, highs))
    lows, place = {}, 0
    for low in map(bytes, product(range(5), repeat=4)):
        if sum(low) <= 14:
            lows[low] = place
            place += sizes.index(15 - sum(low))
    return lows, dict(zip(highs, range(len(highs)), strict=True))


@cache
def suit_table() -> tuple[dict[bytes, int], dict[bytes, int], array[int], bytes]:
    return *ranks(), _numbers(table_part(0)), table_part(1) + _PADDING


@cache
def _starts(family: int) -> array[int]:
    return _numbers(table_part(family)[: 2 * ROLES + 2])


def _column(family: int, kind: int) -> bytes:
    count = _starts(family)[-1]
    return table_part(family)[2 * ROLES + 2 + kind * count :][:count]


@cache
def _shortfall(family: int, kind: int, held: int, laid: int, roles: int) -> tuple[int, int]:
    """For every target: how many of this kind are missing, and IMPOSSIBLE if it needs a fifth copy."""
    column = _column(family, kind)[: _starts(family)[roles]]
    missing = bytes(max(wanted - held, 0) for wanted in range(5)) + _PADDING[5:]
    barred = bytes(IMPOSSIBLE * (wanted + laid > 4) for wanted in range(5)) + _PADDING[5:]
    return int.from_bytes(column.translate(missing), "little"), int.from_bytes(column.translate(barred), "little")


def _measure(family: int, held: bytes, laid: bytes, roles: int) -> bytes:
    total = barred = 0
    for kind, (count, out) in enumerate(zip(held, laid, strict=True)):
        missing, fifth = _shortfall(family, kind, count, out, roles)
        total += missing
        barred |= fifth
    return (total | barred).to_bytes(_starts(family)[roles], "little")


@lru_cache(maxsize=20_000)
def _measured_profile(family: int, held: bytes, laid: bytes) -> bytes:
    # With a set laid, at most three more are wanted, and never seven pairs.
    roles = role(4, False, False, False) if any(laid) else ROLES
    find, starts, size = _measure(family, held, laid, roles).find, _starts(family), sum(held)
    found = bytearray([IMPOSSIBLE]) * 256
    for each in range(roles):
        start, end = starts[each], starts[each + 1]
        if start < end:
            for missing in range(max(ROLE_SIZES[each] - size, 0), ROLE_SIZES[each] + 1):
                if find(missing, start, end) >= 0:
                    for served in _SERVED[each]:
                        if missing < found[served]:
                            found[served] = missing
                    break
    return bytes(found)


def profile(family: int, held: bytes, laid: bytes) -> bytes:
    """The tiles missing for each role, padded to serve as a `bytes.translate` table."""
    if any(laid):
        return _measured_profile(family, held, laid)
    if family != SUIT:
        # The winds are all alike, and so are the dragons.
        return _measured_profile(family, bytes(sorted(held[:4]) + sorted(held[4:])), laid)
    lows, highs, index, profiles = suit_table()
    start = index[lows[held[:4]] + highs[held[4:]]] * ROLES
    return profiles[start : start + 256]


@lru_cache(maxsize=256)
def nearest_target(family: int, held: bytes, laid: bytes, wanted: int) -> bytes:
    """The counts of a target that fills the role with the fewest tiles missing."""
    giving = [each for each in range(ROLES) if wanted in _SERVED[each]]
    measured, starts = _measure(family, held, laid, (wanted // 8 + 1) * 8), _starts(family)
    missing = profile(family, held, laid)[wanted]
    at = max(measured.find(missing, starts[each], starts[each + 1]) for each in giving)
    return table_part(family)[2 * ROLES + 2 + at :: starts[-1]]

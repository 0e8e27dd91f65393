"""Profiles: what each role would cost the tiles that one group holds.

A suit with nothing laid is found in the shipped lookup. Otherwise every target is measured at once, each
in one byte of a big integer, leaving out those that would need a fifth copy.
"""

from array import array
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from engines.changchun.rules.distances.files import BYTE_VALUES, INDEX_PART, PROFILES_PART, numbers_in, ranks, read_part
from engines.changchun.rules.distances.roles import (
    HARD_WAIT_SAVING,
    IMPOSSIBLE,
    ROLE_NUMBER,
    ROLES,
    ROLES_BESIDE_A_LAID_SET,
    TILE_COST,
)

# In a target's column, this is added to the count of a kind that would be a hard wait.
HARD = 8
_STARTS_BYTES = 2 * (len(ROLES) + 1)
_SERVED = [[ROLE_NUMBER[served] for served in role.served()] for role in ROLES]


class Family(IntEnum):
    """A list of targets. Its value is its part of `table.bin`. The honours have one for each way of playing them."""

    SUIT = 2
    HONOURS = 3
    HONOURS_WITH_CHOW = 4
    EXCUSING_WINDS = 5
    EXCUSING_WINDS_WITH_CHOW = 6


# By whether the dragons are a chow, and whether a pair of winds excuses the pung.
HONOUR_FAMILIES = {
    (False, False): Family.HONOURS,
    (True, False): Family.HONOURS_WITH_CHOW,
    (False, True): Family.EXCUSING_WINDS,
    (True, True): Family.EXCUSING_WINDS_WITH_CHOW,
}


class SuitLookup(NamedTuple):
    """A holding's place in `numbers` is the rank of its first four counts plus that of its last five."""

    lows: dict[bytes, int]
    highs: dict[bytes, int]
    numbers: "array[int]"
    profiles: bytes

    def profile(self, number: int) -> bytes:
        start = number * len(ROLES)
        return self.profiles[start : start + BYTE_VALUES]


@cache
def suit_lookup() -> SuitLookup:
    lows, highs = ranks()
    numbers = numbers_in(read_part(INDEX_PART))
    # Padded, so that even the last profile can be cut out at the length that `bytes.translate` takes.
    profiles = read_part(PROFILES_PART) + bytes(BYTE_VALUES)
    return SuitLookup(lows, highs, numbers, profiles)


@cache
def _starts(family: Family) -> "array[int]":
    """Where the targets of each role begin."""
    return numbers_in(read_part(family)[:_STARTS_BYTES])


@cache
def _kind_costs(family: Family, kind: int, held: int, laid: int, roles: int) -> tuple[int, int, int]:
    """For every target: this kind's missing tiles, its hard wait among them, and IMPOSSIBLE for a fifth copy."""
    starts = _starts(family)
    begin = _STARTS_BYTES + kind * starts[-1]
    column = read_part(family)[begin : begin + starts[roles]]
    entries = [(entry % HARD, entry >= HARD) for entry in range(2 * HARD)]

    def lanes(by_entry: list[int]) -> int:
        return int.from_bytes(column.translate(bytes(by_entry).ljust(BYTE_VALUES)), "little")

    return (
        lanes([TILE_COST * max(wanted - held, 0) for wanted, _ in entries]),
        lanes([HARD_WAIT_SAVING * (hard and wanted > held) for wanted, hard in entries]),
        lanes([IMPOSSIBLE * (wanted + laid > 4) for wanted, _ in entries]),
    )


def _target_costs(family: Family, held: bytes, laid: bytes, roles: int) -> bytes:
    total = 0
    savings = 0
    barred = 0
    for kind, (count, out) in enumerate(zip(held, laid, strict=True)):
        missing, saving, fifth = _kind_costs(family, kind, count, out, roles)
        total += missing
        savings |= saving
        barred |= fifth
    return (total - savings + barred).to_bytes(_starts(family)[roles], "little")


@lru_cache(maxsize=20_000)
def _measured_profile(family: Family, held: bytes, laid: bytes) -> bytes:
    roles = ROLES_BESIDE_A_LAID_SET if any(laid) else len(ROLES)
    costs = _target_costs(family, held, laid, roles)
    starts = _starts(family)
    found = bytearray([IMPOSSIBLE]) * BYTE_VALUES
    for role in range(roles):
        of_role = costs[starts[role] : starts[role + 1]]
        if of_role:
            least = min(of_role)
            for served in _SERVED[role]:
                if least < found[served]:
                    found[served] = least
    return bytes(found)


def profile(family: Family, held: bytes, laid: bytes) -> bytes:
    """The cost of each role, padded to serve as a lookup for `bytes.translate`."""
    if any(laid):
        return _measured_profile(family, held, laid)
    if family is not Family.SUIT:
        # The winds are all alike, and so are the dragons.
        return _measured_profile(family, bytes(sorted(held[:4]) + sorted(held[4:])), laid)
    lookup = suit_lookup()
    place = lookup.lows[held[:4]] + lookup.highs[held[4:]]
    return lookup.profile(lookup.numbers[place])


@lru_cache(maxsize=256)
def nearest_target(family: Family, held: bytes, laid: bytes, role: int) -> bytes:
    """The counts of a target that fills the role at the least cost."""
    serving = [other for other, served in enumerate(_SERVED) if role in served]
    costs = _target_costs(family, held, laid, max(serving) + 1)
    starts = _starts(family)
    least = profile(family, held, laid)[role]
    at = max(costs.find(least, starts[other], starts[other + 1]) for other in serving)
    column_length = starts[-1]
    entries = read_part(family)[_STARTS_BYTES + at :: column_length]
    return bytes(entry % HARD for entry in entries)

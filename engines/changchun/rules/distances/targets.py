"""Building the shipped lookup, `table.bin`. Nothing here runs when a hand is judged."""

import sys
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations_with_replacement, compress, product
from typing import NamedTuple, TypeAlias

from engines.changchun.rules.distances.files import MOST_TILES, ranks
from engines.changchun.rules.distances.profiles import HARD, HONOUR_FAMILIES
from engines.changchun.rules.distances.roles import (
    HARD_WAIT_SAVING,
    IMPOSSIBLE,
    ROLE_NUMBER,
    ROLES,
    TILE_COST,
    Form,
    Role,
)
from engines.changchun.rules.hands.tiles import DRAGONS, KINDS, SUIT_CHOWS, WINDS, Meld
from engines.changchun.rules.hands.traits import gives_pung, gives_terminal, hard_wait
from engines.changchun.rules.terms import SetKind

Tiles: TypeAlias = tuple[str, ...]
# A suit's holding is coded as a number, with a digit in base 8 for each kind.
_BASE = 8
_STEPS = [_BASE**kind for kind in range(9)]
# A set of roles is a number, with a bit for each, and above those another for each when its hard wait is still to come.
_BITS = 2 * len(ROLES)


class Target(NamedTuple):
    """`hard` tells for each kind whether it would be a hard wait."""

    role: int
    counts: tuple[int, ...]
    hard: tuple[bool, ...]

    @property
    def entries(self) -> list[int]:
        """For each kind, its count and whether it is hard, in one byte."""
        return [count + HARD * hard for count, hard in zip(self.counts, self.hard, strict=True)]


def _readings(kinds: Tiles, chows: Sequence[Tiles], excusing: Tiles) -> Iterator[tuple[Role, tuple[Meld, ...]]]:
    sets = [Meld(SetKind.CHOW, tiles) for tiles in chows] + [Meld(SetKind.PUNG, (tile,) * 3) for tile in kinds]
    pairs = [Meld(SetKind.PAIR, (tile,) * 2) for tile in kinds]
    for size, pair in product(range(5), (None, *pairs)):
        for chosen in combinations_with_replacement(sets, size):
            melds = (*chosen, pair) if pair else chosen
            terminal = any(map(gives_terminal, melds))
            pung = any(gives_pung(meld, excusing) for meld in melds)
            yield Role(Form.SETS, size, bool(pair), terminal, pung), melds
            if all(meld.kind == SetKind.PUNG for meld in chosen):
                yield Role(Form.ALL_PUNGS, size, bool(pair), terminal), melds
    for size in range(8):
        for melds in combinations_with_replacement(pairs, size):
            yield Role(Form.SEVEN_PAIRS, size, terminal=any(map(gives_terminal, melds))), melds


def _targets(kinds: Tiles, chows: Sequence[Tiles], excusing: Tiles) -> list[Target]:
    hard_tiles: dict[tuple[int, tuple[int, ...]], set[str]] = defaultdict(set)
    for role, melds in _readings(kinds, chows, excusing):
        tiles = [tile for meld in melds for tile in meld.tiles]
        counts = tuple(map(tiles.count, kinds))
        if max(counts) <= 4:
            hard_tiles[ROLE_NUMBER[role], counts].update(
                tile for meld in melds for tile in meld.tiles if role.form is Form.ALL_PUNGS or hard_wait(meld, tile)
            )
    targets = []
    for (role_number, counts), hard in hard_tiles.items():
        targets.append(Target(role_number, counts, tuple(tile in hard for tile in kinds)))
    return sorted(targets)


def _little_endian(numbers: "array[int]") -> bytes:
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers.tobytes()


def _packed(targets: list[Target]) -> bytes:
    """Where each role starts, then for each kind a column of its entry in every target."""
    roles = [target.role for target in targets]
    starts = accumulate(map(roles.count, range(len(ROLES))), initial=0)
    columns = zip(*(target.entries for target in targets), strict=True)
    return _little_endian(array("H", starts)) + b"".join(map(bytes, columns))


def _code(counts: Sequence[int], first_kind: int = 0) -> int:
    return sum(count * step for count, step in zip(counts, _STEPS[first_kind:], strict=False))


def _roles_fitted(targets: list[Target]) -> list[dict[int, int]]:
    """By size, for each holding: the roles that have a target of which it is a part."""
    fits: list[dict[int, int]] = [defaultdict(int) for _ in range(MOST_TILES + 1)]
    for role, counts, hard in targets:
        roles = sum(1 << ROLE_NUMBER[served] for served in ROLES[role].served())
        fits[sum(counts)][_code(counts)] |= roles
        for step in compress(_STEPS, hard):
            fits[sum(counts) - 1][_code(counts) - step] |= roles << len(ROLES)
    for size in range(MOST_TILES, 0, -1):
        for code, roles in fits[size].items():
            for step in _STEPS:
                if code // step % _BASE:
                    fits[size - 1][code - step] |= roles
    return fits


def _overlaps(targets: list[Target]) -> dict[int, int]:
    """For every holding, and for each size in turn: the roles that some part of it of that size fits."""
    fits = _roles_fitted(targets)
    level = {0: fits[0][0]}
    found = dict(level)
    for size in range(1, MOST_TILES + 1):
        larger: dict[int, int] = defaultdict(int)
        for code, bits in level.items():
            for step in _STEPS:
                if code // step % _BASE < 4:
                    larger[code + step] |= bits
        level = {code: bits | (fits[size].get(code, 0) << (_BITS * size)) for code, bits in larger.items()}
        found |= level
    return found


def _profile(overlaps: int) -> bytes:
    in_order = f"{overlaps:b}"[::-1]
    costs = []
    for number, role in enumerate(ROLES):
        overlap = in_order[number::_BITS].rfind("1")
        with_hard_wait = in_order[number + len(ROLES) :: _BITS].rfind("1")
        saving = HARD_WAIT_SAVING * (with_hard_wait == overlap)
        costs.append(IMPOSSIBLE if overlap < 0 else TILE_COST * (role.size - overlap) - saving)
    return bytes(costs)


def build_parts() -> list[bytes]:
    """The file's parts, in the order that `profiles` reads them."""
    suit = _targets(KINDS[:9], SUIT_CHOWS[:7], ())
    honours = [
        _targets(WINDS + DRAGONS, [DRAGONS] if chow else [], WINDS + DRAGONS if winds_excuse else DRAGONS)
        for chow, winds_excuse in HONOUR_FAMILIES
    ]
    overlaps = _overlaps(suit)
    lows, highs = ranks()
    high_codes = [(sum(high), _code(high, first_kind=4)) for high in highs]
    numbers: dict[int, int] = {}
    index = array("H")
    for low in lows:
        code = _code(low)
        room = MOST_TILES - sum(low)
        for size, high in high_codes:
            if size <= room:
                number = numbers.setdefault(overlaps[code + high], len(numbers))
                index.append(number)
    return [_little_endian(index), b"".join(map(_profile, numbers)), _packed(suit), *map(_packed, honours)]

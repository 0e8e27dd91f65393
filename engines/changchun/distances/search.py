"""The exact distance to a legal win.

A *plan* gives each suit and the honours a role, such that together they make a legal hand. The tiles missing for
a plan are the sum of four profile entries. All plans are summed at once, each in one byte of a big integer.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import product

from engines.changchun.distances import profiles
from engines.changchun.distances.profiles import HONOURS, HONOURS_WITH_CHOW, ROLES, SUIT, role, seven_pairs_role

# From a profile's number to the tiles that its suit is missing in every plan.
Lanes = Callable[[int], int]
GROUPS = (slice(0, 9), slice(9, 18), slice(18, 27), slice(27, 34))
_HONOUR_GROUP = 3
_MOST_REMEMBERED = 4096
_NOTHING_LAID = bytes(34)
_from_bytes = int.from_bytes


@cache
def _shares(total: int) -> list[tuple[int, ...]]:
    """Every way to share so many sets or pairs among the three suits and the honours."""
    return [(*share, total - sum(share)) for share in product(range(total + 1), repeat=3) if sum(share) <= total]


@cache
def _plans(sets: int, suits: str | None, pure: str, terminal: bool, pung: bool, seven_pairs: bool) -> tuple[bytes, ...]:
    """For each group, its role in every plan.

    `suits` must still appear, unless the hand keeps to one suit of `pure`; None asks for no suits.
    """

    def suits_met(used: Sequence[int]) -> bool:
        if suits is None or all(used["mps".index(suit)] for suit in suits):
            return True
        return any(used["mps".index(suit)] == sum(used) for suit in pure)

    # A plan is a number with a byte for each group's role. A role's features add up, so a plan's do too.
    def packed(roles: Iterable[int]) -> int:
        return _from_bytes(bytes(roles), "little")

    def giving(feature: int, needed: bool, used: Sequence[int]) -> list[int]:
        return [feature << 8 * group for group in range(4) if used[group]] if needed else [0]

    plans: list[int] = []
    for share in _shares(sets):
        without_pair = packed(role(count, False, False, False) for count in share)
        for pair in range(4):
            used = list(share)
            used[pair] += 1
            if suits_met(used):
                base = without_pair + (role(0, True, False, False) << 8 * pair)
                pungs = giving(role(0, False, False, True), pung, (*share[:3], used[3]))
                terminals = giving(role(0, False, True, False), terminal and not used[3], used)
                plans += [base + one + other for one in terminals for other in pungs]
    for share in filter(suits_met, _shares(7) if seven_pairs else ()):
        base = packed(seven_pairs_role(count, False) for count in share)
        feature = seven_pairs_role(0, True) - seven_pairs_role(0, False)
        plans += [base + one for one in giving(feature, terminal and not share[3], share)]
    in_rows = b"".join([plan.to_bytes(4, "little") for plan in plans])
    return tuple(in_rows[group::4] for group in range(4))


class Search:
    """Distances for the unlaid tiles of a hand, as 34 counts, given what is laid and what is still required."""

    def __init__(self, plans: tuple[bytes, ...], laid: bytes, dragon_chow: bool) -> None:
        self.plans, self.width = plans, len(plans[0])
        self.laid = [laid[group] for group in GROUPS]
        self.families = (SUIT, SUIT, SUIT, HONOURS_WITH_CHOW if dragon_chow else HONOURS)
        self._remembered: list[dict[bytes, int]] = [{}, {}, {}, {}]

    def lanes(self, group: int, held: bytes) -> int:
        """The tiles that one group is missing, in every plan."""
        remembered = self._remembered[group]
        found = remembered.get(held)
        if found is None:
            if len(remembered) >= _MOST_REMEMBERED:
                remembered.clear()
            profile = profiles.profile(self.families[group], held, self.laid[group])
            found = remembered[held] = _from_bytes(self.plans[group].translate(profile))
        return found

    def _total(self, counts: bytes) -> int:
        lanes = self.lanes
        return lanes(0, counts[:9]) + lanes(1, counts[9:18]) + lanes(2, counts[18:27]) + lanes(3, counts[27:])

    def least(self, total: int) -> int | None:
        by_plan = total.to_bytes(self.width)
        for missing in range(15):
            if missing in by_plan:
                return missing
        return None

    def distance(self, counts: bytes) -> int | None:
        """The fewest tiles that must still come, less 1; None if what is laid rules out every win."""
        missing = self.least(self._total(counts))
        return None if missing is None else missing - 1

    def useful(self, counts: bytes) -> list[int]:
        """The kinds, by index, of which one more tile would lessen the distance."""
        total = self._total(counts)
        missing = self.least(total)
        found: list[int] = []
        for group, part in enumerate(GROUPS if missing else ()):
            held, laid = bytearray(counts[part]), self.laid[group]
            others = total - self.lanes(group, counts[part])
            for kind, count in enumerate(counts[part]):
                if count + laid[kind] < 4:
                    held[kind] += 1
                    if (missing or 0) - 1 in (others + self.lanes(group, bytes(held))).to_bytes(self.width):
                        found.append(part.start + kind)
                    held[kind] -= 1
        return found

    def nearest(self, counts: bytes) -> bytes | None:
        """The unlaid tiles of a nearest winning hand."""
        total = self._total(counts)
        missing = self.least(total)
        if missing is None:
            return None
        plan = total.to_bytes(self.width).index(missing)
        return b"".join(
            profiles.nearest_target(self.families[group], counts[part], self.laid[group], self.plans[group][plan])
            for group, part in enumerate(GROUPS)
        )


@lru_cache(maxsize=64)
def search(
    sets: int = 4,
    laid: bytes = _NOTHING_LAID,
    suits: str | None = "mps",
    pure: str = "mps",
    terminal: bool = True,
    pung: bool = True,
    seven_pairs: bool = True,
    dragon_chow: bool = True,
) -> Search:
    return Search(_plans(sets, suits, pure, terminal, pung, seven_pairs), laid, dragon_chow)


@cache
def _for_default_rules() -> tuple[Search, dict[bytes, int], dict[bytes, int], Sequence[int], Lanes, Lanes, Lanes]:
    default = search()
    lows, highs, index, table = profiles.suit_table()

    def lanes_of(plans: bytes) -> Lanes:
        return cache(lambda number: _from_bytes(plans.translate(table[number * ROLES : number * ROLES + 256])))

    characters, dots, bamboo, _ = map(lanes_of, default.plans)
    return default, lows, highs, index, characters, dots, bamboo


def distance(counts: Sequence[int]) -> int:
    """The fewest tiles that must still come for a legal win, less 1: ready is 0, won is -1.

    `counts` is 34 counts in the order 1m…9m, 1p…9p, 1s…9s, 1z…7z, for 13 or 14 unlaid tiles.
    The default house rules apply. Raises ValueError for anything else.
    """
    try:
        held = bytes(list(counts))
    except (TypeError, ValueError):
        held = b""
    if len(held) != 34 or not 13 <= sum(held) <= 14 or held.translate(None, b"\0\1\2\3\4"):
        raise ValueError("counts must be 34 whole numbers from 0 to 4 that add up to 13 or 14")
    # `Search.distance`, unrolled, and remembering suits by their profiles, of which there are far fewer.
    default, lows, highs, index, characters, dots, bamboo = _for_default_rules()
    total = (
        characters(index[lows[held[:4]] + highs[held[4:9]]])
        + dots(index[lows[held[9:13]] + highs[held[13:18]]])
        + bamboo(index[lows[held[18:22]] + highs[held[22:27]]])
        + default.lanes(_HONOUR_GROUP, held[27:])
    )
    return (default.least(total) or 0) - 1

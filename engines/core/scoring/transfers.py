"""Who pays whom at the end of an evening, in the fewest transfers."""

from functools import cache
from typing import NamedTuple

# The search doubles with each player. Beyond this many, the transfers may be a few more than the fewest.
_MOST_SEARCHED = 14


class Transfer(NamedTuple):
    payer: int
    receiver: int
    stakes: int


def _circles(totals: dict[int, int]) -> list[tuple[int, ...]]:
    """As many groups as can be that owe nothing outside themselves. Each saves one transfer."""
    pairs: list[tuple[int, ...]] = []
    unpaired: list[int] = []
    for seat, total in totals.items():
        opposite = next((other for other in unpaired if totals[other] == -total), None)
        if opposite is None:
            unpaired.append(seat)
        else:
            unpaired.remove(opposite)
            pairs.append((opposite, seat))
    if len(unpaired) > _MOST_SEARCHED:
        return [*pairs, tuple(unpaired)]
    groups = _even_groups([totals[seat] for seat in unpaired])
    return pairs + [tuple(seat for at, seat in enumerate(unpaired) if group >> at & 1) for group in groups]


def _even_groups(amounts: list[int]) -> tuple[int, ...]:
    """A group is a number, with a bit for each amount that is in it."""
    sums = [0]
    for amount in amounts:
        sums += [earlier + amount for earlier in sums]
    even = [group for group, total in enumerate(sums) if not total]

    @cache
    def split(left: int) -> tuple[int, ...]:
        first = left & -left
        ways = ((group, *split(left ^ group)) for group in even if group & first and group & left == group)
        return max(ways, key=len, default=())

    return split(len(sums) - 1)


def fewest_transfers(totals: list[int]) -> list[Transfer]:
    """`totals` are by seat, and add up to nothing."""
    left = {seat: total for seat, total in enumerate(totals, 1) if total}
    found = []
    for circle in _circles(left):
        while any(left[seat] for seat in circle):
            payer = min(circle, key=left.__getitem__)
            receiver = max(circle, key=left.__getitem__)
            stakes = min(-left[payer], left[receiver])
            found.append(Transfer(payer, receiver, stakes))
            left[payer] += stakes
            left[receiver] -= stakes
    return sorted(found)

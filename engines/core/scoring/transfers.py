"""Who pays whom at the end of an evening, in the fewest transfers."""

from itertools import combinations
from typing import NamedTuple


class Transfer(NamedTuple):
    payer: int
    receiver: int
    stakes: int


def _circles(seats: tuple[int, ...], totals: dict[int, int]) -> list[tuple[int, ...]]:
    """As many groups as can be that owe nothing outside themselves. Each saves one transfer."""
    if not seats:
        return []
    first, *others = seats
    best = [seats]
    for size in range(1, len(others) - 1):
        for partners in combinations(others, size):
            if totals[first] + sum(totals[seat] for seat in partners) == 0:
                rest = _circles(tuple(seat for seat in others if seat not in partners), totals)
                best = max(best, [(first, *partners), *rest], key=len)
    return best


def fewest_transfers(totals: list[int]) -> list[Transfer]:
    """`totals` are by seat, and add up to nothing."""
    left = {seat: total for seat, total in enumerate(totals, 1) if total}
    found = []
    for circle in _circles(tuple(left), left):
        while any(left[seat] for seat in circle):
            payer = min(circle, key=left.__getitem__)
            receiver = max(circle, key=left.__getitem__)
            stakes = min(-left[payer], left[receiver])
            found.append(Transfer(payer, receiver, stakes))
            left[payer] += stakes
            left[receiver] -= stakes
    return sorted(found)

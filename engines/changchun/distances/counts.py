"""The documented `distance(counts)`."""

from collections.abc import Callable, Sequence
from functools import cache

from engines.changchun.distances.plans import HONOURS
from engines.changchun.distances.profiles import suit_table
from engines.changchun.distances.search import search_for
from engines.changchun.house import House
from engines.changchun.requirements import in_force


@cache
def _measure(minimum: bool) -> Callable[[bytes], int | None]:
    """`Search.distance`, unrolled, and remembering suits by their profiles, of which there are far fewer."""
    house, table = House(minimum=minimum), suit_table()
    search = search_for((), house, in_force(house))
    lows, highs, numbers = table.lows, table.highs, table.numbers

    def lanes_by_number(group: int) -> Callable[[int], int]:
        return cache(lambda number: search.lanes_of(group, table.profile(number)))

    characters, dots, bamboo = map(lanes_by_number, range(HONOURS))

    def measure(held: bytes) -> int | None:
        return search.distance_of(
            characters(numbers[lows[held[:4]] + highs[held[4:9]]])
            + dots(numbers[lows[held[9:13]] + highs[held[13:18]]])
            + bamboo(numbers[lows[held[18:22]] + highs[held[22:27]]])
            + search.lanes(HONOURS, held[27:])
        )

    return measure


def distance(counts: Sequence[int], minimum: bool = True) -> int:
    """The fewest tiles that must still come before the hand has a wait: ready is 0, and any complete legal hand -1.

    `counts` is 34 counts in the order 1m…9m, 1p…9p, 1s…9s, 1z…7z, for 13 or 14 unlaid tiles.
    The default house rules apply; with `minimum=False`, any wait will do. Raises ValueError for anything else.
    """
    try:
        held = bytes(list(counts))
    except (TypeError, ValueError):
        held = b""
    if len(held) != 34 or not 13 <= sum(held) <= 14 or held.translate(None, b"\0\1\2\3\4"):
        raise ValueError("counts must be 34 whole numbers from 0 to 4 that add up to 13 or 14")
    found = _measure(bool(minimum))(held)
    assert found is not None, "with nothing laid, some win is always possible"
    return found

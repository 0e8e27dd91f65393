"""The documented `distance(counts)`: the search of `distances`, for the default house with nothing laid.

It works from the shipped files alone, since importing the rules would take as long as 10,000 distances.
"""

from collections.abc import Callable, Sequence
from functools import cache

from engines.changchun.rules.distances import files
from engines.changchun.rules.distances.files import BYTE_VALUES, SHORTCUT_PATH, read_part

_GROUPS = 4
_KINDS = 34
_POSSIBLE_COUNTS = bytes(files.COUNTS)


@cache
def _measure(minimum: bool) -> Callable[[bytes], int]:
    lows, highs = files.ranks()
    numbers = files.numbers_in(read_part(files.INDEX_PART))
    honour_numbers = {held: number for number, held in enumerate(files.honour_holdings())}
    suit_profiles = read_part(files.PROFILES_PART)
    honour_profiles = read_part(files.HONOURS_PART, SHORTCUT_PATH)
    profile_size = len(honour_profiles) // len(honour_numbers)
    plans = read_part(files.PLANS_PARTS[minimum], SHORTCUT_PATH)
    costs = plans[:BYTE_VALUES]
    lacking_by_total = plans[BYTE_VALUES : 2 * BYTE_VALUES]
    roles = plans[2 * BYTE_VALUES :]
    width = len(roles) // _GROUPS

    def lanes_by_number(group: int, profiles: bytes) -> Callable[[int], int]:
        own_roles = roles[group * width : (group + 1) * width]

        @cache
        def lanes(number: int) -> int:
            profile = profiles[number * profile_size : (number + 1) * profile_size]
            cost_by_role = profile.translate(costs).ljust(BYTE_VALUES)
            return int.from_bytes(own_roles.translate(cost_by_role))

        return lanes

    characters = lanes_by_number(0, suit_profiles)
    dots = lanes_by_number(1, suit_profiles)
    bamboo = lanes_by_number(2, suit_profiles)
    sorted_honours = lanes_by_number(3, honour_profiles)

    @cache
    def honours(held: bytes) -> int:
        winds = sorted(held[:4])
        dragons = sorted(held[4:])
        return sorted_honours(honour_numbers[*winds, *dragons])

    def measure(held: bytes) -> int:
        # Each suit is looked up by its first four counts and its last five.
        total = (
            characters(numbers[lows[held[:4]] + highs[held[4:9]]])
            + dots(numbers[lows[held[9:13]] + highs[held[13:18]]])
            + bamboo(numbers[lows[held[18:22]] + highs[held[22:27]]])
            + honours(held[27:])
        )
        lacking_by_plan = total.to_bytes(width).translate(lacking_by_total)
        lacking = 0
        while lacking not in lacking_by_plan:
            lacking += 1
        return lacking - 1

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
    counts_too_high = held.translate(None, _POSSIBLE_COUNTS)
    if len(held) != _KINDS or not 13 <= sum(held) <= 14 or counts_too_high:
        raise ValueError("counts must be 34 whole numbers from 0 to 4 that add up to 13 or 14")
    return _measure(bool(minimum))(held)

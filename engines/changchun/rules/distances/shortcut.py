"""Building `shortcut.bin`: what the search would work out first for the documented `distance(counts)`."""

from engines.changchun.rules.distances.files import BYTE_VALUES, PLANS_PARTS, honour_holdings
from engines.changchun.rules.distances.plans import HONOURS
from engines.changchun.rules.distances.profiles import profile
from engines.changchun.rules.distances.roles import ROLES, TILE_COST
from engines.changchun.rules.distances.search import WITHOUT_SAVINGS, Search, search_for
from engines.changchun.rules.house import House
from engines.changchun.rules.wins.requirements import in_force


def _search(minimum: bool) -> Search:
    house = House(minimum=minimum)
    return search_for((), house, in_force(house))


def _plans(minimum: bool) -> bytes:
    """What each cost counts for, the tiles that each total lacks of a win, and each group's role in every plan."""
    costs = bytes(range(BYTE_VALUES)) if minimum else WITHOUT_SAVINGS
    lacking = bytes(total // TILE_COST + (minimum and total > 0) for total in range(BYTE_VALUES))
    return costs + lacking + b"".join(_search(minimum).roles)


def build_parts() -> list[bytes]:
    family = _search(minimum=True).families[HONOURS]
    honours = [profile(family, bytes(held), bytes(len(held)))[: len(ROLES)] for held in honour_holdings()]
    return [b"".join(honours), *map(_plans, PLANS_PARTS)]

"""The cheapest plan for a hand. All plans are summed at once, each in one byte, or *lane*, of a big integer."""

from functools import lru_cache
from math import ceil

from engines.changchun.rules.distances import profiles
from engines.changchun.rules.distances.files import BYTE_VALUES
from engines.changchun.rules.distances.plans import plans
from engines.changchun.rules.distances.profiles import HONOUR_FAMILIES, Family
from engines.changchun.rules.distances.roles import IMPOSSIBLE, TILE_COST, Form
from engines.changchun.rules.hands.readings import Reading
from engines.changchun.rules.hands.tiles import Hand, counts_of
from engines.changchun.rules.house import House, PungExcuse
from engines.changchun.rules.rulebook import MINIMUM
from engines.changchun.rules.terms import SetKind
from engines.changchun.rules.wins.requirements import Outline, Requirement, in_force, outline_of

GROUPS = (slice(0, 9), slice(9, 18), slice(18, 27), slice(27, 34))
_MOST_REMEMBERED = 4096
WITHOUT_SAVINGS = bytes(min(ceil(cost / TILE_COST) * TILE_COST, IMPOSSIBLE) for cost in range(BYTE_VALUES))
# Every cost is short of whole tiles by its savings, so a total rounds down to one tile fewer if it has any.
_IN_TILES = bytes(total // TILE_COST for total in range(BYTE_VALUES))


class Search:
    """Distances for the unlaid tiles of a hand, as 34 counts, given what is laid and what is required."""

    def __init__(self, roles: tuple[bytes, ...], laid: bytes, honours: Family, minimum: bool) -> None:
        self.roles = roles
        self.minimum = minimum
        self.width = len(roles[0])
        self.laid = [laid[group] for group in GROUPS]
        self.families = (Family.SUIT, Family.SUIT, Family.SUIT, honours)
        self._remembered: list[dict[bytes, int]] = [{} for _ in GROUPS]

    def lanes_of(self, group: int, profile: bytes) -> int:
        """What a group with this profile costs, in every plan."""
        cost_by_role = profile if self.minimum else profile.translate(WITHOUT_SAVINGS)
        return int.from_bytes(self.roles[group].translate(cost_by_role))

    def lanes(self, group: int, held: bytes) -> int:
        remembered = self._remembered[group]
        found = remembered.get(held)
        if found is None:
            if len(remembered) >= _MOST_REMEMBERED:
                remembered.clear()
            profile = profiles.profile(self.families[group], held, self.laid[group])
            found = self.lanes_of(group, profile)
            remembered[held] = found
        return found

    def _total(self, counts: bytes) -> int:
        lanes = self.lanes
        return lanes(0, counts[:9]) + lanes(1, counts[9:18]) + lanes(2, counts[18:27]) + lanes(3, counts[27:])

    def distance_of(self, total: int) -> int | None:
        """-1 for tiles that are complete, whichever came last; None if what is laid rules out every win."""
        by_plan = total.to_bytes(self.width)
        if 0 in by_plan:
            return -1
        in_tiles = by_plan.translate(_IN_TILES)
        for tiles in range(IMPOSSIBLE // TILE_COST):
            if tiles in in_tiles:
                return tiles if self.minimum else tiles - 1
        return None

    def distance(self, counts: bytes) -> int | None:
        return self.distance_of(self._total(counts))

    def useful(self, counts: bytes) -> list[int]:
        """The kinds, by index, of which one more tile would lessen the distance."""
        total = self._total(counts)
        now = self.distance_of(total)
        found: list[int] = []
        for group, part in enumerate(GROUPS):
            held = bytearray(counts[part])
            laid = self.laid[group]
            others = total - self.lanes(group, counts[part])
            for kind, count in enumerate(counts[part]):
                if count + laid[kind] < 4:
                    held[kind] += 1
                    if self.distance_of(others + self.lanes(group, bytes(held))) != now:
                        found.append(part.start + kind)
                    held[kind] -= 1
        return found

    def nearest(self, counts: bytes) -> bytes | None:
        """The unlaid tiles of a nearest winning hand."""
        by_plan = self._total(counts).to_bytes(self.width)
        least = min(by_plan, default=IMPOSSIBLE)
        if least >= IMPOSSIBLE:
            return None
        plan = by_plan.index(least)
        return b"".join(
            profiles.nearest_target(self.families[group], counts[part], self.laid[group], self.roles[group][plan])
            for group, part in enumerate(GROUPS)
        )


def search_for(laid: Reading, house: House, required: tuple[Requirement, ...], seven_pairs: bool = True) -> Search:
    honours = HONOUR_FAMILIES[house.dragon_chow, house.pung_excuse is PungExcuse.HONOURS]
    return _search(laid, outline_of((), laid, house), honours, required, seven_pairs)


@lru_cache(maxsize=256)
def search_of_form(form: Form, laid: Reading, house: House) -> Search:
    """For a player who has set their mind on one form of hand. What is laid must allow it."""
    required = in_force(house)
    whole = search_for(laid, house, required)
    roles = plans((form,), 4 - len(laid), outline_of((), laid, house), required)
    return Search(roles, b"".join(whole.laid), whole.families[-1], whole.minimum)


@lru_cache(maxsize=256)
def _search(
    laid: Reading, outline: Outline, honours: Family, required: tuple[Requirement, ...], seven_pairs: bool
) -> Search:
    laid_only = Hand((), laid)
    minimum = any(requirement.rule is MINIMUM for requirement in required)
    forms = [Form.SETS]
    # All pungs is a case of four sets. It needs plans of its own only for its hard waits.
    if minimum and not laid_only.has_laid(SetKind.CHOW):
        forms.append(Form.ALL_PUNGS)
    if seven_pairs and not laid:
        forms.append(Form.SEVEN_PAIRS)
    roles = plans(tuple(forms), 4 - len(laid), outline, required)
    return Search(roles, bytes(counts_of(laid_only.laid_tiles)), honours, minimum)

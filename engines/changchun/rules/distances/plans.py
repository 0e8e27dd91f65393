"""Plans: the ways to give each suit and the honours a role, such that together they make a legal hand."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from engines.changchun.rules.distances.roles import ROLE_NUMBER, Form, Role
from engines.changchun.rules.wins.requirements import Outline, Requirement

GROUP_SUITS = "mpsz"
HONOURS = GROUP_SUITS.index("z")
_GROUPS = range(len(GROUP_SUITS))
_NOBODY = -1


def _shares(total: int) -> list[tuple[int, ...]]:
    """Every way to share so many sets or pairs among the groups."""
    return [(*share, total - sum(share)) for share in product(range(total + 1), repeat=3) if sum(share) <= total]


@cache
def _least_needed(outline: Outline, required: tuple[Requirement, ...]) -> tuple[bool, bool] | None:
    """Must a hand like this still find a terminal, and a pung? None if not even both would make it legal."""
    for terminal, pung in product((False, True), repeat=2):
        given = outline._replace(terminal=outline.terminal or terminal, pung=outline.pung or pung)
        if all(each.met_by(given) for each in required):
            return terminal, pung
    return None


@cache
def _outline(form: Form, used: tuple[int, ...], laid: Outline) -> Outline:
    return laid._replace(
        suits=laid.suits.union(GROUP_SUITS[group] for group in used),
        terminal=laid.terminal or HONOURS in used,
        pung=laid.pung or form is Form.ALL_PUNGS,
        seven_pairs=form is Form.SEVEN_PAIRS,
        # Every hand can be finished on its pair. What that costs is in the profiles, not the plans.
        hard_wait=True,
    )


def _plans_of(form: Form, sets: int, laid: Outline, required: tuple[Requirement, ...]) -> Iterator[list[int]]:
    pairs = [_NOBODY] if form is Form.SEVEN_PAIRS else _GROUPS
    for share, pair in product(_shares(sets), pairs):
        used = tuple([group for group in _GROUPS if share[group] or group == pair])
        needed = _least_needed(_outline(form, used, laid), required)
        if needed is None:
            continue
        terminals = used if needed[0] else [_NOBODY]
        # A pair of honours may excuse the pung.
        pungs = [group for group in used if share[group] or group == HONOURS] if needed[1] else [_NOBODY]
        for terminal, pung in product(terminals, pungs):
            yield [
                ROLE_NUMBER[Role(form, share[each], each == pair, each == terminal, each == pung)] for each in _GROUPS
            ]


@cache
def plans(forms: tuple[Form, ...], sets: int, laid: Outline, required: tuple[Requirement, ...]) -> tuple[bytes, ...]:
    """For each group, the number of its role in every plan. `sets` are those that are not laid."""
    found = [
        plan for form in forms for plan in _plans_of(form, 7 if form is Form.SEVEN_PAIRS else sets, laid, required)
    ]
    return tuple(bytes([plan[group] for plan in found]) for group in _GROUPS)

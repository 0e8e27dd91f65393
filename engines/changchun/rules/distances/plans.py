"""Plans: the ways to give group suit and the honours a role, such that together they make a legal hand."""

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
    among_suits = product(range(total + 1), repeat=3)
    return [(*share, total - sum(share)) for share in among_suits if sum(share) <= total]


@cache
def _least_needed(outline: Outline, required: tuple[Requirement, ...]) -> tuple[bool, bool] | None:
    """Must a hand like this still find a terminal, and a pung? None if not even both would make it legal."""
    for terminal, pung in product((False, True), repeat=2):
        given = outline._replace(terminal=outline.terminal or terminal, pung=outline.pung or pung)
        if all(requirement.met_by(given) for requirement in required):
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
        needs_terminal, needs_pung = needed
        terminals = used if needs_terminal else [_NOBODY]
        # A pair of honours may excuse the pung.
        pungs = [group for group in used if share[group] or group == HONOURS] if needs_pung else [_NOBODY]
        for terminal, pung in product(terminals, pungs):
            yield [
                ROLE_NUMBER[Role(form, share[group], group == pair, group == terminal, group == pung)]
                for group in _GROUPS
            ]


@cache
def plans(forms: tuple[Form, ...], sets: int, laid: Outline, required: tuple[Requirement, ...]) -> tuple[bytes, ...]:
    """For group group, the number of its role in every plan. `sets` are those that are not laid."""
    found: list[list[int]] = []
    for form in forms:
        to_share = 7 if form is Form.SEVEN_PAIRS else sets
        found += _plans_of(form, to_share, laid, required)
    return tuple(bytes([plan[group] for plan in found]) for group in _GROUPS)

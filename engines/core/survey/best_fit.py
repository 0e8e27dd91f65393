"""Finding the house that explains as many claims as can be, and then with the fewest changes.

A local search comes near in a time that grows only with the claims. Branch and bound then looks for better, and is
exact where it ends within its share of effort.
"""

from collections.abc import Iterator
from itertools import chain
from operator import ne
from typing import Any, NamedTuple

from engines.core.effort import Effort
from engines.core.survey.consulting import Settings
from engines.core.survey.evidence import JUDGING, Evidence

# So many changes may follow one that mends a claim, to mend those that it breaks.
_MOST_KNOCK_ONS = 2
_FOR_ESCAPING = 4000 * JUDGING
# Branch and bound has what the claims themselves leave of the most, since few claims leave most in doubt.
_LEAST_FOR_BRANCHING = 2000 * JUDGING
_MOST_FOR_BRANCHING = 12_000 * JUDGING
_USUAL_FOR_A_CLAIM = 32 * JUDGING


class _Cost(NamedTuple):
    failing: int
    changes: int


def _for_branching(claims: int) -> int:
    return max(_MOST_FOR_BRANCHING - claims * _USUAL_FOR_A_CLAIM, _LEAST_FOR_BRANCHING)


def expected_effort(claims: int) -> int:
    return claims * _USUAL_FOR_A_CLAIM + _for_branching(claims)


def best_house(evidence: list[Evidence], usual: Settings, effort: Effort) -> Settings:
    search = _Search(evidence, usual)
    search.descend()
    with effort.at_most(_FOR_ESCAPING):
        while search.escape():
            search.descend()
    end = effort.spent + _for_branching(len(evidence))
    with effort.at_most(end - effort.spent):
        search.branch_for_fewer_changes()
    with effort.at_most(end - effort.spent):
        search.branch_for_more_claims()
    return search.house


def _with_fewest_repairs(claims: list[Evidence], house: Settings) -> Evidence:
    """That claim says most. Repairs are costly to find, so no more are sought than it takes to tell."""
    most = 1
    while True:
        for claim in claims:
            if len(claim.repairs(house, most + 1)) <= most:
                return claim
        most += 1


class _Search:
    """`house` is the best so far."""

    def __init__(self, evidence: list[Evidence], usual: Settings) -> None:
        self._evidence = evidence
        self._usual = usual
        self._take(usual)

    def _changes(self, house: Settings) -> int:
        return sum(map(ne, house.values(), self._usual.values()))

    def _take(self, house: Settings) -> None:
        self._failing = [claim for claim in self._evidence if not claim.holds(house)]
        self._cost = _Cost(len(self._failing), self._changes(house))
        self.house = house
        self._refuted: set[tuple[Any, ...]] = set()
        failing = set(self._failing)
        self._holding = [claim for claim in self._evidence if claim not in failing]

    def _take_if_better(self, house: Settings) -> bool:
        key = tuple(house.values())
        if key in self._refuted:
            return False
        self._refuted.add(key)
        changes = self._changes(house)
        failing = 0
        for claim in chain(self._failing, self._holding):
            failing += not claim.holds(house)
            if (failing, changes) >= self._cost:
                return False
        self._take(house)
        return True

    def descend(self) -> None:
        """Make one change at a time, for as long as any helps."""
        before = None
        while before is not self.house:
            before = self.house
            for claim in sorted(self._failing, key=lambda claim: len(claim.trial(self.house).consulted)):
                if not claim.holds(self.house):
                    for house in claim.single_repairs(self.house):
                        self._take_if_better(house)
            for attribute, usual in self._usual.items():
                if self.house[attribute] != usual:
                    self._take_if_better({**self.house, attribute: usual})

    def escape(self) -> bool:
        """Make several changes at once, where no single one helps."""
        for knock_ons in range(1, _MOST_KNOCK_ONS + 1):
            for claim in self._failing:
                for house in claim.single_repairs(self.house):
                    if any(map(self._take_if_better, self._knock_ons(house, [claim], knock_ons))):
                        return True
        return False

    def _knock_ons(self, house: Settings, mended: list[Evidence], depth: int) -> Iterator[Settings]:
        yield house
        broken = next((claim for claim in self._holding if not claim.holds(house)), None) if depth else None
        if broken:
            for other in broken.single_repairs(house):
                if all(claim.holds(other) for claim in mended):
                    yield from self._knock_ons(other, [*mended, broken], depth - 1)

    def branch_for_fewer_changes(self) -> None:
        # An equal is taken too, so that a tie goes to the usual values whichever way the local search came.
        self._cost = self._cost._replace(changes=self._cost.changes + 1)
        self._branch(self._usual, [], set(self._failing))

    def branch_for_more_claims(self) -> None:
        if self._failing:
            self._branch(self._usual, [], set())

    def _branch(self, house: Settings, mended: list[Evidence], given_up: set[Evidence]) -> None:
        failing = [claim for claim in self._evidence if not claim.holds(house)]
        changes = self._changes(house)
        if (len(failing), changes) < self._cost:
            self._take(house)
        hopeless = len(given_up.intersection(failing))
        left = []
        for claim in failing:
            if claim not in given_up and (hopeless, changes) < self._cost:
                if claim.repairs(house, most=1):
                    left.append(claim)
                else:
                    hopeless += 1
        if not left or (hopeless, changes) >= self._cost:
            return
        chosen = _with_fewest_repairs(left, house)
        for other in sorted(({**house, **values} for values in chosen.repairs(house)), key=self._changes):
            if all(claim.holds(other) for claim in mended):
                self._branch(other, [*mended, chosen], given_up)
        self._branch(house, mended, {*given_up, chosen})

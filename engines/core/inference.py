"""Working out house rules from what a table says of some positions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from engines.core.facts import Fact, Problem
from engines.core.house import HouseRules
from engines.core.judge import Judge
from engines.core.marking import claim_holds
from engines.core.reading import Raw
from engines.core.verdict import Ask, Verdict

# One verdict is mended by at most so many changes at once, found among at most so many houses.
_MOST_CHANGES, _MOST_HOUSES = 4, 3000
# After so many steps of the search for fewer changes, the best explanation so far stands.
_MOST_STEPS = 2000


class Claim(NamedTuple):
    """An answer that someone gives. The position is as written; `stated` house rules hold for it whatever is tried."""

    position: Any
    ask: Ask
    answer: Any
    stated: Mapping[str, Raw] = {}


class Inference(NamedTuple):
    """`open` names the house rules on which the claims are silent, and `unexplained` counts claims from 0."""

    house: HouseRules
    open: list[str]
    unexplained: list[int]


def outcome(game: Judge[Any], claim: Claim, house: HouseRules) -> Verdict | Fact:
    """The verdict under these house rules, or why there is none."""
    try:
        house = game.read_house(dict(claim.stated), house)
        return game.judge(game.settled(claim.position._replace(house=house)), claim.ask)
    except Problem as problem:
        return problem.fact


def holds(game: Judge[Any], claim: Claim, house: HouseRules) -> bool:
    return _agrees(game, claim, outcome(game, claim, house))


def _agrees(game: Judge[Any], claim: Claim, found: Verdict | Fact) -> bool:
    return isinstance(found, Verdict) and claim_holds(game, claim.position, claim.ask, claim.answer, found.answer)


def _numbers_in(claims: Iterable[Claim]) -> list[int]:
    answers = (
        each for claim in claims for each in (claim.answer if isinstance(claim.answer, list) else [claim.answer])
    )
    return sorted({abs(answer) for answer in answers if type(answer) is int})


def single_changes(game: Judge[Any], claim: Claim, house: HouseRules) -> Iterator[HouseRules]:
    """For each house rule that alone would make the claim hold, the house with that change."""
    numbers = _numbers_in([claim])
    for option in game.options.values():
        mending = (other for other in option.others(house, numbers) if holds(game, claim, other))
        if found := next(mending, None):
            yield found


class _Evidence:
    """One claim, with the house rules that bear on it, so that it is judged once for each way of setting those."""

    def __init__(self, game: Judge[Any], claim: Claim) -> None:
        self.game, self.claim, self.numbers = game, claim, _numbers_in([claim])
        self.scope = [game.options[name] for name in self._bearing()]
        self._outcomes: dict[tuple[Any, ...], Verdict | Fact] = {}
        self._repairs: dict[tuple[Any, ...], list[dict[str, Any]]] = {}

    def _bearing(self) -> list[str]:
        found: list[str] = []
        houses = [self.game.default_house]
        for house in houses:
            before = outcome(self.game, self.claim, house)
            for name, option in self.game.options.items():
                others = [] if name in found else option.others(house, self.numbers)
                if other := next((each for each in others if outcome(self.game, self.claim, each) != before), None):
                    found.append(name)
                    # One rule can bring another into play, as when a hand must win before its fan matter.
                    if option.vary is None:
                        houses.append(other)
        return found

    def _key(self, house: HouseRules) -> tuple[Any, ...]:
        return tuple([getattr(house, option.attribute) for option in self.scope])

    def _outcome(self, house: HouseRules) -> Verdict | Fact:
        if (key := self._key(house)) not in self._outcomes:
            self._outcomes[key] = outcome(self.game, self.claim, house)
        return self._outcomes[key]

    def holds(self, house: HouseRules) -> bool:
        return _agrees(self.game, self.claim, self._outcome(house))

    def repairs(self, house: HouseRules) -> list[dict[str, Any]]:
        """The fewest changes that make the claim hold, and those that take one more, as values to set."""
        if (key := self._key(house)) not in self._repairs:
            attributes = [option.attribute for option in self.scope]
            found = self._search_repairs(house)
            self._repairs[key] = [dict(zip(attributes, self._key(each), strict=True)) for each in found]
        return self._repairs[key]

    def _search_repairs(self, start: HouseRules) -> list[HouseRules]:
        found: list[HouseRules] = []
        seen, frontier = {self._key(start)}, [start]
        for _ in range(_MOST_CHANGES):
            is_last_round = bool(found)
            farther: list[HouseRules] = []
            for house in frontier:
                for other in (each for option in self.scope for each in option.others(house, self.numbers)):
                    if self._key(other) not in seen and self._outcome(other) != self._outcome(house):
                        seen.add(self._key(other))
                        (found if self.holds(other) else farther).append(other)
                if len(seen) > _MOST_HOUSES:
                    return found
            if is_last_round:
                break
            frontier = farther
        return found


class _Explanation:
    """Branch and bound: explain as many claims as can be, and then with the fewest changes."""

    def __init__(self, game: Judge[Any], evidence: list[_Evidence], start: HouseRules) -> None:
        self.game, self.evidence = game, evidence
        self.house, self.steps_left = start, _MOST_STEPS
        self.cost = (sum(not each.holds(start) for each in evidence), self._changes(start))
        self._search(start, [], [])

    def _changes(self, house: HouseRules) -> int:
        return len(self.game.write_house(house))

    def _search(self, house: HouseRules, mended: list[_Evidence], given_up: list[_Evidence]) -> None:
        self.steps_left -= 1
        failing = [each for each in self.evidence if not each.holds(house)]
        if (cost := (len(failing), self._changes(house))) < self.cost:
            self.house, self.cost = house, cost
        hopeless = [each for each in failing if each in given_up or not each.repairs(house)]
        left = [each for each in failing if each not in hopeless]
        if not left or (len(hopeless), self._changes(house)) >= self.cost:
            return
        # The claim with the fewest ways out says most.
        claim = min(left, key=lambda each: len(each.repairs(house)))
        for other in sorted((replace(house, **values) for values in claim.repairs(house)), key=self._changes):
            if self.steps_left > 0 and all(each.holds(other) for each in mended):
                self._search(other, [*mended, claim], given_up)
        self._search(house, mended, [*given_up, claim])


def _independent_groups(evidence: list[_Evidence]) -> list[list[_Evidence]]:
    groups: list[list[_Evidence]] = []
    for each in evidence:
        linked = [group for group in groups if any(option in other.scope for other in group for option in each.scope)]
        groups = [group for group in groups if group not in linked]
        groups.append([*(other for group in linked for other in group), each])
    return groups


def infer(game: Judge[Any], claims: Sequence[Claim]) -> Inference:
    evidence = [_Evidence(game, claim) for claim in claims]
    house = game.default_house
    for group in _independent_groups([each for each in evidence if each.scope]):
        house = _Explanation(game, group, house).house
    explained = [each for each in evidence if holds(game, each.claim, house)]
    numbers = _numbers_in(claims)
    silent = [
        name
        for name, option in game.options.items()
        if all(
            each.holds(other) for other in option.others(house, numbers) for each in explained if option in each.scope
        )
    ]
    return Inference(house, silent, [at for at, each in enumerate(evidence) if each not in explained])

"""One answer as evidence: under which house rules it is right, and what changes would make it so."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from engines.core.effort import Effort
from engines.core.facts import Fact
from engines.core.judging.house import Option
from engines.core.survey.consulting import Settings
from engines.core.verdict import Verdict

# One verdict is mended by at most so many changes at once, found among at most so many houses.
_MOST_CHANGES = 4
_MOST_HOUSES = 3000
# Judging a claim is as much work as recalling so many verdicts.
JUDGING = 25


class Trial(NamedTuple):
    """A claim judged under one house. `consulted` has the attributes that the judge looked at, in that order."""

    outcome: Verdict | Fact
    holds: bool
    consulted: tuple[str, ...]


class _Fork(NamedTuple):
    """The house rule that the judge looks at next, and what follows from each value that has been tried."""

    attribute: str
    branches: dict[Any, "_Fork | Trial"]


@lru_cache(maxsize=4096)
def _other_values(option: Option, now: Any, numbers: tuple[int, ...]) -> list[Any]:
    return option.other_values(now, numbers)


class Evidence:
    """A claim is never judged twice under houses that agree on every rule that the judge consults."""

    def __init__(
        self, judge: Callable[[Settings], Trial], options: Sequence[Option], numbers: tuple[int, ...], effort: Effort
    ) -> None:
        self._judge = judge
        self._options = options
        self._numbers = numbers
        self._effort = effort
        self._root: dict[Any, _Fork | Trial] = {}
        self._ever_consulted: dict[str, None] = {}
        self._repairs: dict[tuple[Any, ...], tuple[list[Settings], Iterator[Settings]]] = {}

    def trial(self, house: Settings) -> Trial:
        self._effort.spend(1)
        known = self._root.get(None)
        while isinstance(known, _Fork):
            known = known.branches.get(house[known.attribute])
        return known or self._new_trial(house)

    def _new_trial(self, house: Settings) -> Trial:
        trial = self._judge(house)
        branches = self._root
        value = None
        for attribute in trial.consulted:
            fork = branches.get(value) or branches.setdefault(value, _Fork(attribute, {}))
            assert isinstance(fork, _Fork) and fork.attribute == attribute, "a judge has nothing else to go by"
            branches = fork.branches
            value = house[attribute]
        branches[value] = trial
        self._ever_consulted |= dict.fromkeys(trial.consulted)
        return trial

    def holds(self, house: Settings) -> bool:
        return self.trial(house).holds

    def _single_changes(self, house: Settings) -> Iterator[Settings]:
        consulted = self.trial(house).consulted
        for option in self._options:
            if option.attribute in consulted:
                for value in _other_values(option, house[option.attribute], self._numbers):
                    yield {**house, option.attribute: value}

    def single_repairs(self, house: Settings) -> Iterator[Settings]:
        """Each house, one change away, in which the claim holds."""
        return filter(self.holds, self._single_changes(house))

    def repairs(self, house: Settings, most: int | None = None) -> list[Settings]:
        """The fewest changes that make the claim hold, and those that take one more, as values to set.

        The search goes no farther than it must to find `most`.
        """
        key = tuple(map(house.__getitem__, self._ever_consulted))
        if key not in self._repairs:
            self._repairs[key] = [], self._search_repairs(house)
        found, search = self._repairs[key]
        found += islice(search, None if most is None else max(most - len(found), 0))
        return found[:most]

    def _search_repairs(self, start: Settings) -> Iterator[Settings]:
        seen = {tuple(start.values())}
        frontier = [start]
        is_mended = False
        for _ in range(_MOST_CHANGES):
            is_last_round = is_mended
            farther: list[Settings] = []
            for house in frontier:
                before = self.trial(house).outcome
                for other in self._single_changes(house):
                    key = tuple(other.values())
                    if key in seen:
                        continue
                    after = self.trial(other)
                    if after.outcome == before:
                        continue
                    seen.add(key)
                    if after.holds:
                        is_mended = True
                        yield {attribute: value for attribute, value in other.items() if value != start[attribute]}
                    else:
                        farther.append(other)
                if len(seen) > _MOST_HOUSES:
                    return
            if is_last_round:
                return
            frontier = farther

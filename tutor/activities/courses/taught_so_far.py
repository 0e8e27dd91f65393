"""How far a course has come, so that a lesson does not speak of what only a later one teaches."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from engines.core.facts import Fact
from engines.core.judging.house import HouseRules
from engines.core.judging.judge import Judge


class TaughtSoFar(NamedTuple):
    """`ahead` are the rules still to come. A house rule that only keeps one of those out of the way is not named."""

    ahead: frozenset[str] = frozenset()
    is_a_course: bool = False

    def is_at_the_start(self, game: Judge[Any]) -> bool:
        return len(self.ahead) == len(game.rules)

    def facts(self, facts: Iterable[Fact]) -> tuple[Fact, ...]:
        return tuple(told for told in facts if told.speaks_of not in self.ahead)

    def house_to_name(self, game: Judge[Any], house: HouseRules) -> HouseRules:
        changed = game.write_house(house)
        return game.read_house(
            {name: value for name, value in changed.items() if game.options[name].rule not in self.ahead}
        )


EVERYTHING = TaughtSoFar()

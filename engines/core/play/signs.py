"""What a game tells the search for deals in which a rule comes up."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from engines.core.advice.strategy import Level
from engines.core.facts import Aspect, Fact
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom


class Focusing(NamedTuple):
    """A rule has come up once a fact that `shows` it is told to the learner, or bears on their move.

    `signs` gives, for a rule that not just any fact of its own shows, the rule whose facts with `Aspect.SIGN` do.
    A rule with a `stack` gets deals that are made for it, from a drill's position.
    `choice_effort` is the work of a bot's choice at each level, in steps of a table.
    `special_deal` makes a deal for a seat that neither chance nor a drill's position suits, and gives None for others.
    `obstacle` says why a rule that the table plays can never come up for a seat, if that is so.
    """

    in_every_hand: tuple[str, ...]
    signs: Mapping[str, str]
    choice_effort: Mapping[Level, int]
    # No deal makes these likely, since they turn on how a whole hand is played.
    too_rare: tuple[str, ...] = ()
    stacks: Mapping[str, Callable[[Setup, int, Any, SeededRandom], Setup]] = {}
    fewest_players: Mapping[str, int] = {}
    special_deal: Callable[[Setup, str, int, SeededRandom], Setup | None] = lambda setup, rule, seat, rng: None
    obstacle: Callable[[Setup, str, int], Fact | None] = lambda setup, rule, seat: None

    def shows(self, fact: Fact, rule: str) -> bool:
        if rule in self.signs:
            return fact.rule == self.signs[rule] and fact.has(Aspect.SIGN)
        return fact.rule == rule


def ids(game: str, names: str) -> tuple[str, ...]:
    return tuple(f"{game}.{name}" for name in names.split())

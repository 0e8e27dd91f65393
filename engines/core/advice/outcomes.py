"""A move's value is nothing but its outcomes: what may happen, how likely that is, and what it is worth."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from engines.core.verdict import Move

# Machines differ in a float's last digits, which must never decide between two moves.
DIGITS = 4


class Outcome(NamedTuple):
    """`chance` is from 0 to 1."""

    id: str
    chance: float
    worth: float

    @property
    def share(self) -> float:
        """What it adds to the move's value."""
        return self.chance * self.worth


@dataclass(frozen=True)
class Weighed:
    """The chances of its outcomes add up to 1. `figures` are the game's own numbers behind them."""

    move: Move
    outcomes: tuple[Outcome, ...]
    figures: Any

    @cached_property
    def value(self) -> float:
        return round(sum(outcome.share for outcome in self.outcomes), DIGITS)

    def outcome(self, name: str) -> Outcome:
        """One that the move does not have never happens."""
        return next((outcome for outcome in self.outcomes if outcome.id == name), Outcome(name, 0.0, 0.0))


def percent(chance: float) -> int:
    """An estimate is never told as a certainty."""
    if 0 < chance < 1:
        return min(max(round(100 * chance), 1), 99)
    return round(100 * chance)

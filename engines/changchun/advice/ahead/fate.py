"""How the rest of a hand may go for one seat."""

from typing import NamedTuple

import numpy as np

from engines.changchun.advice.ahead.arrays import Array

# Less than this is what arithmetic leaves over.
_NO_CHANCE = 1e-6


class Fate(NamedTuple):
    """The stakes to expect from your own win and to pay for another's, and the chances of a win and of a drawn hand.

    An array of fates has these along its last axis, so that fates are mixed by adding them up.
    """

    winnings: float = 0.0
    cost: float = 0.0
    wins: float = 0.0
    drawn: float = 0.0

    @classmethod
    def of(cls, row: Array) -> "Fate":
        winnings, cost, wins, drawn = row.tolist()
        if wins < _NO_CHANCE:
            return cls(0.0, cost, 0.0, max(drawn, 0.0))
        return cls(winnings, cost, min(wins, 1.0), min(max(drawn, 0.0), max(1 - wins, 0.0)))

    @property
    def loses(self) -> float:
        left = 1 - self.wins - self.drawn
        return left if left > _NO_CHANCE else 0.0

    @property
    def prize(self) -> float:
        """The stakes for a win, on average."""
        return self.winnings / self.wins if self.wins else 0.0


WINNINGS = np.array(Fate(winnings=1.0))
COST = np.array(Fate(cost=1.0))
WINS = np.array(Fate(wins=1.0))
DRAWN = np.array(Fate(drawn=1.0))


def value_of(fates: Array) -> Array:
    values: Array = fates @ (WINNINGS - COST)
    return values

"""How the rest of a hand may go for one seat."""

from typing import NamedTuple

# Less than this is what arithmetic leaves over.
_NO_CHANCE = 1e-6


class Fate(NamedTuple):
    """`value` is the stakes to expect: the `winnings` to expect, less what others' wins will cost.

    `wins` and `drawn` are chances. What they leave is the chance that another player wins.
    """

    value: float = 0.0
    winnings: float = 0.0
    wins: float = 0.0
    drawn: float = 1.0

    @property
    def loses(self) -> float:
        left = 1 - self.wins - self.drawn
        return left if left > _NO_CHANCE else 0.0

    @property
    def prize(self) -> float:
        """The stakes for a win, on average."""
        return self.winnings / self.wins if self.wins else 0.0

    def plus(self, share: float, gained: "Fate", instead_of: "Fate") -> "Fate":
        """With a share of what one fate has over another."""
        return Fate(*(own + share * (new - old) for own, new, old in zip(self, gained, instead_of, strict=True)))


def mixed(ways: list[tuple[float, Fate]]) -> Fate:
    """From ways that it may go, with their chances."""
    value = 0.0
    winnings = 0.0
    wins = 0.0
    drawn = 0.0
    for chance, fate in ways:
        value += chance * fate.value
        winnings += chance * fate.winnings
        wins += chance * fate.wins
        drawn += chance * fate.drawn
    return Fate(value, winnings, wins, drawn)


def won(stakes: float) -> Fate:
    return Fate(stakes, stakes, 1.0, 0.0)


def lost(stakes: float) -> Fate:
    return Fate(-stakes, 0.0, 0.0, 0.0)


def risking(stakes: float, fate: Fate) -> Fate:
    """A later discard may deal in. That makes another's win dearer, and hardly likelier."""
    return Fate(fate.value - stakes, fate.winnings, fate.wins, fate.drawn)

"""What is particular to one game in the results that are said at its table."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.core.parsing.lattice import Finder
from engines.core.parsing.values import Raw
from engines.core.scoring.account import Account


class Reading(NamedTuple):
    """One that `names_the_tile` outright is preferred to one that takes the last tile for the winning one.

    `pieces` counts the phrases that the line was cut into.
    """

    entry: dict[str, Raw]
    names_the_tile: bool = False
    pieces: int = 0


class Ear:
    """As it stands, it hears only who won. `topics` are those of the grammar."""

    topics: tuple[str, ...] = ("result",)

    def finders(self, own_fans: Sequence[str]) -> list[Finder]:
        """For the game's own kinds of word."""
        return []

    def readings(self, account: Account, entry: dict[str, Raw]) -> list[Reading]:
        """The entry, with each way to take what is said of the win and of the players' own. Raises `Problem`."""
        return [Reading(entry)]

"""The numbers behind a move's value."""

from typing import NamedTuple

from engines.sichuan.advice.opponents import TableRead
from engines.sichuan.advice.outlook import Outlook
from engines.sichuan.rules.cards import OTHER_SIDE, SIDE
from engines.sichuan.rules.holding import Holding


class Figures(NamedTuple):
    """`kept` is the hand once the move and any `discard` after it are made, but before a steal."""

    read: TableRead
    kept: tuple[str, ...] = ()
    discard: str | None = None
    outlook: Outlook | None = None

    @property
    def spare(self) -> tuple[str, ...]:
        return Holding(self.kept).odd_ones()

    @property
    def partners(self) -> int:
        """The unseen cards that would pair any of the spare ones."""
        return sum(self.read.on_side[OTHER_SIDE[side]] for side in {SIDE[card] for card in self.spare})

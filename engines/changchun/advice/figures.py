"""What a move may lead to, and the numbers behind that."""

from enum import StrEnum
from typing import NamedTuple

from engines.changchun.advice.ahead.prospects import Prospect
from engines.changchun.advice.danger import Risk
from engines.core.verdict import Move


class Ending(StrEnum):
    """The ids of the outcomes. The money for kongs is in the worth of each in which they are paid for."""

    WIN = "win"
    # On this very discard.
    DEAL_IN = "deal-in"
    LOSE = "lose"
    DRAW = "draw"


class Figures(NamedTuple):
    """`then` is the discard that would follow a claim. The rest is the money for your kongs, less the others'."""

    prospect: Prospect
    risk: Risk
    kongs_laid: float
    kongs_to_come: float = 0.0
    then: Move | None = None

    @property
    def kongs(self) -> float:
        return self.kongs_laid + self.kongs_to_come

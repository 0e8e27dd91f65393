"""What a move may lead to, and the numbers behind that."""

from enum import StrEnum
from typing import NamedTuple

from engines.bragging.advice.opponents import TableRead
from engines.bragging.advice.outlook import Outlook
from engines.core.advice.outcomes import Weighed

# An outcome's worth is your chance of winning from there, in percent.
SURE_WIN = 100.0


class Ending(StrEnum):
    """The ids of the outcomes."""

    # Of a play of yours.
    STANDS = "stands"
    CHALLENGED = "challenged"
    # Of a challenge of yours.
    LIE = "lie"
    TRUE = "true"
    ANOTHER_FIRST = "another-first"
    # Of a pass, or of letting a claim stand.
    GOES_ON = "goes-on"
    # Of letting someone's last cards stand.
    ANOTHER_CATCHES = "another-catches"
    THEY_WIN = "they-win"


class Figures(NamedTuple):
    """`chance` is that the claim before you is a lie, or that your own play is challenged."""

    read: TableRead
    chance: float = 0.0
    is_lie: bool = False
    if_so: Outlook | None = None
    if_not: Outlook | None = None


def is_sure_win(weighed: Weighed) -> bool:
    return all(outcome.worth == SURE_WIN for outcome in weighed.outcomes if outcome.chance)


def gives_the_game_away(weighed: Weighed) -> bool:
    return any(outcome.id == Ending.THEY_WIN for outcome in weighed.outcomes)

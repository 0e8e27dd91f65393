"""What a move may lead to, and the numbers behind that."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engines.bragging.advice.opponents import TableRead
from engines.bragging.advice.outlook import Outlook
from engines.core.advice.outcomes import Weighed

# An outcome's worth is your chance of winning from there, in percent.
SURE_WIN = 100.0
# No estimate may tie with a certainty.
BEST_ESTIMATE = 99.0


class Ending(StrEnum):
    """The ids of the outcomes."""

    # Of a play of yours.
    STANDS = "stands"
    CHALLENGED = "challenged"
    # Of a challenge of yours.
    LIE = "lie"
    TRUE = "true"
    # Of another seat's challenge, which comes before yours or in place of it.
    ANOTHER_CATCHES = "another-catches"
    ANOTHER_ERRS = "another-errs"
    # Of a pass, or of a claim that nobody challenges.
    GOES_ON = "goes-on"
    # Of letting someone's last cards stand.
    THEY_WIN = "they-win"


class Path(NamedTuple):
    """An outcome that is yet to be valued. It leads to a known worth, or to an outlook."""

    ending: Ending
    chance: float
    leads_to: float | Outlook


class Figures(NamedTuple):
    """`chance` is that the claim before you is a lie, or that your own play is challenged."""

    read: TableRead
    paths: Sequence[Path]
    chance: float = 0.0
    is_lie: bool = False


def is_sure_win(weighed: Weighed) -> bool:
    return weighed.value == SURE_WIN and all(
        outcome.worth == SURE_WIN for outcome in weighed.outcomes if outcome.chance
    )


def gives_the_game_away(weighed: Weighed) -> bool:
    return weighed.outcomes[-1].id == Ending.THEY_WIN

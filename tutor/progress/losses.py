"""The loss per decision over the learner's hands, and which way it is going."""

from collections.abc import Sequence
from enum import StrEnum
from math import hypot, sqrt
from typing import NamedTuple

from tutor.progress.games import HandPlayed

FEWEST_FOR_A_TREND = 10
_MOST_RECENT = 20
_STANDARD_ERRORS = 2


class Trend(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    UNCLEAR = "unclear"


class Loss(NamedTuple):
    """Over some hands, each with its decisions and their loss."""

    hands: Sequence[tuple[int, float]]

    @property
    def decisions(self) -> int:
        return sum(decisions for decisions, _ in self.hands)

    @property
    def per_decision(self) -> float:
        return sum(loss for _, loss in self.hands) / self.decisions

    @property
    def standard_error(self) -> float:
        """By hands, since the decisions of one hand go together."""
        mean = self.per_decision
        count = len(self.hands)
        squares = sum((loss - mean * decisions) ** 2 for decisions, loss in self.hands)
        return sqrt(squares * count / (count - 1)) / self.decisions


class Comparison(NamedTuple):
    earlier: Loss
    recent: Loss

    @property
    def trend(self) -> Trend:
        change = self.recent.per_decision - self.earlier.per_decision
        noise = _STANDARD_ERRORS * hypot(self.recent.standard_error, self.earlier.standard_error)
        # Figures that are shown alike are not called different.
        if abs(change) <= max(noise, 0.01):
            return Trend.UNCLEAR
        return Trend.BETTER if change < 0 else Trend.WORSE


def loss_over(hands: Sequence[HandPlayed]) -> Loss | None:
    weighed = [(hand.decisions, hand.loss or 0.0) for hand in hands if hand.decisions]
    return Loss(weighed) if weighed else None


def comparison_in(loss: Loss) -> Comparison | None:
    """The later half of the hands, or the latest few of many, beside all before them."""
    if len(loss.hands) < FEWEST_FOR_A_TREND:
        return None
    recent = min(len(loss.hands) // 2, _MOST_RECENT)
    return Comparison(Loss(loss.hands[:-recent]), Loss(loss.hands[-recent:]))

"""Estimates differ partly by their errors, so a move is seldom as far behind the best as it looks."""

from engines.bragging.advice.figures import BEST_ESTIMATE, SURE_WIN
from engines.core.advice.outcomes import Outcome, Weighed

# Playing mistakes out both ways bears out about this share of a gap, up to so many points of it.
_BORNE_OUT = 0.5
_DOUBTED_POINTS = 10.0


def _is_estimated(outcome: Outcome) -> bool:
    return 0 < outcome.worth < SURE_WIN


def _raised(weighed: Weighed, points: float) -> Weighed:
    """What is certain stays as it is."""
    outcomes = tuple(
        outcome._replace(worth=min(outcome.worth + points, BEST_ESTIMATE)) if _is_estimated(outcome) else outcome
        for outcome in weighed.outcomes
    )
    return Weighed(weighed.move, outcomes, weighed.figures)


def tempered(moves: list[Weighed]) -> list[Weighed]:
    """The best keeps its value, which is borne out. Beside a sure win, the others' gaps are no errors."""
    best = max(weighed.value for weighed in moves)
    if best == SURE_WIN:
        return moves
    return [_raised(weighed, (1 - _BORNE_OUT) * min(best - weighed.value, _DOUBTED_POINTS)) for weighed in moves]

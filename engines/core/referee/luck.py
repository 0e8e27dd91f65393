"""Telling a mistake from bad luck, by a move's outcomes and the one that came about."""

from enum import StrEnum
from typing import NamedTuple

from engines.core.advice.outcomes import Outcome, percent
from engines.core.advice.strategy import Appraisal

# To be bad luck, something as bad or worse must come at most this often.
RARE = 1 / 3
# A harm that is this many points likelier than after the best move is the move's own doing.
MARKED = 5


class Luck(StrEnum):
    # What came about was neither luck nor the move's doing.
    ORDINARY = "ordinary"
    BAD = "bad"
    # The advice gave it no chance at all.
    UNFORESEEN = "unforeseen"
    # The rest are only said of a mistake. It ran a risk, which came about or did not; or it came to its best outcome.
    PUNISHED = "punished"
    ESCAPED = "escaped"
    REWARDED = "rewarded"


class Fortune(NamedTuple):
    """`outcome` came about, unless it was `ESCAPED`. `otherwise` is its chance after the best move, if that is told."""

    luck: Luck
    outcome: Outcome
    otherwise: float | None = None


def _under_the_best(appraisal: Appraisal, outcome: Outcome) -> float | None:
    """None unless the best move has this outcome too, and in the same sense: a challenge is good for a true play."""
    best = appraisal.best
    twin = next((other for other in best.outcomes if other.id == outcome.id), None)
    if twin is None:
        return None
    is_alike = (twin.worth < best.value) == (outcome.worth < appraisal.played.value)
    return twin.chance if is_alike or not twin.chance else None


def _risks_run(appraisal: Appraisal) -> list[Outcome]:
    """The harms that the move made markedly likelier, or that account for most of its loss. The costliest first."""
    costs = {}
    for outcome in appraisal.played.outcomes:
        otherwise = _under_the_best(appraisal, outcome)
        added = percent(outcome.chance) - percent(otherwise or 0.0)
        cost = (outcome.chance - (otherwise or 0.0)) * (appraisal.best.value - outcome.worth)
        is_marked = otherwise is not None and added >= MARKED
        if outcome.worth < appraisal.played.value and added > 0 and (is_marked or cost >= appraisal.loss / 2):
            costs[outcome] = cost
    return sorted(costs, key=lambda outcome: -costs[outcome])


def _of_a_mistake(appraisal: Appraisal, came: Outcome, margin: float) -> Fortune | None:
    risks = _risks_run(appraisal)
    otherwise = _under_the_best(appraisal, came)
    if came in risks:
        return Fortune(Luck.PUNISHED, came, otherwise)
    is_the_most = all(came.worth >= outcome.worth for outcome in appraisal.played.outcomes if outcome.chance)
    # If the best move comes to it no more often, then it was not luck that made up for the mistake.
    is_rarer = otherwise is None or percent(came.chance) < percent(otherwise)
    if is_the_most and is_rarer and came.worth > appraisal.best.value + margin:
        return Fortune(Luck.REWARDED, came, otherwise)
    for risk in risks:
        if came.worth > risk.worth + margin:
            return Fortune(Luck.ESCAPED, risk, _under_the_best(appraisal, risk))
    return None


def fortune_of(appraisal: Appraisal, came_to: str | None, margin: float) -> Fortune | None:
    """None if the game does not show what the move came to, or if that was certain."""
    played = appraisal.played
    came = next((outcome for outcome in played.outcomes if outcome.id == came_to), None)
    if came is None or came.chance >= 1:
        return None
    if came.chance <= 0:
        return Fortune(Luck.UNFORESEEN, came)
    as_bad = sum(outcome.chance for outcome in played.outcomes if outcome.worth <= came.worth)
    is_rare_blow = came.worth < played.value - margin and as_bad <= RARE
    earned = None if appraisal.is_near_enough else _of_a_mistake(appraisal, came, margin)
    return earned or Fortune(Luck.BAD if is_rare_blow else Luck.ORDINARY, came)

"""How well one rule is known, by FSRS."""

import json
from datetime import UTC, datetime
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fsrs import Card, Scheduler

# A rule counts as fully learnt once it would be remembered for this many days.
_LEARNT_DAYS = 30


class Grade(IntEnum):
    """The values are FSRS's ratings: again, hard and good."""

    WRONG = 1
    HINTED = 2
    RIGHT = 3


class Memory(NamedTuple):
    """`card` is FSRS's state as JSON; `due` is in seconds since 1970.

    `missed_under` is the house rules of the latest miss, as JSON, until the rule is answered right in a review.
    """

    rule: str
    card: str | None = None
    due: float = 0.0
    answers: int = 0
    right: int = 0
    missed_under: str | None = None

    def mastery(self, now: float) -> float:
        """From 0 to 1: the chance of recalling the rule now, scaled down while that chance would soon fade."""
        if self.card is None:
            return 0.0
        card = _card(self.card)
        recall = _scheduler().get_card_retrievability(card, datetime.fromtimestamp(now, UTC))
        return float(recall * min(1.0, (card.stability or 0.0) / _LEARNT_DAYS) ** 0.5)


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    return Scheduler(enable_fuzzing=False)


def _card(state: str | None) -> "Card":
    from fsrs import Card

    return Card.from_dict(json.loads(state)) if state else Card(card_id=0)


def reviewed(memory: Memory, grade: Grade, time: float) -> Memory:
    from fsrs import Rating

    card, moment = _card(memory.card), datetime.fromtimestamp(time, UTC)
    card, _ = _scheduler().review_card(card, Rating(grade), max(moment, card.last_review or moment))
    # A rule that was just missed is due at once, not after FSRS's first short step.
    due = time if grade is Grade.WRONG else card.due.timestamp()
    return memory._replace(
        card=json.dumps(card.to_dict()), due=due, answers=memory.answers + 1, right=memory.right + (grade > Grade.WRONG)
    )

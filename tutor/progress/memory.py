"""How well one rule is known, by FSRS."""

import json
import math
from datetime import UTC, datetime
from enum import IntEnum, StrEnum
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fsrs import Card, Scheduler

# A rule counts as fully learnt once it would be remembered for this many days.
_LEARNT_DAYS = 30
_KNOWN_DAYS = 7
# A rule is familiar once its right answers outnumber the wrong ones by this many.
_FAMILIAR_LEAD = 3
DAY = 86_400
# The first moment of the year 3000: anything later is not a time that was recorded.
LAST_TIME = 32_503_680_000
# Each state of FSRS, with the steps that it has.
_STATES = ((1, 0), (1, 1), (2, None), (3, 0))


class Grade(IntEnum):
    """The values are FSRS's ratings: again, hard and good."""

    WRONG = 1
    HINTED = 2
    RIGHT = 3


class Stage(StrEnum):
    NEW = "new"
    LEARNING = "learning"
    FAMILIAR = "familiar"
    KNOWN = "known"
    MASTERED = "mastered"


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

    @property
    def last_day(self) -> float | None:
        """When the day of the latest answer began. None if the stored values are not those of a memory."""
        try:
            card = json.loads(self.card or "")
            last = datetime.fromisoformat(card["last_review"]).astimezone(UTC)
            # Read only to see that it can be.
            datetime.fromisoformat(card["due"]).astimezone(UTC)
            is_sound = (
                (card["state"], card["step"]) in _STATES
                and card["card_id"] == 0
                and 0 < card["stability"] < math.inf
                and 1 <= card["difficulty"] <= 10
                and 0 <= self.due < LAST_TIME
                and 0 <= self.right <= self.answers
                and card["last_review"].endswith("+00:00")
            )
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
            return None
        return last.timestamp() if is_sound else None

    @property
    def stage(self) -> Stage:
        """The last two take reviews on later days. A miss shortens the memory, and so takes a rule back."""
        if not self.card:
            return Stage.NEW
        days = json.loads(self.card)["stability"]
        if days >= _KNOWN_DAYS:
            return Stage.MASTERED if days >= _LEARNT_DAYS else Stage.KNOWN
        wrong = self.answers - self.right
        is_familiar = self.right - wrong >= _FAMILIAR_LEAD and days >= 1
        return Stage.FAMILIAR if is_familiar else Stage.LEARNING

    def mastery(self, now: float) -> float:
        """From 0 to 1: the chance of recalling the rule now, scaled down while that chance would soon fade."""
        if self.card is None:
            return 0.0
        card = _card(self.card)
        recall = _scheduler().get_card_retrievability(card, _day_of(now))
        share_learnt = min(1.0, (card.stability or 0.0) / _LEARNT_DAYS)
        return float(recall * share_learnt**0.5)


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    return Scheduler(enable_fuzzing=False)


def _card(state: str | None) -> "Card":
    from fsrs import Card

    return Card.from_dict(json.loads(state)) if state else Card(card_id=0)


def _day_of(time: float) -> datetime:
    """The learner's date, as midnight UTC. Given the hour too, FSRS would take an evening and a morning for one day."""
    return datetime.fromtimestamp(time).replace(hour=0, minute=0, second=0, microsecond=0, tzinfo=UTC)


def reviewed(memory: Memory, grade: Grade, time: float) -> Memory:
    from fsrs import Rating

    card = _card(memory.card)
    day = _day_of(time)
    day = max(day, card.last_review or day)
    card, _ = _scheduler().review_card(card, Rating(grade), day)
    interval = card.due - day
    if grade is Grade.WRONG:
        # A rule that was just missed is due at once, not after FSRS's first short step.
        due = time
    elif interval.days:
        due = card.due.replace(tzinfo=None).timestamp()
    else:
        due = time + interval.total_seconds()
    right = memory.right if grade is Grade.WRONG else memory.right + 1
    return memory._replace(card=json.dumps(card.to_dict()), due=due, answers=memory.answers + 1, right=right)

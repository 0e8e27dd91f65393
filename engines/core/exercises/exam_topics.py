"""What an exam asks about."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple

from engines.core.exercises.drafts import Maker
from engines.core.verdict import Verdict


class Topic(StrEnum):
    MOVES = "moves"
    WAITS = "waits"
    CALLS = "calls"
    FAN = "fan"
    PAYMENTS = "payments"
    # What a game with no money has to count.
    CARDS = "cards"
    CHOICE = "choice"


COUNTING = (Topic.FAN, Topic.PAYMENTS, Topic.CARDS)


class Wanted(NamedTuple):
    """A question that a game sets. It is one that `suits`, from its position and verdict, if the house allows any."""

    topic: Topic
    make: Maker
    suits: Callable[[Any, Verdict], bool] = lambda position, verdict: True

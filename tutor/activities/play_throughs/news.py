"""What the learner is told of a story's events."""

from typing import Any

from engines.core.exercises.aids import Aids
from engines.core.exercises.table_talk import as_heard
from engines.core.facts import Fact
from engines.core.play.table import Table
from tutor.activities.courses.taught_so_far import TaughtSoFar


def heard(table: Table[Any], seat: int, aids: Aids, taught: TaughtSoFar, since: int = 0) -> list[Fact | None]:
    """Of each event. How a win is counted is left out until a lesson has taught it."""
    found = []
    for at, event in enumerate(table.events[since:], since):
        told = as_heard(event, seat, aids)
        is_of_the_ending = table.finished and at > table.closing_from
        found.append(None if told and is_of_the_ending and not taught.facts([told]) else told)
    return found

"""The person at the keyboard, as an activity is given them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from engines.core.exercises.aids import Aids
from engines.core.facts import Fact

if TYPE_CHECKING:
    from tutor.content.items.choices import Choice
    from tutor.content.items.scenarios import Scenario
    from tutor.progress.store import Store


class Clock(NamedTuple):
    """`now` gives seconds since 1970. `stopwatch` never goes back, and times a decision."""

    now: Callable[[], float]
    stopwatch: Callable[[], float]


@dataclass
class Learner:
    """Unless `aids` are given, they follow how well each rule is known.

    A learner who `is_present` can be asked what a script of answers would not expect.
    """

    store: "Store"
    clock: Clock
    language: str
    warn: Callable[[Fact | str], None]
    aids: Aids | None = None
    is_present: bool = True
    has_table_screen: bool = False
    # The question just answered, for `why`.
    answered: "Scenario | Choice | None" = None

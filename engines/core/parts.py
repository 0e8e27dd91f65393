"""What a game may have beyond its judge."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from engines.core.verdict import Ask, Change, Move

if TYPE_CHECKING:
    from engines.core.advice.strategy import Level, Strategy
    from engines.core.exercises.drafts import Maker
    from engines.core.exercises.exam_topics import Wanted
    from engines.core.play.signs import Focusing
    from engines.core.play.table import Table
    from engines.core.referee.remembered import Remembered
    from engines.core.scoring.tally import Tally
    from engines.core.survey.probes import Survey

# From house rules to a maker for each rule that they play.
DrillMakers: TypeAlias = Callable[[Any], Mapping[str, "Maker"]]
# From a position and a question to small changes, the most instructive first. They need not be possible.
Neighbours: TypeAlias = Callable[[Any, Ask], Iterator[Change]]


class Part(StrEnum):
    """Each value is the name of a field of `Parts`."""

    PLAY = "play"
    DISPUTES = "disputes"
    ADVICE = "advice"
    DRILLS = "drills"
    CONTRAST = "contrast"
    EXAM = "exam"
    SCOREKEEPING = "scorekeeping"
    SURVEY = "survey"


# The parts that another is of no use without.
BUILT_ON = {Part.DISPUTES: (Part.PLAY,), Part.EXAM: (Part.PLAY, Part.ADVICE, Part.DRILLS)}


class Play(NamedTuple):
    table_type: type[Table[Any]]
    # What a player might say in this sort of position, whether or not the cards allow it.
    calls: Callable[[Any], list[Move]]
    # The move that is meant by holding up these cards of the hand, with one of `calls` or with no word.
    pointed_at: Callable[[Any, tuple[str, ...], Move | None], Move]
    focusing: Focusing


class Exam(NamedTuple):
    # If a newcomer could foul in this position: what sort of moment it is, and what to ask. No question means "move".
    test_at: Callable[[Any], tuple[str, Ask | None] | None]
    # A hand that is laid out with fewer cards than this is a lesson's, and not a table's.
    fewest_cards: int
    # From house rules to the questions on waits and counting that every exam has.
    wanted: Callable[[Any], Sequence[Wanted]]
    # A move that the adviser puts this far behind the best, in its own unit, is a costly mistake.
    costly: float
    # The learner takes over a hand within so many steps of its table.
    latest_start: int
    # The easy bots reply at once, and will do wherever sound play does not turn on reading the others.
    opponents: Level
    # Whether the counting is of money, or only of cards.
    has_money: bool = True
    # The move that throws away the card just drawn, where there is one.
    throwing_back: Callable[[Any], Move | None] = lambda position: None


class Parts(NamedTuple):
    """For each part that a game has, a function that loads it. None is called until its part is wanted."""

    play: Callable[[], Play] | None = None
    disputes: Callable[[], type[Remembered[Any]]] | None = None
    advice: Callable[[], Strategy[Any]] | None = None
    drills: Callable[[], DrillMakers] | None = None
    contrast: Callable[[], Neighbours] | None = None
    exam: Callable[[], Exam] | None = None
    scorekeeping: Callable[[], Tally] | None = None
    survey: Callable[[], Survey] | None = None

"""Whether play is sound. It is judged by the adviser's loss, beside what thoughtless play would have lost."""

from collections.abc import Sequence
from enum import StrEnum
from statistics import fmean
from typing import Any, NamedTuple

from engines.core.advice.outcomes import Weighed
from engines.core.advice.strategy import Appraisal
from engines.core.play.table import Table
from engines.core.verdict import PASS, Move

# Sound play loses this much at most, in percent of what moves at random would.
MOST_LOST = 33
# No move counts for more than this many costly mistakes, so that one blunder or one big prize does not decide.
_HEAVIEST = 2


class Habit(StrEnum):
    """A move that takes no thought."""

    PASSING = "passing"
    THROWING_BACK = "throwing-back"


class Decided(NamedTuple):
    """`traps` are the habits that would have been costly here."""

    position: Any
    appraisal: Appraisal
    costly: float
    traps: tuple[Habit, ...] = ()

    @property
    def is_costly(self) -> bool:
        return self.appraisal.loss >= self.costly

    @property
    def is_real(self) -> bool:
        """Some move would have been costly."""
        return bool(costly_moves(self.appraisal.ranked, self.costly))

    def counted_loss(self, weighed: Weighed) -> float:
        return min(self.appraisal.best.value - weighed.value, _HEAVIEST * self.costly)


def costly_moves(ranked: Sequence[Weighed], costly: float) -> list[Move]:
    return [weighed.move for weighed in ranked if ranked[0].value - weighed.value >= costly]


def traps_at(table: Table[Any], ranked: Sequence[Weighed]) -> tuple[Habit, ...]:
    """For the waiting seat, whose moves these are."""
    seat = table.waiting[0]
    exam = table.game.exam
    costly = costly_moves(ranked, exam.costly)
    is_costly = {
        Habit.PASSING: PASS in costly or table.idle_move(seat) in costly,
        Habit.THROWING_BACK: exam.throwing_back(table.position(seat)) in costly,
    }
    return tuple(habit for habit in Habit if is_costly[habit])


def decided(table: Table[Any], move: Move) -> Decided | None:
    """A legal move of the waiting seat's, on the table as it stood before. None if there was no other."""
    seat = table.waiting[0]
    legal = table.legal_moves(seat)
    if legal == [move]:
        return None
    verbs = table.verbs(legal)
    position = table.position(seat)
    # One who takes their turn while they could still speak has chosen among both sorts of move.
    appraisal = table.game.strategy().appraise(position, move, verbs if move.verb in verbs else None)
    return Decided(position, appraisal, table.game.exam.costly, traps_at(table, appraisal.ranked))


def percent_lost(decisions: Sequence[Decided]) -> int:
    """Of what moves at random would have lost at the same decisions."""
    own = sum(decision.counted_loss(decision.appraisal.played) for decision in decisions)
    at_random = sum(fmean(map(decision.counted_loss, decision.appraisal.ranked)) for decision in decisions)
    return round(100 * own / at_random) if at_random else 0


def habits_shown(decisions: Sequence[Decided], forgiven: int) -> list[Habit]:
    """Those at most of whose traps the play went wrong, and more often than is `forgiven`."""

    def is_shown(habit: Habit) -> bool:
        fell = [decision.is_costly for decision in decisions if habit in decision.traps]
        return sum(fell) > max(forgiven, len(fell) / 2)

    return list(filter(is_shown, Habit))

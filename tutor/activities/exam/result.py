"""An exam's three verdicts, and what to practise."""

from collections.abc import Collection
from typing import NamedTuple

from engines.core.exercises.exam_play import MOST_LOST, Decided, Habit, habits_shown, percent_lost
from engines.core.exercises.exam_topics import COUNTING, Topic
from engines.core.facts import rules_of
from tutor.activities.exam.marking import Marked
from tutor.content.items.scenarios import Scenario

ON_THE_RULES = (Topic.MOVES, Topic.WAITS, Topic.CALLS)
# Among fewer questions than this, a miss is no slip: it is the one thing of its kind that was asked.
_FEWEST_FOR_A_SLIP = 4


class ExamResult(NamedTuple):
    answers: list[Marked]
    fouls: list[Scenario]
    decisions: list[Decided]
    late_moves: int
    hands: int

    def on(self, topics: Collection[Topic]) -> list[Marked]:
        return [answer for answer in self.answers if answer.topic in topics]

    def _misses(self, topics: Collection[Topic]) -> int:
        return sum(answer.is_a_miss for answer in self.on(topics))

    @property
    def late(self) -> int:
        """A wrong answer is a miss already, however long it took."""
        return self.late_moves + sum(answer.is_late for answer in self.answers if answer.is_right)

    @property
    def will_not_foul(self) -> bool:
        return not self.fouls and self._misses(ON_THE_RULES) <= 1

    @property
    def can_count(self) -> bool:
        slips = 1 if len(self.on(COUNTING)) >= _FEWEST_FOR_A_SLIP else 0
        return self._misses(COUNTING) <= slips

    @property
    def habits(self) -> list[Habit]:
        """A single hand may bring up a habit only once, so then nothing is forgiven."""
        return habits_shown(self.decisions, forgiven=min(self.hands - 1, 1))

    @property
    def real_decisions(self) -> list[Decided]:
        return [decision for decision in self.decisions if decision.is_real]

    @property
    def percent_lost(self) -> int:
        return percent_lost(self.decisions)

    @property
    def plays_soundly(self) -> bool:
        """A foul may end the hands before they have shown anything."""
        if self.fouls and not self.real_decisions:
            return False
        is_sound_at_the_table = self.percent_lost <= MOST_LOST and not self.habits
        return is_sound_at_the_table and self._misses([Topic.CHOICE]) + self.late_moves <= 1

    @property
    def is_ready(self) -> bool:
        return self.will_not_foul and self.can_count and self.plays_soundly

    @property
    def to_practise(self) -> list[str]:
        """Rules and tips: those of fouls, then of wrong answers, then of costly moves, the costliest first."""
        rules = [foul.main_rule for foul in self.fouls]
        rules += [answer.rule for answer in self.answers if not answer.is_right]
        for decision in sorted(self.decisions, key=lambda decision: -decision.appraisal.loss):
            if decision.is_costly:
                rules += rules_of(decision.appraisal.reasons)[:1]
        return list(dict.fromkeys(rule for rule in rules if rule))

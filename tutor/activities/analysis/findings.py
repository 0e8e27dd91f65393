"""The mistakes in a hand that the learner has just played."""

from collections.abc import Sequence
from typing import Any

from engines.core.play.table import Table
from engines.core.referee.analysis import Weighing, mistakes, weighed
from engines.core.referee.report import referee
from engines.text.catalogue import say
from tutor.activities.activity import Script
from tutor.activities.analysis.post_mortem import PostMortem
from tutor.activities.learner import Learner
from tutor.activities.questions.mistakes import as_scenario, keep_mistake
from tutor.activities.questions.question import agrees
from tutor.activities.views.elements import GAP, Note, Tone

USUALLY_SHOWN = 3


def keep_for_review(learner: Learner, found: Sequence[Weighing]) -> None:
    for weighing in found:
        keep_mistake(learner.store, as_scenario(weighing))


def summing_up(table: Table[Any], weighings: Sequence[Weighing]) -> str:
    if not weighings:
        return say("app.analyse.no-choice")
    found = mistakes(weighings)
    if found:
        return say("app.analyse.mistakes", count=len(found), total=len(weighings))
    strategy = table.game.strategy()
    return say("app.analyse.clean", count=len(weighings), margin=strategy.amount(strategy.margin))


class Findings:
    """The costliest are kept for `tutor review`."""

    def __init__(self, learner: Learner, table: Table[Any], seat: int) -> None:
        self.learner = learner
        self.table = table
        report = referee(table.game, table.setup, table.lines, watched=[seat])
        self.weighings = list(weighed(report.moments))
        self.costliest = mistakes(self.weighings)[:USUALLY_SHOWN]
        keep_for_review(learner, self.costliest)

    def go_over(self) -> Script[None]:
        yield from PostMortem(self.learner, self.table, self.costliest).script()
        yield GAP
        yield Note(say("app.analyse.after"), Tone.QUIET)

    def offer(self) -> Script[None]:
        yield Note(summing_up(self.table, self.weighings))
        is_wanted = False
        if self.costliest and self.learner.is_present:
            is_wanted = yield from agrees(self.learner, say("app.analyse.offer"))
        if is_wanted:
            yield from self.go_over()
        else:
            yield Note(say("app.analyse.later"), Tone.QUIET)

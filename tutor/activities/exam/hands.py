"""An exam's hands: each decision is weighed in silence, and the costliest mistakes are gone over afterwards."""

from dataclasses import dataclass, field
from typing import Any

from engines.core.exercises.exam_play import Decided, decided
from engines.core.game import Game
from engines.core.verdict import BEST, Move, Verdict
from engines.text.catalogue import say
from tutor.activities.games.playing import Attempt, Playing
from tutor.activities.questions.mistakes import keep_mistake
from tutor.activities.views.advice import show_appraisal
from tutor.activities.views.elements import GAP, Elements, Heading, Judged, cards, together
from tutor.content.items.scenarios import Scenario
from tutor.content.wording.phrases import as_at_the_table

_MOST_GONE_OVER = 3


@dataclass
class WeighedPlaying(Playing):
    """A record cannot be weighed instead: it leaves out a pass that another seat's claim made idle."""

    decisions: list[Decided] = field(default_factory=list)

    def attempt(self, move: Move) -> Attempt:
        before = self.table.copy()
        attempt = super().attempt(move)
        decision = decided(before, attempt.ruling.move) if attempt.ruling.legal else None
        if decision:
            self.decisions.append(decision)
        return attempt

    @property
    def costliest(self) -> list[Decided]:
        """A chance that was missed again and again is among them once."""
        costly = [decision for decision in self.decisions if decision.is_costly]
        sorts: dict[tuple[Move, Move], Decided] = {}
        for decision in sorted(costly, key=lambda decision: -decision.appraisal.loss):
            sorts.setdefault((decision.appraisal.played.move, decision.appraisal.best.move), decision)
        return list(sorts.values())[:_MOST_GONE_OVER]

    def keep_for_review(self) -> None:
        for mistake in self.costliest:
            verdict = Verdict([mistake.appraisal.best.move], ())
            keep_mistake(self.learner.store, Scenario(self.game, mistake.position, BEST, verdict))

    def go_over(self) -> Elements:
        mistakes = self.costliest
        for number, mistake in enumerate(mistakes, 1):
            aside = say("app.count", name=say("exam.costliest"), number=number, count=len(mistakes))
            with as_at_the_table(self.game, mistake.position):
                shown = together(_show_mistake(self.game, mistake, aside))
            yield shown


def _show_mistake(game: Game[Any], mistake: Decided, aside: str) -> Elements:
    appraisal = mistake.appraisal
    amount = game.strategy().amount(appraisal.loss)
    yield Heading(say("exam.you-chose", game, move=appraisal.played.move), aside)
    yield cards(game, game.layout(mistake.position, BEST), has_legend=False)
    yield GAP
    yield Judged(False, say("exam.better", game, move=appraisal.best.move, amount=amount))
    yield from show_appraisal(game, appraisal, mistake.position.house)

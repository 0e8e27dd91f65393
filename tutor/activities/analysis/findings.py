"""What is found in a hand: each decision weighed, and the costliest."""

from collections.abc import Callable

from engines.core.referee.analysis import Scales, Weighing, bad_luck, mistakes
from engines.text.catalogue import say
from tutor.activities.activity import Script, Working
from tutor.activities.analysis.remarks import remark_on
from tutor.activities.learner import Learner
from tutor.activities.questions.mistakes import keep_decision
from tutor.activities.views.elements import Elements, Note
from tutor.content.items.records import Record

USUALLY_SHOWN = 3


class Findings:
    """With no `seat`, every seat's decisions are weighed. `when_weighed` is called after the last of them."""

    def __init__(
        self,
        record: Record,
        seat: int | None,
        most: int = USUALLY_SHOWN,
        when_weighed: Callable[[], None] = lambda: None,
    ) -> None:
        self.when_weighed = when_weighed
        self.record = record
        self.seat = seat
        self.most = most
        self.report = record.replay(watched=[seat] if seat else range(1, record.setup.players + 1))
        self.scales = Scales(self.report.stills)

    @property
    def weighings(self) -> list[Weighing]:
        return self.scales.weighings

    @property
    def costliest(self) -> list[Weighing]:
        return mistakes(self.weighings)[: self.most]

    def weigh_next(self) -> None:
        self.scales.weigh_next()
        if self.scales.is_done:
            self.when_weighed()

    def weigh_the_rest(self) -> Script[None]:
        if self.scales.is_done:
            return
        work = Working(say("waiting.weighing"))
        yield work
        while not self.scales.is_done:
            work.reached(self.scales.share)
            self.weigh_next()

    def keep_for_review(self, learner: Learner) -> None:
        for weighing in self.costliest:
            keep_decision(learner.store, weighing)

    def summing_up(self) -> str:
        if not self.weighings:
            return say("app.analyse.no-choice")
        found = mistakes(self.weighings)
        if found:
            return say("app.analyse.mistakes", count=len(found), total=len(self.weighings))
        strategy = self.record.game.strategy()
        return say("app.analyse.clean", count=len(self.weighings), margin=strategy.amount(strategy.margin))

    def in_short(self) -> str:
        if not self.scales.is_done:
            return say("waiting.share", label=say("waiting.weighing"), percent=int(100 * self.scales.share))
        return say("replay.in-short", total=len(self.weighings), count=len(mistakes(self.weighings)))

    def show_summary(self) -> Elements:
        yield Note(self.summing_up())
        for weighing in bad_luck(self.weighings)[: self.most]:
            yield Note(remark_on(weighing), indent=2)

    def foul_in_words(self) -> str:
        foul = self.report.foul
        if not foul:
            return ""
        place = str(self.record.places[foul.at])
        return say("app.analyse.foul", self.record.game, place=place, why=self.report.reasons[0])

"""Playing a match through, hand by hand."""

from contextlib import AbstractContextManager
from typing import Any

from engines.core.advice.strategy import Level
from engines.core.exercises.aids import Aids
from engines.core.play.match import Match
from engines.core.play.runner import Runner
from engines.core.play.table import Table
from engines.text.catalogue import say
from tutor.activities.activity import Activity, BrokenOff, Quit, Script, Working
from tutor.activities.analysis.findings import Findings
from tutor.activities.analysis.post_mortem import offer_to_go_over
from tutor.activities.analysis.replay import Replay
from tutor.activities.games.counting import HandCount
from tutor.activities.games.dealing import Focus, deal
from tutor.activities.games.hand_at_a_glance import Closing, HandAtAGlance
from tutor.activities.games.hand_in_lines import HandInLines
from tutor.activities.games.playing import Playing
from tutor.activities.learner import Learner
from tutor.activities.views.elements import GAP, AlreadySeen, Elements, Note
from tutor.activities.views.endings import show_last_moves, show_result
from tutor.activities.views.naming import as_seen_from
from tutor.activities.views.verdicts import show_reasons
from tutor.content.faults import Place
from tutor.content.items.records import Record


class MatchPlay(Activity[None]):
    """It ends with the last hand's result shown, and lets `Quit` through."""

    def __init__(self, playing: Playing, is_at_a_glance: bool, greeting: str = "", focus: Focus | None = None) -> None:
        super().__init__(playing.learner)
        self.playing = playing
        self.is_at_a_glance = is_at_a_glance
        self.greeting = greeting
        self.focus = focus
        self.match = playing.match
        self.seat = playing.runner.seat
        self.findings: Findings | None = None
        # Whether the moves made so far in the learner's seat are their own, from an earlier sitting.
        self.is_taken_up_again = False
        self.counts_as_progress = True
        self._count: HandCount | None = None

    def as_the_learner_sees_it(self) -> AbstractContextManager[None]:
        return as_seen_from(self.seat, self.playing.table.setup, self.is_at_a_glance)

    def script(self) -> Script[None]:
        try:
            with self.as_the_learner_sees_it():
                yield from self._play_hand()
                while not self.match.is_over:
                    yield Working()
                    table = yield from deal(self.playing.game, self.match.next_setup(), self.focus)
                    self.match.go_on_to(table)
                    yield from self._play_hand()
        finally:
            self.playing.keeper.save()

    def _play_hand(self) -> Script[None]:
        self.findings = None
        self._count = None
        # A resumed match may have stopped between two hands.
        was_over = self.match.hand_is_over
        if self.seat and self.counts_as_progress and not was_over:
            self._count = HandCount(self.learner.store.games, self.playing.table, self.seat, self.is_taken_up_again)
        if self.is_at_a_glance and not was_over:
            yield from self._play_at_a_glance()
        else:
            yield from self._play_in_lines(was_over)
        if not self.match.is_over and not was_over:
            yield GAP

    def _play_in_lines(self, was_over: bool) -> Script[None]:
        hand = HandInLines(self.playing)
        yield from hand.script()
        self._conclude(is_new=not was_over)
        try:
            yield from hand.count_the_money()
        except Quit as wish:
            yield from self._show_result()
            yield from self._finish_weighing()
            # Whoever has asked to stop is offered nothing more.
            self.findings = None
            if isinstance(wish, BrokenOff) or not self.match.is_over:
                raise
            return
        yield from [AlreadySeen(tuple(self._show_result()))] if self.is_at_a_glance else self._show_result()
        yield from self._finish_weighing()
        if self.findings and not self.match.is_over and not was_over:
            yield from offer_to_go_over(self.learner, self.findings)

    def _play_at_a_glance(self) -> Script[None]:
        try:
            way_out = yield from HandAtAGlance(self.playing, self.greeting, self._closing).script()
        except Quit:
            yield from self._finish_weighing()
            raise
        self.greeting = ""
        yield AlreadySeen(tuple(self._show_result()))
        yield from self._finish_weighing()
        if way_out == "analyse" and self.findings:
            name = say(f"{self.playing.game.id}.short-name")
            way_on = say("screen.prompt.go-on")
            yield from Replay(self.learner, self.findings, play_on, name, way_on).script()
        if way_out == "quit" and not self.match.is_over:
            raise Quit

    def _conclude(self, is_new: bool) -> None:
        table = self.playing.table
        if is_new:
            self.playing.keeper.is_begun = True
        self.playing.keeper.save()
        if self._count:
            self._count.keep_result(won=table.winner == self.seat)
        if self.seat and not self.playing.is_exam:
            record = Record(table.game, table.setup, table.lines, [], Place(""), level=self.playing.runner.level)
            self.findings = Findings(record, self.seat, when_weighed=self._keep_findings)

    def _finish_weighing(self) -> Script[None]:
        if self.findings:
            yield from self.findings.weigh_the_rest()

    def _keep_findings(self) -> None:
        assert self.findings is not None
        self.findings.keep_for_review(self.learner)
        if self._count:
            self._count.keep_loss(self.findings.weighings)

    def _show_result(self) -> Elements:
        yield from show_result(self.match)
        if self.match.is_forfeited:
            foul = self.playing.fouls[-1]
            yield from show_reasons(foul.game, foul.verdict.reasons, foul.position.house)

    def _closing(self) -> Closing:
        self._conclude(is_new=True)
        last_moves = show_last_moves(self.playing.table, self.seat, self.playing.match.untold)
        return Closing((*self._show_result(), *last_moves), self.findings)


def play_on(
    learner: Learner, table: Table[Any], seat: int, level: Level, greeting: str, is_at_a_glance: bool = True
) -> Script[str]:
    """From a replay or a story. With hindsight, it is no measure of the learner. Returns where the new game is kept."""
    playing = Playing(learner, table.game, Match(1, Runner(table, seat, level)), learner.aids or Aids.ALL)
    hand = MatchPlay(playing, is_at_a_glance, greeting)
    if not is_at_a_glance:
        yield Note(greeting)
    hand.counts_as_progress = False
    stop = None
    try:
        yield from hand.script()
    except Quit as wish:
        stop = wish
    where = playing.keeper.where_it_is()
    if where:
        yield Note(where)
    if isinstance(stop, BrokenOff):
        raise stop
    return where

"""Playing a match through, hand by hand."""

from collections.abc import Iterator
from contextlib import contextmanager

from engines.text.catalogue import names_by_place, say
from engines.text.names import Viewpoint, seated, seen_from
from tutor.activities.activity import Activity, Quit, Script, Working
from tutor.activities.analysis.findings import Findings
from tutor.activities.analysis.post_mortem import go_over, offer_to_go_over
from tutor.activities.games.counting import HandCount
from tutor.activities.games.dealing import Focus, deal
from tutor.activities.games.hand_at_a_glance import Closing, HandAtAGlance
from tutor.activities.games.hand_in_lines import HandInLines
from tutor.activities.games.playing import Playing
from tutor.activities.questions.question import agrees
from tutor.activities.views.elements import GAP, AlreadySeen, Elements
from tutor.activities.views.endings import show_last_moves, show_result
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
        self._count: HandCount | None = None

    @contextmanager
    def as_the_learner_sees_it(self) -> Iterator[None]:
        """At a glance the others have names, unless the language calls them by their places."""
        table = self.playing.table
        names = table.setup.names
        goes_by_places = names_by_place() and not names
        viewpoint = None
        if self.seat and (self.is_at_a_glance or goes_by_places):
            viewpoint = Viewpoint(self.seat, table.players)
            if not names and not goes_by_places:
                names = _usual_names(viewpoint)
        with seated(names), seen_from(viewpoint):
            yield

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
        # A resumed match may have stopped between two hands.
        was_over = self.match.hand_is_over
        self._count = None
        if self.seat and not was_over:
            self._count = HandCount(self.learner.store.games, self.playing.table, self.seat, self.is_taken_up_again)
        way_out = None
        if self.is_at_a_glance and not was_over:
            way_out = yield from HandAtAGlance(self.playing, self.greeting, self._closing).script()
            self.greeting = ""
        else:
            yield from HandInLines(self.playing).script()
            yield Working(say("waiting.weighing"))
            self._conclude(is_new=not was_over)
        if self.is_at_a_glance:
            yield AlreadySeen(tuple(self._show_result()))
        else:
            yield from self._show_result()
        if not self.match.is_over and not was_over:
            yield from self._between_hands(way_out)

    def _conclude(self, is_new: bool) -> None:
        table = self.playing.table
        if is_new:
            self.playing.keeper.is_begun = True
        self.playing.keeper.save()
        if self._count:
            self._count.keep_result(won=table.winner == self.seat)
        if self.seat and not self.playing.is_exam:
            self.findings = Findings(Record(table.game, table.setup, table.lines, [], Place("")), self.seat)
            while not self.findings.scales.is_done:
                self.findings.scales.weigh_next()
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
        result = (*self._show_result(), *show_last_moves(self.playing.table, self.seat))
        # After the last hand, the analysis is offered once the fouls have been gone over.
        if self.findings and not self.match.is_over:
            return Closing(result, len(self.findings.costliest))
        return Closing(result)

    def _between_hands(self, way_out: str | None) -> Script[None]:
        if way_out == "quit":
            raise Quit
        if self.findings and not self.is_at_a_glance:
            yield from offer_to_go_over(self.learner, self.findings)
        elif self.findings and way_out == "analyse":
            yield from go_over(self.learner, self.findings)
            goes_on = yield from agrees(self.learner, say("app.lesson.go-on"))
            if not goes_on:
                raise Quit
        yield GAP


def _usual_names(viewpoint: Viewpoint) -> tuple[str, ...]:
    """The learner needs none."""
    from_the_learner = ["", *say("app.screen.names").split()]
    seats = range(1, viewpoint.players + 1)
    return tuple(from_the_learner[(seat - viewpoint.seat) % viewpoint.players] for seat in seats)

"""Stepping through a hand on the table's screen."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from engines.core.advice.strategy import Level
from engines.core.facts import Problem
from engines.core.play.table import Table
from engines.core.referee.analysis import Weighing, bad_luck, ruling_at
from engines.core.referee.branching import table_from
from engines.text.catalogue import complaint, say, sentences
from engines.text.names import Viewpoint
from engines.text.voice import voice
from tutor.activities.activity import Activity, Quit, Script
from tutor.activities.analysis.findings import Findings
from tutor.activities.analysis.remarks import remark_on, remark_on_a_try
from tutor.activities.analysis.replay_pages import (
    cards_played,
    ending_in_words,
    news_at,
    open_hands,
    scene_at,
    show_options,
)
from tutor.activities.analysis.replay_view import Do, Go, Page, ReplayView
from tutor.activities.analysis.steps import steps_of
from tutor.activities.authoring.keeping_a_stretch import StretchKeeper
from tutor.activities.commands import command_in
from tutor.activities.games.selection import Selection, selected_move
from tutor.activities.learner import Learner
from tutor.activities.options import seed_or_new
from tutor.activities.views.elements import Note
from tutor.activities.views.naming import as_seen_from
from tutor.activities.views.verdicts import in_words
from tutor.content.faults import Fault
from tutor.content.saving.writing import as_argument

# It plays a table out, with the learner in a seat and a greeting, and returns where that game is kept.
PlayOn: TypeAlias = Callable[[Learner, Table[Any], int, Level, str], Script[str]]
Action: TypeAlias = Go | Page | Do | Selection

_MOST_QUOTED = 20
_TYPED: dict[str | None, Action] = {"quit": Do.LEAVE, "help": Page.HELP, "hint": Page.HELP, "back": Go.BACK}


class Replay(Activity[bool]):
    """The findings must be weighed. `way_out` says what follows the end. Its result is False if it was left early."""

    def __init__(self, learner: Learner, findings: Findings, play_on: PlayOn, name: str, way_out: str) -> None:
        super().__init__(learner)
        self.findings = findings
        self.play_on = play_on
        self.name = name
        self.way_out = way_out
        self.game = findings.record.game
        self.steps = steps_of(findings)
        self.at = 0
        self.page = Page.TABLE
        self.is_trying = False
        self.notice = ""
        self._marked: int | None = None
        weighed = {at: step.weighing for at, step in enumerate(self.steps) if step.weighing}
        unlucky = [id(weighing) for weighing in bad_luck(findings.weighings)]
        self._decisions = list(weighed)
        self._mistakes = [at for at, weighing in weighed.items() if not weighing.appraisal.is_near_enough]
        self._unlucky = [at for at, weighing in weighed.items() if id(weighing) in unlucky]
        self._end = len(self.steps) - 1

    def script(self) -> Script[bool]:
        with as_seen_from(self.findings.seat, self.findings.record.setup, is_at_a_glance=True):
            while True:
                action = self._meant_by((yield self._view_now()))
                self.notice = ""
                if action is Do.LEAVE or (action is Go.ONWARD and self.at == self._end):
                    return action is Go.ONWARD
                yield from self._obey(action)

    def _meant_by(self, action: Action) -> Action:
        if not isinstance(action, Selection):
            return action
        if action == Selection():
            return Do.ESCAPE if self.is_trying or self.page is Page.HELP else Go.ONWARD
        # In a try, a q may be the queen.
        is_a_card = self.is_trying and action.typed.upper() in scene_at(self.steps[self.at]).cards_in_hand
        command, rest = command_in(action.typed, ("quit", "help", "hint", "back"))
        return action if rest or is_a_card else _TYPED.get(command, action)

    def _obey(self, action: Action) -> Script[None]:
        weighing = self.steps[self.at].weighing
        if isinstance(action, Selection):
            self.notice = say("replay.not-a-key", text=action.typed[:_MOST_QUOTED])
            if self.is_trying and weighing:
                self.notice = self._try(weighing, action)
            return
        self.is_trying = False
        if isinstance(action, Go):
            self._go(action)
        elif isinstance(action, Page):
            self.page = Page.TABLE if action is self.page else action
        elif action is Do.PLAY_ON:
            yield from self._play_on()
        elif action is Do.KEEP:
            yield from self._keep()
        elif action is Do.TRY and not weighing:
            self.notice = say("replay.no-decision")
        else:
            self._marked = None
            self.is_trying = action is Do.TRY
            self.page = Page.TABLE

    def _after(self, places: Iterable[int]) -> int | None:
        return min((at for at in places if at > self.at), default=None)

    def _before(self, places: Iterable[int]) -> int | None:
        return max((at for at in places if at < self.at), default=None)

    def _go(self, go: Go) -> None:
        everywhere = range(len(self.steps))
        to, otherwise = {
            Go.FORWARD: (self._after(everywhere), "replay.no-later.step"),
            Go.BACK: (self._before(everywhere), "replay.no-earlier.step"),
            Go.NEXT_DECISION: (self._after(self._decisions), "replay.no-later.decision"),
            Go.LAST_DECISION: (self._before(self._decisions), "replay.no-earlier.decision"),
            Go.NEXT_MISTAKE: (self._after(self._mistakes), "replay.no-later.mistake"),
            Go.LAST_MISTAKE: (self._before(self._mistakes), "replay.no-earlier.mistake"),
            Go.START: (0, ""),
            Go.END: (self._end, ""),
            Go.ONWARD: (self._after([*self._mistakes, *self._unlucky, self._end]), ""),
        }[go]
        if to is None:
            self.notice = say(otherwise)
        else:
            self.at = to
        if self.page is Page.HELP:
            self.page = Page.TABLE

    def _try(self, weighing: Weighing, selection: Selection) -> str:
        try:
            move = selected_move(self.game, weighing.position, selection) or self.game.read_move(selection.typed)
            ruling = ruling_at(weighing.moment, move)
            remark = remark_on_a_try(weighing, ruling.move) if ruling.legal else None
        except Problem as problem:
            return complaint(problem, self.game)
        if remark is None:
            return sentences([say("app.play.illegal"), in_words(self.game, ruling.reasons)])
        self.is_trying = False
        return say("replay.tried", self.game, move=ruling.move, remark=remark.text)

    def _play_on(self) -> Script[None]:
        record = self.findings.record
        step = self.steps[self.at]
        before = step.still.table
        try:
            table = table_from(step.still, record.lines, seed_or_new(None))
        except Problem as problem:
            self.notice = complaint(problem, self.game)
            return
        if table.finished:
            self.notice = say("replay.nothing-to-play")
            return
        is_dealt = before.has_unknown_cards or len(table.all_cards()) > len(before.all_cards())
        greeting = sentences([say("replay.playing-on"), say("replay.dealt-at-random") if is_dealt else ""])
        where = yield from self.play_on(self.learner, table, step.seat, Level(record.level or Level.NORMAL), greeting)
        self.page = Page.TABLE
        self.notice = sentences([where, say("replay.back")])

    def _keep(self) -> Script[None]:
        if self._marked is None:
            self._marked = self.at
            self.notice = say("through.new.marked")
            return
        first, last = (self.steps[at] for at in sorted((self._marked, self.at)))
        self._marked = None
        keeper = StretchKeeper(self.findings, first.seat)
        # A decision that the stretch ends on is a part of it.
        end = last.still.at + (last.weighing is not None)
        try:
            file = yield from keeper.keep(first.still.at, end, {}, None)
        except Problem as problem:
            self.notice = complaint(problem, self.game)
        except Fault as fault:
            self.notice = str(fault)
        except Quit:
            self.notice = say("app.not-saved")
        else:
            self.notice = say("app.new.saved", file=as_argument(file))

    def _remark(self) -> str:
        step = self.steps[self.at]
        if step.weighing:
            is_hidden = not step.weighing.appraisal.is_near_enough and self.page is Page.TABLE and not self.is_trying
            return sentences([remark_on(step.weighing), say("replay.better-is-hidden") if is_hidden else ""])
        parts = [self.findings.summing_up()] if self.at == 0 else []
        if self.at == self._end:
            table = step.still.table
            parts.append(self.findings.foul_in_words() or ending_in_words(table, self.findings.seat))
        return sentences(parts)

    def _label(self) -> str:
        if self.is_trying:
            return say("replay.prompt.try")
        if self.page is Page.HELP:
            return say("screen.prompt.go-on")
        if self.at == self._end:
            return self.way_out
        stop = self._after([*self._mistakes, *self._unlucky])
        if stop in self._mistakes:
            return say("replay.prompt.mistake", number=self._mistakes.index(stop) + 1, count=len(self._mistakes))
        return say("replay.prompt.end" if stop is None else "replay.prompt.bad-luck")

    def _title(self) -> str:
        title = say("replay.title", name=self.name, number=self.at + 1, count=len(self.steps))
        return title if self.findings.seat else say("replay.title-of", title=title, seat=self.steps[self.at].seat)

    def _view_now(self) -> ReplayView:
        step = self.steps[self.at]
        table = step.still.table
        view = ReplayView(
            game=self.game,
            voice=voice(),
            viewpoint=Viewpoint(step.seat, table.players),
            title=self._title(),
            totals=table.points if table.finished and table.state.pay_known else [],
            scene=scene_at(step),
            news=news_at(step, is_the_learners=bool(self.findings.seat), is_open=self.page is Page.HANDS),
            remark=self._remark(),
            notice=self.notice,
            label=self._label(),
            page=self.page,
            is_trying=self.is_trying,
        )
        if step.weighing and self.is_trying:
            view.calls = self.game.calls(step.weighing.position)
        elif step.weighing:
            view.chosen = cards_played(step, step.weighing.moment.move, self.steps[self.at + 1])
        if self.page is Page.HANDS:
            view.hands = open_hands(step)
        elif self.page is Page.HELP:
            view.text = (Note(say("replay.help")),)
        elif self.page is not Page.TABLE:
            view.text = tuple(show_options(step.weighing, are_all_wanted=self.page is Page.ALL_OPTIONS))
        return view

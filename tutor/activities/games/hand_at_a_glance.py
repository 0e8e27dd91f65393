"""A hand with the whole table in view. The bots' moves appear one by one, and the learner points or types."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from engines.core.exercises.table_talk import as_heard
from engines.core.facts import Unreadable, rules_of
from engines.core.play.runner import Decision
from engines.core.play.scene import Scene
from engines.core.verdict import PASS, Move, Ruling
from engines.text.catalogue import complaint, say, sentences
from engines.text.names import Viewpoint
from engines.text.voice import voice
from tutor.activities.activity import BrokenOff, Quit, Script, Signal
from tutor.activities.analysis.findings import Findings
from tutor.activities.commands import command_in
from tutor.activities.games import hand_order, money_count
from tutor.activities.games.hand import PROMPTS, Hand
from tutor.activities.games.playing import Playing
from tutor.activities.games.selection import Selection, selected_move
from tutor.activities.games.table_view import Command, News, Stage, TableView
from tutor.activities.views.elements import GAP, Element, Elements, Judged, LookedUp, Note, Trouble
from tutor.activities.views.verdicts import in_words
from tutor.content.wording.phrases import rule_name

_ONLY_WHEN_DECIDING = ("hint", "undo")
_AFTER_THE_HAND = ("rules", "log", "help", "save")


class Closing(NamedTuple):
    """How the hand ended, and what is found in it, if the learner may go over it."""

    result: tuple[Element, ...]
    findings: Findings | None = None


class HandAtAGlance(Hand[str | None]):
    """Its result is what the learner asked for on leaving: "quit", "analyse" or nothing."""

    def __init__(self, playing: Playing, greeting: str, conclude: Callable[[], Closing]) -> None:
        super().__init__(playing)
        assert self.runner.seat is not None
        self.seat = self.runner.seat
        self.greeting = greeting
        self.conclude = conclude
        self._fresh_from = 0

    def script(self) -> Script[str | None]:
        yield from self._wait(has_news=False)
        self.greeting = ""
        while not self.playing.match.hand_is_over:
            if not self.runner.play_on():
                yield from self._decide()
                yield from self._wait(has_news=False)
            elif self.runner.news():
                yield from self._wait(has_news=True)
        closing = self.conclude()
        try:
            yield from self._count_the_money()
        except BrokenOff:
            raise
        except Quit:
            return "quit"
        self._is_counted = True
        return (yield from self._show_result(closing))

    def _wait(self, has_news: bool) -> Script[None]:
        view = self._table_view(Stage.OTHERS_PLAY)
        view.has_news = has_news
        action = yield view
        while isinstance(action, Command):
            if action.name not in _ONLY_WHEN_DECIDING:
                yield from self._obey(*action)
                view.scene = self._scene()
            action = yield view

    def _decide(self) -> Script[None]:
        view = self._table_view(Stage.DECIDING)
        view.cards = view.scene.cards_in_hand
        view.calls = self.game.calls(self.runner.view())
        idle_move = PASS if PASS in view.calls else self.runner.table.idle_move(self.seat)
        view.label = self._label(idle_move)
        yield from self._begin_decision()
        is_decided = False
        while not is_decided:
            action = yield view
            if isinstance(action, Command):
                is_decided = yield from self._obey(*action)
                if action.name in hand_order.COMMANDS:
                    view.scene = self._scene()
                    view.cards = view.scene.cards_in_hand
            else:
                is_decided = yield from self._move(action, idle_move)

    def _label(self, idle_move: Move | None) -> str:
        decision = self.runner.decision
        if decision is Decision.OUT_OF_TURN or idle_move != PASS:
            return say(PROMPTS[decision])
        return say("screen.prompt.claim" if decision is Decision.CLAIM else "screen.prompt.move")

    def _move(self, selection: Selection, idle_move: Move | None) -> Script[bool]:
        events_before = len(self.runner.table.events)
        is_taken = yield from self._try(partial(self._move_in, selection, idle_move))
        if is_taken:
            self._fresh_from = events_before
            self.playing.order.played_from(selection.places)
        return is_taken

    def _move_in(self, selection: Selection, idle_move: Move | None) -> Move | None:
        move = selected_move(self.game, self.runner.view(), selection)
        if move:
            return move
        return self.runner.read(selection.typed) if selection.typed else idle_move

    def _count_the_money(self) -> Script[None]:
        """The feedback on a sum stays with the cards that it speaks of."""
        sums = self.playing.sums()
        feedback: tuple[Element, ...] = ()
        for asked, following in zip_longest(sums, sums[1:]):
            seen = tuple(money_count.show_seen(self.playing, asked))
            view = self._counting_view((*seen, *feedback, *money_count.show_question(asked)), say("money.prompt"))
            view.footnote = say("money.keys")
            feedback = yield from money_count.answer(self.playing, asked, view)
            if not feedback:
                return
            if following is None or following.seen != asked.seen:
                read = yield self._counting_view((*seen, *feedback), say("screen.prompt.go-on"))
                if command_in(read.typed, ("quit",))[0]:
                    raise Quit
                feedback = ()

    def _counting_view(self, page: tuple[Element, ...], label: str) -> TableView:
        view = self._table_view(Stage.COUNTING)
        view.result = page
        view.label = label
        return view

    def _show_result(self, closing: Closing) -> Script[str | None]:
        view = self._table_view(Stage.OVER)
        view.result = closing.result
        findings = closing.findings
        view.label = say("screen.analyse") if findings else ""
        ways_out = ("quit", "analyse") if findings else ("quit",)
        while True:
            if findings:
                view.is_busy = not findings.scales.is_done
                view.footnote = findings.in_short()
            action = yield view
            if action is Signal.GO_ON and findings:
                findings.weigh_next()
                continue
            typed = "" if isinstance(action, Command) else action.typed
            command = action if isinstance(action, Command) else view.command_in(typed)
            way_out, more = command_in(typed, ways_out)
            if command and command.name in _AFTER_THE_HAND:
                yield from self._obey(*command)
            elif not typed or (way_out and not more):
                return way_out
            else:
                yield Trouble(complaint(Unreadable("screen.not-understood", text=typed)))

    def _table_view(self, stage: Stage) -> TableView:
        playing = self.playing
        match = playing.match
        title = say(f"{self.game.id}.short-name")
        if match.length > 1:
            title = say("screen.hand-of", name=title, number=match.number, count=match.length)
        return TableView(
            stage=stage,
            game=self.game,
            voice=voice(),
            viewpoint=Viewpoint(self.seat, playing.table.players),
            aids=playing.aids,
            title=title,
            totals=self._totals(),
            scene=self._scene(),
            news=self._news(),
            commands=playing.commands,
            is_timed=playing.seconds_allowed is not None,
            seconds_left=playing.seconds_left,
            greeting=self.greeting,
        )

    def _totals(self) -> list[int]:
        totals = self.playing.match.totals
        if not self._is_count_to_come:
            return totals
        return [total - points for total, points in zip(totals, self.playing.table.points, strict=True)]

    def _scene(self) -> Scene:
        scene = self.playing.table.scene(self.seat)
        return scene._replace(hand=self.playing.order.arranged(scene.hand))

    def _news(self) -> list[News]:
        news = []
        for at, event in enumerate(self.runner.table.events):
            told = as_heard(event, self.seat, self.playing.aids)
            if told and self._may_tell(event):
                news.append(News(told, is_fresh=at >= self._fresh_from))
        return news

    def _show_table(self) -> Elements:
        """It is in view already."""
        return iter(())

    def _show_help(self) -> Elements:
        yield LookedUp((Note(say("screen.help")), GAP, Note(say(f"{self.game.id}.how.play")), GAP))

    def _show_how_to_move(self) -> Elements:
        yield Note(say("screen.pick-one"))

    def _show_foul(self, ruling: Ruling) -> Elements:
        names = list(dict.fromkeys(map(rule_name, rules_of(ruling.reasons))))
        cited = say("screen.by-rule", names=names) if names else ""
        yield Judged(False, sentences([say("app.play.illegal"), in_words(self.game, ruling.reasons), cited]))

    def _save_with_no_file(self) -> Script[None]:
        yield Note(say("screen.save-how"))

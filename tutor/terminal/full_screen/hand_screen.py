"""A hand on the full screen. The bots' moves appear one by one, and the learner points, clicks or types."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from engines.core.exercises.aids import hand_with
from engines.core.facts import Problem, Unreadable
from engines.core.play.runner import Decision
from engines.core.play.scene import Scene
from engines.core.verdict import PASS, Move
from engines.text.catalogue import complaint, say, sentences, tell
from engines.text.names import Viewpoint
from tutor.activities.commands import command_in
from tutor.activities.games.coach import PROMPTS
from tutor.activities.games.playing import Playing
from tutor.activities.views.rulebook import show_rules_about
from tutor.content.faults import Fault
from tutor.content.wording.phrases import rule_name
from tutor.terminal.full_screen.frame import Frame, News, frame_lines
from tutor.terminal.full_screen.overlay import Page
from tutor.terminal.full_screen.pieces import WARNING, Line, Piece, Target
from tutor.terminal.full_screen.pointer import Pointer
from tutor.terminal.full_screen.window import TableWindow
from tutor.terminal.prompt import Quit
from tutor.terminal.screen import Screen

_PACES = (0.0, 0.2, 0.4, 0.7, 1.0, 1.5, 2.5, 4.0)
_STEPS = {"left": -1, "right": 1, "up": -1, "down": 1, "s-tab": -1, "tab": 1}
_ROWS_A_NOTCH = 3
_AFTER_THE_HAND = ("rules", "log", "help", "save")


@dataclass
class Pace:
    """Seconds between one bot's move and the next."""

    seconds: float = 0.7

    def change(self, faster: bool) -> None:
        slower, quicker = ([each for each in _PACES if sign * (each - self.seconds) > 0] for sign in (1, -1))
        self.seconds = max(quicker, default=self.seconds) if faster else min(slower, default=self.seconds)


class FullScreen:
    """`closing` shows the hand's result, and has a label of its own if it offers the analysis.

    What is typed to leave that page is kept as `parting`: nothing, or a word for quit or for analyse.
    """

    def __init__(self, playing: Playing, pace: Pace, greeting: str, closing: Callable[[], Page]) -> None:
        assert playing.runner.seat is not None
        self.playing = playing
        self.game = playing.game
        self.runner = playing.runner
        self.seat = playing.runner.seat
        self.pace = pace
        self.closing = closing
        self.parting = ""
        self.window = TableWindow(self, ticks=playing.clock is not None)
        self.decision: Decision | None = None
        self.pointer = Pointer([], [])
        self.message = Piece(greeting)
        self.page: Page | None = None
        self.moment = 0
        self._result: Page | None = None
        self._log: Page | None = None
        self._fresh_from = 0
        self._is_hurried = False
        self._woken = asyncio.Event()

    def run(self) -> None:
        """Returns when the hand is over and its result has been read. Raises `Quit`."""
        count = self.playing.learner.prompt.drop_waiting_lines()
        if count:
            self.message = Piece(sentences([self.message.text, say("screen.lines-left", count=count)]))
        self.window.run(self._play)

    async def _play(self) -> None:
        while not self.playing.match.hand_is_over:
            if not self.runner.play_on():
                await self.window.catch_up()
                self._await_decision()
                await self._sleep(None)
            elif self.runner.news() and not self._is_hurried:
                await self._sleep(self.pace.seconds)
        result = self.closing()
        await self.window.catch_up()
        self.page = self._result = result
        self.moment += 1
        self.window.app.invalidate()

    async def _sleep(self, seconds: float | None) -> None:
        self.window.app.invalidate()
        self._woken.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._woken.wait(), seconds)

    def _await_decision(self) -> None:
        scene = self._scene()
        cards = [card for group in scene.hand for card in group.cards]
        cards += scene.in_question.cards if scene.in_question and scene.is_yours else ()
        self.pointer, self.decision = Pointer(cards, self.game.calls(self.runner.view())), self.runner.decision
        self._is_hurried = False
        self.moment += 1
        self.playing.begin_decision()
        warning = self.playing.keep_saved()
        if warning:
            self.message = Piece(warning, WARNING)

    def _go_on(self, message: str = "") -> None:
        self.decision = None
        self.pointer = Pointer([], [])
        self.message = Piece(message)
        self._woken.set()

    def _scene(self) -> Scene:
        scene = self.runner.table.scene(self.seat)
        return scene._replace(hand=hand_with(self.playing.aids, self.game, scene.hand, self.playing.deal))

    def _news(self, most: int) -> list[News]:
        events = list(enumerate(self.runner.table.events))[-most:]
        seen = [(at, told) for at, event in events if (told := event.seen_by(self.seat))]
        return [News(tell(told, self.game), at >= self._fresh_from) for at, told in seen]

    def lines(self, width: int, height: int) -> list[Line]:
        if self.page:
            return self.page.lines(width, height)
        match = self.playing.match
        title = say(f"{self.game.id}.short-name")
        if match.length > 1:
            title = say("app.screen.hand-of", name=title, number=match.number, count=match.length)
        frame = Frame(
            self.game, self._scene(), Viewpoint(self.seat, self.runner.table.players), self.playing.aids, title,
            match.totals, self._news(2 * height), self.message, self.pointer.pointing, self.pointer.calls,
            self.pointer.call,
        )  # fmt: skip
        return frame_lines(frame, width, height)

    def _idle_move(self) -> Move | None:
        return PASS if PASS in self.pointer.calls else self.runner.table.idle_move(self.seat)

    def label(self) -> str:
        if self.page:
            return self.page.label or say("app.screen.prompt.go-on")
        if not self.decision:
            return say("app.screen.prompt.waiting")
        label = say(PROMPTS[self.decision])
        left = self.playing.seconds_left
        if self.decision is not Decision.OUT_OF_TURN and self._idle_move() == PASS:
            label = say("app.screen.prompt.claim" if self.decision is Decision.CLAIM else "app.screen.prompt.move")
        return label if left is None else say("app.exam.timed", label=label, seconds=max(math.ceil(left), 0))

    def keys(self) -> str:
        if self.page:
            return say("app.screen.keys.scroll") if self.page.has_more else ""
        if not self.decision:
            return say("app.screen.keys.waiting")
        return say("app.screen.keys.exam" if self.playing.is_exam else "app.screen.keys.deciding")

    def press(self, key: str) -> None:
        if key in ("c-c", "c-d"):
            self.window.close(Quit())
        elif self.page:
            rows = self.window.size[1] - 1
            self.page.top += {"up": -1, "down": 1, "pageup": -rows, "pagedown": rows, " ": rows}.get(key, 0)
            if key == "escape":
                self.window.typed.reset()
                self._close_page()
        elif key in ("+", "-"):
            self.pace.change(faster=key == "+")
            self.message = Piece(say("app.screen.pace", seconds=self.pace.seconds))
        elif key == "?":
            self._obey("help" if self.playing.is_exam else "hint", "")
        elif key == "escape":
            self.pointer.clear()
            self.window.typed.reset()
            self.message = Piece("")
        elif key == " ":
            self.pointer.pick(self.pointer.cursor)
        elif key in ("left", "right"):
            self.pointer.along_the_hand(_STEPS[key])
        elif key in _STEPS:
            self.pointer.along_the_calls(_STEPS[key])

    def click(self, target: Target) -> None:
        if target.sort == "card":
            self.pointer.pick(target.place)
        elif self.decision:
            self.moment += 1
            self.pointer.call = target.place
            self._move("")

    def scroll(self, step: int) -> None:
        """The log lies above the table: the wheel goes up into it, and down out of it."""
        if not self.page:
            if step < 0:
                self._obey("log", "")
        elif step > 0 and self.page is self._log and self.page.is_at_the_end:
            self._close_page()
        else:
            self.page.top += step * _ROWS_A_NOTCH

    def refuse_paste(self, lines: int) -> None:
        self._show(Piece(say("screen.several-lines", count=lines), WARNING))

    def _show(self, message: Piece) -> None:
        if self.page:
            self.page.notice = message
        else:
            self.message = message

    def _close_page(self) -> None:
        self.page = self._result
        self.moment += 1

    def enter(self, typed: str) -> None:
        # In Bragging a q may be the queen.
        is_a_card = typed.upper() in self.pointer.cards
        command, rest = (None, "") if is_a_card else command_in(typed, (*self.playing.commands, "log"))
        if not command and not (self.window.is_up_to_date and (self.decision or self.page)):
            self._hurry(typed)
            return
        self.moment += 1
        if self.page and self.page is not self._result and not command:
            # What was typed is kept, to be entered once the table can be seen.
            self._close_page()
            return
        self.window.typed.reset()
        if self._result:
            self._answer_the_result(self._result, typed)
        elif command:
            self._obey(command, rest)
        else:
            self._move(typed)

    def _hurry(self, typed: str) -> None:
        """What was typed ahead stays for the learner's own turn, apart from whatever is typed next."""
        self.window.typed.reset()
        self.window.typed.insert_text(f"{typed} " if typed else "")
        if not self.decision:
            self._is_hurried = True
            self._woken.set()

    def _answer_the_result(self, result: Page, typed: str) -> None:
        leaving, more = command_in(typed, ("quit", "analyse") if result.label else ("quit",))
        command, rest = command_in(typed, (*self.playing.commands, "log"))
        result.notice = Piece("")
        if not typed or (leaving and not more):
            self.parting = typed
            self.window.close()
        elif command in _AFTER_THE_HAND:
            self._obey(command, rest)
        else:
            self._show(Piece(complaint(Unreadable("screen.not-understood", text=typed)), WARNING))

    def _obey(self, command: str, rest: str) -> None:
        table = self.runner.table
        self._close_page()
        if command == "quit":
            self.window.close(Quit())
        elif command == "rules":
            self.page = Page(lambda screen: show_rules_about(screen, self.game, table.house, rest))
        elif command == "log":
            self.page = self._log = Page(self._show_log, from_the_end=True)
        elif command == "help":
            self.page = Page(self._show_help)
        elif command == "save":
            self._save(rest)
        elif command == "hint" and self.decision:
            self.message = Piece(self.playing.hint())
        elif command == "undo" and self.decision:
            self._go_on(say("app.play.undone" if self.runner.undo() else "app.play.nothing-to-undo"))

    def _show_log(self, screen: Screen) -> None:
        for news in self._news(len(self.runner.table.events)):
            screen.write(news.text)

    def _show_help(self, screen: Screen) -> None:
        for text in (say("app.screen.help"), say(f"{self.game.id}.how.play")):
            screen.write(text)
            screen.gap()

    def _save(self, typed: str) -> None:
        try:
            saved = self.playing.save_as(typed) if typed or self.playing.file else say("app.screen.save-how")
            self._show(Piece(saved))
        except Fault as fault:
            self._show(Piece(str(fault), WARNING))

    def _move(self, typed: str) -> None:
        events = len(self.runner.table.events)
        try:
            move = self.pointer.move(self.game, self.runner.view(), typed)
            move = move or (self.runner.read(typed) if typed else self._idle_move())
            if move is None:
                self.message = Piece(say("app.screen.pick-one"))
                return
            ruling, is_taken = self.playing.attempt(move)
        except Problem as problem:
            self.message = Piece(complaint(problem, self.game))
            return
        if is_taken:
            self._fresh_from = events
            self._go_on()
            return
        self.pointer.clear()
        rules = dict.fromkeys(rule_name(reason.rule) for reason in ruling.reasons if reason.rule)
        reasons = [tell(reason, self.game) for reason in ruling.reasons]
        cited = say("app.screen.by-rule", names=list(rules)) if rules else ""
        self.message = Piece(sentences([say("app.play.illegal"), *reasons, cited]), WARNING)

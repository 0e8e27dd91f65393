"""A hand on the full screen: it draws the activity's views, and turns keys and clicks into its actions."""

import asyncio
import math
import time
from contextlib import suppress
from typing import Any

from engines.text.catalogue import say, sentences, tell
from engines.text.voice import speaking
from tutor.activities.activity import Activity, Quit, Signal
from tutor.activities.games import hand_order
from tutor.activities.games.selection import Selection
from tutor.activities.games.table_view import Command, Stage, TableView
from tutor.activities.views.elements import Element, Judged, LookedUp, Note, Trouble
from tutor.terminal.full_screen.frame import Frame, NewsLine, frame_lines
from tutor.terminal.full_screen.overlay import Overlay
from tutor.terminal.full_screen.pieces import WARNING, Line, Piece, Target
from tutor.terminal.full_screen.pointer import Pointer
from tutor.terminal.full_screen.window import TableWindow
from tutor.terminal.pace import Pace

_STEPS = {"left": -1, "right": 1, "up": -1, "down": 1, "s-tab": -1, "tab": 1}
_SHIFTS = {"<": -1, ">": 1, "s-left": -1, "s-right": 1}
_SORT = "="
_ROWS_A_NOTCH = 3
_SECONDS_OF_WORK = 0.1
_SECONDS_FOR_KEYS = 0.02


class FullScreen:
    """`view` is the one that is drawn, which may for an instant be behind the activity's."""

    def __init__(self, activity: Activity[Any], pace: Pace, lines_dropped: int = 0) -> None:
        view = activity.view()
        assert isinstance(view, TableView)
        self.activity = activity
        self.view = view
        self.pace = pace
        self.window = TableWindow(self, ticks=view.is_timed)
        self.window.take_keys([*_SHIFTS, _SORT], when=self._may_rearrange)
        self.pointer = Pointer([], [])
        dropped = say("screen.lines-left", count=lines_dropped) if lines_dropped else ""
        self.message = Piece(sentences([view.greeting, dropped]))
        self.overlay: Overlay | None = None
        self.moment = 0
        self._result: Overlay | None = None
        self._log: Overlay | None = None
        self._is_hurried = False
        self._woken = asyncio.Event()
        self._afterwards: list[Element] = []

    def run(self) -> list[Element]:
        """Until the activity leaves the table. Returns what happened then. Raises `Quit`."""
        self.window.run(self._play)
        return self._afterwards

    @property
    def is_deciding(self) -> bool:
        return self.view.stage is Stage.DECIDING

    def _may_rearrange(self) -> bool:
        return "move" in self.view.commands and not self.overlay and not self.window.typed.text

    def _current(self) -> TableView | None:
        view = self.activity.view()
        return view if isinstance(view, TableView) else None

    async def _play(self) -> None:
        while view := self._current():
            if view is not self.view and view.stage is not Stage.OTHERS_PLAY:
                await self.window.catch_up()
            self._follow_the_activity()
            if self.view.is_busy:
                await self._sleep(_SECONDS_FOR_KEYS)
                self._work_a_little()
                continue
            if self.view.stage is not Stage.OTHERS_PLAY:
                await self._sleep(None)
                continue
            if self.view.has_news and not self._is_hurried:
                await self._sleep(self.pace.seconds)
            if self._current():
                self._show_all(self.activity.submit(Signal.GO_ON))

    def _work_a_little(self) -> None:
        until = time.monotonic() + _SECONDS_OF_WORK
        while self._current() and self.view.is_busy and time.monotonic() < until:
            self._show_all(self.activity.submit(Signal.GO_ON))

    async def _sleep(self, seconds: float | None) -> None:
        self.window.app.invalidate()
        self._woken.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._woken.wait(), seconds)

    def _follow_the_activity(self) -> None:
        view = self._current()
        if view is None or view is self.view:
            return
        self.view = view
        self.pointer = Pointer(view.cards, view.calls)
        if view.stage is not Stage.OTHERS_PLAY:
            self._is_hurried = False
            self.moment += 1
        if view.stage in (Stage.COUNTING, Stage.OVER):
            self._result = Overlay(view.result, from_the_end=view.stage is Stage.COUNTING, label=view.label)
            self.overlay = self._result

    def _submit(self, action: Command | Selection) -> None:
        if not self._current():
            return
        before = self._current()
        happened = self.activity.submit(action)
        if not self._current():
            self._afterwards = happened
            self.window.close()
            return
        if self._current() is not before:
            self.message = Piece("")
            self._follow_the_activity()
            self._woken.set()
        elif isinstance(action, Command) and action.name in hand_order.COMMANDS:
            self.message = Piece("")
            if self.pointer.cards != self.view.cards:
                self.pointer = Pointer(self.view.cards, self.view.calls)
        self._show_all(happened)

    def _show_all(self, happened: list[Element]) -> None:
        for element in happened:
            if isinstance(element, LookedUp):
                self.overlay = Overlay(element.elements, from_the_end=element.is_the_log)
                self._log = self.overlay if element.is_the_log else None
            elif isinstance(element, Note):
                self._show(Piece(element.text))
            elif isinstance(element, Judged):
                self.pointer.clear()
                self._show(Piece(element.text, "" if element.is_good else WARNING))
            elif isinstance(element, Trouble):
                self._show(Piece(element.text, WARNING))

    def _show(self, message: Piece) -> None:
        if self.overlay:
            self.overlay.notice = message
        else:
            self.message = message

    def _uncover(self) -> None:
        self.overlay = self._result
        self.moment += 1

    def _obey(self, command: Command) -> None:
        self._uncover()
        self._submit(command)

    def lines(self, width: int, height: int) -> list[Line]:
        if self.overlay:
            return self.overlay.lines(width, height)
        view = self.view
        pointer = self.pointer
        with speaking(view.voice):
            news = [NewsLine(tell(item.told, view.game), item.is_fresh) for item in view.news[-2 * height :]]
            frame = Frame(
                view.game, view.scene, view.viewpoint, view.aids, view.title, view.totals, news, self.message,
                pointer.pointing, pointer.calls, pointer.call, view.coaching,
            )  # fmt: skip
            return frame_lines(frame, width, height)

    def label(self) -> str:
        if self.overlay is self._result and self.overlay and not self.overlay.is_at_the_end:
            return say("screen.prompt.more")
        if self.overlay:
            return self.overlay.label or say("screen.prompt.go-on")
        if not self.is_deciding:
            return say("screen.prompt.waiting")
        left = self.view.seconds_left()
        if left is None:
            return self.view.label
        return say("exam.timed", label=self.view.label, seconds=max(math.ceil(left), 0))

    def keys(self) -> str:
        if self.overlay:
            scrolling = say("screen.keys.scroll") if self.overlay.has_more else ""
            return "   ".join(filter(None, [scrolling, self.view.footnote]))
        if not self.is_deciding:
            return say("screen.keys.waiting")
        if self.view.keys:
            return self.view.keys
        return say("screen.keys.deciding" if self.view.has_hints else "screen.keys.exam")

    def press(self, key: str) -> None:
        if key in ("c-c", "c-d"):
            self.window.close(Quit())
        elif self.overlay:
            self._press_on(self.overlay, key)
        elif key in ("+", "-"):
            self._change_pace(key)
        elif key == "?":
            self._obey(Command("hint" if self.view.has_hints else "help"))
        elif key == _SORT:
            self._obey(Command("sort"))
        elif key in _SHIFTS:
            self._shift(_SHIFTS[key])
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

    def _shift(self, step: int) -> None:
        pointer = self.pointer
        place = pointer.cursor
        held = sum(len(group.cards) for group in self.view.scene.hand)
        if place is None or place >= held:
            self.message = Piece(say("screen.order.point" if place is None else "screen.order.apart"))
        elif 0 <= place + step < held:
            self._obey(Command("move", hand_order.moving(place, place + step)))
            pointer.cards = self.view.cards
            pointer.swap(place, place + step)
            self.pointer = pointer

    def _press_on(self, overlay: Overlay, key: str) -> None:
        rows = self.window.size[1] - 1
        overlay.top += {"up": -1, "down": 1, "pageup": -rows, "pagedown": rows, " ": rows}.get(key, 0)
        if key in ("+", "-") and self.view.stage is Stage.COUNTING:
            self.window.typed.insert_text(key)
        elif key == "escape":
            self.window.typed.reset()
            self._uncover()

    def _change_pace(self, key: str) -> None:
        if key == "+":
            self.pace.quicken()
        else:
            self.pace.slacken()
        self.message = Piece(say("screen.pace", seconds=self.pace.seconds))

    def click(self, target: Target) -> None:
        if target.sort == "card":
            self.pointer.pick(target.place)
        elif self.is_deciding:
            self.moment += 1
            self.pointer.call = target.place
            self._submit(self.pointer.selection(""))

    def scroll(self, step: int) -> None:
        """The log lies above the table: the wheel goes up into it, and down out of it."""
        if not self.overlay:
            if step < 0:
                self._obey(Command("log"))
        elif step > 0 and self.overlay is self._log and self.overlay.is_at_the_end:
            self._uncover()
        else:
            self.overlay.top += step * _ROWS_A_NOTCH

    def refuse_paste(self, lines: int) -> None:
        self._show(Piece(say("screen.several-lines", count=lines), WARNING))

    def enter(self, typed: str) -> None:
        command = self.view.command_in(typed)
        is_awaited = self.window.is_up_to_date and (self.is_deciding or self.overlay)
        if not command and not is_awaited:
            self._hurry(typed)
            return
        self.moment += 1
        if self._result and self.overlay is self._result and not self._result.is_at_the_end and not typed:
            # The money comes last, and must not be passed over unseen.
            self._press_on(self._result, "pagedown")
            return
        if self.overlay and self.overlay is not self._result and not command:
            # What was typed is kept, to be entered once the table can be seen.
            self._uncover()
            return
        self.window.typed.reset()
        if self._result:
            self._result.notice = Piece("")
            self._uncover()
            self._submit(Selection(typed))
        elif command:
            self._obey(command)
        else:
            self._submit(self.pointer.selection(typed))

    def _hurry(self, typed: str) -> None:
        """What was typed ahead stays for the learner's own turn, apart from whatever is typed next."""
        self.window.typed.reset()
        self.window.typed.insert_text(f"{typed} " if typed else "")
        if self.view.stage is Stage.OTHERS_PLAY:
            self._is_hurried = True
            self._woken.set()

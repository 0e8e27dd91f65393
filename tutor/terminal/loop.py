"""The one loop that prompts for every activity."""

import sys
import time
from collections import deque
from typing import Generic, TypeVar

from engines.core.exercises.aids import Aids
from engines.text.languages import language
from tutor.activities.activity import Activity, Asked, Quit, Signal, View, Working
from tutor.activities.learner import Clock, Learner
from tutor.activities.views.elements import Element, Trouble
from tutor.progress.store import Store
from tutor.terminal.drawing import draw
from tutor.terminal.output import has_full_screen, warn
from tutor.terminal.pace import Pace
from tutor.terminal.prompt import Prompt
from tutor.terminal.screen import Screen
from tutor.terminal.waiting import progress_of

T = TypeVar("T")


def at_the_keyboard(aids: Aids | None = None, plain: bool = False) -> Learner:
    is_present = bool(sys.stdin and sys.stdin.isatty())
    clock = Clock(time.time, time.monotonic)
    return Learner(
        Store(warn, now=clock.now), clock, language(), warn, aids, is_present, has_full_screen() and not plain
    )


def run(activity: Activity[T], pace: Pace | None = None) -> T:
    return Loop(activity, pace or Pace()).run()


class Loop(Generic[T]):
    def __init__(self, activity: Activity[T], pace: Pace) -> None:
        self.activity = activity
        self.pace = pace
        self.screen = Screen()
        self.prompt = Prompt(self.screen)
        self._shown: tuple[Element, ...] = ()
        self._undrawn: deque[Element] = deque()

    def run(self) -> T:
        try:
            self._undrawn += self.activity.begin()
            while self._undrawn or self.activity.view():
                self._take_a_turn()
        finally:
            # An error must not swallow what came before it.
            self.screen.pause = None
            draw(self.screen, self.activity.close())
        return self.activity.result

    def _take_a_turn(self) -> None:
        view = self.activity.view()
        try:
            self._draw_what_is_new(view)
            if view:
                self._undrawn += self._act_on(view)
        except Quit:
            self._break_off(Signal.STOP)
        except KeyboardInterrupt:
            if not self.activity.view():
                raise
            self._break_off(Signal.INTERRUPT)

    def _draw_what_is_new(self, view: View | None) -> None:
        if view and view.shown is not self._shown:
            self._shown = view.shown
            self._undrawn += view.shown
        while self._undrawn:
            draw(self.screen, [self._undrawn[0]])
            self._undrawn.popleft()

    def _act_on(self, view: View) -> list[Element]:
        if isinstance(view, Asked):
            return self.activity.submit(self.prompt.read(view.label, view.words))
        if isinstance(view, Working):
            with progress_of(view):
                return self.activity.submit(Signal.GO_ON)
        # prompt_toolkit's layouts are slow to load, and most activities have no table.
        from tutor.terminal.full_screen.hand_screen import FullScreen
        from tutor.terminal.full_screen.replay_screen import ReplayScreen, can_show

        lines_dropped = self.prompt.drop_waiting_lines()
        if can_show(view):
            return ReplayScreen(self.activity).run()
        return FullScreen(self.activity, self.pace, lines_dropped).run()

    def _break_off(self, signal: Signal) -> None:
        """Whatever led up to a question that will not be asked is left out. How an activity ended never is."""
        self.screen.pause = None
        if self.activity.view():
            self._undrawn = deque(element for element in self._undrawn if isinstance(element, Trouble))
            self._undrawn += self.activity.submit(signal)

"""An activity is a lesson, a quiz, a game or the like, as an object that any front end can drive.

    happened = activity.begin()
    while view := activity.view():
        happened = activity.submit(action)

Each is written as a script: a generator that yields what happens, and yields a view wherever it needs an action.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator
from contextvars import Context
from enum import Enum, auto
from typing import Any, Generic, TypeAlias, TypeVar

from engines.text.languages import set_language
from tutor.activities.learner import Learner
from tutor.activities.views.elements import Element

T = TypeVar("T")


class Quit(Exception):
    """The learner wants to stop, or has no more to say."""


class BrokenOff(Quit):
    """By Ctrl-C or the like, and not by a word that may mean only the innermost activity."""


class Signal(Enum):
    """The actions that are not an answer."""

    GO_ON = auto()
    # The script gets `BrokenOff`.
    STOP = auto()
    # The script gets `KeyboardInterrupt`.
    INTERRUPT = auto()


class View:
    """What is before the learner now. Views in a row that are about the same thing share their `shown`."""

    shown: tuple[Element, ...] = ()


class Asked(View):
    """It takes a typed line. `words` are for completing one, and `subject` is what is being asked about."""

    def __init__(
        self, label: str, words: Iterable[str] = (), shown: tuple[Element, ...] = (), subject: Any = None
    ) -> None:
        self.label = label
        self.words = list(words)
        self.shown = shown
        self.subject = subject


class Working(View):
    """It takes `GO_ON`, once what has happened so far is in sight. What follows may be slow.

    `share` is how much of that is done, from 0 to 1, where that is known.
    """

    def __init__(self, label: str = "", shown: tuple[Element, ...] = ()) -> None:
        self.label = label
        self.shown = shown
        self.share: float | None = None

    def reached(self, share: float) -> None:
        self.share = share

    def through(self, items: Iterable[T], count: int) -> Iterator[T]:
        for done, item in enumerate(items):
            self.share = done / count
            yield item


Script: TypeAlias = Generator[Element | View, Any, T]


def ask(label: str, words: Iterable[str] = ()) -> Script[str]:
    line: str = yield Asked(label, words)
    return line


class Activity(ABC, Generic[T]):
    """`result` is what its script returned, once it has ended."""

    result: T

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self._view: View | None = None
        self._happened: list[Element] = []
        # Its language, and the names that its script has given the seats, are nobody else's.
        self._context = Context()

    @abstractmethod
    def script(self) -> Script[T]:
        """One activity takes another in with `yield from other.script()`."""

    def begin(self) -> list[Element]:
        """Returns what happens before the first view."""
        self._context.run(set_language, self.learner.language)
        self._steps = self.script()
        return self._go_on(lambda: next(self._steps))

    def view(self) -> View | None:
        """None once it has ended."""
        return self._view

    def submit(self, action: object) -> list[Element]:
        """Returns what happened."""
        if action is Signal.STOP:
            return self._go_on(lambda: self._steps.throw(BrokenOff()))
        if action is Signal.INTERRUPT:
            return self._go_on(lambda: self._steps.throw(KeyboardInterrupt()))
        return self._go_on(lambda: self._steps.send(action))

    def close(self) -> list[Element]:
        """Ends it wherever it is. Returns what had happened, if it ended on an error."""
        self._view = None
        self._context.run(self._steps.close)
        return self._take_happened()

    def _go_on(self, first_step: Callable[[], Element | View]) -> list[Element]:
        self._view = None
        self._context.run(self._run_to_a_view, first_step)
        return self._take_happened()

    def _run_to_a_view(self, first_step: Callable[[], Element | View]) -> None:
        try:
            step = first_step()
            while not isinstance(step, View):
                self._happened.append(step)
                step = next(self._steps)
        except StopIteration as end:
            self.result = end.value
        else:
            self._view = step

    def _take_happened(self) -> list[Element]:
        happened = self._happened
        self._happened = []
        return happened


class Exchange(Activity[T]):
    """A question or two that make no activity of their own."""

    def __init__(self, learner: Learner, script: Script[T]) -> None:
        super().__init__(learner)
        self._script = script

    def script(self) -> Script[T]:
        return self._script

"""Driving an activity with no terminal."""

from tutor.activities.activity import Signal, Working
from tutor.activities.learner import Clock, Learner
from tutor.activities.views.elements import AlreadySeen, LookedUp, Together
from tutor.progress.store import Store

NOON = 1_800_000_000.0


class StillClock:
    """Time passes only when `seconds` is changed."""

    def __init__(self, seconds=NOON):
        self.seconds = seconds

    def __call__(self):
        return self.seconds


def learner(clock=None, language="en", **more):
    clock = clock or StillClock()
    return Learner(Store(refuse_warning), Clock(clock, clock), language, more.pop("warn", refuse_warning), **more)


def refuse_warning(warning):
    raise AssertionError(warning)


def flat(elements):
    for element in elements:
        if isinstance(element, Together | AlreadySeen | LookedUp):
            yield from flat(element.elements)
        else:
            yield element


def words_of(elements):
    return "\n".join(element.text for element in flat(elements) if hasattr(element, "text"))


class Driver:
    """`happened` holds what followed the latest action, and `everything` all that has been shown."""

    def __init__(self, activity):
        self.activity = activity
        self.everything = []
        self._shown = ()
        self._settle(activity.begin())

    @property
    def view(self):
        return self.activity.view()

    @property
    def result(self):
        assert self.view is None
        return self.activity.result

    @property
    def text(self):
        return words_of(self.happened)

    @property
    def transcript(self):
        return words_of(self.everything)

    def do(self, *actions):
        """Returns the words that followed the last."""
        for action in actions:
            self._settle(self.activity.submit(action))
        return self.text

    def _settle(self, happened):
        while True:
            if self.view and self.view.shown is not self._shown:
                self._shown = self.view.shown
                happened += self._shown
            if not isinstance(self.view, Working):
                break
            happened += self.activity.submit(Signal.GO_ON)
        self.happened = list(flat(happened))
        self.everything += self.happened

"""What every question of an exam does: it takes one answer against the clock, and keeps the mark for later."""

from abc import abstractmethod
from typing import NamedTuple

from engines.core.exercises.exam_topics import Topic
from engines.core.facts import Fact, Problem, rules_of
from engines.text.catalogue import say, sentences
from tutor.activities.activity import Activity, Asked, Quit, Script, Working
from tutor.activities.commands import command_in
from tutor.activities.learner import Learner
from tutor.activities.views.elements import Judged, Note, Together, Tone
from tutor.progress.memory import Grade

_COMMANDS = ("quit", "skip", "hint", "help", "back", "undo")


class Marked(NamedTuple):
    """`right_answer` is in words."""

    topic: Topic
    typed: str
    is_right: bool
    right_answer: str
    reasons: tuple[Fact, ...] = ()
    is_late: bool = False

    @property
    def is_a_miss(self) -> bool:
        return self.is_late or not self.is_right

    @property
    def rule(self) -> str | None:
        return next(iter(rules_of(self.reasons)), None)

    @property
    def grade(self) -> Grade:
        if not self.is_right:
            return Grade.WRONG
        return Grade.HINTED if self.is_late else Grade.RIGHT

    def correction(self) -> Judged:
        said = say("exam.you-said", text=self.typed) if self.typed else ""
        return Judged(False, sentences([said, say("exam.right-was", answer=self.right_answer)]))


class MarkedInSilence(Activity[Marked]):
    def __init__(self, learner: Learner, aside: str, seconds: int | None) -> None:
        super().__init__(learner)
        self.aside = aside
        self.seconds = seconds

    @abstractmethod
    def gone_over(self, marked: Marked) -> Together: ...

    @abstractmethod
    def _marked(self, line: str) -> Marked:
        """Raises `Problem` for what cannot be read, or could mean several things. An empty line is no answer."""

    @abstractmethod
    def _complaint(self, problem: Problem) -> str: ...

    def _is_an_answer(self, line: str) -> bool:
        """Even if it reads as a command."""
        return False

    def _ask(self, label: str, how: str, posed: Together, subject: object) -> Script[Marked]:
        label = say("exam.timed", label=label, seconds=self.seconds) if self.seconds else label
        asked = Asked(label, shown=(posed,), subject=subject)
        # The time runs only once the question is in sight.
        yield Working(shown=asked.shown)
        stopwatch = self.learner.clock.stopwatch
        start = stopwatch()
        marked = yield from self._answered(asked, how)
        return marked._replace(is_late=self.seconds is not None and stopwatch() - start > self.seconds)

    def _answered(self, asked: Asked, how: str) -> Script[Marked]:
        while True:
            line = yield asked
            command = None if self._is_an_answer(line) else command_in(line, _COMMANDS)[0]
            if command == "quit":
                raise Quit
            if command == "skip":
                return self._marked("")
            if command or not line:
                yield Note(sentences([how, say("exam.no-help")]), Tone.QUIET)
                continue
            try:
                return self._marked(line)
            except Problem as problem:
                yield Note(sentences([self._complaint(problem), how]))

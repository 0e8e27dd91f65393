"""One of an exam's questions. It is marked at once, but gone over only later."""

from typing import Any, NamedTuple

from engines.core.exercises.aids import Aids, layout_with
from engines.core.exercises.exam_questions import Item
from engines.core.facts import Fact, Problem, rules_of
from engines.core.game import Game
from engines.core.judging.marking import mark_typed
from engines.core.verdict import Ask
from engines.text.catalogue import complaint, say, sentences
from tutor.activities.activity import Activity, Asked, Quit, Script, Working
from tutor.activities.commands import command_in
from tutor.activities.learner import Learner
from tutor.activities.questions.question import how_to_answer
from tutor.activities.views.elements import GAP, Elements, Heading, Judged, Note, Together, Tone, cards, together
from tutor.activities.views.verdicts import show_reasons
from tutor.content.wording.phrases import answer_text, as_at_the_table, question
from tutor.progress.memory import Grade

_A_MOVE = Ask("moves")
_COMMANDS = ("quit", "skip", "hint", "help", "back", "undo")


class Marked(NamedTuple):
    """`right_answer` is in words."""

    typed: str
    is_right: bool
    right_answer: str
    reasons: tuple[Fact, ...]
    is_late: bool = False

    @property
    def rule(self) -> str | None:
        return next(iter(rules_of(self.reasons)), None)

    @property
    def grade(self) -> Grade:
        if not self.is_right:
            return Grade.WRONG
        return Grade.HINTED if self.is_late else Grade.RIGHT


class ExamQuestion(Activity[Marked]):
    def __init__(self, learner: Learner, game: Game[Any], item: Item, aside: str, seconds: int | None) -> None:
        super().__init__(learner)
        self.game = game
        self.item = item
        self.aside = aside
        self.seconds = seconds

    def script(self) -> Script[Marked]:
        stopwatch = self.learner.clock.stopwatch
        with as_at_the_table(self.game, self.item.position):
            asked = Asked(self._label(), shown=(together(self._pose()),), subject=self.item)
            # The time runs only once the question is in sight.
            yield Working(shown=asked.shown)
            start = stopwatch()
            marked = yield from self._answered(asked)
        marked = marked._replace(is_late=self.seconds is not None and stopwatch() - start > self.seconds)
        self.learner.store.record(marked.rule, marked.grade, "exam", self.game.write_house(self.item.position.house))
        return marked

    def gone_over(self, marked: Marked) -> Together:
        position = self.item.position
        with as_at_the_table(self.game, position):
            said = say("exam.you-said", text=marked.typed) if marked.typed else ""
            verdict = Judged(False, sentences([said, say("exam.right-was", answer=marked.right_answer)]))
            return together([*self._pose(), verdict, *show_reasons(self.game, marked.reasons, position.house)])

    def _label(self) -> str:
        label = say("exam.answer" if self.item.ask else "exam.your-move")
        return say("exam.timed", label=label, seconds=self.seconds) if self.seconds else label

    def _pose(self) -> Elements:
        game = self.game
        position, ask = self.item
        yield Heading(question(game, position, ask) if ask else say("exam.move"), self.aside)
        yield GAP
        yield cards(game, layout_with(Aids.NONE, game, game.layout(position, ask or _A_MOVE)))
        yield GAP

    def _answered(self, asked: Asked) -> Script[Marked]:
        how = how_to_answer(self.game, self.item.ask) if self.item.ask else say(f"{self.game.id}.how.play")
        while True:
            line = yield asked
            command, _ = command_in(line, _COMMANDS)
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
                yield Note(sentences([complaint(problem, self.game), how]))

    def _marked(self, line: str) -> Marked:
        """Raises `Problem` for what cannot be read, or could mean several things. An empty line is no answer."""
        game = self.game
        position, ask = self.item
        if ask:
            verdict = game.judge(position, ask)
            is_right = bool(line) and mark_typed(game, position, ask, line, verdict.answer).right
            return Marked(line, is_right, answer_text(game, ask, verdict.answer), verdict.reasons)
        legal = say("core.any-of", game, moves=game.choices(position))
        if not line:
            return Marked(line, False, legal, game.rulings(position)[0].reasons)
        ruling = game.resolve(position, game.read_move(line))
        return Marked(line, ruling.legal, legal, ruling.reasons)

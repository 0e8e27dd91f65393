"""An exam's questions: no aids, no hints, no second try, and no word of right or wrong until all are answered."""

import time
from typing import Any, NamedTuple

from engines.core.exercises.aids import Aids, layout_with
from engines.core.exercises.exam import Item
from engines.core.facts import Fact, Problem, rules_of
from engines.core.game import Game
from engines.core.judging.marking import mark_typed
from engines.core.verdict import Ask
from engines.text.catalogue import complaint, say, sentences
from tutor.activities.commands import command_in
from tutor.activities.questions.question import Learner, how_to_answer
from tutor.activities.views.verdicts import show_reasons
from tutor.content.wording.phrases import answer_text, as_at_the_table, question
from tutor.progress.memory import Grade
from tutor.terminal.cards import draw
from tutor.terminal.prompt import Quit
from tutor.terminal.screen import QUIET

_A_MOVE = Ask("moves")


class Marked(NamedTuple):
    """`right_answer` is in words."""

    item: Item
    typed: str
    is_right: bool
    right_answer: str
    reasons: tuple[Fact, ...]
    is_late: bool = False

    @property
    def rules(self) -> list[str]:
        return rules_of(self.reasons)


class Examiner:
    def __init__(self, learner: Learner, game: Game[Any], clock: int | None) -> None:
        self.learner = learner
        self.screen = learner.screen
        self.game = game
        self.clock = clock

    def _pose(self, item: Item, aside: str) -> None:
        game = self.game
        (position, ask) = item
        self.screen.heading(question(game, position, ask) if ask else say("app.exam.move"), aside)
        self.screen.gap()
        draw(self.screen, game, layout_with(Aids.NONE, game, game.layout(position, ask or _A_MOVE)))
        self.screen.gap()

    def _marked(self, item: Item, line: str) -> Marked:
        """Raises `Problem` for what cannot be read, or could mean several things. An empty line is no answer."""
        game = self.game
        (position, ask) = item
        if ask:
            verdict = game.judge(position, ask)
            is_right = bool(line) and mark_typed(game, position, ask, line, verdict.answer).right
            return Marked(item, line, is_right, answer_text(game, ask, verdict.answer), verdict.reasons)
        legal = say("core.any-of", game, moves=game.choices(position))
        if not line:
            return Marked(item, line, False, legal, tuple(game.rulings(position)[0].reasons))
        ruling = game.resolve(position, game.read_move(line))
        return Marked(item, line, ruling.legal, legal, ruling.reasons)

    def _answered(self, item: Item) -> Marked:
        how = how_to_answer(self.game, item.ask) if item.ask else say(f"{self.game.id}.how.play")
        label = say("app.exam.answer" if item.ask else "app.exam.your-move")
        while True:
            line = self.learner.prompt.read(
                say("app.exam.timed", label=label, seconds=self.clock) if self.clock else label
            )
            command, _ = command_in(line, ("quit", "skip", "hint", "help", "back", "undo"))
            if command == "quit":
                raise Quit
            if command != "skip" and (command or not line):
                self.screen.write(sentences([how, say("app.exam.no-help")]), QUIET)
                continue
            try:
                return self._marked(item, "" if command else line)
            except Problem as problem:
                self.screen.write(sentences([complaint(problem, self.game), how]))

    def ask(self, item: Item, aside: str) -> Marked:
        with as_at_the_table(self.game, item.position):
            with self.screen.block():
                self._pose(item, aside)
            start = time.monotonic()
            marked = self._answered(item)
        marked = marked._replace(is_late=bool(self.clock and time.monotonic() - start > self.clock))
        grade = Grade.WRONG if not marked.is_right else Grade.HINTED if marked.is_late else Grade.RIGHT
        self.learner.store.record(
            next(iter(marked.rules), None), grade, "exam", self.game.write_house(item.position.house)
        )
        return marked

    def go_over(self, marked: Marked, aside: str) -> None:
        with as_at_the_table(self.game, marked.item.position), self.screen.block():
            self._pose(marked.item, aside)
            said = say("app.exam.you-said", text=marked.typed) if marked.typed else ""
            self.screen.judged(False, sentences([said, say("app.exam.right-was", answer=marked.right_answer)]))
            show_reasons(self.screen, self.game, marked.reasons, marked.item.position.house)

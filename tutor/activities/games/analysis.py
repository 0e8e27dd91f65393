"""Going over a game: the decisions that cost most, each to be tried again before the better move is shown."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from engines import load_game
from engines.core.advice.analysis import Weighing, appraise_at, mistakes, ruling_at, weighed
from engines.core.facts import Problem
from engines.core.play.table import Table
from engines.core.referee.report import referee
from engines.text.catalogue import complaint, say, sentences, tell
from tutor.activities.commands import command_in, command_words, move_words
from tutor.activities.questions.mistakes import BEST, as_scenario, keep_mistake
from tutor.activities.questions.question import Learner, agrees
from tutor.activities.views.verdicts import show_reasons
from tutor.terminal.cards import draw
from tutor.terminal.prompt import Quit
from tutor.terminal.screen import QUIET, STRONG

USUALLY_SHOWN = 3
_COMMANDS = ("skip", "quit")


def remember(learner: Learner, found: Sequence[Weighing]) -> None:
    for weighing in found:
        keep_mistake(learner.store, as_scenario(weighing))


def summing_up(table: Table[Any], weighings: Sequence[Weighing]) -> str:
    strategy = table.game.strategy()
    found = mistakes(weighings)
    if not weighings:
        return say("app.analyse.no-choice")
    if not found:
        return say("app.analyse.clean", count=len(weighings), margin=strategy.amount(strategy.margin))
    return say("app.analyse.mistakes", count=len(found), total=len(weighings))


class PostMortem:
    """`lines` has the line of each move in the record's file, if there is one."""

    def __init__(self, learner: Learner, table: Table[Any], lines: Sequence[int | None] = ()) -> None:
        self.learner = learner
        self.screen = learner.screen
        self.table = table
        self.lines = lines
        self.game = load_game(table.game.id)
        self.is_asking = True

    def run(self, shown: Sequence[Weighing]) -> None:
        with suppress(Quit):
            for number, weighing in enumerate(shown, 1):
                self._pose(weighing, say("app.count", name=say("app.analyse.name"), number=number, count=len(shown)))
                while self.is_asking and not self._try_again(weighing):
                    pass
                self._explain(weighing)
            bluffs = self.table.bluffs()
            if bluffs:
                self.screen.gap()
                self.screen.write(sentences([tell(each, self.game) for each in bluffs]))

    def _pose(self, weighing: Weighing, aside: str) -> None:
        moment = weighing.moment
        screen = self.screen
        line = self.lines[min(moment.at, len(self.lines) - 1)] if self.lines else None
        with screen.block():
            screen.heading(say("app.analyse.played", self.game, seat=moment.seat, move=moment.move), aside)
            if line:
                screen.write(
                    say("app.analyse.line" if moment.is_written else "app.analyse.before-line", line=line), QUIET
                )
            draw(screen, self.game, self.game.layout(weighing.position, BEST), legend=False)
            screen.gap()

    def _typed(self, weighing: Weighing) -> str:
        words = move_words(self.game, weighing.position) + command_words(_COMMANDS)
        try:
            return self.learner.prompt.read(say("app.analyse.prompt"), words)
        except Quit:
            if self.learner.prompt.interactive:
                raise
            # With nobody to ask, the analysis is still worth printing.
            self.is_asking = False
            return ""

    def _try_again(self, weighing: Weighing) -> bool:
        """False if the learner should be asked once more."""
        line = self._typed(weighing)
        command, _ = command_in(line, (*_COMMANDS, "hint"))
        if command == "quit":
            raise Quit
        if command or not line:
            return True
        try:
            ruling = ruling_at(weighing.moment, self.game.read_move(line))
        except Problem as problem:
            self.screen.write(complaint(problem, self.game))
            return False
        if not ruling.legal:
            self.screen.judged(False, say("app.play.illegal"))
            show_reasons(self.screen, self.game, ruling.reasons, self.table.house)
            return False
        again = appraise_at(weighing.moment, ruling.move)
        cost = say("app.analyse.still", amount=self.game.strategy().amount(again.loss))
        self.screen.judged(again.is_near_enough, say("app.analyse.found") if again.is_near_enough else cost)
        return True

    def _explain(self, weighing: Weighing) -> None:
        moment, appraisal = weighing
        amount = self.game.strategy().amount(appraisal.loss)
        with self.screen.block():
            self.screen.write(say("app.analyse.better", self.game, move=appraisal.best.move, amount=amount), STRONG)
            show_reasons(self.screen, self.game, appraisal.reasons, self.table.house)
            secrets = moment.table.secrets(moment.seat)
            if secrets:
                self.screen.write(say("app.analyse.unseen"))
            for secret in secrets:
                self.screen.write(tell(secret, self.game), indent=2)


class Findings(NamedTuple):
    """A hand that the learner has just played, weighed."""

    learner: Learner
    table: Table[Any]
    summary: str
    shown: list[Weighing]

    @classmethod
    def of(cls, learner: Learner, table: Table[Any], seat: int) -> "Findings":
        """Its mistakes are kept for `tutor review`."""
        weighings = list(weighed(referee(load_game(table.game.id), table.setup, table.lines, watched=[seat]).moments))
        shown = mistakes(weighings)[:USUALLY_SHOWN]
        remember(learner, shown)
        return cls(learner, table, summing_up(table, weighings), shown)

    def go_over(self) -> None:
        PostMortem(self.learner, self.table).run(self.shown)
        self.learner.screen.gap()
        self.learner.screen.write(say("app.analyse.after"), QUIET)

    def offer(self) -> None:
        """A pipe is not asked, since a script that feeds it may not expect the question."""
        self.learner.screen.write(self.summary)
        if self.shown and self.learner.prompt.interactive and agrees(self.learner, say("app.analyse.offer")):
            self.go_over()
        else:
            self.learner.screen.write(say("app.analyse.later"), QUIET)

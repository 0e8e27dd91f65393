"""A whole game against bots. The learner types any move; an illegal one is explained and tried again."""

from typing import Any

from engines.core.facts import Problem
from engines.core.game import Game
from engines.core.runner import Decision, Runner
from engines.core.table import Table
from engines.core.verdict import Ask, Ruling, Verdict
from engines.text.catalogue import complaint, say, sentences, tell
from tutor.content.faults import Fault
from tutor.content.saving import save_record
from tutor.content.scenarios import Scenario
from tutor.content.writing import typed_path
from tutor.progress.memory import Grade
from tutor.teaching.asking import Learner
from tutor.teaching.commands import command_in, command_words, move_words
from tutor.text.search import rules_matching
from tutor.view.cards import draw
from tutor.view.endings import show_ending
from tutor.view.prompt import Quit
from tutor.view.rulebook import show_rule, show_rulebook
from tutor.view.screen import QUIET
from tutor.view.terminal import complain
from tutor.view.verdicts import show_reasons

_COMMANDS = ("hint", "undo", "rules", "save", "table", "help", "quit")
_PLAYING = Ask("moves")
_PROMPTS = {
    Decision.MOVE: "app.prompt.move",
    Decision.CLAIM: "app.prompt.claim",
    Decision.OUT_OF_TURN: "app.prompt.out-of-turn",
}


class Coach:
    """The plain-lines front end of a runner."""

    def __init__(self, learner: Learner, game: Game[Any], runner: Runner, file: str | None) -> None:
        self.learner, self.screen, self.game = learner, learner.screen, game
        self.runner, self.file = runner, file
        self.fouls: list[Scenario] = []

    @property
    def table(self) -> Table[Any]:
        return self.runner.table

    def run(self) -> None:
        try:
            while decision := self.runner.advance():
                self._ask(decision)
        finally:
            self.save()
        self._report_news()
        self.screen.gap()
        table = self.table
        key = "app.play.you-win" if table.winner == self.runner.seat else "core.table.wins"
        self.screen.heading(say(key if table.winner else "core.table.drawn", seat=table.winner))
        show_ending(self.screen, table)

    def save(self) -> None:
        if self.file:
            save_record(self.file, self.table, self.runner.seat)

    def _keep_saved(self) -> None:
        """Before each wait for the learner, when the terminal may be closed. A full disk must not end the game."""
        try:
            self.save()
        except Fault as fault:
            complain(say("app.warning", text=str(fault)))

    def _report_news(self) -> None:
        for told in self.runner.news():
            self.screen.write(tell(told, self.game), indent=2)

    def _show(self, everything: bool = False) -> None:
        seat = self.table.waiting[0]
        around = self.table.surroundings(seat)
        self.screen.gap()
        if everything:
            draw(self.screen, self.game, around, legend=False)
        own = self.game.layout(self.table.for_display(seat), _PLAYING)
        draw(self.screen, self.game, own if everything else own._replace(notes=own.notes + around.notes[:1]))
        self.screen.gap()

    def _ask(self, decision: Decision) -> None:
        self._report_news()
        self._show()
        self._keep_saved()
        words, hints_given = move_words(self.game, self.runner.view()) + command_words(_COMMANDS), 0
        while True:
            line = self.learner.prompt.read(say(_PROMPTS[decision]), words)
            command, rest = command_in(line, _COMMANDS)
            if command == "hint":
                self._hint(advice=hints_given > 0)
                hints_given += 1
            elif command == "undo":
                undone = self.runner.undo()
                self.screen.write(say("app.play.undone" if undone else "app.play.nothing-to-undo"))
                if undone:
                    return
            elif command:
                self._obey(command, rest)
            elif self._try(line):
                return

    def _obey(self, command: str, rest: str) -> None:
        if command == "quit":
            raise Quit
        if command == "table":
            self._show(everything=True)
        elif command == "rules":
            self._rules(rest)
        elif command == "save":
            self._save_as(rest or self.file or self.learner.prompt.read(say("app.play.save-as")))
        else:
            self.screen.write(sentences([say(f"{self.game.id}.how.play"), say("app.play.commands")]), QUIET)

    def _try(self, line: str) -> bool:
        """Play the move if it is legal; else say what is wrong with it."""
        try:
            move = self.runner.read(line) if line else self.runner.waiting_move
            if move is None:
                self._obey("help", "")
                return False
            ruling = self.runner.submit(move)
        except Problem as problem:
            self.screen.write(complaint(problem, self.game))
            return False
        if not ruling.legal:
            self._foul(ruling)
        return ruling.legal

    def _foul(self, ruling: Ruling) -> None:
        position, ask = self.runner.view(), Ask("may", ruling.move)
        foul = Scenario(self.game, position, ask, Verdict(False, ruling.reasons))
        if all((earlier.position, earlier.ask) != (position, ask) for earlier in self.fouls):
            self.fouls.append(foul)
            self.learner.record(foul, "play", Grade.WRONG)
        self.screen.judged(False, say("app.play.illegal"))
        show_reasons(self.screen, self.game, ruling.reasons, position.house)

    def _hint(self, advice: bool) -> None:
        if advice:
            move, reasons = self.runner.advice()
            reason = sentences([tell(each, self.game) for each in reasons])
            self.screen.write(say("app.play.advice", self.game, move=move, reason=reason))
        else:
            self.screen.write(say("app.play.legal", self.game, moves=self.game.choices(self.runner.view())))

    def _rules(self, word: str) -> None:
        if not word:
            show_rulebook(self.screen, self.game, self.table.house)
            return
        found = rules_matching(word, [self.game])
        for _, rule in found:
            show_rule(self.screen, self.game, rule, self.table.house)
        if not found:
            self.screen.write(say("app.rules.unknown", text=word))

    def _save_as(self, file: str) -> None:
        before, self.file = self.file, typed_path(file) or self.file
        try:
            self.save()
        except Fault as fault:
            self.file = before
            complain(str(fault))
        else:
            self.screen.write(say("app.saved", file=self.file) if self.file else say("app.not-saved"))

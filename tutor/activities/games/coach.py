"""A hand in plain lines. The learner types any move; an illegal one is explained and tried again."""

from engines.core.exercises.aids import Aids, layout_with
from engines.core.facts import Problem
from engines.core.play.runner import Decision
from engines.core.verdict import IN_PLAY
from engines.text.catalogue import complaint, say, sentences, tell
from tutor.activities.commands import command_in, command_words, move_words
from tutor.activities.games.playing import Playing
from tutor.activities.views.rulebook import show_rules_about
from tutor.activities.views.verdicts import show_reasons
from tutor.content.faults import Fault
from tutor.terminal.cards import draw
from tutor.terminal.output import complain
from tutor.terminal.prompt import Quit
from tutor.terminal.screen import QUIET

PROMPTS = {
    Decision.MOVE: "app.prompt.move",
    Decision.CLAIM: "app.prompt.claim",
    Decision.OUT_OF_TURN: "app.prompt.out-of-turn",
}


class Coach:
    def __init__(self, playing: Playing) -> None:
        self.playing = playing
        self.game = playing.game
        self.runner = playing.runner
        self.screen = playing.learner.screen
        self.prompt = playing.learner.prompt

    def run(self) -> None:
        """Returns when the hand is over. Raises `Quit`."""
        while not self.playing.match.is_forfeited and (decision := self.runner.advance()):
            self._ask(decision)
        self._report_news()

    def _report_news(self) -> None:
        for told in self.runner.news():
            self.screen.write(tell(told, self.game), indent=2)

    def _show(self, everything: bool = False) -> None:
        table = self.runner.table
        aids = self.playing.aids
        seat = table.waiting[0]
        around = table.surroundings(seat)
        own = self.game.layout(table.for_display(seat), IN_PLAY)
        notes = [note for note in own.notes if aids is Aids.ALL or note.key not in self.game.reminders]
        own = own._replace(notes=notes if everything else notes + around.notes[:1])
        self.screen.gap()
        if everything:
            draw(self.screen, self.game, layout_with(aids, self.game, around), legend=False)
        draw(self.screen, self.game, layout_with(aids, self.game, own, self.playing.deal))
        self.screen.gap()

    def _ask(self, decision: Decision) -> None:
        playing = self.playing
        self._report_news()
        self._show()
        warning = playing.keep_saved()
        if warning:
            complain(warning)
        words = move_words(self.game, self.runner.view()) + command_words(playing.commands)
        playing.begin_decision()
        while True:
            line = self.prompt.read(say(PROMPTS[decision]), words)
            command, rest = command_in(line, playing.commands)
            if command == "undo":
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
        if command == "hint":
            self.screen.write(self.playing.hint())
        elif command == "table":
            self._show(everything=True)
        elif command == "rules":
            show_rules_about(self.screen, self.game, self.runner.table.house, rest)
        elif command == "save":
            self._save_as(rest or self.playing.file or self.prompt.read(say("app.play.save-as")))
        else:
            more = "" if self.playing.is_exam else say("app.play.commands")
            self.screen.write(sentences([say(f"{self.game.id}.how.play"), more]), QUIET)

    def _try(self, line: str) -> bool:
        """Play the move if it is legal; else say what is wrong with it."""
        try:
            move = self.runner.read(line) if line else self.runner.waiting_move
            if move is None:
                self._obey("help", "")
                return False
            ruling, is_taken = self.playing.attempt(move)
        except Problem as problem:
            self.screen.write(complaint(problem, self.game))
            return False
        if not is_taken:
            self.screen.judged(False, say("app.play.illegal"))
            show_reasons(self.screen, self.game, ruling.reasons, self.runner.table.house)
        return is_taken

    def _save_as(self, file: str) -> None:
        try:
            self.screen.write(self.playing.save_as(file))
        except Fault as fault:
            complain(str(fault))

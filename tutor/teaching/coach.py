"""A whole game against bots. The learner types any move; an illegal one is explained and tried again."""

from copy import deepcopy
from typing import Any

from engines.core.bots import rng_for, step
from engines.core.facts import Problem
from engines.core.game import Game
from engines.core.table import Table, has_choice
from engines.core.verdict import PASS, Ask, Move, Ruling, Verdict
from engines.text.catalogue import complaint, say, sentences, tell
from tutor.content.checking import payments
from tutor.content.faults import Fault
from tutor.content.saving import save_record
from tutor.content.scenarios import Scenario
from tutor.content.writing import typed_path
from tutor.progress.memory import Grade
from tutor.teaching.asking import Learner
from tutor.teaching.commands import command_in, command_words, move_words
from tutor.text.search import rules_matching
from tutor.view.cards import draw
from tutor.view.prompt import Quit
from tutor.view.rulebook import show_rule, show_rulebook
from tutor.view.screen import QUIET
from tutor.view.terminal import complain
from tutor.view.verdicts import show_reasons

_COMMANDS = ("hint", "undo", "rules", "save", "table", "help", "quit")
# How often the learner is asked about a card that they can do nothing with, so that being asked tells nothing.
_IDLE_QUESTIONS = 0.25
_PLAYING = Ask("moves")


class Coach:
    """With no `seat`, the bots play every seat and the learner watches."""

    def __init__(
        self, learner: Learner, game: Game[Any], table: Table[Any], seat: int | None, file: str | None
    ) -> None:
        self.learner, self.screen, self.game = learner, learner.screen, game
        self.table, self.seat, self.file = table, seat, file
        self.fouls: list[Scenario] = []
        self._told = 0
        self._earlier: list[Table[Any]] = []
        # A turn taken while others may still challenge; it is played if none does.
        self._held: tuple[Move, int] | None = None

    def run(self) -> None:
        try:
            while not self.table.finished:
                if self._is_learners_moment():
                    self._learner_moves()
                else:
                    step(self.table)
        finally:
            self.save()
        self._report_events()
        self.screen.gap()
        table = self.table
        key = (
            "core.table.drawn"
            if not table.winner
            else "app.play.you-win"
            if table.winner == self.seat
            else "core.table.wins"
        )
        self.screen.heading(say(key, seat=table.winner))
        for line in payments(table.pay):
            self.screen.write(tell(line))

    def save(self) -> None:
        if self.file:
            save_record(self.file, self.table, self.seat)

    def _keep_saved(self) -> None:
        """Before each wait for the learner, when the terminal may be closed. A full disk must not end the game."""
        try:
            self.save()
        except Fault as fault:
            complain(say("app.warning", text=str(fault)))

    def _is_learners_moment(self) -> bool:
        table, seat = self.table, self.seat
        if seat is None or table.waiting[:1] != [seat]:
            return False
        return table.idle_move(seat) is None or has_choice(table, seat) or rng_for(table, seat).chance(_IDLE_QUESTIONS)

    def _report_events(self) -> None:
        events, self._told = self.table.events[self._told :], len(self.table.events)
        for told in filter(None, (event.seen_by(self.seat) for event in events)):
            self.screen.write(tell(told, self.game), indent=2)

    def _show(self, seat: int, everything: bool = False) -> None:
        around = self.table.surroundings(seat)
        self.screen.gap()
        if everything:
            draw(self.screen, self.game, around, legend=False)
        own = self.game.layout(self.table.for_display(seat), _PLAYING)
        draw(self.screen, self.game, own if everything else own._replace(notes=own.notes + around.notes[:1]))
        self.screen.gap()

    def _learner_moves(self) -> None:
        seat = self.table.waiting[0]
        held, self._held = self._held, None
        if held and held[1] == len(self.table.events):
            self.table.play(seat, self.table.judge(seat, held[0]))
            return
        self._report_events()
        self._show(seat)
        self._keep_saved()
        hints_given = 0
        while True:
            position = self.table.position(seat)
            line = self.learner.prompt.read(
                self._label(seat), move_words(self.game, position) + command_words(_COMMANDS)
            )
            command, rest = command_in(line, _COMMANDS)
            if command == "hint":
                self._hint(seat, advice=hints_given > 0)
                hints_given += 1
            elif command == "undo":
                if self._undo():
                    return
            elif command:
                self._obey(command, rest, seat)
            elif self._try(seat, line):
                return

    def _label(self, seat: int) -> str:
        table = self.table
        if not table.claiming:
            return say("app.prompt.move")
        if table.idle_move(seat) == PASS:
            return say("app.prompt.claim")
        return say("app.prompt.out-of-turn" if self._is_out_of_turn(seat) else "app.prompt.move")

    def _is_out_of_turn(self, seat: int) -> bool:
        return self.table.idle_move(seat) in self.game.legal_moves(self.table.position(seat))

    def _obey(self, command: str, rest: str, seat: int) -> None:
        if command == "quit":
            raise Quit
        if command == "table":
            self._show(seat, everything=True)
        elif command == "rules":
            self._rules(rest)
        elif command == "save":
            self._save_as(rest or self.file or self.learner.prompt.read(say("app.play.save-as")))
        else:
            self.screen.write(sentences([say(f"{self.game.id}.how.play"), say("app.play.commands")]), QUIET)

    def _try(self, seat: int, line: str) -> bool:
        """Play the move if it is legal; else say what is wrong with it."""
        table, idle = self.table, self.table.idle_move(seat)
        # Where doing nothing is not called passing, an empty line or a pass out of turn means just that.
        waiting = idle if table.claiming and idle != PASS else None
        try:
            if not line and not waiting:
                self._obey("help", "", seat)
                return False
            move = self.game.read_move(line) if line or not waiting else waiting
            if line and not self.game.speech.has_verb(line) and not self._may_lay_cards(seat):
                self.screen.write(say("app.play.say-what"))
                return False
            ruling = table.judge(seat, move)
        except Problem as problem:
            self.screen.write(complaint(problem, self.game))
            return False
        if waiting and ruling.move == PASS and self._is_out_of_turn(seat):
            ruling = table.judge(seat, waiting)
        if not ruling.legal:
            self._foul(seat, ruling)
            return False
        self._earlier.append(deepcopy(table))
        if waiting and not table.expects(ruling.move):
            self._held, ruling = (ruling.move, len(table.events)), table.judge(seat, waiting)
        table.play(seat, ruling)
        return True

    def _may_lay_cards(self, seat: int) -> bool:
        """Cards typed alone are a move only on your own turn. At any other time they are a slip, not a foul."""
        return any(ruling.move.verb == self.game.usual_verb for ruling in self.game.rulings(self.table.position(seat)))

    def _foul(self, seat: int, ruling: Ruling) -> None:
        position, ask = self.table.position(seat), Ask("may", ruling.move)
        foul = Scenario(self.game, position, ask, Verdict(False, ruling.reasons))
        if all((earlier.position, earlier.ask) != (position, ask) for earlier in self.fouls):
            self.fouls.append(foul)
            self.learner.record(foul, "play", Grade.WRONG)
        self.screen.judged(False, say("app.play.illegal"))
        show_reasons(self.screen, self.game, ruling.reasons, position.house)

    def _hint(self, seat: int, advice: bool) -> None:
        position = self.table.position(seat)
        if advice:
            move, reason = self.game.advise(position, rng_for(self.table, seat))
            self.screen.write(say("app.play.advice", self.game, move=move, reason=reason))
        else:
            self.screen.write(say("app.play.legal", self.game, moves=self.game.choices(position)))

    def _undo(self) -> bool:
        if not self._earlier:
            self.screen.write(say("app.play.nothing-to-undo"))
            return False
        self.table = self._earlier.pop()
        self._told = len(self.table.events)
        self.screen.write(say("app.play.undone"))
        return True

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

"""What playing a hand is, however it is shown: any move may be tried, and an illegal one is explained."""

from abc import abstractmethod
from collections.abc import Callable
from typing import TypeVar

from engines.core.facts import Problem
from engines.core.play.runner import Decision
from engines.core.play.state import Event
from engines.core.verdict import Move, Ruling
from engines.text.catalogue import complaint, say
from tutor.activities.activity import Activity, Quit, Script
from tutor.activities.games import hand_order
from tutor.activities.games.playing import Playing
from tutor.activities.views.elements import Elements, LookedUp, Note, Trouble
from tutor.activities.views.log import log_of
from tutor.activities.views.rulebook import show_rules_about
from tutor.content.faults import Fault

T = TypeVar("T")

PROMPTS = {
    Decision.MOVE: "app.prompt.move",
    Decision.CLAIM: "app.prompt.claim",
    Decision.OUT_OF_TURN: "app.prompt.out-of-turn",
}


class Hand(Activity[T]):
    def __init__(self, playing: Playing) -> None:
        super().__init__(playing.learner)
        self.playing = playing
        self.game = playing.game
        self.runner = playing.runner
        self._is_counted = playing.match.hand_is_over

    @abstractmethod
    def _show_table(self) -> Elements: ...

    @abstractmethod
    def _show_help(self) -> Elements: ...

    @abstractmethod
    def _show_foul(self, ruling: Ruling) -> Elements: ...

    @abstractmethod
    def _show_how_to_move(self) -> Elements: ...

    @abstractmethod
    def _save_with_no_file(self) -> Script[None]: ...

    def _may_tell(self, event: Event) -> bool:
        if event.public and event.public.has(self.playing.match.untold):
            return False
        return not (event.is_money and self._is_count_to_come)

    @property
    def _is_count_to_come(self) -> bool:
        return not self._is_counted and bool(self.playing.sums())

    def _show_log(self) -> Elements:
        yield log_of(self.game, filter(self._may_tell, self.runner.table.events), self.runner.seat)

    def _begin_decision(self) -> Elements:
        """The terminal may be closed while the learner thinks, so the game is saved first."""
        keeper = self.playing.keeper
        keeper.save()
        if keeper.warning:
            yield Trouble(keeper.warning)
        self.playing.begin_decision()

    def _obey(self, command: str, rest: str) -> Script[bool]:
        """True if the decision is no longer the one before the learner."""
        if command == "quit":
            raise Quit
        if command == "undo":
            is_undone = self.runner.undo()
            yield Note(say("app.play.undone" if is_undone else "app.play.nothing-to-undo"))
            return is_undone
        if command == "hint":
            yield self.playing.hint()
        elif command == "table":
            yield from self._show_table()
        elif command in hand_order.COMMANDS:
            yield from self._rearrange(command, rest)
        elif command == "log":
            yield from self._show_log()
        elif command == "rules":
            yield LookedUp(tuple(show_rules_about(self.game, self.runner.table.house, rest)))
        elif command == "save" and (rest or self.playing.keeper.file):
            yield from self._save_as(rest)
        elif command == "save":
            yield from self._save_with_no_file()
        else:
            yield from self._show_help()
        return False

    def _rearrange(self, command: str, rest: str) -> Elements:
        try:
            self.playing.order.obey(command, rest)
        except Problem as problem:
            yield Note(complaint(problem, self.game))
        else:
            yield from self._show_new_order()

    def _show_new_order(self) -> Elements:
        return self._show_table()

    def _save_as(self, typed: str) -> Elements:
        try:
            yield Note(self.playing.keeper.save_as(typed))
        except Fault as fault:
            yield Trouble(str(fault))

    def _try(self, read_move: Callable[[], Move | None]) -> Script[bool]:
        """True if the move is taken."""
        try:
            move = read_move()
            if move is None:
                yield from self._show_how_to_move()
                return False
            ruling, is_taken = self.playing.attempt(move)
        except Problem as problem:
            yield Note(complaint(problem, self.game))
            return False
        if not is_taken:
            yield from self._show_foul(ruling)
        elif ruling.legal and self.runner.was_forestalled:
            yield Note(say("screen.forestalled"))
        return is_taken

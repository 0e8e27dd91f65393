"""A learner at a match: their moves, fouls, hints and saved game. Both front ends show this, and neither adds to it."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engines.core.aids import Aids
from engines.core.game import Game
from engines.core.match import Match
from engines.core.runner import Runner
from engines.core.table import Table
from engines.core.verdict import Ask, Move, Ruling, Verdict
from engines.text.catalogue import say, sentences, tell
from tutor.content.faults import Fault
from tutor.content.saving import save_match
from tutor.content.scenarios import Scenario
from tutor.content.writing import typed_path
from tutor.progress.home import LAST_GAME, home
from tutor.progress.memory import Grade
from tutor.teaching.asking import Learner

COMMANDS = ("hint", "undo", "rules", "save", "table", "help", "quit")
_IN_AN_EXAM = ("table", "help", "quit")


class Attempt(NamedTuple):
    """`is_taken` once the move, legal or not, is past recall."""

    ruling: Ruling
    is_taken: bool


@dataclass
class Playing:
    """In an exam a foul is not taken back, and a decision that takes more than `clock` seconds is counted as `late`."""

    learner: Learner
    game: Game[Any]
    match: Match
    aids: Aids = Aids.ALL
    file: str | None = None
    is_exam: bool = False
    clock: int | None = None
    fouls: list[Scenario] = field(default_factory=list)
    late: int = 0
    _asked_at: float = 0.0
    _hints_given: int = 0

    @property
    def runner(self) -> Runner:
        return self.match.runner

    @property
    def table(self) -> Table[Any]:
        return self.runner.table

    @property
    def commands(self) -> tuple[str, ...]:
        return _IN_AN_EXAM if self.is_exam else COMMANDS

    @property
    def deal(self) -> str:
        """Fixes the order of an unsorted hand."""
        return repr((self.table.setup.seed, self.match.number))

    @property
    def seconds_left(self) -> float | None:
        return None if self.clock is None else self.clock - (time.monotonic() - self._asked_at)

    def begin_decision(self) -> None:
        self._asked_at, self._hints_given = time.monotonic(), 0

    def attempt(self, move: Move) -> Attempt:
        """Raises `Problem` if the move could mean several."""
        ruling = self.runner.submit(move)
        # Naming a card that you do not hold is a slip of the finger, which no real table allows for.
        is_slip = any(reason.key.endswith(".not-held") for reason in ruling.reasons)
        is_taken = ruling.legal or (self.is_exam and not is_slip)
        if not ruling.legal and not (self.is_exam and is_slip):
            self._note_foul(ruling)
        if is_taken and not ruling.legal:
            self._punish(ruling)
        if is_taken and (self.seconds_left or 0) < 0:
            self.late += 1
        return Attempt(ruling, is_taken)

    def _note_foul(self, ruling: Ruling) -> None:
        position, ask = self.runner.view(), Ask("may", ruling.move)
        foul = Scenario(self.game, position, ask, Verdict(False, ruling.reasons))
        if all((earlier.position, earlier.ask) != (position, ask) for earlier in self.fouls):
            self.fouls.append(foul)
            self.learner.record(foul, "play", Grade.WRONG)

    def _punish(self, ruling: Ruling) -> None:
        seat = self.table.waiting[0]
        if self.table.goes_unnoticed(ruling):
            self.table.play(seat, ruling)
        else:
            self.match.forfeit(seat)

    def hint(self) -> str:
        """The legal moves first, and advice when asked again."""
        self._hints_given += 1
        if self._hints_given == 1:
            return say("app.play.legal", self.game, moves=self.game.choices(self.runner.view()))
        move, reasons = self.runner.advice()
        return say(
            "app.play.advice", self.game, move=move, reason=sentences([tell(each, self.game) for each in reasons])
        )

    def save(self) -> None:
        if self.file:
            save_match(self.file, self.match.tables, self.runner.seat, self.runner.level, self.match.length)

    def keep_saved(self) -> str | None:
        """Before each wait for the learner, when the terminal may be closed. A full disk gives only a warning."""
        try:
            self.save()
        except Fault as fault:
            return say("app.warning", text=str(fault))
        return None

    def keep_as_the_last_game(self) -> None:
        """One key stops a match, which must not be lost for want of a file's name."""
        with suppress(OSError, Fault):
            os.makedirs(home(), exist_ok=True)
            self.save_as(home(LAST_GAME))

    def save_as(self, typed: str) -> str:
        """Raises `Fault`, and then keeps the file that there was."""
        before, self.file = self.file, typed_path(typed) or self.file
        try:
            self.save()
        except Fault:
            self.file = before
            raise
        return say("app.saved", file=self.file) if self.file else say("app.not-saved")

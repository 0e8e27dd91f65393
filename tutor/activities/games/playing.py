"""A learner at a match: their moves, fouls, hints and saved game. Both front ends show this, and neither adds to it."""

import os
import time
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engines.core.exercises.aids import Aids
from engines.core.game import Game
from engines.core.play.match import Match
from engines.core.play.runner import Runner
from engines.core.play.table import Table
from engines.core.verdict import Ask, Move, Ruling, Verdict
from engines.text.catalogue import say, sentences, tell
from tutor.activities.games.keeping import Keeper
from tutor.activities.questions.question import Learner
from tutor.content.items.scenarios import Scenario
from tutor.content.saving import seals
from tutor.content.saving.games import GameFile
from tutor.content.saving.writing import require_fit_name, typed_path
from tutor.progress.history import HistoryEntry
from tutor.progress.memory import Grade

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
    is_exam: bool = False
    clock: int | None = None
    fouls: list[Scenario] = field(default_factory=list)
    late: int = 0
    _asked_at: float = 0.0
    _hints_given: int = 0
    keeper: Keeper = field(init=False)

    def __post_init__(self) -> None:
        self.keeper = Keeper(self.match, HistoryEntry(seals.EXAM_HANDS if self.is_exam else seals.GAME))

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
        self._asked_at = time.monotonic()
        self._hints_given = 0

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
        if ruling.legal and (self.seconds_left or 0) < 0:
            self.late += 1
        if is_taken:
            self.keeper.is_begun = True
            self.keeper.save()
        return Attempt(ruling, is_taken)

    def _note_foul(self, ruling: Ruling) -> None:
        position = self.runner.view()
        ask = Ask("may", ruling.move)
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

    @property
    def file(self) -> str | None:
        return self.keeper.file.name if self.keeper.file else None

    def keep_saved(self) -> str | None:
        """Before each wait for the learner, when the terminal may be closed. Returns a warning, if there is one."""
        self.keeper.save()
        return self.keeper.warning

    def save_as(self, typed: str) -> str:
        """Raises `Fault`, and then keeps the file that there was."""
        name = typed_path(typed)
        file = self.keeper.file
        if name:
            require_fit_name(name)
        if name and not (file and os.path.realpath(name) == os.path.realpath(file.name)):
            file = GameFile.for_a_new_game(name)
        if file is None:
            return say("app.not-saved")
        self.keeper.save_to(file)
        return say("app.saved", file=file.name)

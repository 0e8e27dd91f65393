"""A learner at a match: their moves, fouls, hints and saved game."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engines.core.exercises.aids import Aids
from engines.core.facts import Aspect
from engines.core.game import Game
from engines.core.play.match import Match
from engines.core.play.reckoning import Sum
from engines.core.play.runner import Runner
from engines.core.play.table import Table
from engines.core.verdict import Ask, Move, Ruling, Verdict
from engines.text.catalogue import say
from tutor.activities.games import hand_order
from tutor.activities.games.hand_order import HandOrder
from tutor.activities.games.keeping import Keeper
from tutor.activities.learner import Learner
from tutor.activities.questions.question import record
from tutor.activities.views.elements import Element, LookedUp, Note
from tutor.activities.views.verdicts import in_words, show_sheet
from tutor.content.items.scenarios import Scenario
from tutor.content.saving import seals
from tutor.progress.history import HistoryEntry
from tutor.progress.memory import Grade

_COMMANDS = ("hint", "undo", "rules", "save", "table", "log", *hand_order.COMMANDS, "help", "quit")
_IN_AN_EXAM = ("table", "log", *hand_order.COMMANDS, "help", "quit")


class Attempt(NamedTuple):
    """`is_taken` once the move, legal or not, is past recall."""

    ruling: Ruling
    is_taken: bool


@dataclass
class Playing:
    """In an exam a foul is not taken back, and a decision that takes more than `seconds_allowed` is `late`."""

    learner: Learner
    game: Game[Any]
    match: Match
    aids: Aids = Aids.ALL
    is_exam: bool = False
    seconds_allowed: int | None = None
    fouls: list[Scenario] = field(default_factory=list)
    late: int = 0
    _asked_at: float = 0.0
    _hints_given: int = 0
    _orders: dict[int, HandOrder] = field(default_factory=dict)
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
        return _IN_AN_EXAM if self.is_exam else _COMMANDS

    @property
    def deal(self) -> str:
        """Fixes the order of an unsorted hand."""
        return repr((self.table.setup.seed, self.match.number))

    @property
    def order(self) -> HandOrder:
        """That of the learner's cards in the hand being played."""
        return self._orders.setdefault(self.match.number, HandOrder(self.game, self.aids, self.deal))

    def sums(self) -> list[Sum]:
        """What the learner is to count before the money is shown. A script of moves would not expect to be asked."""
        seat = self.runner.seat
        is_asked = self.aids is not Aids.ALL and not self.is_exam and self.learner.is_present
        return self.table.sums(seat) if is_asked and seat and self.table.finished else []

    def seconds_left(self) -> float | None:
        if self.seconds_allowed is None:
            return None
        return self.seconds_allowed - (self.learner.clock.stopwatch() - self._asked_at)

    def begin_decision(self) -> None:
        self._asked_at = self.learner.clock.stopwatch()
        self._hints_given = 0

    def attempt(self, move: Move) -> Attempt:
        """Raises `Problem` if the move could mean several."""
        ruling = self.runner.submit(move)
        if ruling.legal:
            self._note_lateness()
        elif not self.is_exam:
            self._note_foul(ruling)
            return Attempt(ruling, is_taken=False)
        elif _is_a_slip(ruling):
            return Attempt(ruling, is_taken=False)
        else:
            self._note_foul(ruling)
            self._punish(ruling)
        self.keeper.is_begun = True
        self.keeper.save()
        return Attempt(ruling, is_taken=True)

    def _note_lateness(self) -> None:
        left = self.seconds_left()
        if left is not None and left < 0:
            self.late += 1

    def _note_foul(self, ruling: Ruling) -> None:
        position = self.runner.view()
        ask = Ask("may", ruling.move)
        if any((earlier.position, earlier.ask) == (position, ask) for earlier in self.fouls):
            return
        foul = Scenario(self.game, position, ask, Verdict(False, ruling.reasons))
        self.fouls.append(foul)
        record(self.learner, foul, "play", Grade.WRONG)

    def _punish(self, ruling: Ruling) -> None:
        seat = self.table.waiting[0]
        if self.table.goes_unnoticed(ruling):
            self.table.play(seat, ruling)
        else:
            self.match.forfeit(seat)

    def hint(self) -> Element:
        """The legal moves first, then advice, and then the options side by side."""
        self._hints_given += 1
        game = self.game
        if self._hints_given == 1:
            return Note(say("app.play.legal", game, moves=game.choices(self.runner.view())))
        if self._hints_given == 2:
            move, reasons = self.runner.advice()
            return Note(say("app.play.advice", game, move=move, reason=in_words(game, reasons)))
        return LookedUp(tuple(show_sheet(game, self.runner.options())))


def _is_a_slip(ruling: Ruling) -> bool:
    """Naming a card that you do not hold is a slip of the finger, which cannot happen at a real table."""
    return any(reason.has(Aspect.NOT_HELD) for reason in ruling.reasons)

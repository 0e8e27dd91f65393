"""A refereed game as a story that can stop: the table after any line, and before a seat's own."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engines.core.facts import Fact, Problem, fact, rules_of
from engines.core.play.state import Line
from engines.core.play.table import Table
from engines.core.referee.report import Report
from engines.core.verdict import PASS, Move, Ruling


class Compared(NamedTuple):
    """Another move beside the story's. `reasons` say what it achieves or, if it is worse, why."""

    is_no_worse: bool
    reasons: tuple[Fact, ...]


class Turn(NamedTuple):
    """A seat's decision, once `at` lines have been taken."""

    at: int
    seat: int
    table: Table[Any]

    @property
    def position(self) -> Any:
        return self.table.position(self.seat)

    @property
    def waiting_move(self) -> Move | None:
        return self.table.waiting_move(self.seat)

    def ruling(self, move: Move) -> Ruling:
        """Raises `Ambiguous` for a move that could mean several."""
        if move == self.waiting_move:
            return self.table.judge(self.seat, move)
        ruling = self.table.game.resolve(self.position, move._replace(outcome=None))
        if self.waiting_move and move == PASS and not ruling.legal:
            return self.table.judge(self.seat, self.waiting_move)
        return ruling

    def comes_to(self, move: Move, wanted: Move) -> bool:
        """Both are legal. To take one's turn is also to let the claim before it stand."""
        return move == wanted or (wanted == self.waiting_move and not self.table.expects(move))

    def better_than(self, move: Move) -> Move | None:
        """The best move, if this legal one is a mistake. Raises `Problem` where too little is known."""
        table = self.table
        is_turn_taken = self.waiting_move and not table.expects(move)
        legal = table.legal_moves(self.seat)
        verbs = [other.verb for other in legal if not table.expects(other)] if is_turn_taken else table.verbs(legal)
        appraisal = table.game.strategy().appraise(self.position, move, verbs)
        return None if appraisal.is_near_enough else appraisal.best.move

    def compared(self, move: Move, wanted: Move) -> Compared:
        """Both are legal. A move that cannot be weighed, for lack of what is known, is not called worse."""
        try:
            return self._weighed(move, wanted)
        except Problem:
            return Compared(True, (fact("through.unweighed"),))

    def _weighed(self, move: Move, wanted: Move) -> Compared:
        table = self.table
        verbs = None
        if self.waiting_move and (table.expects(move) or table.expects(wanted)):
            # They differ on whether to speak, and that alone is weighed, as in an analysis.
            move, wanted = (each if table.expects(each) else self.waiting_move for each in (move, wanted))
            verbs = table.verbs(table.legal_moves(self.seat))
        strategy = table.game.strategy()
        played, own = (strategy.appraise(self.position, each, verbs).played for each in (move, wanted))
        loss = own.value - played.value
        if loss <= strategy.margin and not strategy.beats(own, played):
            return Compared(True, strategy.reasons(self.position, played))
        return Compared(False, (*strategy.difference(self.position, own, played), *strategy.cost_of(move, loss)))


class Story:
    """The report must have watched `seat`."""

    def __init__(self, report: Report, lines: Sequence[Line], seat: int) -> None:
        self.report = report
        self.lines = lines
        self.seat = seat
        self.stills = report.stills + report.stills_to_sequel

    @property
    def last_table(self) -> Table[Any]:
        return self.stills[-1].table

    def after(self, count: int) -> Table[Any]:
        """The table just after so many lines, with a claim among them carried out."""
        since = [still for still in self.stills if still.at == count]
        before = [still for still in self.stills if still.at < count]
        if len(since) > 1 and since[1].table.due and self._is_left_to_the_others(since[0].table):
            return since[1].table
        return since[0].table if since else before[-1].table

    def _is_left_to_the_others(self, table: Table[Any]) -> bool:
        """A move of one's own may take effect only once they have let it go, as a declaration does."""
        return table.claiming and self.seat not in table.waiting

    def turn(self, at: int) -> Turn:
        """At the seat's own line, or sooner if nothing happens in between: then a claim may still be challenged."""
        latest = Turn(at, self.seat, self.report.tables_before[at])
        for still in self.stills:
            sooner = Turn(at, self.seat, still.table)
            is_level = still.at == at and len(still.table.events) == len(latest.table.events)
            if is_level and self.seat in still.table.waiting and sooner.ruling(self.lines[at].move).legal:
                return sooner
        return latest

    def last_turn(self) -> Turn | None:
        own = self.report.tables_before
        return self.turn(max(own)) if own else None

    def rules_at(self, turn: Turn) -> set[str]:
        """Those that allow or forbid any move there, and those of what follows from the move that was made."""
        game = turn.table.game
        made = turn.ruling(self.lines[turn.at].move)
        reasons = [reason for ruling in (made, *game.rulings(turn.position)) for reason in ruling.reasons]
        following = self.after(turn.at + 1)
        for event in following.events[len(turn.table.events) :]:
            reasons += filter(None, (event.public, event.secret))
        return {*rules_of(reasons), *(following.rules_met - turn.table.rules_met)}

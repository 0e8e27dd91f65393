"""The strict half of the referee: a line is taken exactly where the table stands, or not at all."""

from collections.abc import Collection
from typing import Any, NamedTuple

from engines.core.facts import Fact, fact
from engines.core.play.state import Line
from engines.core.play.table import Table, has_choice
from engines.core.referee.fouls import Foul
from engines.core.verdict import UNKNOWN, Move, Ruling, refuse


class Moment(NamedTuple):
    """A decision, with the table as it stood before. A pass that was left out is `at` the line that follows it."""

    at: int
    seat: int
    move: Move
    table: Table[Any]
    is_written: bool


class Still(NamedTuple):
    """The table once `at` of the written lines had been taken. It has a `moment` if a watched seat then decided."""

    at: int
    table: Table[Any]
    moment: Moment | None = None


class Replay:
    """`at` is the number of the line in hand. If any seats are `watched`, the game is kept in `stills`."""

    def __init__(self, table: Table[Any], at: int, watched: Collection[int] = ()) -> None:
        self.table = table
        self.at = at
        self.watched = watched
        self.stills: list[Still] = []
        # By line, the table on which a watched seat made that move.
        self.tables_before: dict[int, Table[Any]] = {}
        # Written passes wait here with their lines, because a later claim with priority may excuse them.
        self.passes: dict[int, int] = {}
        self.unnoticed: Foul | None = None
        # By line, the question that would settle each move that could not be checked.
        self.doubts: dict[int, Fact] = {}

    def foul(self, seat: int, ruling: Ruling, left_out: bool = False) -> Foul:
        table = self.table
        actor: int | None = seat if seat in table.waiting else next(iter(table.waiting), None)
        position = table.known_position(actor) if actor else None
        legal = table.choices(actor) if actor else []
        if table.due:
            actor = table.due.seat
            legal = [table.due.move]
        return Foul(self.passes.get(seat, self.at), seat, ruling, actor, position, legal, left_out, len(table.events))

    def out_of_turn(self, line: Line) -> Foul:
        table = self.table
        if table.finished:
            return self.foul(line.seat, refuse(line.move, table.turn_rule.behind(fact("core.table.over"))))
        return self.foul(line.seat, table.out_of_turn(line))

    def is_due(self, line: Line) -> bool:
        return self.table.due == Line(line.seat, Move(line.move.verb))

    def turn_up(self, line: Line) -> Foul | None:
        """Take a line that `is_due`, unless it names another card than the one that is there."""
        table = self.table
        said = next(iter(line.move.cards), None)
        card = table.due_card()
        if said not in (None, UNKNOWN) and card and not table.game.same_card(str(said), card):
            reason = table.turn_rule.behind(fact("core.record.other-card", cards=(card,)))
            return self.foul(line.seat, refuse(line.move, reason))
        table.turn_up(said)
        return None

    def ruling_on(self, line: Line) -> Ruling | None:
        """None unless this seat is now deciding on this sort of move."""
        table = self.table
        if line.seat in table.waiting and line.seat not in self.passes and table.expects(line.move):
            return table.judge(line.seat, line.move)
        return None

    def take(self, seat: int, ruling: Ruling) -> bool:
        """False for an illegal move that stops the game there and then."""
        table = self.table
        if not ruling.legal:
            if table.claiming and ruling.move == table.idle_move(seat):
                self.passes[seat] = self.at
                return True
            if not table.goes_unnoticed(ruling):
                return False
            self.unnoticed = self.unnoticed or self.foul(seat, ruling)
        if ruling.doubt:
            self.doubts[self.at] = ruling.doubt
        if ruling.legal and seat in self.watched:
            self.tables_before[self.at] = table.copy()
            self._keep(seat, ruling.move, is_written=True)
        table.play(seat, ruling)
        return True

    def _keep(self, seat: int, move: Move, is_written: bool) -> None:
        if self.table.known_position(seat) and has_choice(self.table, seat):
            table = self.tables_before[self.at] if is_written else self.table.copy()
            moment = Moment(self.at, seat, move._replace(outcome=None), table, is_written)
            self.stills.append(Still(self.at, moment.table, moment))

    def keep_still(self) -> None:
        """Unless nothing has happened since the last."""
        is_new = not self.stills or len(self.stills[-1].table.events) < len(self.table.events)
        if self.watched and is_new:
            self.stills.append(Still(self.at, self.table.copy()))

    def unexcused(self, seats: list[int]) -> Foul | None:
        """The first of these seats that had no right to do nothing."""
        table = self.table
        for seat in sorted(seats, key=lambda seat: self.passes.get(seat, self.at)):
            idle = table.idle_move(seat)
            if idle is None:
                continue
            ruling = table.judge(seat, idle)
            if ruling.legal or table.lapses(seat):
                continue
            foul = self.foul(seat, ruling, left_out=seat not in self.passes)
            if not table.goes_unnoticed(ruling):
                return foul
            self.unnoticed = self.unnoticed or foul
        return None

    def let_go(self) -> None:
        table = self.table
        for seat in table.waiting:
            # A seat that another's claim has forestalled may never have had its say.
            is_forestalled = table.claiming and bool(table.state.claims)
            idle = table.idle_move(seat) if seat in self.watched else None
            if idle and not is_forestalled:
                self._keep(seat, idle, is_written=False)
        table.let_go()
        self.passes.clear()

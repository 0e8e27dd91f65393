"""Replaying a written game, filling in the passes and the turned-up cards that were left out."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engines.core.facts import Ambiguous, Fact, Problem, fact, rules_of
from engines.core.game import Game
from engines.core.table import Line, Setup, Table
from engines.core.verdict import WIN, Move, Ruling, refuse

_MOST_READINGS = 300


class Foul(NamedTuple):
    """`at` counts the record's moves from 0. A `left_out` move is one that the record only implies.

    `position` and `legal` are those of `actor`, who had to act: the fouling seat, unless it was out of turn.
    """

    at: int
    seat: int
    ruling: Ruling
    actor: int | None
    position: Any
    legal: list[Move]
    left_out: bool = False


class Report(NamedTuple):
    """`sequel` is the later foul by which the table would have found `foul` out."""

    table: Table[Any]
    accepted: int
    foul: Foul | None = None
    sequel: Foul | None = None
    pay: list[int] | None = None

    @property
    def reasons(self) -> list[Fact]:
        return [reason for foul in (self.foul, self.sequel) if foul for reason in foul.ruling.reasons]

    @property
    def rules(self) -> list[str]:
        return rules_of(self.reasons)


class UnreadableLine(Exception):
    """A move that cannot be judged at all, as opposed to an illegal one."""

    def __init__(self, at: int, problem: Problem) -> None:
        self.at, self.problem = at, problem


class _Stop(Exception):
    def __init__(self, foul: Foul) -> None:
        self.foul = foul


def referee(game: Game[Any], setup: Setup, lines: Sequence[Line], to_the_end: bool = True) -> Report:
    """Judge a record. With `to_the_end`, the steps that can only follow its last line are taken too.

    Where flips are left out, a free claim may be meant for a later card, so other readings are tried before
    a foul is named; the one that gets furthest counts.
    """
    best: Report | None = None
    readings: list[dict[int, int]] = [{}]
    for _ in range(_MOST_READINGS):
        put_off = readings.pop()
        replay = _Replay(game.table(setup), lines, put_off)
        try:
            report = replay.run(to_the_end)
        except UnreadableLine:
            if best is None:
                raise
        else:
            if report.foul is None:
                return report
            if best is None or report.accepted > best.accepted:
                best = report
            latest = max(put_off, default=0)
            readings += [put_off | {at: put_off.get(at, 0) + 1} for at in replay.free_claims if at >= latest]
        if not readings:
            break
    assert best is not None
    return best


class _Replay:
    def __init__(self, table: Table[Any], lines: Sequence[Line], put_off: dict[int, int]) -> None:
        self.table, self.lines, self.put_off = table, lines, dict(put_off)
        self.turns_written = any(line.move.verb in table.chance_verbs for line in lines)
        self.at = 0
        self.free_claims: list[int] = []
        # Written passes wait here, because a later claim with priority may excuse them.
        self.passes: dict[int, int] = {}
        self.unnoticed: Foul | None = None
        # A move that fitted only by skipping a card that the record goes on to turn up.
        self.suspect: Foul | None = None

    def run(self, to_the_end: bool) -> Report:
        table = self.table
        try:
            for at, line in enumerate(self.lines):
                self.at = at
                self._place(line)
            if foul := self._unexcused(list(self.passes)):
                raise _Stop(foul)
        except _Stop as stop:
            return self._failed(stop.foul)
        except Problem as problem:
            if foul := self.suspect or self.unnoticed:
                return self._failed(foul)
            raise UnreadableLine(self.at, problem) from None
        if self.unnoticed:
            return self._failed(self.unnoticed)
        if to_the_end:
            self._run_on()
        return Report(table, len(self.lines), pay=table.pay if table.finished else None)

    def _failed(self, foul: Foul) -> Report:
        first = min(filter(None, (self.unnoticed, self.suspect, foul)), key=lambda found: found.at)
        pay = self.table.penalty(foul.seat, foul.ruling) if first is self.unnoticed else None
        return Report(self.table, first.at, first, foul if pay else None, pay)

    def _foul(self, seat: int, ruling: Ruling, left_out: bool = False) -> Foul:
        table = self.table
        actor: int | None = seat if seat in table.waiting else next(iter(table.waiting), None)
        position = table.position(actor) if actor else None
        legal = table.game.choices(position) if actor else []
        if table.due:
            actor, legal = table.due.seat, [table.due.move]
        return Foul(self.passes.get(seat, self.at), seat, ruling, actor, position, legal, left_out)

    def _place(self, line: Line) -> None:
        """Step the table on until the line fits."""
        table = self.table
        refusal: Foul | None = None
        skipped: Foul | None = None
        conceivable = False
        while not table.finished:
            if table.due:
                if self._turn_up(line):
                    break
                refusal = refusal or self._wrong_card(line)
                if self._written_later():
                    self.suspect = self.suspect or refusal or self._foul(line.seat, table.out_of_turn(line))
                try:
                    table.turn_up(toward=line)
                except Ambiguous:
                    if (refusal and (conceivable or skipped)) or not table.may_follow_due(line):
                        raise _Stop(refusal or self._foul(line.seat, table.out_of_turn(line))) from None
                    raise
                continue
            if line.seat in table.waiting and line.seat not in self.passes and table.expects(line.move):
                ruling = table.judge(line.seat, line.move)
                if self._take(line, ruling):
                    break
                if not ruling.legal and not conceivable and not skipped:
                    conceivable = self._conceivable(line)
                    if conceivable or refusal is None or not table.claiming:
                        refusal = self._foul(line.seat, ruling)
            idle = [table.idle_move(seat, line) for seat in table.waiting]
            if None in idle:
                raise _Stop(refusal or self._foul(line.seat, table.out_of_turn(line)))
            skipped = skipped or self._unexcused(table.waiting)
            if skipped and (refusal is None or skipped.at < self.at):
                raise _Stop(skipped)
            if skipped and refusal and (conceivable or self.turns_written):
                raise _Stop(refusal)
            self._let_go()
        else:
            too_late = refuse(line.move, table.turn_rule.behind(fact("core.table.over")))
            raise _Stop(refusal or self._foul(line.seat, too_late))
        if skipped:
            raise _Stop(skipped)

    def _turn_up(self, line: Line) -> bool:
        table = self.table
        if table.due != Line(line.seat, Move(line.move.verb)):
            return False
        said, card = next(iter(line.move.cards), None), table.due_card()
        if said and card and not table.game.same_card(said, card):
            return False
        table.turn_up(said)
        return True

    def _wrong_card(self, line: Line) -> Foul | None:
        table = self.table
        if table.due != Line(line.seat, Move(line.move.verb)):
            return None
        reason = table.turn_rule.behind(fact("core.record.other-card", cards=(table.due_card(),)))
        return self._foul(line.seat, refuse(line.move, reason))

    def _written_later(self) -> bool:
        table = self.table
        if not self.turns_written or table.due is None:
            return False
        later = (self.lines[at] for at in range(self.at + 1, len(self.lines)))
        line = next((line for line in later if line.move.verb in table.chance_verbs), None)
        if line is None or table.due != Line(line.seat, Move(line.move.verb)):
            return False
        return line.move.cards in ((), (table.due_card(),))

    def _conceivable(self, line: Line) -> bool:
        game, position = self.table.game, self.table.position(line.seat)
        return any(game.matches(position, line.move, ruling.move) for ruling in game.rulings(position, line.move))

    def _take(self, line: Line, ruling: Ruling) -> bool:
        table = self.table
        idle = table.idle_move(line.seat)
        if not ruling.legal:
            if table.claiming and ruling.move == idle:
                self.passes[line.seat] = self.at
                return True
            if not table.goes_unnoticed(ruling):
                return False
            self.unnoticed = self.unnoticed or self._foul(line.seat, ruling)
        elif table.claiming and idle and ruling.move != idle and not self.turns_written and table.chance_verbs:
            if self.put_off.get(self.at):
                self.put_off[self.at] -= 1
                return False
            if table.judge(line.seat, idle).legal or table.claims:
                self.free_claims.append(self.at)
        table.play(line.seat, ruling)
        return True

    def _unexcused(self, seats: list[int]) -> Foul | None:
        """The first of these seats that had no right to do nothing."""
        table = self.table
        for seat in sorted(seats, key=lambda seat: self.passes.get(seat, self.at)):
            idle = table.idle_move(seat)
            if idle is None or (ruling := table.judge(seat, idle)).legal or table.lapses(seat):
                continue
            foul = self._foul(seat, ruling, left_out=seat not in self.passes)
            if not table.goes_unnoticed(ruling):
                return foul
            self.unnoticed = self.unnoticed or foul
        return None

    def _let_go(self) -> None:
        table = self.table
        for seat in list(table.waiting):
            idle = table.idle_move(seat)
            assert idle is not None
            table.play(seat, table.judge(seat, idle), written=not table.claiming)
        self.passes.clear()

    def _run_on(self) -> None:
        """Take the steps that nobody could have avoided, and that a writer would not bother with."""
        table = self.table
        while not table.finished:
            if table.due:
                if self.turns_written or table.due_card() is None:
                    return
                table.turn_up()
                continue
            if not table.claiming and not table.chance_verbs:
                return
            if any(table.idle_move(seat) is None for seat in table.waiting):
                return
            could_win = any(WIN in table.game.legal_moves(table.position(seat)) for seat in table.waiting)
            if (could_win and WIN not in table.claims.values()) or self._unexcused(table.waiting) or self.unnoticed:
                return
            self._let_go()

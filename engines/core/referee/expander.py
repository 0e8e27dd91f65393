"""Supplying what a record leaves out: passes, and the cards that were turned up."""

from collections.abc import Sequence

from engines.core.facts import Ambiguous
from engines.core.play.state import Line
from engines.core.referee.fouls import Findings, Foul
from engines.core.referee.replay import Replay
from engines.core.verdict import WIN, Ruling


class Expander:
    """`put_off` says, by line, how many cards a claim that could have been let go is to wait."""

    def __init__(self, replay: Replay, lines: Sequence[Line], put_off: dict[int, int]) -> None:
        self.replay = replay
        self.table = replay.table
        self.lines = lines
        self.put_off = dict(put_off)
        self._verbs_written = {line.move.verb for line in lines[replay.at :]}
        self.turns_written = not self._verbs_written.isdisjoint(self.table.chance_verbs)
        self.free_claims: list[int] = []
        self.suspect: Foul | None = None
        # What stands against the line in hand. A `conceivable` move is one that the cards made possible.
        self._refusal: Foul | None = None
        self._skipped: Foul | None = None
        self._conceivable = False

    def place(self, line: Line) -> Findings | None:
        """Step the table on until the line fits. If it never does, or only past a foul, say what was wrong."""
        self._refusal = None
        self._skipped = None
        self._conceivable = False
        while not self.table.finished:
            self.replay.keep_still()
            if not self._refusal:
                # A course on which the line was refused is not taken again.
                self.table.allow_for(self.lines[self.replay.at :])
            if self._takes(line):
                return Findings(skipped=self._skipped) if self._skipped else None
            has_moved_on = self._supply_card(line) if self.table.due else self._supply_passes(line)
            if not has_moved_on:
                break
        is_explained = self._refusal or self._skipped
        out_of_turn = None if is_explained else self.replay.out_of_turn(line)
        return Findings(refusal=self._refusal, skipped=self._skipped, out_of_turn=out_of_turn)

    def _takes(self, line: Line) -> bool:
        replay = self.replay
        if replay.is_due(line):
            wrong_card = replay.turn_up(line)
            self._refusal = self._refusal or wrong_card
            return wrong_card is None
        ruling = replay.ruling_on(line)
        if ruling is None or self._is_put_off(line, ruling):
            return False
        if replay.take(line.seat, ruling):
            return True
        if not self._conceivable and not self._skipped:
            self._conceivable = self.table.is_conceivable(line)
            if self._conceivable or self._refusal is None or not self.table.claiming:
                self._refusal = replay.foul(line.seat, ruling)
        return False

    def _is_put_off(self, line: Line, ruling: Ruling) -> bool:
        """Where flips are left out, a claim that is legal now may be meant for a later card."""
        table = self.table
        at = self.replay.at
        idle = table.idle_move(line.seat) if table.claiming else None
        if not ruling.legal or idle is None or ruling.move == idle or self.turns_written or not table.chance_verbs:
            return False
        if table.setup.start is not None:
            return False
        if self.put_off.get(at):
            self.put_off[at] -= 1
            return True
        if table.judge(line.seat, idle).legal or table.state.claims:
            self.free_claims.append(at)
        return False

    def _supply_card(self, line: Line) -> bool:
        usually_written = self.table.state.phase.word in self._verbs_written
        if not self.table.may_supply_card(line, self._refusal is not None, usually_written):
            return False
        if self._is_written_later():
            self.suspect = self.suspect or self._refusal or self.replay.out_of_turn(line)
        try:
            self.table.turn_up(toward=line)
        except Ambiguous:
            if (self._refusal and (self._conceivable or self._skipped)) or not self.table.may_follow_due(line):
                return False
            raise
        return True

    def _is_written_later(self) -> bool:
        if not self.turns_written:
            return False
        later = (self.lines[at] for at in range(self.replay.at + 1, len(self.lines)))
        line = next((line for line in later if line.move.verb in self.table.chance_verbs), None)
        return line is not None and self.replay.is_due(line) and line.move.cards in ((), (self.table.due_card(),))

    def _supply_passes(self, line: Line) -> bool:
        table = self.table
        if any(table.idle_move(seat, line) is None for seat in table.waiting):
            return False
        skipped = self._skipped or self.replay.unexcused(table.waiting)
        self._skipped = skipped
        # Only a claim that may yet prove to be for a later card is worth following past a skipped duty.
        may_be_later = table.setup.start is None and self._refusal and not self._conceivable and not self.turns_written
        if skipped and (skipped.at < self.replay.at or not may_be_later):
            return False
        self.replay.let_go()
        return True

    def run_on(self) -> None:
        """Take the steps that nobody could have avoided, and that a writer would not bother with."""
        table = self.table
        replay = self.replay
        while not table.finished:
            replay.keep_still()
            if table.due:
                if self.turns_written or table.due_card() is None:
                    return
                table.turn_up()
                continue
            if not table.claiming and not table.chance_verbs:
                return
            if any(table.idle_move(seat) is None for seat in table.waiting):
                return
            could_win = any(WIN in table.legal_moves(seat) for seat in table.waiting)
            if (could_win and WIN not in table.state.claims.values()) or replay.unexcused(table.waiting):
                return
            if replay.unnoticed:
                return
            replay.let_go()

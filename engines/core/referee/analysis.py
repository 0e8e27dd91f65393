"""Each decision of a game beside the strong player's, judged by what the seat could know."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from engines.core.advice.strategy import Appraisal
from engines.core.facts import Problem
from engines.core.referee.replay import Moment
from engines.core.verdict import PASS, Move, Ruling


class Weighing(NamedTuple):
    moment: Moment
    appraisal: Appraisal

    @property
    def position(self) -> Any:
        return self.moment.table.position(self.moment.seat)


def appraise_at(moment: Moment, move: Move) -> Appraisal:
    table = moment.table
    seat = moment.seat
    return table.game.strategy().appraise(table.position(seat), move, table.verbs(table.legal_moves(seat)))


def _judged(moment: Moment, move: Move) -> Ruling:
    """Raises `Ambiguous` for a move that could mean several, which a half-remembered table would let stand."""
    table = moment.table
    table.game.resolve(table.position(moment.seat), move)
    return table.judge(moment.seat, move)


def ruling_at(moment: Moment, move: Move) -> Ruling:
    """On another move at the same moment. While a claim is open, going on with the game means letting it stand."""
    table = moment.table
    idle = table.idle_move(moment.seat) if table.claiming else None
    if idle and idle != PASS and not table.expects(move):
        return _judged(moment, idle)
    return _judged(moment, move)


def weighed(moments: Iterable[Moment]) -> Iterator[Weighing]:
    """Those that had a choice. A position that is too vaguely remembered to weigh is left out."""
    for moment in moments:
        try:
            if not _judged(moment, moment.move).legal:
                continue
            appraisal = appraise_at(moment, moment.move)
        except Problem:
            continue
        if len(appraisal.ranked) > 1:
            yield Weighing(moment, appraisal)


def mistakes(weighings: Iterable[Weighing]) -> list[Weighing]:
    """The costliest first. Near ties are no mistakes."""
    found = [weighing for weighing in weighings if not weighing.appraisal.is_near_enough]
    return sorted(found, key=lambda weighing: -weighing.appraisal.loss)

"""Each decision of a game beside the strong player's, judged by what the seat could know."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from engines.core.advice.strategy import Appraisal
from engines.core.facts import Problem
from engines.core.referee.luck import Fortune, Luck, fortune_of
from engines.core.referee.replay import Moment, Still
from engines.core.verdict import PASS, Move, Ruling


class Weighing(NamedTuple):
    """`came_to` is the id of the outcome that came about, where the game shows it."""

    moment: Moment
    appraisal: Appraisal
    came_to: str | None = None

    @property
    def fortune(self) -> Fortune | None:
        return fortune_of(self.appraisal, self.came_to, self.moment.table.game.strategy().margin)

    @property
    def is_bad_luck(self) -> bool:
        """A good move that turned out badly."""
        fortune = self.fortune
        return self.appraisal.is_near_enough and fortune is not None and fortune.luck is Luck.BAD

    @property
    def position(self) -> Any:
        return self.moment.table.position(self.moment.seat)


def appraise_at(moment: Moment, move: Move) -> Appraisal:
    """Raises `Problem` for a move that a half-remembered table lets stand, but that is not legal by what is known."""
    table = moment.table
    seat = moment.seat
    if table.has_unknown_cards and not (table.claiming and move == table.idle_move(seat)):
        ruling = table.game.resolve(table.position(seat), move)
        if not ruling.legal:
            raise Problem("replay.too-vague")
        move = ruling.move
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


def _weighed(moment: Moment, later: Sequence[Still]) -> Weighing | None:
    """None for a move that had no choice, or a position that is too vaguely remembered to weigh."""
    try:
        is_forced = moment.table.legal_moves(moment.seat) == [moment.move]
        if is_forced or not _judged(moment, moment.move).legal:
            return None
        appraisal = appraise_at(moment, moment.move)
    except Problem:
        return None
    if len(appraisal.ranked) == 1:
        return None
    met = moment.table.outcomes_met(moment.seat, appraisal.played.move, [still.table for still in later])
    weighed = [outcome.id for outcome in appraisal.played.outcomes]
    return Weighing(moment, appraisal, next((name for name in met if name in weighed), None))


class Scales:
    """Weighs a game's decisions one at a time, so that other things can be done in between."""

    def __init__(self, stills: Sequence[Still]) -> None:
        self.stills = stills
        self.weighings: list[Weighing] = []
        self._decisions = [(at, still.moment) for at, still in enumerate(stills) if still.moment]
        self._done = 0

    @property
    def is_done(self) -> bool:
        return self._done == len(self._decisions)

    @property
    def share(self) -> float:
        return 1.0 if self.is_done else self._done / len(self._decisions)

    def weigh_next(self) -> None:
        at, moment = self._decisions[self._done]
        weighing = _weighed(moment, self.stills[at + 1 :])
        if weighing:
            self.weighings.append(weighing)
        self._done += 1


def mistakes(weighings: Iterable[Weighing]) -> list[Weighing]:
    """The costliest first. Near ties are no mistakes."""
    found = [weighing for weighing in weighings if not weighing.appraisal.is_near_enough]
    return sorted(found, key=lambda weighing: -weighing.appraisal.loss)


def bad_luck(weighings: Iterable[Weighing]) -> list[Weighing]:
    """In playing order. Where several good moves came to the same outcome, only the one that deserved it least."""

    def blow(weighing: Weighing) -> float:
        played = weighing.appraisal.played
        return played.value - played.outcome(str(weighing.came_to)).worth

    unlucky = [weighing for weighing in weighings if weighing.is_bad_luck]
    hardest = {(weighing.moment.seat, weighing.came_to): weighing for weighing in sorted(unlucky, key=blow)}
    return sorted(hardest.values(), key=lambda weighing: weighing.moment.at)

"""One person's game against bots, with no terminal in it. A front end shows it, and submits what is typed."""

from enum import Enum, auto
from typing import Any

from engines.core.advice.outcomes import Weighed
from engines.core.advice.strategy import Level
from engines.core.facts import Fact
from engines.core.play.bots import bot, rng_for, step
from engines.core.play.reading import read_move_at
from engines.core.play.state import Event
from engines.core.play.table import Table, has_choice
from engines.core.verdict import PASS, WIN, Move, Ruling, Sheet

# How often the person is asked about a card that they can do nothing with, so that being asked tells nothing.
DECOYS = 0.03
# Every discard of a mahjong hand.
_OPTIONS_SHOWN = 14


class Decision(Enum):
    MOVE = auto()
    CLAIM = auto()
    OUT_OF_TURN = auto()


class Runner:
    """Seats other than `seat` are played by bots; with no seat, all are."""

    def __init__(
        self, table: Table[Any], seat: int | None, level: Level = Level.NORMAL, decoys: float = DECOYS
    ) -> None:
        self.table = table
        self.seat = seat
        self.level = level
        self.decoys = decoys
        self._bot = bot(table.game, level)
        # Whether another spoke first, so that the last move that was submitted was not made.
        self.was_forestalled = False
        self._told = 0
        self._earlier: list[Table[Any]] = []

    def advance(self) -> Decision | None:
        """Play on until the person must decide. None once the game is over."""
        while self.play_on():
            pass
        return None if self.table.finished else self.decision

    def play_on(self) -> bool:
        """Take one step, unless the game is over or it is for the person to decide."""
        if self.table.finished or self._is_their_moment():
            return False
        step(self.table, self._bot)
        return True

    def new_events(self) -> list[Event]:
        """What has happened since this, or `news`, was last asked."""
        events = self.table.events[self._told :]
        self._told = len(self.table.events)
        return events

    def news(self) -> list[Fact]:
        """What the person has seen happen since they were last told."""
        seen = (event.seen_by(self.seat) for event in self.new_events())
        return [told for told in seen if told]

    def view(self) -> Any:
        return self.table.position(self._deciding)

    @property
    def decision(self) -> Decision:
        table = self.table
        idle = table.idle_move(self._deciding)
        if not table.claiming:
            return Decision.MOVE
        if idle == PASS:
            return Decision.CLAIM
        return Decision.OUT_OF_TURN if idle in table.legal_moves(self._deciding) else Decision.MOVE

    @property
    def waiting_move(self) -> Move | None:
        """Where doing nothing is not called passing, this is what saying nothing means."""
        return self.table.waiting_move(self._deciding)

    def read(self, text: str) -> Move:
        return read_move_at(self.table.game, self.view(), text)

    def submit(self, move: Move) -> Ruling:
        """Play the move if it is legal. Raises `Ambiguous` if it could mean several."""
        table = self.table
        seat = self._deciding
        waiting = self.waiting_move
        if waiting and move == PASS and self.decision is Decision.OUT_OF_TURN:
            move = waiting
        ruling = table.judge(seat, move)
        if not ruling.legal:
            return ruling
        self._earlier.append(table.copy())
        self.was_forestalled = False
        if waiting and not table.expects(ruling.move):
            self._play_unless_challenged(waiting, ruling)
        else:
            table.play(seat, ruling)
        return ruling

    def _ranked(self) -> list[Weighed]:
        """Where the person may speak or else take their turn, whether to speak is weighed first, as in an analysis."""
        table = self.table
        strategy = table.game.strategy()
        position = self.view()
        if not (table.claiming and self.decision is Decision.MOVE):
            return strategy.rank(position)
        speaking = strategy.rank(position, table.verbs(table.legal_moves(self._deciding)))
        if speaking[0].move != self.waiting_move:
            return speaking
        return [weighed for weighed in strategy.rank(position) if not table.expects(weighed.move)]

    def advice(self) -> tuple[Move, tuple[Fact, ...]]:
        """The strong player's move, and the facts behind it."""
        best = self._ranked()[0]
        return best.move, self.table.game.strategy().reasons(self.view(), best)

    def options(self) -> Sheet:
        return self.table.game.strategy().sheet(self._ranked(), most=_OPTIONS_SHOWN)

    def undo(self) -> bool:
        """Take back the person's last move, if there is one."""
        if not self._earlier:
            return False
        self.table = self._earlier.pop()
        self._told = len(self.table.events)
        return True

    @property
    def _deciding(self) -> int:
        return self.table.waiting[0]

    def _is_their_moment(self) -> bool:
        table = self.table
        seat = self.seat
        if seat is None or table.waiting[:1] != [seat]:
            return False
        if table.idle_move(seat) is None or has_choice(table, seat):
            return True
        # A hand that looks complete and may not win is the one that a learner would call.
        is_tempting = any(ruling.move == WIN for ruling in table.game.rulings(table.position(seat)))
        return bool(self.decoys) and (is_tempting or rng_for(table, seat).chance(self.decoys))

    def _play_unless_challenged(self, waiting: Move, ruling: Ruling) -> None:
        """A turn that is taken while others may still speak is played only if none of them does."""
        table = self.table
        seat = self._deciding
        events = len(table.events)
        table.play(seat, table.judge(seat, waiting))
        while table.claiming and len(table.events) == events:
            step(table, self._bot)
        self.was_forestalled = len(table.events) > events
        if not self.was_forestalled:
            table.play(seat, ruling)

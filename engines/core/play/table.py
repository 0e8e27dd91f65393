"""A whole game. A table moves cards about; whether a move is legal, it asks the game's judge."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from copy import copy, deepcopy
from typing import Any, ClassVar, Generic, Self, TypeVar

from engines.core.facts import Aspect, Fact, Rule, fact, rules_of
from engines.core.game import Game
from engines.core.play.calls import Call
from engines.core.play.ending import Ending
from engines.core.play.reckoning import Sum
from engines.core.play.scene import Scene
from engines.core.play.state import AnyPhase, Awaits, Event, Line, Setup, State
from engines.core.verdict import PASS, Group, Layout, Move, Ruling, refuse

P = TypeVar("P")


class Table(ABC, Generic[P]):
    """All that decides what happens next is in `state`. `events` and `lines` are only its history.

    While `claiming`, the waiting seats answer in any order, and the strongest claim is then carried out.
    """

    turn_rule: ClassVar[Rule]
    chance_verbs: ClassVar[tuple[str, ...]] = ()
    starter_key: ClassVar[str]
    last_phase: ClassVar[AnyPhase]
    has_unknown_cards: ClassVar[bool] = False

    def __init__(self, game: Game[P], setup: Setup, state: State) -> None:
        self.game = game
        self.setup = setup
        self.state = state
        self.house: Any = setup.house
        self.players = state.players
        self.events: list[Event] = []
        self.lines: list[Line] = []
        self.rules_met: set[str] = set()
        # The first of the events that the latest move, or the latest claims, led to.
        self.closing_from = 0

    @classmethod
    @abstractmethod
    def begun(cls, game: Game[P], setup: Setup) -> Self:
        """A table in the state that the setup describes."""

    def copy(self) -> Self:
        twin = copy(self)
        twin.state = deepcopy(self.state)
        twin.events = list(self.events)
        twin.lines = list(self.lines)
        twin.rules_met = set(self.rules_met)
        return twin

    @property
    def due(self) -> Line | None:
        """The step that turns up a card, if one is next."""
        phase = self.state.phase
        return Line(self.state.turn, Move(phase.word)) if phase.awaits is Awaits.CARD else None

    @property
    def waiting(self) -> list[int]:
        """The seats that must now decide."""
        if self.claiming:
            return list(self.state.undecided)
        return [self.state.turn] if self.state.phase.awaits is Awaits.MOVE else []

    @property
    def claiming(self) -> bool:
        return self.state.phase.awaits is Awaits.CLAIMS

    @property
    def finished(self) -> bool:
        return self.state.phase.awaits is Awaits.NOTHING

    @property
    def winner(self) -> int | None:
        return self.state.winner

    @property
    def next_starter(self) -> int | None:
        return self.state.next_starter

    @property
    def pay(self) -> list[int]:
        state = self.state
        return [state.win_pay.get(seat, 0) + state.side_pay.get(seat, 0) for seat in range(1, self.players + 1)]

    @property
    def points(self) -> list[int]:
        """What the hand adds to each seat's score in a match."""
        return self.pay

    def forfeit(self, seat: int) -> list[int]:
        """The points, if the hand ends now on this seat's foul."""
        stakes = self.stakes_for_a_foul
        points = [paid + stakes for paid in self.pay]
        points[seat - 1] -= stakes * self.players
        return points

    @property
    def stakes_for_a_foul(self) -> int:
        return 1

    @abstractmethod
    def position(self, seat: int) -> P:
        """All that this seat may know."""

    @abstractmethod
    def surroundings(self, seat: int | None) -> Layout:
        """What lies before the other players, as this seat sees it. The first note is always worth showing."""

    @abstractmethod
    def scene(self, seat: int) -> Scene: ...

    @abstractmethod
    def all_cards(self) -> list[str]:
        """Every card, wherever it lies."""

    @abstractmethod
    def ending(self) -> Ending: ...

    @abstractmethod
    def idle_move(self, seat: int, toward: Line | None = None) -> Move | None:
        """The move by which a waiting seat does nothing, if a record may leave it out before `toward`."""

    @abstractmethod
    def expects(self, move: Move) -> bool:
        """Is this the sort of move that the waiting seats are deciding on?"""

    @abstractmethod
    def _perform(self, seat: int, move: Move) -> None: ...

    @abstractmethod
    def _award(self) -> None:
        """Carry out the strongest of `claims`, or go on if there is none."""

    @abstractmethod
    def secrets(self, seat: int) -> list[Fact]:
        """What this seat could not see, for telling afterwards."""

    def behind_the_hand(self, seat: int) -> list[Group]:
        """What only this seat knows, beside its cards, such as what it waits on. Each group's tag says what it is."""
        return []

    def outcomes_met(self, seat: int, move: Move, later: "Sequence[Table[P]]") -> list[str]:
        """What the `later` tables show this move to have come to, by the advice's ids, the most exact first."""
        return []

    def sums(self, seat: int) -> list[Sum]:
        """What this seat has to count, now that the hand is over. None where no money changes hands."""
        return []

    def bluffs(self) -> list[Fact]:
        """Who has deceived the table so far, where the game has such a thing."""
        return []

    def still_lacking(self, seat: int) -> tuple[Fact, ...]:
        """An aid: what the seat's hand must yet have before it can win."""
        return ()

    def for_display(self, seat: int) -> P:
        """The position, less what `surroundings` shows."""
        return self.position(seat)

    def playable(self, lines: Sequence[Line], seed: int) -> "Table[P]":
        """The table that these written lines led to, with whatever they left unknown dealt at random."""
        return self

    def known_position(self, seat: int) -> P | None:
        """The position, unless some of its cards are unknown."""
        return self.position(seat)

    def allow_for(self, later: Sequence[Line]) -> None:
        """Where what comes next depends on something unknown, take the course that the lines still to come show."""

    def may_supply_card(self, line: Line, refused: bool, usually_written: bool) -> bool:
        """May the card that is due have been left out before this line?

        `refused` means that the line has failed as a claim; `usually_written`, that the record has other such cards.
        """
        return True

    def due_card(self) -> str | None:
        """The card about to be turned up, if it is known."""
        return None

    def turn_up(self, said: str | None = None, toward: Line | None = None) -> None:
        """Carry out `due`. `said` or the next written line, `toward`, may tell what an unknown card was."""
        raise RuntimeError("a table with no chance verbs never has a card due")

    def may_follow_due(self, line: Line) -> bool:
        """Could the line fit after the card that is due, for some card, with nothing else written between?"""
        return True

    def lapses(self, seat: int) -> bool:
        """Has a claim with priority relieved this seat of its duty?"""
        return False

    def out_of_turn(self, line: Line) -> Ruling:
        seat = self.due.seat if self.due else self.waiting[0]
        if seat == line.seat:
            return refuse(line.move, self.turn_rule.behind(fact("core.table.not-now", move=line.move)))
        return refuse(line.move, self.turn_rule.behind(fact("core.table.other-seat", seat=seat)))

    def goes_unnoticed(self, ruling: Ruling) -> bool:
        """Would a real table play on after this illegal move, and find it out only later?"""
        return False

    def penalty(self, seat: int, ruling: Ruling) -> list[int] | None:
        """The payments that this illegal move costs, where the rules name any."""
        return None

    def as_written(self, move: Move) -> Move | None:
        """A move as a saved record has it; None leaves it out."""
        return move

    def judge(self, seat: int, move: Move) -> Ruling:
        return self.game.resolve(self.position(seat), move)

    def choices(self, seat: int) -> list[Move]:
        """The legal moves as a player would be told them, where they are known."""
        return self.game.choices(self.position(seat))

    def legal_moves(self, seat: int) -> list[Move]:
        return self.game.legal_moves(self.position(seat))

    def verbs(self, legal: list[Move]) -> list[str]:
        """Of the waiting seat's legal moves, the verbs that it is now being asked about."""
        return list(dict.fromkeys([str(move.verb) for move in legal]))

    def waiting_move(self, seat: int) -> Move | None:
        """Letting a claim stand, where that is not called passing."""
        idle = self.idle_move(seat)
        return idle if self.claiming and idle != PASS else None

    def is_conceivable(self, line: Line) -> bool:
        """Do the cards make this move possible here, whether or not it is allowed?"""
        game = self.game
        position = self.position(line.seat)
        return any(game.matches(position, line.move, ruling.move) for ruling in game.rulings(position, line.move))

    def play(self, seat: int, ruling: Ruling, written: bool = True) -> None:
        """Make a move that `judge` has ruled on."""
        self.note(ruling.reasons)
        self.closing_from = len(self.events)
        move = self.as_written(ruling.move) if written else None
        if move:
            self.lines.append(Line(seat, move))
        if not self.claiming:
            self._perform(seat, ruling.move)
            return
        if ruling.move != self.idle_move(seat):
            self.state.claims[seat] = ruling.move
        self.state.undecided.remove(seat)
        if not self.state.undecided:
            self._award()

    def let_go(self) -> None:
        """Every waiting seat does nothing."""
        for seat in self.waiting:
            idle = self.idle_move(seat)
            assert idle is not None
            self.play(seat, self.judge(seat, idle), written=not self.claiming)

    def story(self, events: int | None = None) -> list[Fact]:
        """The game so far, or its first events, with nothing kept secret."""
        fullest = (event.in_full or event.public for event in self.events[:events])
        return [told for told in fullest if told]

    def note(self, reasons: Iterable[Fact]) -> None:
        self.rules_met.update(rules_of(reasons))

    def announce(
        self,
        public: Fact | None,
        secret: Fact | None = None,
        witness: int | None = None,
        in_full: Fact | None = None,
        call: Call | None = None,
    ) -> None:
        self.events.append(Event(public, secret, witness, in_full, call))
        self.note([told for told in (public, secret) if told])

    def _announce_money(self, working: Sequence[Fact]) -> None:
        self.events += [Event(told, is_money=True) for told in working]
        self.note(working)

    def _enter(self, phase: AnyPhase, turn: int) -> None:
        self.state.phase = phase
        self.state.turn = turn

    def _open_claims(self, phase: AnyPhase, seats: list[int]) -> None:
        self.state.phase = phase
        self.state.undecided = seats
        self.state.claims = {}

    def _announce_outranked(self, taker: int | None, priority: Rule) -> None:
        for seat, move in self.state.claims.items():
            if taker and seat != taker:
                in_full = fact("core.story.outranked", seat=seat, move=Move(move.verb), taker=taker)
                outranked = priority.behind(fact("core.table.outranked", Aspect.SIGN, seat=taker))
                self.announce(None, outranked, seat, in_full)

    def _collect(self, account: dict[int, int], seat: int, stakes: int) -> None:
        """Each other player pays this seat."""
        for other in range(1, self.players + 1):
            account[other] = account.get(other, 0) - stakes
        account[seat] += stakes * self.players

    def _finish(self, winner: int | None) -> None:
        self.state.phase = self.last_phase
        self.state.winner = winner


def has_choice(table: Table[P], seat: int) -> bool:
    """Can this waiting seat do anything but let the moment go by?"""
    return table.legal_moves(seat) != [table.idle_move(seat) or PASS]

"""A whole game. A table moves cards about; whether a move is legal, it asks the game's judge."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engines.core.facts import Ambiguous, Fact, Impossible, Rule, Unreadable, fact, rules_of
from engines.core.house import HouseRules
from engines.core.judge import Judge
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, Layout, Move, Ruling, refuse

P = TypeVar("P")


class Setup(NamedTuple):
    """Either `seed` or `hands` fixes the deal. `starter` is the dealer or the cutter, where a game has one."""

    house: HouseRules
    players: int
    seed: int | None = None
    hands: tuple[tuple[str, ...], ...] | None = None
    stock: tuple[str, ...] = ()
    starter: int | None = None


class Line(NamedTuple):
    seat: int
    move: Move


class Event(NamedTuple):
    """Something that happened. Only `witness` is told the `secret` version."""

    public: Fact | None
    secret: Fact | None = None
    witness: int | None = None

    def seen_by(self, seat: int | None) -> Fact | None:
        return self.secret if self.secret and seat == self.witness else self.public


class Stock:
    """Face-down cards in order. A written game may know only the first of them; the rest are None."""

    def __init__(self, deck: Iterable[str], hands: Iterable[Iterable[str]], known: Iterable[str]) -> None:
        self.unplaced = Counter(deck)
        self.slots: list[str | None] = list(known)
        for card in [*(card for hand in hands for card in hand), *self.slots]:
            self._place(str(card))
        self.slots += [None] * self.unplaced.total()

    def _place(self, card: str) -> None:
        if self.unplaced[card] <= 0:
            raise Impossible("core.record.too-many", cards=(card,)).at("deal")
        self.unplaced[card] -= 1

    def fill(self, rng: SeededRandom) -> None:
        """Put the cards that nobody has placed into the unknown slots."""
        cards = rng.shuffled(self.unplaced.elements())
        self.slots = [card or cards.pop() for card in self.slots]
        self.unplaced.clear()

    def turn_up(self, index: int, step: Line, said: str | None) -> str:
        """The card in a slot; where that is unknown, the card that the record says it was."""
        card = self.slots[index]
        if card is None:
            if said is None:
                raise Ambiguous("core.record.unknown-card", seat=step.seat, verb=step.move.verb)
            self._place(said)
            card = self.slots[index] = said
        return card


class Table(ABC, Generic[P]):
    """At any moment either a card is due to be turned up (`due`), or the seats in `waiting` must decide.

    While `claiming`, the waiting seats answer in any order, and the strongest claim is then carried out.
    """

    turn_rule: ClassVar[Rule]
    chance_verbs: ClassVar[tuple[str, ...]] = ()
    starter_key: ClassVar[str]

    def __init__(self, game: Judge[P], setup: Setup) -> None:
        if setup.players not in game.players:
            key = "core.players" if len(game.players) > 1 else "core.player-count"
            raise Unreadable(key, low=game.players[0], high=game.players[-1], count=game.players[0]).at("players")
        self.game, self.setup = game, setup
        self.house: Any = setup.house
        self.players = setup.players
        self.due: Line | None = None
        self.waiting: list[int] = []
        self.claiming = False
        self.claims: dict[int, Move] = {}
        self.finished = False
        self.winner: int | None = None
        self.next_starter: int | None = None
        self.pay = [0] * setup.players
        self.events: list[Event] = []
        self.lines: list[Line] = []
        self.rules_met: set[str] = set()

    @abstractmethod
    def position(self, seat: int) -> P:
        """All that this seat may know."""

    @abstractmethod
    def surroundings(self, seat: int | None) -> Layout:
        """What lies before the other players, as this seat sees it. The first note is always worth showing."""

    @abstractmethod
    def all_cards(self) -> list[str]:
        """Every card, wherever it lies."""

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

    def for_display(self, seat: int) -> P:
        """The position, less what `surroundings` shows."""
        return self.position(seat)

    def make_playable(self, rng: SeededRandom) -> None:
        """Leave to chance whatever a written deal left unknown, so that play can go on."""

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

    def play(self, seat: int, ruling: Ruling, written: bool = True) -> None:
        """Make a move that `judge` has ruled on."""
        self.note(ruling.reasons)
        if written and (move := self.as_written(ruling.move)):
            self.lines.append(Line(seat, move))
        if not self.claiming:
            self._perform(seat, ruling.move)
            return
        self.waiting.remove(seat)
        if ruling.move != self.idle_move(seat):
            self.claims[seat] = ruling.move
        if not self.waiting:
            self.claiming = False
            self._award()

    def note(self, reasons: Iterable[Fact]) -> None:
        self.rules_met.update(rules_of(reasons))

    def announce(self, public: Fact | None, secret: Fact | None = None, witness: int | None = None) -> None:
        self.events.append(Event(public, secret, witness))
        self.note([told for told in (public, secret) if told])

    def _await(self, seat: int) -> None:
        self.due, self.waiting = None, [seat]

    def _await_card(self, seat: int, verb: str) -> None:
        self.due, self.waiting = Line(seat, Move(verb)), []

    def _await_claims(self, seats: list[int]) -> None:
        self.due, self.waiting, self.claiming, self.claims = None, seats, True, {}

    def _announce_outranked(self, taker: int | None) -> None:
        for seat in self.claims:
            if seat != taker:
                self.announce(None, fact("core.table.outranked", seat=taker), seat)

    def _collect(self, seat: int, stakes: int) -> None:
        """Each other player pays this seat."""
        for index in range(self.players):
            self.pay[index] += stakes * (self.players - 1) if index == seat - 1 else -stakes

    def _finish(self, winner: int | None) -> None:
        self.finished, self.winner, self.due, self.waiting = True, winner, None, []

    def _require_sizes(self, hands: Iterable[tuple[str, ...]], sizes: list[int]) -> None:
        for seat, (hand, size) in enumerate(zip(hands, sizes, strict=True), 1):
            if len(hand) != size:
                raise Impossible("core.record.hand-size", seat=seat, count=len(hand), size=size).at("deal")


def has_choice(table: Table[P], seat: int) -> bool:
    """Can this waiting seat do anything but let the moment go by?"""
    return table.game.legal_moves(table.position(seat)) != [table.idle_move(seat) or PASS]

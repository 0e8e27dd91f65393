"""A table at which some cards are unknown. A move is a foul only if it is one whatever they are.

Where they are few, the judge is asked about every way of filling them in. Where they are many, it is asked about a
stand-in hand made to suit the move, and only the faults that anyone at the table could have seen are believed.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from engines.core.facts import Ambiguous, Fact, Impossible, fact
from engines.core.play.state import Line
from engines.core.play.table import P, Table
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, UNKNOWN, Move, Ruling, named, refuse


def held_question(seat: int, cards: Sequence[str]) -> Fact:
    things = [fact("core.doubt.copies", cards=(card,), count=count) for card, count in Counter(named(cards)).items()]
    return fact("core.doubt.held", seat=seat, things=things) if things else fact("core.doubt.hand", seat=seat)


class Remembered(Table[P]):
    """Goes before a game's own table among the bases."""

    has_unknown_cards = True
    # What is worth asking someone who remembers a game, beside the hands: of the table, and of each seat.
    asked_of_table: ClassVar[tuple[str, ...]] = ()
    asked_of_seats: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def _is_known(self, seat: int) -> bool:
        """Are this seat's cards, and the card before it, all known?"""

    @abstractmethod
    def _possibilities(self, seat: int, move: Move) -> list[P]:
        """Each position that this seat may be in; or none, if they are too many."""

    @abstractmethod
    def _stand_ins(self, seat: int, move: Move) -> list[P]:
        """Positions with the cards for this move, one for each circumstance that is unknown."""

    @abstractmethod
    def _is_plain_to_see(self, seat: int, reason: Fact) -> bool:
        """Would this reason against a move hold for any hand?"""

    @abstractmethod
    def _lack_of_cards(self, seat: int, move: Move) -> Fact | None:
        """Why the seat cannot have had the cards for this move, if it cannot."""

    @abstractmethod
    def _doubt(self, seat: int, move: Move) -> Fact | None:
        """What to ask about a move that could not be checked. None if it is legal whatever the answer."""

    @abstractmethod
    def _dealt(self, rng: SeededRandom) -> Table[P]:
        """An ordinary table in this state, with a card for each unknown one."""

    @abstractmethod
    def _surplus(self, more: Sequence[str] = ()) -> Fact | None:
        """Why the known cards, with these, are more than the game has, if they are."""

    def _require_copies(self, more: Sequence[str] = ()) -> None:
        surplus = self._surplus(more)
        if surplus:
            raise Impossible.saying(surplus)

    def known_position(self, seat: int) -> P | None:
        return self.position(seat) if self._is_known(seat) else None

    def judge(self, seat: int, move: Move) -> Ruling:
        move = PASS if move.verb == PASS.verb else move
        faults = [] if self._is_known(seat) else self._faults_in_plain_sight(seat, move)
        if faults:
            return refuse(move, *faults)
        rulings = [self._ruling_in(position, move) for position in self._possibilities(seat, move)]
        legal = [ruling for ruling in rulings if ruling.legal]
        if rulings and not legal:
            return self._likeliest(seat, rulings)
        if len({ruling.move for ruling in legal}) == 1 and UNKNOWN not in move.cards:
            move = self._more_exact(move, legal[0].move)
        if legal and len(legal) == len(rulings):
            return Ruling(move, True, legal[0].reasons)
        return Ruling(move, True, (), self._doubt(seat, move))

    def _more_exact(self, written: Move, judged: Move) -> Move:
        """A card that the record names is kept, though the hand knew it only by its points."""
        is_alike = written.verb == judged.verb and len(written.cards) == len(judged.cards)
        return written if is_alike and all(map(self.game.same_card, judged.cards, written.cards)) else judged

    def _ruling_in(self, position: P, move: Move) -> Ruling:
        try:
            return self.game.resolve(position, move._replace(cards=named(move.cards)))
        except Ambiguous:
            return Ruling(move, True, ())

    def _faults_in_plain_sight(self, seat: int, move: Move) -> list[Fact]:
        faults = []
        for position in self._stand_ins(seat, move):
            ruling = self._ruling_in(position, move)
            objections = () if ruling.legal else ruling.reasons
            faults.append([reason for reason in objections if self._is_plain_to_see(seat, reason)])
        if faults and all(faults):
            return min(faults, key=len)
        lack = self._lack_of_cards(seat, move)
        return [self.turn_rule.behind(lack)] if lack else []

    def _likeliest(self, seat: int, refusals: list[Ruling]) -> Ruling:
        """The refusal with the fewest reasons, and of those the one that most fillings share."""
        shared = Counter(repr(ruling.reasons) for ruling in refusals)
        ruling = min(refusals, key=lambda refusal: (len(refusal.reasons), -shared[repr(refusal.reasons)]))
        if self._is_known(seat):
            return ruling
        return ruling._replace(reasons=(*ruling.reasons, fact("core.doubt.whatever")))

    def legal_moves(self, seat: int) -> list[Move]:
        """Those that are legal in any position that the seat may be in."""
        positions = self._possibilities(seat, Move(""))
        return list(dict.fromkeys(move for position in positions for move in self.game.legal_moves(position)))

    def choices(self, seat: int) -> list[Move]:
        return self.legal_moves(seat) if self._is_known(seat) else []

    def playable(self, lines: Sequence[Line], seed: int) -> Table[P]:
        if self.claiming and self.state.claims:
            # A claim shows cards that its maker must have, so it is carried out before any are dealt.
            self.let_go()
        table = self._dealt(SeededRandom(seed, "unknown cards"))
        table.setup = self.setup._replace(seed=seed, dealt_after=len(lines))
        table.events = self.events
        table.lines = list(lines)
        table.state.unremembered = set()
        table.state.open_question = None
        return table

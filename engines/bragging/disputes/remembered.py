"""A half-remembered game of Bragging. Any card may be laid, so counting takes the place of trying each."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from engines.bragging.disputes.dealing import dealt_out
from engines.bragging.disputes.start import started
from engines.bragging.play.state import Phase
from engines.bragging.play.table import BraggingTable
from engines.bragging.rules import judges
from engines.bragging.rules.cards import RANKS, deck, in_order, rank_above, wilds_for
from engines.bragging.rules.house import FourAside, House
from engines.bragging.rules.moves import WAIT, ranks_allowed
from engines.bragging.rules.position import Position
from engines.bragging.rules.rulebook import BLUFF, REVEAL
from engines.bragging.rules.terms import Outcome, Verb
from engines.core.facts import Aspect, Fact, fact
from engines.core.game import Game
from engines.core.judging.piles import lacking
from engines.core.play.state import Line, Setup
from engines.core.play.table import Table
from engines.core.referee.remembered import Remembered, held_question
from engines.core.seeded import SeededRandom
from engines.core.verdict import UNKNOWN, Move, Ruling, named


class RememberedBragging(Remembered[Position], BraggingTable):
    asked_of_table = ("rank",)

    @classmethod
    def begun(cls, game: Game[Position], setup: Setup) -> Self:
        assert isinstance(setup.house, House)
        table = cls(game, setup, started(game, setup.house, setup))
        table._require_copies()
        return table

    def _is_known(self, seat: int) -> bool:
        return seat not in self.state.unremembered and UNKNOWN not in self.state.hands[seat]

    def _unproven(self, seat: int, move: Move) -> tuple[str, ...]:
        """The cards of the move that are not known to be in the hand."""
        return lacking(tuple(self.state.hands[seat]), named(move.cards))

    def _possibilities(self, seat: int, move: Move) -> list[Position]:
        return []

    def _stand_ins(self, seat: int, move: Move) -> list[Position]:
        position = self.position(seat)
        return [position._replace(hand=position.need_hand() + move.cards)]

    def _is_plain_to_see(self, seat: int, reason: Fact) -> bool:
        return True

    def _lack_of_cards(self, seat: int, move: Move) -> Fact | None:
        hand = self.state.hands[seat]
        unproven = self._unproven(seat, move)
        if seat not in self.state.unremembered:
            if len(unproven) > hand.count(UNKNOWN):
                return BLUFF.because("not-held", Aspect.NOT_HELD, cards=unproven)
            if len(move.cards) > len(hand):
                return BLUFF.because("too-few-held", count=len(hand))
        surplus = self._surplus(unproven)
        return BLUFF.behind(surplus) if surplus else None

    def _doubt(self, seat: int, move: Move) -> Fact | None:
        return held_question(seat, move.cards) if self._unproven(seat, move) else None

    def _surplus(self, more: Sequence[str] = ()) -> Fact | None:
        view = self._view(1)
        for card, count in Counter(named([*self.all_cards(), *more])).items():
            if count > view.copies(card):
                return fact("core.too-many", count=count, cards=(card,), most=view.copies(card))
        return None

    def _as_meant(self, seat: int, move: Move) -> Move:
        """Cards are laid face down, so "two 8s" alone is what was claimed, unless the seat is known to hold them."""
        ranks = set(move.cards)
        if move.rank or len(ranks) != 1 or not ranks <= set(RANKS) or not self._unproven(seat, move):
            return move
        rank = move.cards[0]
        allowed = ranks_allowed(self.position(seat))
        if rank not in allowed and rank in wilds_for(allowed[0], self.house.wilds):
            # Nobody claims queens in a round of 8s, but a queen may well be laid in one.
            return move
        return Move(move.verb, (UNKNOWN,) * len(move.cards), rank)

    def judge(self, seat: int, move: Move) -> Ruling:
        if self.claiming and move == WAIT:
            return Ruling(WAIT, True, ())
        move = self._as_meant(seat, move)
        ruling = self.game.resolve(self._stand_ins(seat, move)[0], move)
        lack = self._lack_of_cards(seat, move) if ruling.legal else None
        if lack:
            return Ruling(move, False, (lack,))
        return ruling._replace(move=move if move.outcome else ruling.move, doubt=self._doubt(seat, move))

    def choices(self, seat: int) -> list[Move]:
        return self.game.choices(self._stand_ins(seat, Move(Verb.PLAY, (UNKNOWN,)))[0])

    def legal_moves(self, seat: int) -> list[Move]:
        return self.game.legal_moves(self.position(seat))

    def is_conceivable(self, line: Line) -> bool:
        return True

    def _perform(self, seat: int, move: Move) -> None:
        state = self.state
        hand = state.hands[seat]
        if move.cards:
            rest = list(lacking(named(move.cards), named(hand)))
            size = len(rest) if seat in state.unremembered else len(hand) - len(move.cards)
            # Once a card that nobody saw has left a hand, any of its other cards may have been that one.
            kept = [] if UNKNOWN in move.cards else rest
            padding = [] if seat in state.unremembered else [UNKNOWN] * (size - len(kept))
            hand[:] = [*move.cards, *kept, *padding]
        super()._perform(seat, move)
        if move.cards and state.last and seat in state.unremembered:
            state.last = state.last._replace(held=None)
        state.pile_known = state.pile_known or (self.house.clear_pile and len(state.passes) == self.players)

    def _seen_claim(self) -> Position:
        """The last claim, less its unknown cards."""
        view = self._view(self.state.turn)
        return view._replace(last=view.need_last()._replace(cards=named(view.need_last().cards or ())))

    def _is_outcome_open(self) -> bool:
        last = self._view(self.state.turn).need_last()
        return UNKNOWN in (last.cards or ()) and not judges.lie(self._seen_claim()).answer

    def _award(self) -> None:
        state = self.state
        if state.claims and not self._outcome_told and self._is_outcome_open():
            claimer = self._seen_claim().need_last().seat
            caller = judges.challenger(self._view(claimer)._replace(challengers=tuple(state.claims))).answer
            state.open_question = fact("bragging.doubt.outcome", seat=claimer)
            state.showdown = (fact("bragging.ending.either", claimer=claimer, challenger=caller),)
            self._enter(Phase.SHOWDOWN, caller)
        else:
            super()._award()

    def turn_up(self, said: str | None = None, toward: Line | None = None) -> None:
        """Whoever leads next shows how the challenge came out."""
        state = self.state
        is_lie = toward is not None and toward.seat == state.turn
        self._tell_outcome(Outcome.LIE if is_lie else Outcome.TRUE)

    def _tell_outcome(self, outcome: Outcome) -> None:
        self.state.claims[self.state.turn] = Move(Verb.CHALLENGE, outcome=outcome)
        self.state.open_question = None
        self._award()

    def _as_judged(self, view: Position) -> Position:
        """With cards in place of the unknown ones that bear the outcome out, and a hand that does not run out."""
        last = view.need_last()
        rank = view.need_rank()
        wilds = wilds_for(rank, self.house.wilds)
        others = (rank_above(rank, step) for step in range(1, 5))
        false = next(card for card in others if card not in wilds)
        stand_in = false if self._outcome_told == Outcome.LIE else rank
        cards = tuple(stand_in if card == UNKNOWN else card for card in last.cards or ())
        return super()._as_judged(view._replace(last=last._replace(cards=cards, held=last.held or last.size + 1)))

    def _why_true_or_not(self, view: Position) -> tuple[Fact, ...]:
        if self._is_outcome_open():
            return (REVEAL.because("told", lie=judges.lie(view).answer),)
        return judges.lie(self._seen_claim()).reasons

    def _set_aside(self, seat: int) -> None:
        """A hand that has taken up unknown cards may have set any four aside, so its size is lost too."""
        state = self.state
        hand = state.hands[seat]
        if not state.pile_known or (UNKNOWN in hand and self.house.four_aside is not FourAside.NEVER):
            state.unremembered.add(seat)
        state.pile_known = True
        if seat in state.unremembered:
            hand[:] = named(hand)
        elif UNKNOWN not in hand:
            super()._set_aside(seat)

    def _dealt(self, rng: SeededRandom) -> Table[Position]:
        if self.state.phase is Phase.SHOWDOWN:
            self._tell_outcome(rng.pick(list(Outcome)))
        cards = in_order(map(str, deck(self.house.decks_for(self.players), self.house.wilds)))
        dealt_out(self.state, rng.shuffled(lacking(named(self.all_cards()), cards)), len(cards))
        return BraggingTable(self.game, self.setup, self.state)

"""A half-remembered hand of Sichuan long cards."""

from collections.abc import Sequence
from itertools import islice
from typing import Self

from engines.core.facts import Aspect, Fact, Impossible, fact
from engines.core.game import Game
from engines.core.play.state import Line, Setup
from engines.core.play.table import Table
from engines.core.referee.remembered import Remembered, held_question
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, UNKNOWN, WIN, Move, Ruling, named, refuse
from engines.sichuan.disputes.dealing import dealt_out
from engines.sichuan.disputes.leads import PartlyKnown, after_change, after_unnamed_eat
from engines.sichuan.disputes.start import started
from engines.sichuan.disputes.unknown_cards import blurred, could_be, fillings, is_triple_for, match_in, shown_by
from engines.sichuan.play.state import Inferred, Phase
from engines.sichuan.play.table import SichuanTable
from engines.sichuan.rules import judges, moves
from engines.sichuan.rules.bare_points import relabelled
from engines.sichuan.rules.cards import BARE, DECK, KINDS_OF, WILDS, in_quartet, partner_points
from engines.sichuan.rules.position import Position, require_copies
from engines.sichuan.rules.rulebook import TURN
from engines.sichuan.rules.terms import Chance, Verb

_MOST_UNKNOWN = 2
_MOST_FILLINGS = 600
# Spare cards of three families, so that a stand-in hand is never a win.
_FILLER = ("1-1", "3-6", "1-4")


class RememberedSichuan(Remembered[Position], SichuanTable):
    # Does the record go on past the card that is offered? Then an `eat` was not a win.
    _goes_on = False

    @classmethod
    def begun(cls, game: Game[Position], setup: Setup) -> Self:
        table = cls(game, setup, started(game, setup))
        table._require_copies()
        return table

    def position(self, seat: int) -> Position:
        position = super().position(seat)
        return position._replace(passed=named(position.passed), discarded=named(position.discarded))

    def _is_known(self, seat: int) -> bool:
        return seat not in self.state.unremembered and UNKNOWN not in self.position(seat).in_play

    def _possibilities(self, seat: int, move: Move) -> list[Position]:
        position = self.position(seat)
        if seat in self.state.unremembered or position.in_play.count(UNKNOWN) > _MOST_UNKNOWN:
            return []
        if any(UNKNOWN in laid for laid in position.sets):
            return []
        found = list(islice(fillings(position, move), _MOST_FILLINGS + 1))
        if len(found) > _MOST_FILLINGS:
            return []
        player = self.state.seats[seat]
        if position.stolen and (not player.passed_known or UNKNOWN in player.passed + player.discarded):
            found += [_with_a_partner_passed(filled) for filled in found]
        return found

    def _partly_known(
        self, seat: int, move: Move, offered: str | None = None, is_afresh: bool = False
    ) -> PartlyKnown | None:
        """The hand, with the card that the move names in it. `is_afresh` leaves out what earlier moves have shown."""
        inferred = self.state.seats[seat].inferred
        if inferred is None or self._is_known(seat):
            return None
        position = self.position(seat)
        is_remembered = seat not in self.state.unremembered
        held = named(position.held)
        unknown = position.held.count(UNKNOWN) if is_remembered else len(DECK)
        card = next(iter(named(move.cards)), None)
        if card and move.verb in (Verb.EAT, Verb.DISCARD) and not match_in(held, card):
            held += (card,)
            unknown -= 1
        position = position._replace(
            hand=held,
            checked=(),
            offered=offered or position.offered,
            sets=position.sets if is_remembered and not any(UNKNOWN in laid for laid in position.sets) else (),
            stolen=card if card and position.stolen == UNKNOWN else position.stolen,
        )
        return PartlyKnown(position, unknown, self.all_cards(), Inferred() if is_afresh else inferred)

    def _may_be_a_win(self, hand: PartlyKnown, move: Move) -> bool:
        return move.verb == Verb.EAT and not self._goes_on and hand.may_win()

    def _faults_whatever(self, hand: PartlyKnown | None, move: Move) -> list[Fact]:
        return [] if hand is None or self._may_be_a_win(hand, move) else hand.faults(move)

    def judge(self, seat: int, move: Move) -> Ruling:
        ruling = super().judge(seat, move)
        move = ruling.move
        hand = self._partly_known(seat, move) if ruling.legal else None
        faults = self._faults_whatever(hand, move)
        if hand is None or not faults:
            return ruling
        is_foul_alone = self._faults_whatever(self._partly_known(seat, move, is_afresh=True), move)
        earlier = [] if is_foul_alone else hand.evidence_about(move.cards + hand.position.arriving)
        unless = [fact("sichuan.whatever.unless", seat=seat, moves=earlier)] if earlier else []
        return refuse(move, *faults, *unless, fact("core.doubt.whatever"))

    def lapses(self, seat: int) -> bool:
        if not self.claiming or not super().judge(seat, PASS).legal:
            return super().lapses(seat)
        # Of the ways to do a duty that rests on unknown cards, eating is the first to be outranked.
        hand = self._partly_known(seat, PASS)
        must_lay = hand is not None and hand.owes_a_set()
        return self._taker({**self.state.claims, seat: Move(Verb.PUNG if must_lay else Verb.EAT)}) != seat

    def _learn_from(self, seat: int, move: Move, offered: str | None = None) -> None:
        """A small hand takes flips in unseen, so nothing lasts that its moves show."""
        hand = self._partly_known(seat, move, offered)
        if hand and seat <= judges.FULL_SEATS and not self._may_be_a_win(hand, move):
            cards = hand.position.arriving or move.cards or (UNKNOWN,)
            told = fact("sichuan.whatever.move", verb=move.verb, cards=cards)
            self.state.seats[seat].inferred = hand.after(move, told)

    def play(self, seat: int, ruling: Ruling, written: bool = True) -> None:
        """A pass shows nothing until it is known that no stronger claim excused it."""
        if self.stolen and not ruling.legal:
            self.state.seats[seat].inferred = None
        elif not (self.claiming and ruling.move == PASS):
            self._learn_from(seat, ruling.move)
        super().play(seat, ruling, written)

    def _passed_by(self, seat: int, card: str) -> None:
        if seat not in self.state.claims:
            self._learn_from(seat, PASS, card)
        super()._passed_by(seat, card)

    def _eat(self, seat: int, own: str, offered: str) -> None:
        player = self.state.seats[seat]
        before = player.inferred
        super()._eat(seat, own, offered)
        if before is not None and own == UNKNOWN and offered not in (UNKNOWN, *WILDS):
            player.inferred = after_unnamed_eat(before, offered)

    def _note_change(self, seat: int, card: str, count: int) -> None:
        player = self.state.seats[seat]
        if player.inferred is not None:
            player.inferred = after_change(player.inferred, card, count)

    def _ruling_in(self, position: Position, move: Move) -> Ruling:
        ruling = super()._ruling_in(position, move)
        return ruling._replace(move=relabelled(ruling.move), reasons=relabelled(ruling.reasons))

    def legal_moves(self, seat: int) -> list[Move]:
        found: list[Move] = relabelled(super().legal_moves(seat))
        return found

    def is_conceivable(self, line: Line) -> bool:
        return True

    def _shown_by(self, seat: int, move: Move, offered: str | None) -> tuple[str, ...]:
        card = offered or (*move.cards, UNKNOWN)[0]
        return shown_by(move, offered, self._triple_for(seat, card) is not None)

    def _stand_ins(self, seat: int, move: Move) -> list[Position]:
        position = self.position(seat)
        if UNKNOWN in position.arriving:
            return []
        cards = named(move.cards if move.verb == Verb.EAT else self._shown_by(seat, move, position.offered))
        if move.verb == Verb.PUNG and all(map(in_quartet, cards)):
            cards = ()
        # A small hand is told that it may not win only when its cards would.
        hand = (_partner_of(position.offered),) if move == WIN and position.offered else cards + _FILLER
        return list(fillings(position._replace(hand=hand, checked=(), sets=(), unchecked=None), move))

    def _is_plain_to_see(self, seat: int, reason: Fact) -> bool:
        return reason.has(Aspect.PLAIN_TO_SEE)

    def _lack_of_cards(self, seat: int, move: Move) -> Fact | None:
        position = self.position(seat)
        held = list(named(position.held))
        unproven = []
        for card in named(self._shown_by(seat, move, position.offered)):
            match = match_in(held, card)
            if match:
                held.remove(match)
            else:
                unproven.append(card)
        if seat not in self.state.unremembered and len(unproven) > position.held.count(UNKNOWN):
            return TURN.because("not-held", Aspect.NOT_HELD, cards=tuple(unproven))
        return self._surplus(unproven)

    def _surplus(self, more: Sequence[str] = ()) -> Fact | None:
        try:
            require_copies(Position(self.house, named([*self.all_cards(), *more])))
        except Impossible as problem:
            return problem.fact
        return None

    def _doubt(self, seat: int, move: Move) -> Fact | None:
        position = self.position(seat)
        if position.stolen:
            return None if position.small else fact("sichuan.doubt.check", seat=seat, cards=position.arriving)
        if move.verb == Verb.DISCARD:
            return fact("sichuan.doubt.spare", seat=seat, cards=move.cards or (UNKNOWN,))
        if move.verb == Verb.EAT or (move == PASS and position.offered):
            return fact("sichuan.doubt.partner", seat=seat, cards=position.arriving)
        return held_question(seat, self._shown_by(seat, move, position.offered))

    def allow_for(self, later: Sequence[Line]) -> None:
        state = self.state
        seat, move = later[0]
        self._goes_on = any(line.move.verb in (Verb.DISCARD, *Chance) for line in later[1:])
        if seat != state.turn or state.phase not in (Phase.TURN, Phase.OPENING):
            return
        if move.verb == Chance.STEAL and state.may_steal_again:
            state.phase = Phase.STEAL
            state.may_steal_again = False
            state.short = False
        elif move.verb == Chance.FLIP and not self.lines and not self.events:
            state.phase = Phase.FLIP

    def may_supply_card(self, line: Line, refused: bool, usually_written: bool) -> bool:
        """Everyone sees a flipped card, so a claim is for the last one that is written."""
        is_own_card = self.state.turn > judges.FULL_SEATS and line.seat == self.state.turn and not refused
        return self.state.phase is Phase.STEAL or (is_own_card and line.move.verb in moves.TURN_VERBS)

    def _next_card(self, step: Line, said: str | None) -> str:
        self._require_copies((said,) if said else ())
        return said or UNKNOWN

    def _pay_seventh(self) -> None:
        """The bonus turns on every card shown since the deal, which no start tells."""

    def _perform(self, seat: int, move: Move) -> None:
        if move.verb in moves.TURN_VERBS or move == PASS:
            self.state.may_steal_again = False
        if self.stolen == UNKNOWN and move.cards:
            self.state.card = move.cards[0]
        if self.stolen:
            self._note_change(seat, self.stolen, 1)
            move = Move(move.verb)
        if move == Move(Verb.DISCARD):
            move = move._replace(cards=(UNKNOWN,))
        super()._perform(seat, move)

    def _award(self) -> None:
        claims = self.state.claims
        for seat, move in claims.items():
            own = (move.cards or (UNKNOWN,)) if move.verb == Verb.EAT else ()
            claims[seat] = move._replace(cards=own)
        super()._award()

    def _forget(self, seat: int) -> None:
        player = self.state.seats[seat]
        player.hand = [UNKNOWN] * len(player.hand + player.checked)
        player.checked = []
        if player.inferred is not None:
            player.inferred = Inferred()
        self.state.unremembered.add(seat)

    def _give_up(self, seat: int, card: str, checked_first: bool = True) -> str:
        player = self.state.seats[seat]
        self._note_change(seat, card, -1)
        candidates = {other for other in player.hand + player.checked if could_be(card, other)}
        if candidates == {card} and card != UNKNOWN and card not in BARE:
            return player.give_up(card, checked_first)
        if match_in(player.hand, card) and match_in(player.checked, card):
            # Nobody can say which pile it left. A checked card only limits its holder, so it is safe to forget them.
            player.hand = player.hand + player.checked
            player.checked = []
        pile = player.checked if match_in(player.checked, card) else player.hand
        match = match_in(pile, card)
        if match:
            pile.remove(match)
        if len(candidates) > 1:
            pile[:] = blurred(pile, card)
        return match if match and candidates == {match} and match not in (UNKNOWN, *BARE) else card

    def _triple_for(self, seat: int, card: str) -> tuple[str, ...] | None:
        return next((laid for laid in self.state.seats[seat].laid if is_triple_for(laid, card)), None)

    def _cards_laid(self, seat: int, move: Move, offered: str | None) -> tuple[str, ...]:
        return self._shown_by(seat, move, offered)

    def _lay(self, seat: int, move: Move, offered: str | None) -> None:
        state = self.state
        card = offered or (*move.cards, UNKNOWN)[0]
        triple = self._triple_for(seat, card)
        # A kong may be a fourth card or a whole set, where the sets or the card are not exactly known.
        is_sure = seat not in state.unremembered and (triple is None or len({*triple, card} - set(WILDS)) == 1)
        is_open = move.verb == Verb.KONG and (not is_sure or (triple is not None and card in BARE))
        if is_open or (card == UNKNOWN and move.verb != Verb.SWALLOW):
            self._forget(seat)
        super()._lay(seat, move, offered)
        if is_open:
            state.steals_left = 0
            state.may_steal_again = self.house.kong_steals == 2
            state.short = state.short or (self.house.kong_steals == 1 and bool(offered))

    def _win(self, seat: int) -> None:
        if self.house.set_pay and seat in self.state.unremembered:
            self.state.pay_known = False
            self.state.open_question = fact("sichuan.doubt.sets", seat=seat)
        if seat in self.state.unremembered:
            self._forget(seat)
        super()._win(seat)

    def _dealt(self, rng: SeededRandom) -> Table[Position]:
        dealt_out(self.state, rng)
        return SichuanTable(self.game, self.setup, self.state)


def _with_a_partner_passed(position: Position) -> Position:
    return position._replace(passed=(*position.passed, _partner_of(str(position.stolen))))


def _partner_of(card: str) -> str:
    return _FILLER[0] if card in WILDS else KINDS_OF[partner_points(card)[0]][0]

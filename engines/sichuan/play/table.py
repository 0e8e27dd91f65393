"""A hand of Sichuan long cards, from the cut to the payment."""

from collections.abc import Sequence
from typing import Self

from engines.core.facts import Aspect, Fact, fact, rules_of
from engines.core.game import Game
from engines.core.parsing.seats import after
from engines.core.play.ending import Ending
from engines.core.play.reckoning import Sum
from engines.core.play.scene import Scene
from engines.core.play.state import Line, Setup
from engines.core.play.table import Table
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, UNKNOWN, WIN, Group, Layout, Move, Row, Ruling, named
from engines.sichuan.play import calls, reckoning
from engines.sichuan.play.ending import ending
from engines.sichuan.play.scene import scene
from engines.sichuan.play.state import Phase, Player, SichuanState, deal, require_named
from engines.sichuan.rules import judges, moves, sets
from engines.sichuan.rules.cards import KINDS_OF, are_partners, in_order
from engines.sichuan.rules.holding import Holding
from engines.sichuan.rules.house import House
from engines.sichuan.rules.position import Position
from engines.sichuan.rules.rulebook import CHECK, CHECK_FOUL, DEAL, PRIORITY, SMALL_HANDS, STEAL, TURN, WINNING
from engines.sichuan.rules.terms import Chance, Verb

_SEVENTH = 7


def _leans_on_a_slip(position: Position, player: Player) -> bool:
    """Could the player now win, or eat, with a card that they should have checked?"""
    slips = [card for card in player.forgotten if card in player.hand]
    if not slips or UNKNOWN in position.in_play:
        return False
    if Holding(position.held + position.arriving).all_paired():
        return True
    return any(are_partners(card, offered) for card in slips for offered in position.arriving)


class SichuanTable(Table[Position]):
    house: House
    state: SichuanState
    turn_rule = TURN
    chance_verbs = (Chance.FLIP, Chance.STEAL)
    starter_key = "cutter"
    last_phase = Phase.OVER

    @classmethod
    def begun(cls, game: Game[Position], setup: Setup) -> Self:
        assert isinstance(setup.house, House)
        state, cut = deal(setup.house, setup)
        table = cls(game, setup, state)
        if cut:
            table.announce(cut[0])
            table.note(cut)
        return table

    @property
    def stolen(self) -> str | None:
        return self.state.card if self.state.phase is Phase.CHECK_OR_KEEP else None

    def _face_up(self, but: int) -> tuple[str, ...]:
        cards = list(self.state.dead)
        for seat, player in self.state.seats.items():
            cards += player.eaten
            cards += [card for laid in player.open_sets() if seat != but for card in laid]
        return named(cards)

    def for_display(self, seat: int) -> Position:
        return self.position(seat)._replace(shown=(), stock=None, history={})

    def position(self, seat: int) -> Position:
        state = self.state
        player = state.seats[seat]
        deciding = seat in self.waiting
        position = Position(
            self.house, in_order(player.hand), tuple(player.checked), tuple(player.laid),
            offered=state.card if deciding and self.claiming else None,
            stolen=self.stolen if deciding else None,
            passed=tuple(player.passed), discarded=tuple(player.discarded),
            opening=bool(state.unopened), small=seat > judges.FULL_SEATS,
            short=state.short and deciding,
            players=self.players, seat=seat, shown=self._face_up(seat), stock=len(state.stock.slots),
            history={other: rival.conduct() for other, rival in state.seats.items() if other != seat},
        )  # fmt: skip
        return position._replace(unchecked=True) if _leans_on_a_slip(position, player) else position

    def surroundings(self, seat: int | None) -> Layout:
        notes = [fact("sichuan.table.stock", count=len(self.state.stock.slots))]
        rows = []
        for other, player in self.state.seats.items():
            if other != seat:
                face_up = list(map(Group, [*player.open_sets(), *player.eaten_pairs()]))
                label = fact(
                    "sichuan.table.seat", seat=other, count=len(player.hand), checked=len(player.checked),
                    concealed=sum(player.concealed),
                )  # fmt: skip
                rows.append(Row(label, face_up))
        return Layout(rows, notes)

    def secrets(self, seat: int) -> list[Fact]:
        found = []
        for other, player in self.state.seats.items():
            hand = (*player.hand, *player.checked)
            if other != seat and hand and UNKNOWN not in hand:
                holding = Holding(hand)
                found.append(fact("sichuan.secret.spare", seat=other, cards=holding.odd_ones() + holding.wilds))
        return found

    def behind_the_hand(self, seat: int) -> list[Group]:
        position = self.position(seat)._replace(stolen=None, opening=False, short=False)
        if seat in self.state.unremembered or UNKNOWN in position.held or seat == self.winner:
            return []
        kinds = [kind for alike in KINDS_OF.values() for kind in alike] if len(position.held) % 2 else []
        waits = tuple(kind for kind in kinds if self.game.resolve(position._replace(offered=kind), WIN).legal)
        found = [Group(Holding(position.held).odd_ones(), fact("replay.tag.to-pair"))]
        if waits and len(waits) == len(kinds):
            return [Group((), fact("replay.tag.waits-on-any"))]
        return [group for group in (*found, Group(waits, fact("replay.tag.waits"))) if group.cards]

    def outcomes_met(self, seat: int, move: Move, later: Sequence[Table[Position]]) -> list[str]:
        if not later or not later[-1].finished:
            return []
        return ["win" if later[-1].winner == seat else "no-win"]

    def scene(self, seat: int) -> Scene:
        return scene(self.state, self.position(seat))

    def all_cards(self) -> list[str]:
        cards = [*filter(None, (*self.state.stock.slots, self.state.card)), *self.state.dead]
        for player in self.state.seats.values():
            cards += player.hand + player.checked + player.eaten + [card for laid in player.laid for card in laid]
        return cards

    def ending(self) -> Ending:
        return ending(self.state)

    def sums(self, seat: int) -> list[Sum]:
        hand = self.ending().cards
        if not (self.winner and hand and self.state.pay_known):
            return []
        return [reckoning.for_the_win(self.state, hand, judges.win_pay(self.position(self.winner)), seat)]

    def idle_move(self, seat: int, toward: Line | None = None) -> Move | None:
        if self.stolen:
            return moves.KEEP
        return PASS if self.claiming or self.state.unopened or self._may_pass(seat, toward) else None

    def _may_pass(self, seat: int, toward: Line | None) -> bool:
        return self.state.short and not (toward and toward.seat == seat and toward.move.verb in moves.TURN_VERBS)

    def expects(self, move: Move) -> bool:
        return move.verb in moves.verbs_now(self.position(self.waiting[0]))

    def lapses(self, seat: int) -> bool:
        """The duty lapses if any one way of doing it would have lost to a claim already made."""
        if not self.claiming:
            return False
        return any(self._taker({**self.state.claims, seat: move}) != seat for move in self.legal_moves(seat))

    def goes_unnoticed(self, ruling: Ruling) -> bool:
        return ruling.move == moves.KEEP and CHECK.id in rules_of(ruling.reasons)

    def penalty(self, seat: int, ruling: Ruling) -> list[int] | None:
        return self.forfeit(seat) if CHECK_FOUL.id in rules_of(ruling.reasons) else None

    @property
    def stakes_for_a_foul(self) -> int:
        return self.house.foul_pay

    def play(self, seat: int, ruling: Ruling, written: bool = True) -> None:
        if self.stolen and not ruling.legal:
            self.state.seats[seat].forgotten.append(self.stolen)
        super().play(seat, ruling, written)

    def playable(self, lines: Sequence[Line], seed: int) -> Table[Position]:
        self.state.stock.fill(SeededRandom(seed))
        return self

    def due_card(self) -> str | None:
        return self.state.stock.slots[0]

    def _next_card(self, step: Line, said: str | None) -> str:
        require_named((said,) if said and self.due_card() is None else ())
        return self.state.stock.turn_up(0, step, said)

    def turn_up(self, said: str | None = None, toward: Line | None = None) -> None:
        state = self.state
        step = self.due
        assert step is not None
        seat = step.seat
        card = self._next_card(step, said)
        del state.stock.slots[0]
        self.lines.append(Line(seat, step.move._replace(cards=(card,))))
        state.latest = card
        taken = fact(f"sichuan.story.{step.move.verb}", seat=seat, cards=(card,))
        if state.phase is Phase.STEAL:
            state.card = card
            secret = STEAL.because("you-steal", Aspect.SIGN, cards=(card,))
            self.announce(STEAL.because("steals", seat=seat), secret, seat, taken)
            self._enter(Phase.CHECK_OR_KEEP, seat)
        elif seat > judges.FULL_SEATS:
            state.seats[seat].hand.append(card)
            secret = SMALL_HANDS.because("you-take", cards=(card,))
            self.announce(SMALL_HANDS.because("takes", seat=seat), secret, seat, taken)
            self._enter(Phase.TURN, seat)
        else:
            self.announce(
                TURN.because("flips", seat=seat, cards=(card,)), call=calls.of_a_card(seat, card, is_flipped=True)
            )
            self._offer(card, flipped=True)

    def _call_for_card(self, phase: Phase, seat: int) -> None:
        if self.state.stock.slots:
            self._enter(phase, seat)
        else:
            self.announce(WINNING.because("drawn"))
            self._finish(None)

    def _offer(self, card: str, flipped: bool) -> None:
        state = self.state
        state.card = card
        state.latest = card
        state.flipped = flipped
        state.shown.append(card)
        self._pay_seventh()
        self._open_claims(Phase.OFFER, judges.offer_order(state.turn, self.players, flipped))

    def _pay_seventh(self) -> None:
        state = self.state
        if self.players < _SEVENTH or state.bonus_paid:
            return
        hand = state.seats[_SEVENTH].hand
        if len(hand) != 1:
            return
        earned = judges.bonus(Position(self.house, tuple(hand), passed=tuple(state.shown)))
        if earned.answer:
            state.bonus_paid = True
            self.note(earned.reasons)
            self.announce(fact("sichuan.table.bonus", cards=tuple(hand)))
            self._collect(state.side_pay, _SEVENTH, 1)

    def _perform(self, seat: int, move: Move) -> None:
        state = self.state
        player = state.seats[seat]
        stolen = self.stolen
        if stolen:
            state.card = None
            if move == moves.KEEP:
                player.hand.append(stolen)
            else:
                player.checked.append(stolen)
                self.announce(fact("sichuan.table.checks", seat=seat), call=calls.of_a_check(seat))
            self._steal_or_go_on(seat)
        elif move == WIN:
            self._win(seat)
        elif move == PASS and state.short:
            state.short = False
            self._call_for_card(Phase.FLIP, after(seat, self.players))
        elif move == PASS:
            state.unopened.pop(0)
            self._go_on(state.unopened[0] if state.unopened else state.first)
        elif move.verb == Verb.DISCARD:
            card = self._give_up(seat, move.cards[0], checked_first=False)
            state.short = False
            player.discarded.append(card)
            self.announce(
                fact("core.table.discards", seat=seat, cards=(card,)),
                call=calls.of_a_card(seat, card, is_flipped=False),
            )
            self._offer(card, flipped=False)
        else:
            self._lay(seat, move, None)

    def _give_up(self, seat: int, card: str, checked_first: bool = True) -> str:
        return self.state.seats[seat].give_up(card, checked_first)

    def _cards_laid(self, seat: int, move: Move, offered: str | None) -> tuple[str, ...]:
        """The cards from the hand that go into the set."""
        position = self.position(seat)
        holding = Holding(position.held)
        chances = sets.with_offered(position, holding, offered) if offered else sets.from_hand(position, holding)
        return next(chance.cards for chance in chances if chance.move == move)

    def _triple_for(self, seat: int, card: str) -> tuple[str, ...] | None:
        return sets.laid_triple(Position(self.house, sets=tuple(self.state.seats[seat].laid)), card)

    def _lay(self, seat: int, move: Move, offered: str | None) -> None:
        state = self.state
        player = state.seats[seat]
        from_hand = self._cards_laid(seat, move, offered)
        cards = tuple(self._give_up(seat, card) for card in from_hand)
        if offered:
            cards += (offered,)
        triple = self._triple_for(seat, cards[0]) if len(cards) == 1 else None
        if triple:
            index = player.laid.index(triple)
            player.laid[index] = triple + cards
            player.concealed[index] = False
        else:
            player.laid.append(in_order(cards))
            player.concealed.append(move.verb == Verb.CONCEAL)
        told = fact("sichuan.table.lays", seat=seat, move=Move(move.verb), cards=in_order(cards))
        public = fact("sichuan.table.conceals", seat=seat) if move.verb == Verb.CONCEAL else told
        self.announce(public, told, seat, told, calls.of_a_set(seat, move.verb, in_order(cards)))
        state.steals_left = judges.cards_stolen(self.house, len(from_hand), bool(offered))
        state.short = state.short or (len(from_hand) == 3 and bool(offered) and state.steals_left == 1)
        self._steal_or_go_on(seat)

    def _steal_or_go_on(self, seat: int) -> None:
        if self.state.steals_left:
            self.state.steals_left -= 1
            self._call_for_card(Phase.STEAL, seat)
        else:
            self._go_on(seat)

    def _go_on(self, seat: int) -> None:
        self._enter(Phase.OPENING if self.state.unopened else Phase.TURN, seat)

    def _taker(self, claims: dict[int, Move]) -> int | None:
        state = self.state
        verbs = {seat: move.verb for seat, move in claims.items()}
        found = judges.taker(
            Position(self.house, players=self.players, source=state.turn, flipped=state.flipped, claims=verbs)
        )
        if len(claims) > 1:
            self.note(found.reasons)
        seat: int | None = found.answer
        return seat

    def _passed_by(self, seat: int, card: str) -> None:
        self.state.seats[seat].passed.append(card)

    def _eat(self, seat: int, own: str, offered: str) -> None:
        self.state.seats[seat].eaten += [self._give_up(seat, own), offered]

    def _award(self) -> None:
        state = self.state
        card = state.card
        assert card is not None
        state.card = None
        taker = self._taker(state.claims)
        self._announce_outranked(taker, PRIORITY)
        order = judges.offer_order(state.turn, self.players, state.flipped)
        if taker is None or state.claims[taker].verb == Verb.EAT:
            for seat in order[: order.index(taker) if taker else None]:
                self._passed_by(seat, card)
        if taker is None:
            state.dead.append(card)
            state.dead_discards += [] if state.flipped else [card]
            self._call_for_card(Phase.FLIP, after(state.turn, self.players))
            return
        player = state.seats[taker]
        move = state.claims[taker]
        if move == WIN:
            player.hand.append(card)
            self._win(taker)
        elif move.verb == Verb.EAT:
            self._eat(taker, move.cards[0], card)
            told = fact("sichuan.table.eats", seat=taker, cards=(card,), own=move.cards)
            self.announce(told, call=calls.of_eating(taker, card, move.cards))
            state.latest = None
            self._go_on(taker)
        else:
            self._lay(taker, move, card)

    def _win(self, seat: int) -> None:
        state = self.state
        cards = in_order(self.position(seat).held)
        if cards and UNKNOWN not in cards:
            told = fact("core.table.wins-with", Aspect.WINNING_HAND, seat=seat, cards=cards)
        else:
            told = fact("core.table.wins", seat=seat)
        self.announce(told, call=calls.of_a_win(seat))
        state.next_starter = after(seat, self.players)
        self.announce(DEAL.because("next-cutter", Aspect.NEXT_HAND, seat=state.next_starter))
        paid = judges.win_pay(self.position(seat))
        if self.house.set_pay:
            self._announce_money(paid.reasons)
        self._collect(state.win_pay, seat, paid.answer)
        self._finish(seat)

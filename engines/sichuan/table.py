"""A hand of Sichuan long cards, from the cut to the payment."""

from dataclasses import dataclass, field

from engines.core.facts import Ambiguous, fact, rules_of
from engines.core.judge import Judge
from engines.core.seats import after, round_from
from engines.core.seeded import SeededRandom
from engines.core.table import Line, Setup, Stock, Table
from engines.core.verdict import PASS, WIN, Group, Layout, Move, Row, Ruling
from engines.sichuan import judges, moves, sets
from engines.sichuan.cards import BARE, DECK, KINDS_OF, are_partners, in_order
from engines.sichuan.holding import Holding
from engines.sichuan.house import House
from engines.sichuan.position import FULL_HAND, Position
from engines.sichuan.rules import CHECK, CHECK_FOUL, DEAL, SMALL_HANDS, STEAL, TURN, WINNING
from engines.sichuan.terms import Chance, Verb

_SMALL_SIZES = {5: [3], 6: [5, 3], 7: [5, 3, 1]}
_SEVENTH = 7


@dataclass
class _Player:
    hand: list[str]
    checked: list[str] = field(default_factory=list)
    laid: list[tuple[str, ...]] = field(default_factory=list)
    concealed: list[bool] = field(default_factory=list)
    eaten: list[str] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    discarded: list[str] = field(default_factory=list)
    forgotten: list[str] = field(default_factory=list)

    def give_up(self, card: str, checked_first: bool = True) -> str:
        piles = (self.checked, self.hand) if checked_first else (self.hand, self.checked)
        next(pile for pile in piles if card in pile).remove(card)
        return card


class SichuanTable(Table[Position]):
    house: House
    turn_rule = TURN
    chance_verbs = (Chance.FLIP, Chance.STEAL)
    starter_key = "cutter"

    def __init__(self, game: Judge[Position], setup: Setup) -> None:
        super().__init__(game, setup)
        if setup.hands is None:
            hands, stock = self._shuffle_and_cut(setup)
        else:
            hands, stock = self._written_deal(setup.hands), setup.stock
            self._require_named(stock)
        self.stock = Stock(DECK, hands, stock)
        self.seats = {seat: _Player(list(hand)) for seat, hand in enumerate(hands, 1)}
        self.unopened = round_from(self.first, self.players)
        self.offered: str | None = None
        self.stolen: str | None = None
        self.source, self.flipped = self.first, False
        self.steals_left = 0
        # The player to move has stolen one card fewer than a discard needs.
        self.short = False
        self.dead: list[str] = []
        self.shown: list[str] = []
        self.bonus_paid = False
        self._await(self.first)

    def _sizes(self) -> list[int]:
        full = [FULL_HAND - (seat != self.first) for seat in range(1, min(self.players, judges.FULL_SEATS) + 1)]
        return full + _SMALL_SIZES.get(self.players, [])

    def _shuffle_and_cut(self, setup: Setup) -> tuple[tuple[tuple[str, ...], ...], tuple[str, ...]]:
        rng = SeededRandom(setup.seed or 0, "sichuan")
        cards = rng.shuffled(DECK)
        cut = judges.first(Position(self.house, players=self.players, source=setup.starter or 1, cut=rng.pick(DECK)))
        self.first: int = cut.answer
        self.announce(cut.reasons[0])
        self.note(cut.reasons)
        return tuple(tuple(cards.pop() for _ in range(size)) for size in self._sizes()), tuple(cards)

    def _written_deal(self, hands: tuple[tuple[str, ...], ...]) -> tuple[tuple[str, ...], ...]:
        self.first = max(range(1, min(self.players, judges.FULL_SEATS) + 1), key=lambda seat: len(hands[seat - 1]))
        self._require_sizes(hands, self._sizes())
        for hand in hands:
            self._require_named(hand)
        return hands

    def _require_named(self, cards: tuple[str, ...]) -> None:
        for card in cards:
            if card in BARE:
                raise Ambiguous("sichuan.error.which", points=BARE[card], kinds=KINDS_OF[BARE[card]]).at("deal")
            if card == "wild":
                raise Ambiguous("sichuan.error.which-wild").at("deal")

    def position(self, seat: int) -> Position:
        player = self.seats[seat]
        deciding = seat in self.waiting
        position = Position(
            self.house, in_order(player.hand), tuple(player.checked), tuple(player.laid),
            offered=self.offered if deciding else None,
            stolen=self.stolen if deciding else None,
            passed=tuple(player.passed), discarded=tuple(player.discarded),
            opening=bool(self.unopened), small=seat > judges.FULL_SEATS,
            short=self.short and deciding,
        )  # fmt: skip
        slips = [card for card in player.forgotten if card in player.hand]
        if slips and (
            Holding(position.held + position.arriving).all_paired()
            or any(are_partners(card, offered) for card in slips for offered in position.arriving)
        ):
            return position._replace(unchecked=True)
        return position

    def surroundings(self, seat: int | None) -> Layout:
        notes = [fact("sichuan.table.stock", count=len(self.stock.slots))]
        rows = []
        for other, player in self.seats.items():
            if other != seat:
                open_sets = [Group(laid) for laid, down in zip(player.laid, player.concealed, strict=True) if not down]
                label = fact(
                    "sichuan.table.seat", seat=other, count=len(player.hand), checked=len(player.checked),
                    concealed=sum(player.concealed),
                )  # fmt: skip
                rows.append(Row(label, open_sets))
        return Layout(rows, notes)

    def all_cards(self) -> list[str]:
        cards = [*filter(None, (*self.stock.slots, self.offered, self.stolen)), *self.dead]
        for player in self.seats.values():
            cards += player.hand + player.checked + player.eaten + [card for laid in player.laid for card in laid]
        return cards

    def idle_move(self, seat: int, toward: Line | None = None) -> Move | None:
        if self.stolen:
            return moves.KEEP
        return PASS if self.claiming or self.unopened or self._may_pass(seat, toward) else None

    def _may_pass(self, seat: int, toward: Line | None) -> bool:
        return self.short and not (toward and toward.seat == seat and toward.move.verb in moves.TURN_VERBS)

    def expects(self, move: Move) -> bool:
        return move.verb in moves.verbs_now(self.position(self.waiting[0]))

    def lapses(self, seat: int) -> bool:
        """The duty lapses if any one way of doing it would have lost to a claim already made."""
        if not self.claiming:
            return False
        return any(
            self._taker({**self.claims, seat: move}) != seat for move in self.game.legal_moves(self.position(seat))
        )

    def goes_unnoticed(self, ruling: Ruling) -> bool:
        return ruling.move == moves.KEEP and CHECK.id in rules_of(ruling.reasons)

    def penalty(self, seat: int, ruling: Ruling) -> list[int] | None:
        if CHECK_FOUL.id not in rules_of(ruling.reasons):
            return None
        stakes = judges.foul_pay(self.position(seat)).answer
        return [paid + stakes * (1 - self.players if index == seat else 1) for index, paid in enumerate(self.pay, 1)]

    def play(self, seat: int, ruling: Ruling, written: bool = True) -> None:
        if self.stolen and not ruling.legal:
            self.seats[seat].forgotten.append(self.stolen)
        super().play(seat, ruling, written)

    def make_playable(self, rng: SeededRandom) -> None:
        self.stock.fill(rng)

    def due_card(self) -> str | None:
        return self.stock.slots[0]

    def turn_up(self, said: str | None = None, toward: Line | None = None) -> None:
        assert self.due is not None
        seat, step = self.due
        self._require_named((said,) if said and self.due_card() is None else ())
        card = self.stock.turn_up(0, self.due, said)
        del self.stock.slots[0]
        self.lines.append(Line(seat, step._replace(cards=(card,))))
        if step.verb == Chance.STEAL:
            self.stolen = card
            self.announce(STEAL.because("steals", seat=seat), STEAL.because("you-steal", cards=(card,)), seat)
            self._await(seat)
        elif seat > judges.FULL_SEATS:
            self.seats[seat].hand.append(card)
            self.announce(SMALL_HANDS.because("takes", seat=seat), SMALL_HANDS.because("you-take", cards=(card,)), seat)
            self._await(seat)
        else:
            self.announce(TURN.because("flips", seat=seat, cards=(card,)))
            self._offer(seat, card, flipped=True)

    def _call_for(self, seat: int, verb: str) -> None:
        if self.stock.slots:
            self._await_card(seat, verb)
        else:
            self.announce(WINNING.because("drawn"))
            self._finish(None)

    def _offer(self, seat: int, card: str, flipped: bool) -> None:
        self.offered, self.source, self.flipped = card, seat, flipped
        self.shown.append(card)
        self._pay_seventh()
        self._await_claims(judges.offer_order(seat, self.players, flipped))

    def _pay_seventh(self) -> None:
        if self.players < _SEVENTH or self.bonus_paid or len(hand := self.seats[_SEVENTH].hand) != 1:
            return
        earned = judges.bonus(Position(self.house, tuple(hand), passed=tuple(self.shown)))
        if earned.answer:
            self.bonus_paid = True
            self.note(earned.reasons)
            self.announce(fact("sichuan.table.bonus", cards=tuple(hand)))
            self._collect(_SEVENTH, 1)

    def _perform(self, seat: int, move: Move) -> None:
        player = self.seats[seat]
        if self.stolen:
            (player.hand if move == moves.KEEP else player.checked).append(self.stolen)
            self.stolen = None
            if move != moves.KEEP:
                self.announce(fact("sichuan.table.checks", seat=seat))
            self._steal_or_go_on(seat)
        elif move == WIN:
            self._win(seat)
        elif move == PASS and self.short:
            self.short = False
            self._call_for(after(seat, self.players), Chance.FLIP)
        elif move == PASS:
            self.unopened.pop(0)
            self._await(self.unopened[0] if self.unopened else self.first)
        elif move.verb == Verb.DISCARD:
            card = player.give_up(move.cards[0], checked_first=False)
            self.short = False
            player.discarded.append(card)
            self.announce(fact("core.table.discards", seat=seat, cards=(card,)))
            self._offer(seat, card, flipped=False)
        else:
            position = self.position(seat)
            self._lay(seat, move, sets.from_hand(position, Holding(position.held)), None)

    def _lay(self, seat: int, move: Move, chances: list[sets.SetChance], offered: str | None) -> None:
        player = self.seats[seat]
        chance = next(chance for chance in chances if chance.move == move)
        cards = tuple(map(player.give_up, chance.cards)) + ((offered,) if offered else ())
        if len(cards) == 1:
            triple = sets.laid_triple(Position(self.house, sets=tuple(player.laid)), cards[0])
            assert triple is not None
            index = player.laid.index(triple)
            player.laid[index], player.concealed[index] = triple + cards, False
        else:
            player.laid.append(in_order(cards))
            player.concealed.append(move.verb == Verb.CONCEAL)
        told = fact("sichuan.table.lays", seat=seat, move=Move(move.verb), cards=in_order(cards))
        self.announce(fact("sichuan.table.conceals", seat=seat) if move.verb == Verb.CONCEAL else told, told, seat)
        self.steals_left = judges.cards_stolen(self.house, len(chance.cards), bool(offered))
        self.short = self.short or (len(chance.cards) == 3 and bool(offered) and self.steals_left == 1)
        self._steal_or_go_on(seat)

    def _steal_or_go_on(self, seat: int) -> None:
        if self.steals_left:
            self.steals_left -= 1
            self._call_for(seat, Chance.STEAL)
        else:
            self._await(seat)

    def _taker(self, claims: dict[int, Move]) -> int | None:
        verbs = {seat: move.verb for seat, move in claims.items()}
        found = judges.taker(
            Position(self.house, players=self.players, source=self.source, flipped=self.flipped, claims=verbs)
        )
        if len(claims) > 1:
            self.note(found.reasons)
        seat: int | None = found.answer
        return seat

    def _award(self) -> None:
        assert self.offered is not None
        card, self.offered = self.offered, None
        taker = self._taker(self.claims)
        self._announce_outranked(taker)
        order = judges.offer_order(self.source, self.players, self.flipped)
        if taker is None or self.claims[taker].verb == Verb.EAT:
            for seat in order[: order.index(taker) if taker else None]:
                self.seats[seat].passed.append(card)
        if taker is None:
            self.dead.append(card)
            self._call_for(after(self.source, self.players), Chance.FLIP)
            return
        player, move = self.seats[taker], self.claims[taker]
        if move == WIN:
            player.hand.append(card)
            self._win(taker)
        elif move.verb == Verb.EAT:
            player.eaten += [player.give_up(move.cards[0]), card]
            self.announce(fact("sichuan.table.eats", seat=taker, cards=(card,), own=move.cards))
            self._await(taker)
        else:
            position = self.position(taker)
            self._lay(taker, move, sets.with_offered(position, Holding(position.held), card), card)

    def _win(self, seat: int) -> None:
        cards = in_order(self.position(seat).held)
        self.announce(
            fact("core.table.wins-with", seat=seat, cards=cards) if cards else fact("core.table.wins", seat=seat)
        )
        self.next_starter = after(seat, self.players)
        self.announce(DEAL.because("next-cutter", seat=self.next_starter))
        paid = judges.win_pay(self.position(seat))
        if self.house.set_pay:
            self.announce(paid.reasons[0])
        self._collect(seat, paid.answer)
        self._finish(seat)

"""A game of Bragging, from the deal to the last card."""

from engines.bragging import judges
from engines.bragging.cards import deck, in_order, is_starter
from engines.bragging.house import House, Reveal
from engines.bragging.moves import CHALLENGE_MOVE, WAIT
from engines.bragging.position import Play, Position
from engines.bragging.rules import DEAL, FOLLOW, REVEAL
from engines.bragging.terms import Verb
from engines.core.facts import Ambiguous, fact
from engines.core.judge import Judge
from engines.core.seats import after, round_from
from engines.core.seeded import SeededRandom
from engines.core.table import Line, Setup, Stock, Table
from engines.core.verdict import PASS, Layout, Move, Ruling


class BraggingTable(Table[Position]):
    house: House
    turn_rule = FOLLOW
    starter_key = "leader"

    def __init__(self, game: Judge[Position], setup: Setup) -> None:
        super().__init__(game, setup)
        hands = self._deal(setup)
        self.hands = {seat: list(in_order(hand)) for seat, hand in enumerate(hands, 1)}
        self.known: dict[int, list[str]] = {seat: [] for seat in self.hands}
        self.pile: list[tuple[int, str]] = []
        self.out_of_play: list[str] = []
        self.rank: str | None = None
        self.last: Play | None = None
        self.passes: tuple[int, ...] = ()
        holders = [seat for seat, hand in self.hands.items() if any(map(is_starter, hand))]
        leader = holders[0] if holders else setup.starter
        if leader is None:
            raise Ambiguous("bragging.error.no-leader").at("deal")
        self.opening = True
        self.announce(DEAL.because("leader", seat=leader))
        for seat in self.hands:
            self._set_aside(seat)
        self._await(leader)

    def _deal(self, setup: Setup) -> tuple[tuple[str, ...], ...]:
        cards = deck(self.house.decks_for(self.players), self.house.wilds)
        if setup.hands is None:
            shuffled = SeededRandom(setup.seed or 0, "bragging").shuffled(cards)
            return tuple(tuple(shuffled[seat :: self.players]) for seat in range(self.players))
        share, odd = divmod(len(cards), self.players)
        longest = sorted(range(self.players), key=lambda index: -len((setup.hands or ())[index]))[:odd]
        self._require_sizes(setup.hands, [share + (index in longest) for index in range(self.players)])
        Stock(cards, setup.hands, setup.stock)
        return setup.hands

    def _view(self, seat: int) -> Position:
        return Position(
            self.house, self.players, seat, rank=self.rank, last=self.last, passes=self.passes, opening=self.opening
        )

    def position(self, seat: int) -> Position:
        seen = self.known[seat] + [card for owner, card in self.pile if owner == seat]
        last = self.last and self.last._replace(cards=None)
        return self._view(seat)._replace(hand=tuple(self.hands[seat]), seen=in_order(seen), last=last)

    def surroundings(self, seat: int | None) -> Layout:
        sizes = [fact("core.table.holds", seat=other, count=len(hand)) for other, hand in self.hands.items()]
        return Layout([], [fact("bragging.table.sizes", sizes=sizes, pile=len(self.pile))])

    def all_cards(self) -> list[str]:
        held = [card for hand in self.hands.values() for card in hand]
        return [str(card) for card in (*held, *(card for _, card in self.pile), *self.out_of_play)]

    def idle_move(self, seat: int, toward: Line | None = None) -> Move | None:
        if self.claiming:
            return WAIT
        if self._view(seat).leading or not self.house.passing:
            return None
        # A change of rank is a foul unless the record says `lead`; else it would always pass for a new round.
        if toward and (toward.move.verb == Verb.CHALLENGE or (toward.seat == seat and toward.move.verb != Verb.LEAD)):
            return None
        return PASS

    def expects(self, move: Move) -> bool:
        return move in (CHALLENGE_MOVE, WAIT) if self.claiming else True

    def out_of_turn(self, line: Line) -> Ruling:
        ruling = super().judge(line.seat, line.move)
        if ruling.legal or self._view(line.seat).turn != self.waiting[0]:
            return super().out_of_turn(line)
        return ruling

    def judge(self, seat: int, move: Move) -> Ruling:
        # The next player, too, may let the chance to challenge go by before taking their turn.
        return Ruling(WAIT, True, ()) if self.claiming and move == WAIT else super().judge(seat, move)

    def as_written(self, move: Move) -> Move | None:
        if move == WAIT:
            return None
        return move._replace(verb=Verb.LEAD) if len(self.passes) == self.players else move

    def _perform(self, seat: int, move: Move) -> None:
        if move == PASS:
            self._pass(seat)
            return
        if move == CHALLENGE_MOVE:
            # The next player may think again until they have played or passed.
            self.claims = {seat: move}
            self._award()
            return
        hand, self.opening = self.hands[seat], False
        self.rank, self.last, self.passes = move.rank, Play(seat, len(move.cards), move.cards, len(hand)), ()
        for card in move.cards:
            self.pile.append((seat, hand.pop(hand.index(card))))
        told = fact("bragging.table.plays", seat=seat, count=len(move.cards), rank=move.rank)
        self.announce(told, fact("bragging.table.you-play", cards=move.cards, rank=move.rank), seat)
        self._await_claims(round_from(seat, self.players)[1:])

    def _pass(self, seat: int) -> None:
        self.passes += (seat,)
        self.announce(fact("core.table.passes", seat=seat))
        view = self._view(seat)
        if view.all_passed:
            for reason in judges.leads(view).reasons:
                self.announce(reason)
            if self.house.clear_pile:
                for owner, card in self.pile:
                    self.known[owner].append(card)
                    self.out_of_play.append(card)
                self.pile = []
        self._await(view.turn)

    def _award(self) -> None:
        assert self.last is not None
        claimer = self.last.seat
        view = self._view(claimer)._replace(challengers=tuple(self.claims))
        won = judges.wins(view)
        if self.claims:
            self._show_down(view)
        else:
            self._await(after(claimer, self.players))
        if won.answer:
            self.announce(won.reasons[0])
            self._finish(claimer)

    def _show_down(self, view: Position) -> None:
        caller, taker = judges.challenger(view), judges.takes_pile(view)
        self.note(caller.reasons + taker.reasons)
        self._announce_outranked(caller.answer)
        looks = fact("bragging.table.you-look", cards=view.need_last().cards)
        self.announce(fact("bragging.table.challenges", seat=caller.answer), looks, caller.answer)
        if self.house.reveal is Reveal.ALL:
            self.announce(REVEAL.because("turned-up", cards=view.need_last().cards))
        self.announce(taker.reasons[0])
        self.hands[taker.answer] = list(in_order(self.hands[taker.answer] + [card for _, card in self.pile]))
        self._set_aside(taker.answer)
        self._await(judges.leads(view).answer)
        self.pile, self.rank, self.last = [], None, None

    def _set_aside(self, seat: int) -> None:
        hand = self.hands[seat]
        going = judges.aside(self._view(seat)._replace(hand=tuple(hand)))
        if not going.answer:
            return
        ranks, _ = judges.fours(tuple(hand))
        for rank in ranks:
            four = [hand.pop(hand.index(rank)) for _ in range(4)]
            self.known[seat] += four
            self.out_of_play += four
        self.announce(fact("bragging.table.aside", seat=seat, count=len(ranks)), going.reasons[0], seat)

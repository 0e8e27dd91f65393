"""A game of Bragging, from the deal to the last card."""

from collections.abc import Sequence
from typing import Self

from engines.bragging.play import calls
from engines.bragging.play.aftermath import outcomes_met
from engines.bragging.play.scene import scene
from engines.bragging.play.state import BraggingState, Phase, deal
from engines.bragging.rules import judges
from engines.bragging.rules.cards import in_order
from engines.bragging.rules.house import Challengers, House, Reveal
from engines.bragging.rules.moves import CHALLENGE_MOVE, WAIT
from engines.bragging.rules.position import Play, Position
from engines.bragging.rules.rulebook import CHALLENGE_ORDER, DEAL, FOLLOW, FOUR_ASIDE, REVEAL
from engines.bragging.rules.terms import Outcome, Verb
from engines.core.facts import Aspect, Fact, Impossible, fact
from engines.core.game import Game
from engines.core.parsing.seats import after, round_from
from engines.core.play.ending import Ending
from engines.core.play.scene import Scene
from engines.core.play.state import Line, Setup
from engines.core.play.table import Table
from engines.core.verdict import PASS, UNKNOWN, Group, Layout, Move, Ruling, named


class BraggingTable(Table[Position]):
    house: House
    state: BraggingState
    turn_rule = FOLLOW
    starter_key = "leader"
    last_phase = Phase.OVER

    @classmethod
    def begun(cls, game: Game[Position], setup: Setup) -> Self:
        assert isinstance(setup.house, House)
        table = cls(game, setup, deal(setup.house, setup))
        table.announce(DEAL.because("leader", seat=table.state.turn))
        for seat in table.state.hands:
            table._set_aside(seat)
        return table

    def _view(self, seat: int) -> Position:
        return Position(
            self.house,
            self.players,
            seat,
            rank=self.state.rank,
            last=self.state.last,
            passes=self.state.passes,
            opening=self.state.opening,
        )

    def position(self, seat: int) -> Position:
        state = self.state
        seen = state.known[seat] + [card for owner, card in state.pile if owner == seat]
        last = state.last and state.last._replace(cards=None)
        history = {other: state.watch.conduct(other, len(hand), seat) for other, hand in state.hands.items()}
        return self._view(seat)._replace(
            hand=tuple(state.hands[seat]), seen=in_order(seen), last=last, pile_size=len(state.pile), history=history
        )

    def for_display(self, seat: int) -> Position:
        return self.position(seat)._replace(pile_size=None, history={})

    def surroundings(self, seat: int | None) -> Layout:
        sizes = [fact("core.table.holds", seat=other, count=len(hand)) for other, hand in self.state.hands.items()]
        return Layout([], [fact("bragging.table.sizes", sizes=sizes, pile=len(self.state.pile))])

    def secrets(self, seat: int) -> list[Fact]:
        hands = {other: named(hand) for other, hand in self.state.hands.items() if other != seat}
        found = [fact("core.secret.held", seat=other, cards=hand) for other, hand in hands.items() if hand]
        last = self.state.last
        if last and last.cards and last.seat != seat and UNKNOWN not in last.cards:
            is_lie = judges.lie(self._view(seat)).answer
            found.insert(0, fact("bragging.secret.claim", seat=last.seat, cards=last.cards, lie=is_lie))
        return found

    def behind_the_hand(self, seat: int) -> list[Group]:
        last = self.state.last
        if not last or last.seat != seat or not last.cards or UNKNOWN in last.cards:
            return []
        return [Group(last.cards, fact("replay.tag.laid", lie=judges.lie(self._view(seat)).answer))]

    def outcomes_met(self, seat: int, move: Move, later: Sequence[Table[Position]]) -> list[str]:
        states = [table.state for table in later if isinstance(table, BraggingTable)]
        return outcomes_met(self.state, seat, move, states)

    def bluffs(self) -> list[Fact]:
        plays = [line for line in self.lines if line.move.rank and line.move.cards == named(line.move.cards)]
        found = []
        for seat in sorted({line.seat for line in plays}):
            own = [line.move for line in plays if line.seat == seat]
            view = self._view(seat)
            claims = [view._replace(rank=move.rank, last=Play(seat, len(move.cards), move.cards)) for move in own]
            lies = sum(judges.lie(claim).answer for claim in claims)
            found.append(fact("bragging.secret.bluffs", seat=seat, count=lies, total=len(own)))
        return found

    @property
    def points(self) -> list[int]:
        return [int(seat == self.winner) for seat in self.state.hands]

    def forfeit(self, seat: int) -> list[int]:
        return [0] * self.players

    def scene(self, seat: int) -> Scene:
        return scene(self.state, self.position(seat))

    def all_cards(self) -> list[str]:
        held = [card for hand in self.state.hands.values() for card in hand]
        return [str(card) for card in (*held, *(card for _, card in self.state.pile), *self.state.out_of_play)]

    def ending(self) -> Ending:
        return Ending(self.state.showdown)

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
        return move.verb in (Verb.CHALLENGE, Verb.WAIT) if self.claiming else True

    def verbs(self, legal: list[Move]) -> list[str]:
        if self.claiming:
            return super().verbs([CHALLENGE_MOVE, WAIT] if CHALLENGE_MOVE in legal else [WAIT])
        return super().verbs([move for move in legal if move != CHALLENGE_MOVE])

    def out_of_turn(self, line: Line) -> Ruling:
        ruling = self.judge(line.seat, line.move)
        if ruling.legal or [self._view(line.seat).turn] != self.waiting[:1]:
            return super().out_of_turn(line)
        return ruling

    def judge(self, seat: int, move: Move) -> Ruling:
        # The next player, too, may let the chance to challenge go by before taking their turn.
        if self.claiming and move == WAIT:
            return Ruling(WAIT, True, ())
        ruling = super().judge(seat, move)
        return ruling._replace(move=move) if move.outcome else ruling

    def as_written(self, move: Move) -> Move | None:
        if move == WAIT:
            return None
        return move._replace(verb=Verb.LEAD) if len(self.state.passes) == self.players else move

    def _perform(self, seat: int, move: Move) -> None:
        if move == PASS:
            self._pass(seat)
        elif move.verb == Verb.CHALLENGE:
            # The next player may think again until they have played or passed.
            self.state.claims = {seat: move}
            self._award()
        else:
            self._lay(seat, move)

    def _lay(self, seat: int, move: Move) -> None:
        state = self.state
        hand = state.hands[seat]
        state.opening = False
        state.rank = move.rank
        state.last = Play(seat, len(move.cards), move.cards, len(hand))
        state.passes = ()
        for card in move.cards:
            state.pile.append((seat, hand.pop(hand.index(card))))
        state.showdown = ()
        state.watch.count(seat, "plays")
        state.watch.count(seat, "claimed", len(move.cards))
        in_full = fact("bragging.story.plays", seat=seat, cards=move.cards, rank=move.rank)
        told = fact("bragging.table.plays", seat=seat, count=len(move.cards), rank=move.rank)
        own = fact("bragging.table.you-play", cards=move.cards, rank=move.rank)
        self.announce(told, own, seat, in_full, calls.of_a_claim(seat, move))
        self._open_claims(Phase.CHALLENGE, round_from(seat, self.players)[1:])

    def _pass(self, seat: int) -> None:
        state = self.state
        state.passes += (seat,)
        self.announce(fact("core.table.passes", seat=seat), call=calls.of_a_pass(seat))
        state.watch.count(seat, "passes")
        state.watch.count(seat, "declined")
        view = self._view(seat)
        if view.all_passed:
            state.watch.new_round()
            for reason in judges.leads(view).reasons:
                self.announce(reason)
            if self.house.clear_pile:
                for owner, card in state.pile:
                    state.known[owner].append(card)
                    state.out_of_play.append(card)
                state.pile = []
        self._enter(Phase.TURN, view.turn)

    def _award(self) -> None:
        assert self.state.last is not None
        claimer = self.state.last.seat
        view = self._view(claimer)._replace(challengers=tuple(self.state.claims))
        view = self._as_judged(view)
        won = judges.wins(view)
        self._note_believers(claimer)
        if self.state.claims:
            self._show_down(view)
        else:
            self._enter(Phase.TURN, after(claimer, self.players))
        if won.answer:
            self.announce(won.reasons[0])
            self._finish(claimer)

    def _note_believers(self, claimer: int) -> None:
        """Nobody learns what the seats after the challenger would have done."""
        if not self.claiming:
            return
        others = round_from(claimer, self.players)[1:]
        for seat in others[:1] if self.house.who_challenges is Challengers.NEXT else others:
            if seat in self.state.claims:
                return
            self.state.watch.count(seat, "believed")

    def _note_showdown(self, last: Play, caller: int, taker: int) -> None:
        watch = self.state.watch
        watch.count(caller, "challenges")
        watch.count(last.seat, "caught" if taker == last.seat else "honest")
        lookers = list(self.state.hands) if self.house.reveal is Reveal.ALL else [caller]
        watch.pile_taken(taker, self.state.pile, last.size, lookers)
        watch.new_round()

    @property
    def _outcome_told(self) -> str | None:
        return next((move.outcome for move in self.state.claims.values() if move.outcome), None)

    def _as_judged(self, view: Position) -> Position:
        """The claim as the judge is to see it."""
        if self._outcome_told:
            lied = judges.lie(view)
            if lied.answer != (self._outcome_told == Outcome.LIE):
                raise Impossible("bragging.error.other-outcome", why=lied.reasons[0])
        return view

    def _why_true_or_not(self, view: Position) -> tuple[Fact, ...]:
        return judges.lie(view).reasons

    def _show_down(self, view: Position) -> None:
        state = self.state
        caller = judges.challenger(view)
        taker = judges.takes_pile(view)
        cards = self._view(taker.answer).need_last().cards
        self.note(caller.reasons + taker.reasons)
        self._announce_outranked(caller.answer, CHALLENGE_ORDER)
        looks = fact("bragging.table.you-look", cards=cards)
        told = fact("bragging.table.challenges", seat=caller.answer)
        self.announce(told, looks, caller.answer, call=calls.of_a_challenge(caller.answer))
        if self.house.reveal is Reveal.ALL:
            self.announce(REVEAL.because("turned-up", cards=cards))
        self.announce(taker.reasons[0])
        self._note_showdown(view.need_last(), caller.answer, taker.answer)
        state.showdown = (*self._why_true_or_not(view), taker.reasons[0])
        pile = [card for _, card in state.pile]
        state.hands[taker.answer] = list(in_order(state.hands[taker.answer] + pile))
        self._set_aside(taker.answer)
        self._enter(Phase.TURN, judges.leads(view).answer)
        state.pile = []
        state.rank = None
        state.last = None

    def _set_aside(self, seat: int) -> None:
        hand = self.state.hands[seat]
        going = judges.aside(self._view(seat)._replace(hand=tuple(hand)))
        if not going.answer:
            return
        ranks, _ = judges.fours(tuple(hand))
        self.state.watch.fours_set_aside(seat)
        for rank in ranks:
            four = [hand.pop(hand.index(rank)) for _ in range(4)]
            self.state.known[seat] += four
            self.state.out_of_play += four
        in_full = fact("bragging.story.aside", seat=seat, cards=tuple(ranks))
        public = FOUR_ASIDE.behind(fact("bragging.table.aside", Aspect.SIGN, seat=seat, count=len(ranks)))
        self.announce(public, going.reasons[0], seat, in_full)

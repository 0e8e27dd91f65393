"""A hand of Changchun mahjong, from the deal to the payment."""

from collections.abc import Sequence
from typing import Self

from engines.changchun.play import calls, reckoning
from engines.changchun.play.ending import ending
from engines.changchun.play.lacks import still_lacking
from engines.changchun.play.scene import scene, waits_shown
from engines.changchun.play.state import ChangchunState, Offer, Phase, deal, rolls_from
from engines.changchun.play.wall import DIE_FACES
from engines.changchun.rules import judges, moves
from engines.changchun.rules.display import tagged
from engines.changchun.rules.hands.tiles import DEAD_WALL, SHARE_OUT_AT, Hand, in_order
from engines.changchun.rules.house import House
from engines.changchun.rules.position import PLAYERS, Position
from engines.changchun.rules.rulebook import KONG_PAY, PRIORITY, READY, ROB, SHARE_OUT, TILES, TREASURE, TREASURE_CHANGE
from engines.changchun.rules.terms import Chance, SetKind, Verb, Way
from engines.changchun.rules.wins import money, scoring
from engines.changchun.rules.wins.waits import waits_of
from engines.core.facts import Aspect, Fact, Impossible, fact
from engines.core.game import Game
from engines.core.parsing.seats import after, round_from
from engines.core.play.ending import Ending
from engines.core.play.reckoning import Sum
from engines.core.play.scene import Scene
from engines.core.play.state import Line, Setup
from engines.core.play.table import Table
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, UNKNOWN, WIN, Group, Layout, Move, Row

DISCARDING = (Verb.DISCARD, Verb.READY)


class ChangchunTable(Table[Position]):
    house: House
    state: ChangchunState
    turn_rule = TILES
    chance_verbs = (Chance.DRAW, Chance.LOOK)
    starter_key = "dealer"
    last_phase = Phase.OVER

    @classmethod
    def begun(cls, game: Game[Position], setup: Setup) -> Self:
        table = cls(game, setup, deal(setup))
        table.announce(TILES.because("dealer", seat=table.state.dealer))
        return table

    @property
    def offered(self) -> str | None:
        return self.state.offer.tile if self.state.offer else None

    @property
    def treasure(self) -> str | None:
        return self.state.wall.tile_in(self.state.wall.treasure_slot)

    def _face_up(self, but: int) -> tuple[str, ...]:
        tiles = [*self.state.shown, *(tile for player in self.state.seats.values() for tile in player.discards)]
        for seat, player in self.state.seats.items():
            if seat != but:
                tiles += [tile for meld in player.hand.laid if meld.kind != SetKind.CONCEALED for tile in meld.tiles]
        return tuple(tiles)

    def position(self, seat: int) -> Position:
        state = self.state
        player = state.seats[seat]
        position = Position(
            self.house, player.hand, seat=seat, dealer=state.dealer, ready=player.ready, wall=len(state.wall),
            treasure=self.treasure if player.has_seen_treasure else None, shown=self._face_up(seat),
            history={other: state.seats[other].conduct() for other in state.seats},
        )  # fmt: skip
        if self.offered and seat != state.turn:
            first = state.way == Way.DISCARD and state.discards_made == 1 and state.turn == state.dealer
            return position._replace(
                tile=self.offered,
                by=state.way,
                source=state.turn,
                from_ready=state.seats[state.turn].ready,
                from_declares=bool(state.offer and state.offer.declaring),
                first_turn=first,
            )
        if seat != state.turn or self.offered:
            return position
        if player.hand.size == 14:
            tiles = player.hand.tiles
            position = position._replace(hand=player.hand._replace(tiles=tiles[:-1]), tile=tiles[-1])
        return position._replace(by=state.way, first_turn=bool(player.first_turn))

    def surroundings(self, seat: int | None) -> Layout:
        ready = [other for other, player in self.state.seats.items() if player.ready and other != seat]
        rows = []
        notes = [fact("changchun.table.ready-seats", seats=ready) if ready else fact("core.blank")]
        for other, player in self.state.seats.items():
            if player.discards:
                notes.append(fact("changchun.table.discards", seat=other, cards=tuple(player.discards)))
            if other != seat and player.hand.laid:
                laid = [
                    Group(("?",) * 4) if meld.kind == SetKind.CONCEALED else tagged(meld) for meld in player.hand.laid
                ]
                rows.append(Row(fact("core.seat", seat=other), laid))
        return Layout(rows, notes)

    def for_display(self, seat: int) -> Position:
        return self.position(seat)._replace(shown=(), from_ready=None, from_declares=False, history={})

    def still_lacking(self, seat: int) -> tuple[Fact, ...]:
        return still_lacking(self.position(seat))

    def secrets(self, seat: int) -> list[Fact]:
        found = []
        for other, player in self.state.seats.items():
            hand = player.hand
            if other == seat or UNKNOWN in hand.tiles + hand.laid_tiles:
                continue
            found.append(fact("core.secret.held", seat=other, cards=in_order(hand.tiles)))
            if player.ready and hand.size == 13:
                found[-1] = fact("changchun.secret.waits", held=found[-1], cards=waits_of(hand, self.house))
        return found

    def behind_the_hand(self, seat: int) -> list[Group]:
        player = self.state.seats[seat]
        found = waits_shown(player, self.house)
        if player.has_seen_treasure and self.treasure and self.treasure != UNKNOWN:
            found.append(Group((self.treasure,), fact("replay.tag.treasure")))
        return found

    def outcomes_met(self, seat: int, move: Move, later: Sequence[Table[Position]]) -> list[str]:
        if not later or not later[-1].finished:
            return []
        end = later[-1].state
        assert isinstance(end, ChangchunState)
        if end.winner is None:
            return ["draw"]
        if end.winner == seat:
            return ["win"]
        is_from_this_turn = end.turn == seat and move != PASS and end.discards_made <= self.state.discards_made + 1
        if not is_from_this_turn:
            return ["lose"]
        # After a claim or a kong, the tile that dealt in was a decision of its own.
        return ["deal-in"] if move.verb in DISCARDING else []

    def scene(self, seat: int) -> Scene:
        return scene(self.state, self.position(seat))

    def all_cards(self) -> list[str]:
        tiles = self.state.wall.tiles() + self.state.shown + ([self.offered] if self.offered else [])
        for player in self.state.seats.values():
            tiles += [*player.hand.tiles, *player.hand.laid_tiles, *player.discards]
        return tiles

    def ending(self) -> Ending:
        return ending(self.state, self.treasure)

    def sums(self, seat: int) -> list[Sum]:
        state = self.state
        if not state.pay_known:
            return []
        hand = self.ending().cards
        for_the_win = reckoning.for_the_win(state.won, hand, seat) if state.won and hand else ()
        return [*for_the_win, *reckoning.for_kongs(state, self.house, seat)]

    def idle_move(self, seat: int, toward: Line | None = None) -> Move | None:
        return PASS if self.offered or self.state.way == Way.TREASURE or len(self.state.wall) < SHARE_OUT_AT else None

    def expects(self, move: Move) -> bool:
        return move.verb in moves.verbs_now(self.position(self.waiting[0]))

    def playable(self, lines: Sequence[Line], seed: int) -> Table[Position]:
        rng = SeededRandom(seed)
        self.state.wall.stock.fill(rng)
        self.state.rolls = self.state.rolls or rolls_from(rng)
        return self

    def _next_slot(self) -> int:
        return self.state.wall.next_slot(self.state.way is Way.REPLACEMENT)

    def due_card(self) -> str | None:
        return self.treasure if self.state.phase is Phase.LOOK else self.state.wall.tile_in(self._next_slot())

    def may_follow_due(self, line: Line) -> bool:
        is_own_turn = line.seat == self.state.turn and line.move.verb in moves.TURN_VERBS
        return is_own_turn or len(self.state.wall) <= SHARE_OUT_AT

    def _drawn_tile(self, step: Line, said: str | None, toward: Line | None) -> str:
        player = self.state.seats[step.seat]
        if toward and toward.seat == step.seat and toward.move.verb in DISCARDING and len(toward.move.cards) == 1:
            # A discard that was not in the hand, or that comes from a locked hand, can only be the tile drawn.
            said = toward.move.cards[0] if player.ready or toward.move.cards[0] not in player.hand.tiles else None
        return self.state.wall.stock.turn_up(self._next_slot(), step, said)

    def turn_up(self, said: str | None = None, toward: Line | None = None) -> None:
        state = self.state
        step = self.due
        assert step is not None
        if state.phase is Phase.LOOK:
            self._look(step, said)
            return
        seat = step.seat
        tile = self._drawn_tile(step, said, toward)
        state.wall.left.remove(self._next_slot())
        state.seats[seat].hand = state.seats[seat].hand.plus(tile)
        self.lines.append(Line(seat, Move(Chance.DRAW, (tile,))))
        in_full = None if tile == UNKNOWN else fact("changchun.story.draws", seat=seat, cards=(tile,))
        self.announce(None, fact("changchun.table.you-draw", cards=(tile,)), seat, in_full)
        self._enter(Phase.TURN, seat)

    def _roll(self, said: str | None) -> int | None:
        """The slot of a new treasure. In a written deal, the tile that the record names stands in for the die."""
        state = self.state
        wall = state.wall
        tops = [slot for slot in wall.stack_tops() if slot not in state.put_back][:DIE_FACES]
        if state.rolls:
            return tops[int(state.rolls.pop(0) * len(tops))] if tops else None
        fitting = [slot for slot in tops if said and wall.tile_in(slot) in (said, None)]
        if said and not fitting:
            raise Impossible("changchun.error.treasure", cards=(said,))
        return min(fitting, key=lambda slot: wall.tile_in(slot) is None, default=None)

    def _treasure_seen(self, step: Line, said: str | None) -> str | None:
        wall = self.state.wall
        if wall.treasure_slot is None:
            wall.treasure_slot = self._roll(said)
        return None if wall.treasure_slot is None else wall.stock.turn_up(wall.treasure_slot, step, said)

    def _look(self, step: Line, said: str | None) -> None:
        seat = step.seat
        tile = self._treasure_seen(step, said)
        if tile is None:
            self._await_draw(Way.DRAW)
            return
        self.lines.append(Line(seat, Move(Chance.LOOK, (tile,))))
        in_full = fact("changchun.story.looks", seat=seat, cards=(tile,))
        secret = TREASURE.because("you-look", Aspect.SIGN, cards=(tile,))
        self.announce(TREASURE.because("looks", seat=seat), secret, seat, in_full)
        self.state.seats[seat].has_seen_treasure = True
        self._enter(Phase.TREASURE, seat)

    def _await_draw(self, way: Way) -> None:
        self.state.phase = Phase.DRAW
        self.state.way = way

    def _begin_turn(self, seat: int) -> None:
        state = self.state
        state.turn = seat
        state.put_back = []
        if len(state.wall) <= DEAD_WALL:
            self.announce(SHARE_OUT.because("drawn"))
            self._settle(None)
            return
        if len(state.wall) == SHARE_OUT_AT:
            self.announce(SHARE_OUT.because("begins", wall=SHARE_OUT_AT))
        state.way = Way.TREASURE
        phase = self._phase_at_the_treasure(seat)
        if phase:
            state.phase = phase
        else:
            self._await_draw(Way.DRAW)

    def _phase_at_the_treasure(self, seat: int) -> Phase | None:
        """A ready player goes to the treasure before drawing: to see it, or to change it."""
        player = self.state.seats[seat]
        if not (player.ready and self.house.has_treasure):
            return None
        if not player.has_seen_treasure:
            return Phase.LOOK
        return Phase.TREASURE if moves.CHANGE_TREASURE in self.game.legal_moves(self.position(seat)) else None

    def _perform(self, seat: int, move: Move) -> None:
        state = self.state
        if move == WIN:
            self._win(self.position(seat))
        elif move == moves.CHANGE_TREASURE:
            self._change_treasure(seat)
        elif move == PASS and state.phase is Phase.TREASURE:
            self._await_draw(Way.DRAW)
        elif move == PASS:
            self._begin_turn(after(seat, PLAYERS))
        elif move.verb in DISCARDING:
            self._discard(seat, move)
        else:
            self._lay(self.position(seat), move)

    def _discard(self, seat: int, move: Move) -> None:
        declaring = move.verb == Verb.READY
        self.state.seats[seat].first_turn = False
        self.state.discards_made += 1
        told = fact("changchun.table.declares" if declaring else "core.table.discards", seat=seat, cards=move.cards)
        self.announce(told, call=calls.of_a_discard(seat, move))
        self._offer(Offer(move.cards[0], declaring), Way.DISCARD)

    def _change_treasure(self, seat: int) -> None:
        state = self.state
        assert state.wall.treasure_slot is not None
        state.put_back.append(state.wall.treasure_slot)
        state.wall.treasure_slot = None
        for player in state.seats.values():
            player.has_seen_treasure = False
        self.announce(TREASURE_CHANGE.because("changes", seat=seat), call=calls.of_a_change_of_treasure(seat))
        self._enter(Phase.LOOK, seat)

    def _hand_after(self, position: Position, move: Move) -> Hand:
        result = moves.laid_by(position, move)
        assert result is not None
        return result

    def _lay(self, position: Position, move: Move) -> None:
        state = self.state
        seat = position.seat
        result = self._hand_after(position, move)
        tiles = move.cards or (position.need_tile(),)
        in_full = Move(move.verb, tiles)
        told = fact("changchun.table.lays", seat=seat, move=in_full)
        is_new_set = len(result.laid) > len(position.thirteen.laid)
        hidden = is_new_set and result.laid[-1].kind == SetKind.CONCEALED
        public = fact("changchun.table.conceals", seat=seat) if hidden else told
        self.announce(public, told, seat, told, calls.of_a_set(seat, in_full, hidden))
        if not is_new_set:
            self._offer(Offer(tiles[0], then=result), Way.ROBBED if move.verb == Verb.EXTEND else Way.ROBBED_KONG)
            return
        state.seats[seat].hand = result
        self._enter(Phase.TURN, seat)
        if result.size == 13:
            self._await_draw(Way.REPLACEMENT)
        elif move.verb != Verb.WHIRLWIND:
            # After a whirlwind of three, the tile in question is still the latest one in the hand.
            state.way = Way.CLAIM

    def _offer(self, offer: Offer, way: Way) -> None:
        state = self.state
        player = state.seats[state.turn]
        player.hand = player.hand.minus(offer.tile)
        state.offer = offer
        state.way = way
        self._open_claims(Phase.OFFER, round_from(state.turn, PLAYERS)[1:])

    def _award(self) -> None:
        state = self.state
        offer = state.offer
        owner = state.turn
        assert offer is not None
        verbs = {seat: move.verb for seat, move in state.claims.items()}
        taker, priority, _ = judges.taker(Position(self.house, by=state.way, source=owner, claims=verbs))
        self.note(priority if len(verbs) > 1 else ())
        self._announce_outranked(taker, PRIORITY)
        position = self.position(taker or owner)
        state.offer = None
        if taker and offer.then:
            self.announce(ROB.because("robs", seat=taker, source=owner))
        if taker and state.claims[taker] == WIN:
            if offer.declaring:
                self.announce(READY.because("too-late", seat=owner, winner=taker))
            state.seats[taker].hand = position.fourteen
            self._win(position)
            return
        for player in state.seats.values():
            if player.ready and offer.tile not in (*player.let_go, UNKNOWN):
                player.let_go = in_order((*player.let_go, offer.tile))
        if offer.declaring:
            state.seats[owner].ready = True
            self.announce(None, READY.because("counts"), owner)
        if taker:
            self._lay(position, state.claims[taker])
        elif offer.then:
            state.seats[owner].hand = offer.then
            self._await_draw(Way.REPLACEMENT)
        else:
            state.seats[owner].discards.append(offer.tile)
            self._begin_turn(after(owner, PLAYERS))

    def _win(self, position: Position) -> None:
        score = scoring.best_score(position)
        hand = position.whole
        paid = money.payments(position, score.total)
        cards = in_order(hand.tiles) + hand.laid_tiles
        shown = fact("core.table.wins-with", Aspect.WINNING_HAND, seat=position.seat, cards=cards)
        self.announce(shown, call=calls.of_a_win(position))
        self._announce_money(scoring.fan_working(position, score) + paid.reasons)
        self.state.won = position
        self.state.win_pay = dict(enumerate(paid.answer, 1))
        self._settle(position.seat)

    def _pay_for_kongs(self, is_drawn: bool) -> None:
        state = self.state
        owed = {seat: money.kong_pay(Position(self.house, player.hand)).answer for seat, player in state.seats.items()}
        if is_drawn and any(owed.values()) and not self.house.pays_kongs_in_a_draw:
            self.announce(KONG_PAY.because("void"))
            return
        for seat, stakes in owed.items():
            if stakes:
                self._announce_money([KONG_PAY.because("collects", seat=seat, stakes=stakes)])
                self._collect(state.side_pay, seat, stakes)

    def _settle(self, winner: int | None) -> None:
        state = self.state
        dealer = state.dealer
        self._pay_for_kongs(is_drawn=winner is None)
        if dealer:
            state.next_starter = self.house.dealer_after(dealer, winner)
            self.announce(TILES.because("next-dealer", Aspect.NEXT_HAND, seat=state.next_starter))
        self._finish(winner)

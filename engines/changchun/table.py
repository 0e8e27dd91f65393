"""A hand of Changchun mahjong, from the deal to the payment."""

from dataclasses import dataclass, field

from engines.changchun import judges, moves, scoring
from engines.changchun.display import tagged
from engines.changchun.house import House
from engines.changchun.position import PLAYERS, Position
from engines.changchun.rules import KONG_PAY, READY, ROB, SHARE_OUT, TILES, TREASURE, TREASURE_CHANGE
from engines.changchun.terms import Chance, SetKind, Verb, Way
from engines.changchun.tiles import DEAD_WALL, SHARE_OUT_AT, Hand, in_order
from engines.changchun.wall import DIE_FACES, TILE_SET, Wall
from engines.core.facts import Impossible, fact
from engines.core.judge import Judge
from engines.core.seats import after, round_from
from engines.core.seeded import SeededRandom
from engines.core.table import Line, Setup, Table
from engines.core.verdict import PASS, WIN, Group, Layout, Move, Row


@dataclass
class _Player:
    hand: Hand
    discards: list[str] = field(default_factory=list)
    ready: bool = False
    first_turn: bool = True
    has_seen_treasure: bool = False


class ChangchunTable(Table[Position]):
    house: House
    turn_rule = TILES
    chance_verbs = (Chance.DRAW, Chance.LOOK)
    starter_key = "dealer"

    def __init__(self, game: Judge[Position], setup: Setup) -> None:
        super().__init__(game, setup)
        self.rng = SeededRandom(setup.seed or 0, "changchun")
        self.rolls = setup.hands is None
        seats = range(1, PLAYERS + 1)
        hands, known = setup.hands, setup.stock
        lengths = [len(hand) for hand in hands or [()]]
        self.dealer = setup.starter or lengths.index(max(lengths)) + 1
        sizes = [13 + (seat == self.dealer) for seat in seats]
        if hands is None:
            tiles = self.rng.shuffled(TILE_SET)
            hands = tuple(in_order(tiles.pop() for _ in range(size)) for size in sizes)
            known = tuple(tiles)
        self._require_sizes(hands, sizes)
        self.wall = Wall(hands, known)
        self.seats = {seat: _Player(Hand(hand)) for seat, hand in enumerate(hands, 1)}
        # How the tile in question came, and whose turn it is. An offered tile is in nobody's hand.
        self.way, self.turn = Way.DRAW, self.dealer
        self.offered: str | None = None
        self.pending: Hand | None = None
        self.declaring = self.replacing = False
        self.discards_made = 0
        self.put_back: list[int] = []
        self.announce(TILES.because("dealer", seat=self.dealer))
        self._await(self.dealer)

    @property
    def treasure(self) -> str | None:
        return self.wall.tile_in(self.wall.treasure_slot)

    def _face_up(self, but: int) -> tuple[str, ...]:
        tiles = [tile for player in self.seats.values() for tile in player.discards]
        for seat, player in self.seats.items():
            tiles += [
                tile
                for meld in player.hand.laid
                if seat != but and meld.kind != SetKind.CONCEALED
                for tile in meld.tiles
            ]
        return tuple(tiles)

    def position(self, seat: int) -> Position:
        player = self.seats[seat]
        position = Position(
            self.house, player.hand, seat=seat, dealer=self.dealer, ready=player.ready, wall=len(self.wall),
            treasure=self.treasure if player.has_seen_treasure else None, shown=self._face_up(seat),
        )  # fmt: skip
        if self.offered and seat != self.turn:
            first = self.way == Way.DISCARD and self.discards_made == 1 and self.turn == self.dealer
            return position._replace(
                tile=self.offered,
                by=self.way,
                source=self.turn,
                from_ready=self.seats[self.turn].ready,
                first_turn=first,
            )
        if seat != self.turn or self.offered:
            return position
        if player.hand.size == 14:
            position = position._replace(
                hand=player.hand._replace(tiles=player.hand.tiles[:-1]), tile=player.hand.tiles[-1]
            )
        return position._replace(by=self.way, first_turn=player.first_turn)

    def surroundings(self, seat: int | None) -> Layout:
        ready = [other for other, player in self.seats.items() if player.ready and other != seat]
        rows, notes = [], [fact("changchun.table.ready-seats", seats=ready) if ready else fact("core.blank")]
        for other, player in self.seats.items():
            if player.discards:
                notes.append(fact("changchun.table.discards", seat=other, cards=tuple(player.discards)))
            if other != seat and player.hand.laid:
                laid = [
                    Group(("?",) * 4) if meld.kind == SetKind.CONCEALED else tagged(meld) for meld in player.hand.laid
                ]
                rows.append(Row(fact("core.seat", seat=other), laid))
        return Layout(rows, notes)

    def for_display(self, seat: int) -> Position:
        return self.position(seat)._replace(shown=(), from_ready=None)

    def all_cards(self) -> list[str]:
        tiles = self.wall.tiles() + ([self.offered] if self.offered else [])
        for player in self.seats.values():
            tiles += [*player.hand.tiles, *player.hand.laid_tiles, *player.discards]
        return tiles

    def idle_move(self, seat: int, toward: Line | None = None) -> Move | None:
        return PASS if self.offered or self.way == Way.TREASURE or len(self.wall) < SHARE_OUT_AT else None

    def expects(self, move: Move) -> bool:
        return move.verb in moves.verbs_now(self.position(self.waiting[0]))

    def make_playable(self, rng: SeededRandom) -> None:
        self.wall.stock.fill(rng)
        self.rolls = True

    def due_card(self) -> str | None:
        if self.due and self.due.move.verb == Chance.LOOK:
            return self.treasure
        return self.wall.tile_in(self.wall.next_slot(self.replacing))

    def may_follow_due(self, line: Line) -> bool:
        return len(self.wall) <= SHARE_OUT_AT or (line.seat == self.turn and line.move.verb in moves.TURN_VERBS)

    def turn_up(self, said: str | None = None, toward: Line | None = None) -> None:
        assert self.due is not None
        if self.due.move.verb == Chance.LOOK:
            self._look(self.due, said)
            return
        seat, slot = self.due.seat, self.wall.next_slot(self.replacing)
        player = self.seats[seat]
        if (
            toward
            and toward.seat == seat
            and toward.move.verb in (Verb.DISCARD, Verb.READY)
            and len(toward.move.cards) == 1
        ):
            # A discard that was not in the hand, or that comes from a locked hand, can only be the tile drawn.
            said = toward.move.cards[0] if player.ready or toward.move.cards[0] not in player.hand.tiles else None
        tile = self.wall.stock.turn_up(slot, self.due, said)
        self.wall.left.remove(slot)
        player.hand, self.way = player.hand.plus(tile), Way.REPLACEMENT if self.replacing else Way.DRAW
        self.lines.append(Line(seat, Move(Chance.DRAW, (tile,))))
        self.announce(None, fact("changchun.table.you-draw", cards=(tile,)), seat)
        self._await(seat)

    def _roll(self, said: str | None) -> int | None:
        """The slot of a new treasure. In a written deal, the tile that the record names stands in for the die."""
        tops = [slot for slot in self.wall.stack_tops() if slot not in self.put_back][:DIE_FACES]
        if self.rolls:
            return self.rng.pick(tops) if tops else None
        fitting = [slot for slot in tops if said and self.wall.tile_in(slot) in (said, None)]
        if said and not fitting:
            raise Impossible("changchun.error.treasure", cards=(said,))
        return min(fitting, key=lambda slot: self.wall.tile_in(slot) is None, default=None)

    def _look(self, step: Line, said: str | None) -> None:
        if self.wall.treasure_slot is None:
            self.wall.treasure_slot = self._roll(said)
        if self.wall.treasure_slot is None:
            self._await_draw()
            return
        tile = self.wall.stock.turn_up(self.wall.treasure_slot, step, said)
        self.lines.append(Line(step.seat, Move(Chance.LOOK, (tile,))))
        self.announce(TREASURE.because("looks", seat=step.seat), TREASURE.because("you-look", cards=(tile,)), step.seat)
        self.seats[step.seat].has_seen_treasure, self.way = True, Way.TREASURE
        self._await(step.seat)

    def _await_draw(self, replacing: bool = False) -> None:
        self.replacing, self.way = replacing, Way.DRAW
        self._await_card(self.turn, Chance.DRAW)

    def _begin_turn(self, seat: int) -> None:
        self.turn, self.put_back, player = seat, [], self.seats[seat]
        if len(self.wall) <= DEAD_WALL:
            self.announce(SHARE_OUT.because("drawn"))
            self._settle(None)
            return
        if len(self.wall) == SHARE_OUT_AT:
            self.announce(SHARE_OUT.because("begins", wall=SHARE_OUT_AT))
        self.way = Way.TREASURE
        may_look = player.ready and self.house.has_treasure
        if may_look and not player.has_seen_treasure:
            self._await_card(seat, Chance.LOOK)
        elif may_look and moves.CHANGE_TREASURE in self.game.legal_moves(self.position(seat)):
            self._await(seat)
        else:
            self._await_draw()

    def _perform(self, seat: int, move: Move) -> None:
        player, position = self.seats[seat], self.position(seat)
        if move == WIN:
            self._win(position)
        elif move == moves.CHANGE_TREASURE:
            self._change_treasure(seat)
        elif move == PASS and self.way == Way.TREASURE:
            self._await_draw()
        elif move == PASS:
            self._begin_turn(after(seat, PLAYERS))
        elif move.verb in (Verb.DISCARD, Verb.READY):
            self.declaring, player.first_turn = move.verb == Verb.READY, False
            self.discards_made += 1
            self.announce(
                fact(
                    "changchun.table.declares" if self.declaring else "core.table.discards", seat=seat, cards=move.cards
                )
            )
            self._offer(move.cards[0], Way.DISCARD)
        else:
            self._lay(position, move)

    def _change_treasure(self, seat: int) -> None:
        assert self.wall.treasure_slot is not None
        self.put_back.append(self.wall.treasure_slot)
        self.wall.treasure_slot = None
        for player in self.seats.values():
            player.has_seen_treasure = False
        self.announce(TREASURE_CHANGE.because("changes", seat=seat))
        self._await_card(seat, Chance.LOOK)

    def _lay(self, position: Position, move: Move) -> None:
        seat, result = position.seat, moves.laid_by(position, move)
        assert result is not None
        tiles = move.cards or (position.need_tile(),)
        told = fact("changchun.table.lays", seat=seat, move=Move(move.verb, tiles))
        is_new_set = len(result.laid) > len(position.thirteen.laid)
        hidden = is_new_set and result.laid[-1].kind == SetKind.CONCEALED
        self.announce(fact("changchun.table.conceals", seat=seat) if hidden else told, told, seat)
        if not is_new_set:
            self.pending = result
            self._offer(tiles[0], Way.ROBBED if move.verb == Verb.EXTEND else Way.ROBBED_KONG)
            return
        self.seats[seat].hand, self.turn = result, seat
        if result.size == 13:
            self._await_draw(replacing=True)
        else:
            # After a whirlwind of three, the tile in question is the latest one that is still in the hand.
            self.way = Way.CLAIM if move.verb in (Verb.CHOW, Verb.PUNG) else self.way
            self._await(seat)

    def _offer(self, tile: str, way: Way) -> None:
        player = self.seats[self.turn]
        player.hand, self.offered, self.way = player.hand.minus(tile), tile, way
        self._await_claims(round_from(self.turn, PLAYERS)[1:])

    def _award(self) -> None:
        assert self.offered is not None
        source, tile, pending = self.seats[self.turn], self.offered, self.pending
        verbs = {seat: move.verb for seat, move in self.claims.items()}
        found = judges.taker(Position(self.house, by=self.way, source=self.turn, claims=verbs))
        taker, declaring = found.answer, self.declaring
        self.note(found.reasons if len(verbs) > 1 else ())
        self._announce_outranked(taker)
        position = self.position(taker or self.turn)
        self.offered, self.pending, self.declaring = None, None, False
        if taker and pending:
            self.announce(ROB.because("robs", seat=taker, source=self.turn))
        if taker and self.claims[taker] == WIN:
            self.seats[taker].hand = position.fourteen
            self._win(position)
            return
        if declaring:
            source.ready = True
            self.announce(None, READY.because("counts"), self.turn)
        if taker:
            self._lay(position, self.claims[taker])
        elif pending:
            source.hand = pending
            self._await_draw(replacing=True)
        else:
            source.discards.append(tile)
            self._begin_turn(after(self.turn, PLAYERS))

    def _win(self, position: Position) -> None:
        score, hand = scoring.best_score(position), position.whole
        paid = scoring.payments(position, score.total)
        self.announce(fact("core.table.wins-with", seat=position.seat, cards=in_order(hand.tiles) + hand.laid_tiles))
        for reason in scoring.fan_reasons(score) + paid.reasons:
            self.announce(reason)
        self.pay = list(paid.answer)
        self._settle(position.seat)

    def _settle(self, winner: int | None) -> None:
        for seat, player in self.seats.items():
            if stakes := scoring.kong_pay(Position(self.house, player.hand)).answer:
                self.announce(KONG_PAY.because("collects", seat=seat, stakes=stakes))
                self._collect(seat, stakes)
        self.next_starter = self.dealer if winner in (None, self.dealer) else after(self.dealer, PLAYERS)
        self.announce(TILES.because("next-dealer", seat=self.next_starter))
        self._finish(winner)

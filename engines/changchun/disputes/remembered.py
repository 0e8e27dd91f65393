"""A half-remembered hand of Changchun mahjong."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

from engines.changchun.disputes.dealing import dealt_out
from engines.changchun.disputes.start import FIRST_GO_ROUND, started
from engines.changchun.disputes.unknown_cards import (
    circumstances,
    could_be_so,
    fillings,
    shown_by,
    spelt_out,
    stand_in,
    unknown_count,
)
from engines.changchun.play.state import Phase
from engines.changchun.play.table import DISCARDING, ChangchunTable
from engines.changchun.rules import moves
from engines.changchun.rules.hands import whirlwinds
from engines.changchun.rules.hands.tiles import DRAGONS, KINDS, SHARE_OUT_AT, Hand, Meld
from engines.changchun.rules.house import PayForAll
from engines.changchun.rules.position import DRAWS, OFFERS, PLAYERS, ROBBINGS, Position
from engines.changchun.rules.rulebook import TILES, TREASURE
from engines.changchun.rules.terms import Chance, SetKind, Verb, Way
from engines.changchun.rules.wins import winning
from engines.core.facts import Aspect, Fact, Impossible, fact
from engines.core.game import Game
from engines.core.judging.piles import lacking
from engines.core.parsing.seats import after
from engines.core.play.state import Line, Setup
from engines.core.play.table import Table
from engines.core.referee.remembered import Remembered, held_question
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, UNKNOWN, WIN, Move, Ruling, named

_PLAIN_AT_BEST = Aspect.PLAIN_TO_SEE | Aspect.PLAIN_IF_NAMED | Aspect.PLAIN_IF_SETS_KNOWN


def _first_that_wins(positions: Iterable[Position]) -> Position | None:
    return next((position for position in positions if winning.wins(position).answer), None)


class RememberedChangchun(Remembered[Position], ChangchunTable):
    asked_of_table = ("dealer",)
    asked_of_seats = ("ready",)

    @classmethod
    def begun(cls, game: Game[Position], setup: Setup) -> Self:
        table = cls(game, setup, started(game, setup))
        table._require_copies()
        return table

    def position(self, seat: int) -> Position:
        position = super().position(seat)
        state = self.state
        treasure = None if self.treasure == UNKNOWN else self.treasure
        return position._replace(
            shown=named(position.shown), wall=position.wall if state.wall_known else None, treasure=treasure
        )

    def for_display(self, seat: int) -> Position:
        """The judge is told the treasure, since any seat may have declared. Only one that is known to have sees it."""
        position = super().for_display(seat)
        return position if position.ready else position._replace(treasure=None)

    def _is_known(self, seat: int) -> bool:
        return seat not in self.state.unremembered and not unknown_count(self.position(seat))

    def _in_every_circumstance(self, position: Position, move: Move) -> list[Position]:
        state = self.state
        # Laying a whirlwind is itself a sign of a first turn; a win without declaring is not.
        is_early = move.verb == Verb.WHIRLWIND or (state.wall_known and len(state.wall) >= FIRST_GO_ROUND)
        first_turn_open = state.seats[position.seat].first_turn is None and is_early and not self.claiming
        shown_known = state.shown_known and not state.unremembered and UNKNOWN not in self._face_up(0)
        return list(circumstances(position, first_turn_open, shown_known))

    def _possibilities(self, seat: int, move: Move) -> list[Position]:
        position = self.position(seat)
        unknown = unknown_count(position) + (position.way == Way.TREASURE and position.treasure is None)
        if seat in self.state.unremembered or unknown > 1 or (move == PASS and self.claiming):
            return []
        placed = Counter(self.all_cards())
        found = []
        for filled in fillings(position, [tile for tile in KINDS if placed[tile] < 4]):
            found += self._in_every_circumstance(filled, move)
        return found if position.ready is not None else list(filter(could_be_so, found))

    def _stand_ins(self, seat: int, move: Move) -> list[Position]:
        position = self.position(seat)
        is_named = position.tile != UNKNOWN and UNKNOWN not in move.cards
        if move.verb == Verb.CHOW and is_named and move.cards:
            spelt = move._replace(cards=tuple(sorted({*move.cards, position.need_tile()})))
        else:
            spelt = spelt_out(position, move)
        return self._in_every_circumstance(stand_in(position, spelt), move)

    def _faults_in_plain_sight(self, seat: int, move: Move) -> list[Fact]:
        position = self.position(seat)
        if move.verb == Verb.CHOW and position.way in ROBBINGS:
            return [moves.not_robbable(position)]
        is_named = position.tile != UNKNOWN or position.way not in OFFERS
        is_named = is_named and UNKNOWN not in move.cards and (len(move.cards) > 1 or move.verb != Verb.CHOW)
        is_honour = move.verb == Verb.CHOW and str(position.tile).endswith("z") and position.tile not in DRAGONS
        doubtful = Aspect.NONE
        if not (is_named or is_honour):
            doubtful = Aspect.PLAIN_IF_NAMED | Aspect.PLAIN_IF_SETS_KNOWN
        elif seat in self.state.unremembered or not move.cards:
            doubtful = Aspect.PLAIN_IF_SETS_KNOWN
        return [reason for reason in super()._faults_in_plain_sight(seat, move) if not reason.has(doubtful)]

    def _is_plain_to_see(self, seat: int, reason: Fact) -> bool:
        if reason.rule == TREASURE.id and not self._is_barred_at_the_treasure(seat):
            return False
        return reason.has(_PLAIN_AT_BEST)

    def _is_barred_at_the_treasure(self, seat: int) -> bool:
        may_have_a_right = self.house.has_treasure and self.state.seats[seat].ready is not False
        return self.state.phase is Phase.TREASURE and not may_have_a_right

    def _own_tiles(self, seat: int) -> tuple[str, ...]:
        return self.state.seats[seat].hand.tiles

    def _lack_of_cards(self, seat: int, move: Move) -> Fact | None:
        position = self.position(seat)
        state = self.state
        unproven = lacking(self._own_tiles(seat), named(shown_by(position, spelt_out(position, move))))
        if seat not in state.unremembered:
            if len(unproven) > self._own_tiles(seat).count(UNKNOWN):
                return TILES.because("not-held", Aspect.NOT_HELD, cards=unproven)
        elif move.verb == Verb.KONG and not self.claiming:
            # It may be added to a pung that lies among the tiles that are shown.
            unproven = lacking(tuple(state.shown), unproven)
        return self._surplus(unproven)

    def _surplus(self, more: Sequence[str] = ()) -> Fact | None:
        for tile, count in Counter(named([*self.all_cards(), *more])).most_common(1):
            if count > 4:
                return fact("core.too-many", count=count, cards=(tile,), most=4)
        return None

    def _doubt(self, seat: int, move: Move) -> Fact | None:
        position = self.position(seat)
        if move == PASS and self.state.phase is not Phase.TREASURE:
            return None
        if position.way == Way.TREASURE and move != WIN:
            return fact("changchun.doubt.treasure-out")
        if self._is_known(seat):
            if move.verb == Verb.WHIRLWIND and self.state.seats[seat].first_turn is None:
                return fact("changchun.doubt.first-turn", seat=seat)
            return fact("changchun.doubt.ready" if position.ready is None else "changchun.doubt.treasure", seat=seat)
        if move.verb in (Verb.WIN, Verb.READY):
            return fact("core.doubt.hand", seat=seat)
        return held_question(seat, shown_by(position, spelt_out(position, move)))

    def legal_moves(self, seat: int) -> list[Move]:
        return super().legal_moves(seat) or ([PASS] if self.claiming else [])

    def is_conceivable(self, line: Line) -> bool:
        return line.move.verb == Verb.CHOW or line.move.cards in ((), (self.offered,))

    def allow_for(self, later: Sequence[Line]) -> None:
        state = self.state
        seat, move = later[0]
        is_before_draw = state.phase is Phase.DRAW and state.way is Way.DRAW and seat == state.turn
        if is_before_draw and move.verb in (Chance.LOOK, Verb.CHANGE_TREASURE):
            state.phase = Phase.LOOK if move.verb == Chance.LOOK else Phase.TREASURE
            state.way = Way.TREASURE
        passes = seat == state.turn and move == PASS
        next_seat_draws = seat == after(state.turn, PLAYERS) and move.verb == Chance.DRAW
        skips_discard = passes or next_seat_draws
        is_open = state.phase is Phase.TURN and state.way is Way.DRAW and not state.wall_known
        if is_open and skips_discard and all(line.move.verb not in DISCARDING for line in later):
            state.wall.left = state.wall.left[1 - SHARE_OUT_AT :]
            state.wall_known = True
            state.open_question = fact("changchun.doubt.share-out")

    def _phase_at_the_treasure(self, seat: int) -> Phase | None:
        """Nobody may know who has seen it, so a player goes to the treasure only where a line says so."""
        return None

    def may_supply_card(self, line: Line, refused: bool, usually_written: bool) -> bool:
        if self.state.phase is Phase.LOOK:
            return True
        is_for_last_tile = line.move.cards == self._last_offered() or (usually_written and not line.move.cards)
        is_that_claim = refused and is_for_last_tile
        return self.may_follow_due(line) and not is_that_claim

    def _last_offered(self) -> tuple[str, ...]:
        return tuple(self.state.seats[after(self.state.turn, PLAYERS, -1)].discards[-1:])

    def due_card(self) -> str | None:
        return self.position(self.state.turn).treasure if self.state.phase is Phase.LOOK else None

    def _drawn_tile(self, step: Line, said: str | None, toward: Line | None) -> str:
        self._require_copies(named([said] if said else []))
        return said or UNKNOWN

    def _treasure_seen(self, step: Line, said: str | None) -> str | None:
        state = self.state
        wall = state.wall
        if state.seats[step.seat].ready is False or not self.house.has_treasure:
            raise Impossible("changchun.error.may-not-look", seat=step.seat)
        if wall.treasure_slot is None:
            wall.treasure_slot = next(slot for slot in reversed(wall.left) if slot not in state.put_back)
        if self.treasure in (None, UNKNOWN):
            self._require_copies(named([said] if said else []))
            wall.stock.slots[wall.treasure_slot] = said or UNKNOWN
        state.seats[step.seat].ready = True
        return self.treasure

    def _change_treasure(self, seat: int) -> None:
        wall = self.state.wall
        slot = wall.left[-1] if wall.treasure_slot is None else wall.treasure_slot
        # The old treasure may yet be drawn as a replacement, so its place is forgotten.
        wall.treasure_slot = slot
        wall.stock.slots[slot] = None
        super()._change_treasure(seat)

    def play(self, seat: int, ruling: Ruling, written: bool = True) -> None:
        move = spelt_out(self.position(seat), ruling.move)
        if move.verb in (Verb.CHOW, Verb.PUNG):
            self.state.seats[seat].ready = False
        if self.offered == UNKNOWN and self.state.offer and move.verb in (Verb.CHOW, Verb.PUNG, Verb.KONG):
            move = move._replace(cards=(UNKNOWN,) * len(move.cards))
        self._bring_to_light(seat, move)
        super().play(seat, ruling._replace(move=move), written)

    def _is_set_in_doubt(self, position: Position, move: Move) -> bool:
        """Is this tile laid with a set that nobody remembers, or with one that cannot be told?"""
        if position.way in OFFERS or move.verb not in (Verb.KONG, Verb.EXTEND):
            return False
        hand = position.thirteen
        [tile] = move.cards
        if tile == UNKNOWN or UNKNOWN in hand.laid_tiles:
            return True
        if move.verb == Verb.KONG:
            fits = Meld(SetKind.PUNG, (tile,) * 3) in hand.laid
        else:
            fits = whirlwinds.taking(hand, tile, self.house) is not None
        return position.seat in self.state.unremembered and not fits

    def _bring_to_light(self, seat: int, move: Move) -> None:
        """Put the tiles that the move shows in the places of unknown ones."""
        position = self.position(seat)
        player = self.state.seats[seat]
        in_doubt = self._is_set_in_doubt(position, move)
        shown = move.cards if in_doubt else shown_by(position, move)
        tiles = list(player.hand.tiles)
        if position.locked and move.verb == Verb.DISCARD:
            tiles[-1] = shown[0]
        elif in_doubt or UNKNOWN in shown or len(lacking(tuple(tiles), shown)) > tiles.count(UNKNOWN):
            # Once a tile that nobody saw has left a hand, any of its other tiles may have been that one.
            tiles = [*shown, *[UNKNOWN] * (len(tiles) - len(shown))]
        else:
            for tile in lacking(tuple(tiles), shown):
                tiles[tiles.index(UNKNOWN)] = tile
        player.hand = player.hand._replace(tiles=tuple(tiles))
        if in_doubt or (UNKNOWN in shown and move.verb not in DISCARDING):
            self.state.unremembered.add(seat)

    def _hand_after(self, position: Position, move: Move) -> Hand:
        if not self._is_set_in_doubt(position, move):
            return super()._hand_after(position, move)
        self.state.pay_known = False
        self.state.open_question = fact("changchun.doubt.kong", seat=position.seat)
        return position.fourteen.minus(*move.cards)

    def _win(self, position: Position) -> None:
        state = self.state
        seat = position.seat
        is_known = seat not in state.unremembered and not unknown_count(position)
        is_known = is_known and (position.way != Way.TREASURE or position.treasure is not None)
        ways = self._in_every_circumstance(position, WIN) if is_known and state.dealer else []
        won = _first_that_wins(ways)
        if won:
            state.open_question = self._assumed(position) or state.open_question
            super()._win(won)
            return
        state.pay_known = False
        state.open_question = fact("changchun.doubt.dealer") if is_known else fact("core.doubt.hand", seat=seat)
        if is_known:
            plain = (way._replace(first_turn=False) for way in self._in_every_circumstance(position, WIN))
            state.won = _first_that_wins(plain)
        self.announce(fact("core.table.wins", seat=seat))
        self._settle(seat)

    def _assumed(self, position: Position) -> Fact | None:
        """What the payments take for granted."""
        if position.way in OFFERS and position.from_ready is None and self.house.who_pays_for_all is PayForAll.UNREADY:
            return fact("changchun.doubt.discarder", seat=position.source)
        if position.way in DRAWS and position.treasure is None and self.house.has_treasure:
            return fact("changchun.doubt.treasure", seat=position.seat)
        return None

    def _dealt(self, rng: SeededRandom) -> Table[Position]:
        dealt_out(self.state, self.house, named(self.all_cards()), rng)
        return ChangchunTable(self.game, self.setup, self.state)

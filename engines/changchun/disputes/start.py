"""Changchun mahjong from the middle: the state that a `start` describes."""

from engines.changchun.play.state import ChangchunState, Phase, Player
from engines.changchun.play.wall import Wall
from engines.changchun.rules.hands.notation import read_hand, read_tile
from engines.changchun.rules.hands.tiles import DEAD_WALL, FULL_WALL, Hand
from engines.changchun.rules.position import PLAYERS, Position
from engines.changchun.rules.terms import Way
from engines.core.facts import Impossible
from engines.core.judging.judge import Judge
from engines.core.parsing.seats import read_seat
from engines.core.parsing.values import Raw, fold, number, text_of, yes_no
from engines.core.play.state import Setup
from engines.core.play.stock import Stock
from engines.core.referee.start import Fields, read_start, without_unknowns
from engines.core.verdict import UNKNOWN, named

_TABLE_KEYS = ("dealer", "wall", "shown", "treasure")
_SEAT_KEYS = ("hand", "tile", "by", "ready", "first-turn")
# With a wall this long, some seats have not had a turn yet.
FIRST_GO_ROUND = FULL_WALL - PLAYERS


def _read_hand(raw: Raw) -> Hand:
    text, unknown = without_unknowns(raw)
    hand = read_hand(text if unknown else raw)
    is_last_unknown = fold(text_of(raw)).endswith("?")
    return hand._replace(tiles=hand.tiles + unknown if is_last_unknown else unknown + hand.tiles)


def _player(game: Judge[Position], setup: Setup, fields: Fields, has_turn: bool) -> Player:
    hand = fields.read("hand", _read_hand) or Hand((UNKNOWN,) * 13)
    tile = fields.read("tile", read_tile)
    if tile:
        hand = (hand.minus(tile) if hand.size == 14 and tile in hand.tiles else hand).plus(tile)
    elif "by" in fields.written and hand.size == 13:
        hand = hand.plus(UNKNOWN)
    ready = fields.read("ready", yes_no)
    with fields.placed("hand"):
        if hand.size != 13 and not (has_turn and hand.size == 14):
            raise Impossible("changchun.error.start-size", count=hand.size)
        known = hand._replace(tiles=named(hand.tiles))
        position = game.settled(game.position_as_written({}, setup.house)._replace(hand=known))
        game.require_reachable(position._replace(ready=ready if UNKNOWN not in hand.tiles else None))
    return Player(hand, [], ready, fields.read("first-turn", yes_no), has_seen_treasure=bool(ready))


def started(game: Judge[Position], setup: Setup) -> ChangchunState:
    start = read_start(game, setup, _TABLE_KEYS, _SEAT_KEYS)
    table = start.table
    turn = start.turn
    seats = {seat: _player(game, setup, fields, seat == turn) for seat, fields in start.seats.items()}
    left = table.read("wall", lambda raw: number(raw, DEAD_WALL, FULL_WALL))
    dealer = table.read("dealer", lambda raw: read_seat(raw, game.id, PLAYERS)) or setup.starter
    is_first_discard = left == FULL_WALL or (seats[turn].first_turn and turn == dealer)
    way = start.seats[turn].read("by", lambda raw: game.position_as_written({"by": raw}).way) or Way.DRAW
    if way not in (Way.DRAW, Way.REPLACEMENT, Way.CLAIM):
        with start.seats[turn].placed("by"):
            raise Impossible("changchun.error.start-way")
    # A seat that is about to discard has drawn, though the record may yet say what.
    has_drawn = seats[turn].hand.size == 14
    wall = Wall(Stock.of([None] * ((left or FULL_WALL) + (not has_drawn))))
    treasure = table.read("treasure", read_tile)
    if treasure:
        wall.treasure_slot = wall.left[-1]
        wall.stock.slots[wall.treasure_slot] = treasure
    return ChangchunState(
        players=PLAYERS, phase=Phase.TURN if has_drawn else Phase.DRAW, turn=turn, seats=seats, wall=wall, way=way,
        dealer=dealer or (turn if left == FULL_WALL else None), discards_made=0 if is_first_discard else PLAYERS,
        shown=list(table.cards(game, "shown")), shown_known="shown" in table.written, wall_known=left is not None,
        unremembered=start.unremembered,
    )  # fmt: skip

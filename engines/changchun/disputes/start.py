"""Changchun mahjong from the middle: the state that a `start` describes, and dealing what it leaves unknown."""

from contextlib import suppress

from engines.changchun.play.state import ChangchunState, Phase, Player, rolls_from
from engines.changchun.play.wall import TILE_SET, Wall
from engines.changchun.rules.hands import whirlwinds
from engines.changchun.rules.hands.notation import read_hand, read_tile
from engines.changchun.rules.hands.tiles import DEAD_WALL, FULL_WALL, KINDS, Hand, Meld
from engines.changchun.rules.house import House
from engines.changchun.rules.position import PLAYERS, Position, chows
from engines.changchun.rules.terms import SetKind, Way
from engines.changchun.rules.wins import shortfall
from engines.core.facts import Impossible
from engines.core.judging.judge import Judge
from engines.core.judging.piles import lacking
from engines.core.parsing.seats import read_seat
from engines.core.parsing.values import Raw, fold, number, text_of, yes_no
from engines.core.play.state import Setup
from engines.core.play.stock import Stock
from engines.core.referee.start import Fields, read_start, without_unknowns
from engines.core.seeded import SeededRandom
from engines.core.verdict import UNKNOWN, named

_TABLE_KEYS = ("dealer", "wall", "shown", "treasure")
_SEAT_KEYS = ("hand", "tile", "by", "ready", "first-turn")
# With a wall this long, some seats have not had a turn yet.
FIRST_GO_ROUND = FULL_WALL - PLAYERS
_TRIES_FOR_A_WAIT = 50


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
        position = game.settled(
            game.position_as_written({}, setup.house)._replace(hand=hand._replace(tiles=named(hand.tiles)))
        )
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


def _taken(unplaced: list[str], tiles: tuple[str, ...]) -> bool:
    if lacking(tuple(unplaced), tiles):
        return False
    for tile in tiles:
        unplaced.remove(tile)
    return True


def _any_tile(unplaced: list[str]) -> str:
    if not unplaced:
        raise Impossible("core.start.too-few-cards")
    return unplaced.pop()


def _filled_set(meld: Meld, house: House, unplaced: list[str], rng: SeededRandom) -> Meld:
    known = named(meld.tiles)
    size = len(meld.tiles)
    if len(known) == size:
        return meld
    choices = [(tile,) * size for tile in KINDS]
    if meld.kind is SetKind.CHOW:
        choices = list(chows(house))
    elif meld.kind is SetKind.WHIRLWIND:
        choices = [tiles for tiles in whirlwinds.layable(KINDS, house) if len(tiles) == size]
    for tiles in rng.shuffled(choices):
        if not lacking(tiles, known) and _taken(unplaced, lacking(known, tiles)):
            return Meld(meld.kind, tiles)
    raise Impossible("core.start.too-few-cards")


def _ready_hand(hand: Hand, house: House, unplaced: list[str], rng: SeededRandom) -> Hand:
    """The unknown tiles of a hand that has declared are chosen to give it a wait, where that can be done."""
    known = named(hand.tiles)
    for _ in range(_TRIES_FOR_A_WAIT):
        tried = known + tuple(rng.shuffled(unplaced)[: len(hand.tiles) - len(known)])
        with suppress(Impossible):
            _, leaving, coming, _ = shortfall.nearest(hand._replace(tiles=tried), house)
            tiles = lacking(leaving, tried) + coming
            if len(tiles) == len(hand.tiles) and not lacking(tiles, known) and _taken(unplaced, lacking(known, tiles)):
                return hand._replace(tiles=tiles)
    return hand


def dealt_out(state: ChangchunState, house: House, placed: tuple[str, ...], rng: SeededRandom) -> None:
    unplaced = rng.shuffled(lacking(placed, TILE_SET))
    for player in state.seats.values():
        hand = player.hand._replace(laid=tuple(_filled_set(meld, house, unplaced, rng) for meld in player.hand.laid))
        if player.ready and UNKNOWN in hand.tiles:
            drawn = hand.tiles[-1:] if hand.size == 14 else ()
            waiting = _ready_hand(hand._replace(tiles=hand.tiles[: len(hand.tiles) - len(drawn)]), house, unplaced, rng)
            hand = hand._replace(tiles=waiting.tiles + drawn)
        player.hand, player.ready, player.first_turn = hand, bool(player.ready), bool(player.first_turn)
    for player in state.seats.values():
        tiles = tuple(_any_tile(unplaced) if tile == UNKNOWN else tile for tile in player.hand.tiles)
        player.hand, player.discards = player.hand._replace(tiles=tiles), list(named(player.discards))
    offer = state.offer
    if offer:
        tile = _any_tile(unplaced) if offer.tile == UNKNOWN else offer.tile
        own = state.seats[state.turn].hand
        is_set_known = offer.then and UNKNOWN not in offer.then.laid_tiles
        then = offer.then and own._replace(laid=offer.then.laid if is_set_known else own.laid)
        state.offer = offer._replace(tile=tile, then=then)
    _fill_wall(state, unplaced)
    for player in state.seats.values():
        player.has_seen_treasure = player.has_seen_treasure and state.wall.treasure_slot is not None
    state.dealer = state.dealer or rng.between(1, PLAYERS)
    state.shown = list(named(state.shown))
    state.rolls = rolls_from(rng)
    state.pay_known = state.pay_known or state.phase is not Phase.OVER


def _fill_wall(state: ChangchunState, unplaced: list[str]) -> None:
    """The wall keeps its length if there are tiles enough. What is left over had been discarded unseen."""
    wall = state.wall
    if state.phase is Phase.TREASURE and wall.treasure_slot is None:
        wall.treasure_slot = wall.left[-1]
    for slot in reversed(wall.left[:]):
        if wall.tile_in(slot) in (None, UNKNOWN):
            if unplaced:
                wall.stock.slots[slot] = unplaced.pop()
            else:
                wall.left.remove(slot)
    if len(wall) < DEAD_WALL:
        raise Impossible("core.start.too-few-cards")

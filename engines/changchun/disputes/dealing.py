"""Dealing what a half-remembered game leaves unknown, so that play can go on."""

from contextlib import suppress

from engines.changchun.play.state import ChangchunState, Phase, rolls_from
from engines.changchun.play.wall import TILE_SET
from engines.changchun.rules.hands import whirlwinds
from engines.changchun.rules.hands.tiles import DEAD_WALL, KINDS, Hand, Meld
from engines.changchun.rules.house import House
from engines.changchun.rules.position import PLAYERS, chows
from engines.changchun.rules.terms import SetKind
from engines.changchun.rules.wins import shortfall
from engines.core.facts import Impossible
from engines.core.judging.piles import lacking
from engines.core.seeded import SeededRandom
from engines.core.verdict import UNKNOWN, named

_TRIES_FOR_A_WAIT = 50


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
        player.hand = hand
        player.ready = bool(player.ready)
        player.first_turn = bool(player.first_turn)
    for player in state.seats.values():
        tiles = tuple(_any_tile(unplaced) if tile == UNKNOWN else tile for tile in player.hand.tiles)
        player.hand = player.hand._replace(tiles=tiles)
        player.discards = list(named(player.discards))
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

"""The money for kongs that may yet be laid, and for the others' kongs."""

from collections import Counter

from engines.changchun.advice.ahead.race import Race
from engines.changchun.advice.danger import opponents
from engines.changchun.advice.stakes import kong_money
from engines.changchun.rules.hands.tiles import BIRD, Hand, Meld
from engines.changchun.rules.hands.whirlwinds import family_of
from engines.changchun.rules.position import PLAYERS, Position
from engines.changchun.rules.terms import SetKind

# The share of the chances of a kong that are taken: a hand may be locked, or need the tile in a chow.
_TAKEN = 0.75
# A pair is kept, and made a pung, less often than that.
_PAIR_KEPT = 0.5
# Tiles that could be laid next turn are worth this share of their price: the hand may end first.
_NEXT_TURN = 0.85
# So many of each kind are laid by the other three in a round, in bots' games. An extension counts as an open one.
_OPEN_KONGS = 0.075
_CONCEALED_KONGS = 0.015


def _price(race: Race, kind: SetKind, tile: str) -> int:
    return kong_money(Hand((), (Meld(kind, (tile,) * 4),)), race.house)


def _rounds_left(race: Race) -> float:
    """Those in which a kong may be laid. You may end the hand yourself, before another does."""
    return 0.85 * float(race.alive[1:] @ race.rivals.may_discard[1:])


def _from_one_kind(race: Race, tile: str, held: int, is_laid: bool, is_locked: bool) -> float:
    """For two or more tiles in the hand, or a laid pung. A locked hand may lay only with a tile that has just come."""
    supply = race.supply
    own = held + 3 * is_laid
    if own == 4:
        return 0.0 if is_locked else _NEXT_TURN * _price(race, SetKind.KONG if is_laid else SetKind.CONCEALED, tile)
    if own + supply.unseen[tile] < 4 or (own == 2 and is_locked):
        return 0.0
    rounds = _rounds_left(race)
    drawn = rounds * supply.drawn[tile] / supply.unseen[tile]
    thrown = rounds * (PLAYERS - 1) * supply.thrown[tile] / supply.unseen[tile]
    added = _TAKEN * drawn * _price(race, SetKind.KONG, tile)
    if is_laid:
        return added
    fourth = _TAKEN * (drawn * _price(race, SetKind.CONCEALED, tile) + thrown * _price(race, SetKind.KONG, tile))
    return fourth if held == 3 else _PAIR_KEPT * (drawn * fourth + thrown * added)


def _from_whirlwinds(race: Race, hand: Hand, is_locked: bool) -> float:
    laid = [meld for meld in hand.laid if meld.kind == SetKind.WHIRLWIND]
    fitting = {tile for meld in laid for tile in family_of(meld.tiles, race.house) or ()}
    if laid and race.house.wild_bird:
        fitting.add(BIRD)
    held = 0 if is_locked else sum(tile in fitting for tile in hand.tiles)
    coming = _rounds_left(race) * race.supply.by_draw(sorted(fitting))
    return race.house.whirlwind_prices.each_more * (PLAYERS - 1) * (_NEXT_TURN * held + coming)


def kongs_to_come(race: Race, hand: Hand, is_locked: bool) -> float:
    """The stakes to expect from those that this hand has not yet laid."""
    if not _rounds_left(race):
        return 0.0
    held = Counter(hand.tiles)
    pungs = [meld.tiles[0] for meld in hand.laid if meld.kind == SetKind.PUNG]
    kinds = dict.fromkeys([*pungs, *(tile for tile, count in held.items() if count > 1)])
    stakes = sum(_from_one_kind(race, tile, held[tile], tile in pungs, is_locked) for tile in kinds)
    return stakes + _from_whirlwinds(race, hand, is_locked)


def owed_already(position: Position) -> float:
    """What you pay for the kongs that the others have been seen to lay."""
    laid = [seen.laid for seen in opponents(position).values() if seen.laid]
    return sum(kong_money(Hand((), sets), position.house) for sets in laid) / (PLAYERS - 1)


def owed_later(race: Race) -> float:
    """What you may expect to pay for those that they have not."""
    prices = race.house.kong_pay
    return _rounds_left(race) * (_OPEN_KONGS * prices.open + _CONCEALED_KONGS * prices.concealed)

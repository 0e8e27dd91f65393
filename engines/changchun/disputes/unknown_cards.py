"""Changchun positions in which some tiles, or some circumstances, are unknown."""

from collections.abc import Iterator
from itertools import product

from engines.changchun.rules.hands.tiles import KINDS, Hand, Meld
from engines.changchun.rules.position import OFFERS, Position, chows
from engines.changchun.rules.terms import SetKind, Verb, Way
from engines.changchun.rules.wins.waits import waits_of
from engines.core.facts import Ambiguous
from engines.core.verdict import UNKNOWN, Move, named

_COPIES_TO_CLAIM: dict[str, int] = {Verb.PUNG: 2, Verb.KONG: 3}


def unknown_count(position: Position) -> int:
    hand = position.thirteen
    return (*hand.tiles, *hand.laid_tiles, position.tile).count(UNKNOWN)


def spelt_out(position: Position, move: Move) -> Move:
    """The move with every tile of its own named, or marked as unknown."""
    tiles = named(move.cards)
    if move.verb == Verb.CHOW:
        known = {*tiles, *named([position.need_tile()])}
        fitting = [chow for chow in chows(position.house) if known <= set(chow)]
        return move._replace(cards=fitting[0] if len(fitting) == 1 else (position.need_tile(), UNKNOWN, UNKNOWN))
    if move.verb == Verb.WHIRLWIND and len(move.cards) < 3:
        raise Ambiguous("core.which-cards", move=move)
    if position.way in OFFERS or move.verb in (Verb.WIN, Verb.PASS, Verb.CHANGE_TREASURE):
        return Move(move.verb)
    return move._replace(cards=move.cards or (UNKNOWN,))


def shown_by(position: Position, move: Move) -> tuple[str, ...]:
    """The tiles that a move, once spelt out, takes from the hand."""
    if move.verb == Verb.CHOW:
        tiles = list(move.cards)
        tiles.remove(position.need_tile() if position.tile in tiles else tiles[0])
        return tuple(tiles)
    if position.way in OFFERS:
        return (position.need_tile(),) * _COPIES_TO_CLAIM.get(move.verb, 0)
    is_added = Meld(SetKind.PUNG, move.cards * 3) in position.thirteen.laid
    return move.cards * 4 if move.verb == Verb.KONG and not is_added else move.cards


def fillings(position: Position, unseen: list[str]) -> Iterator[Position]:
    """For a position with one unknown tile at most."""
    hand = position.thirteen
    if not unknown_count(position):
        yield position
    elif position.tile == UNKNOWN:
        yield from (position._replace(tile=tile) for tile in unseen)
    else:
        yield from (position._replace(hand=hand.minus(UNKNOWN).plus(tile)) for tile in unseen)


def stand_in(position: Position, move: Move) -> Position:
    """The position with a hand that has the tiles for this move."""
    needed = list(named(shown_by(position, move)))
    tile = position.tile
    if tile == UNKNOWN:
        tile = (*named(move.cards), KINDS[1])[0]
    if position.way not in OFFERS and tile in needed:
        needed.remove(tile)
    laid = tuple(meld for meld in position.thirteen.laid if UNKNOWN not in meld.tiles)
    size = 13 - 3 * len(laid)
    used = {*needed, tile, *position.thirteen.laid_tiles}
    filler = [other for other in KINDS if other not in used]
    return position._replace(hand=Hand(tuple([*needed, *filler][:size]), laid), tile=tile)


def circumstances(position: Position, first_turn_open: bool, shown_known: bool) -> Iterator[Position]:
    """Each way of settling what nobody remembers beside the tiles, the plainest first."""
    may_be_ready = position.ready is None and position.house.declare
    readiness = (True, False) if may_be_ready else (bool(position.ready),)
    first_turns = (False, True) if first_turn_open else (position.first_turn,)
    treasures = [position.treasure]
    if position.treasure is None and position.house.has_treasure and position.way not in (*OFFERS, Way.CLAIM):
        treasures = list(KINDS) if position.way == Way.TREASURE else [None, position.tile]
    for ready, first_turn, treasure in product(readiness, first_turns, treasures):
        settled = position._replace(ready=ready, first_turn=first_turn, treasure=treasure)
        yield settled if ready or position.way == Way.TREASURE else settled._replace(treasure=None)
        if position.way == Way.TREASURE and not (shown_known and position.treasure):
            yield settled._replace(shown=(str(treasure),) * (3 - position.thirteen.laid_tiles.count(str(treasure))))


def could_be_so(position: Position) -> bool:
    return not position.locked or bool(waits_of(position.thirteen, position.house))

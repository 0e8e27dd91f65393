"""Positions one small change away."""

from collections.abc import Iterator

from engines.changchun.rules.hands.readings import readings
from engines.changchun.rules.hands.tiles import INDEX, KINDS, SHARE_OUT_AT, SUIT_CHOWS, Hand, Meld, in_order
from engines.changchun.rules.position import OFFERS, PLAYERS, ROBBINGS, Position
from engines.changchun.rules.terms import SetKind, Verb, Way
from engines.changchun.rules.wins import shortfall
from engines.core.exercises.contrast import other_claims
from engines.core.facts import Fact, fact
from engines.core.judging.piles import lacking, without
from engines.core.parsing.seats import after
from engines.core.verdict import WIN, Ask, Change

# Any farther, and the nearest ready hand is no small change.
_FARTHEST_FROM_READY = 3


def neighbours(position: Position, ask: Ask) -> Iterator[Change]:
    for difference, changed in _circumstances(position, ask):
        yield Change(difference, changed, ask)
    if ask.move and ask.move.verb in (Verb.DISCARD, Verb.READY, Verb.EXTEND) and ask.move.cards:
        for tile in dict.fromkeys(position.fourteen.tiles):
            move = ask.move._replace(cards=(tile,))
            yield Change(fact("core.change.move", move=move), position, ask._replace(move=move))
    if position.hand:
        for difference, changed in _other_tiles(position, position.hand, ask):
            yield Change(difference, changed, _following(ask, position, changed))


def _following(ask: Ask, position: Position, changed: Position) -> Ask:
    """A move that names a tile that was swapped is asked of the tile that took its place."""
    if not (ask.move and ask.move.cards and position.tile and changed.tile):
        return ask
    old_tiles = position.fourteen.tiles
    new_tiles = changed.fourteen.tiles
    gone = lacking(new_tiles, ask.move.cards)
    if not gone:
        return ask
    still_named = lacking(gone, ask.move.cards)
    arrived = lacking(old_tiles, new_tiles)
    return ask._replace(move=ask.move._replace(cards=in_order(still_named + arrived)))


def _circumstances(position: Position, ask: Ask) -> Iterator[tuple[Fact, Position]]:
    if position.wall is not None:
        now = position.wall
        around_the_share_out = (SHARE_OUT_AT - 1, SHARE_OUT_AT, SHARE_OUT_AT + 1)
        for wall in sorted(around_the_share_out, key=lambda wall: abs(wall - now)):
            yield fact("changchun.change.wall", count=wall), position._replace(wall=wall)
    if position.from_ready is not None:
        key = "changchun.change.from-unready" if position.from_ready else "changchun.change.from-ready"
        yield fact(key), position._replace(from_ready=not position.from_ready)
    if position.way in ROBBINGS:
        other = Way.ROBBED if position.way == Way.ROBBED_KONG else Way.ROBBED_KONG
        yield fact(f"changchun.change.{other}"), position._replace(by=other)
        yield fact("changchun.change.discarded", seat=position.source), position._replace(by=None)
    if position.treasure and position.way == Way.TREASURE:
        treasure = position.treasure
        if treasure in position.shown:
            fewer = without(position.shown, treasure)
            yield fact("changchun.change.fewer-shown", cards=(treasure,)), position._replace(shown=fewer)
        yield fact("changchun.change.all-shown", cards=(treasure,)), position._replace(shown=(treasure,) * 3)
    if position.source:
        yield from other_claims(position, (Verb.WIN,), PLAYERS)
    if position.ready is not None:
        key = "changchun.change.unready" if position.ready else "changchun.change.ready"
        yield fact(key), position._replace(ready=not position.ready)
    if position.hand:
        key = "changchun.change.later" if position.first_turn else "changchun.change.first-turn"
        yield fact(key), position._replace(first_turn=not position.first_turn)
    if not ask.move or ask.move == WIN:
        yield from _other_ways_to_win(position)


def _other_ways_to_win(position: Position) -> Iterator[tuple[Fact, Position]]:
    if position.tile and position.way in OFFERS:
        yield fact("changchun.change.drawn"), position._replace(by=Way.DRAW, source=None, from_ready=None)
    elif position.tile and position.way == Way.DRAW:
        source = after(position.seat, PLAYERS)
        yield fact("changchun.change.discarded", seat=source), position._replace(by=None, source=source)
    if position.dealer:
        for seat in range(1, PLAYERS + 1):
            yield fact("changchun.change.dealer", seat=seat), position._replace(dealer=seat)


def _by_likeness(tile: str) -> list[str]:
    """Every other kind: those of its suit first, and the nearest first."""
    return sorted(KINDS, key=lambda other: (other[1] != tile[1], abs(INDEX[other] - INDEX[tile])))[1:]


def _other_sets(position: Position, whole: Hand) -> Iterator[tuple[Fact, Position]]:
    """One set or the pair exchanged for another, which keeps the shape. The fewest tiles changed come first."""
    swaps = []
    for meld in next(iter(readings(whole, position.house.dragon_chow)), ()):
        near = _by_likeness(meld.tiles[0])
        others = [(tile,) * len(meld.tiles) for tile in (meld.tiles[0], *near)]
        if meld.kind != SetKind.PAIR:
            others += SUIT_CHOWS
        for tiles in others:
            old = lacking(tiles, meld.tiles)
            if old:
                swaps.append((old, lacking(meld.tiles, tiles)))
    for old, new in sorted(swaps, key=lambda swap: len(swap[0])):
        hand = Hand(whole.minus(*old).tiles + new, whole.laid)
        if position.tile in hand.tiles:
            yield fact("core.change.swap", old=old, new=new), position._replace(hand=hand.minus(position.need_tile()))
        else:
            yield fact("core.change.swap", old=old, new=new), position._replace(hand=hand, tile=None)


def _other_tiles(position: Position, hand: Hand, ask: Ask) -> Iterator[tuple[Fact, Position]]:
    if position.tile and ask.name == "wins" and readings(position.fourteen, position.house.dragon_chow):
        for tile in dict.fromkeys(hand.tiles):
            reordered = position._replace(hand=position.fourteen.minus(tile), tile=tile)
            yield fact("changchun.change.last", cards=(tile,)), reordered
    if position.tile and ask.name in ("wins", "chow-excused"):
        yield from _other_sets(position, position.fourteen)
    if position.tile:
        for tile in _by_likeness(position.tile):
            yield fact("changchun.change.tile", cards=(tile,)), position._replace(tile=tile)
    elif position.treasure:
        for tile in _by_likeness(position.treasure):
            yield fact("changchun.change.treasure", cards=(tile,)), position._replace(treasure=tile)
    yield from _nearest_ready_hand(position, hand)
    yield from _other_kongs(position, hand)
    yield from _one_tile_swapped(position, hand)


def _nearest_ready_hand(position: Position, hand: Hand) -> Iterator[tuple[Fact, Position]]:
    if hand.size == 13 and 0 <= shortfall.distance(position.whole, position.house) <= _FARTHEST_FROM_READY:
        _, leaving, coming, wait = shortfall.nearest(position.whole, position.house)
        new = (*coming, wait)[: len(leaving)]
        whole = Hand(position.whole.minus(*leaving).tiles + new, hand.laid)
        if in_order(new) != leaving:
            yield fact("core.change.swap", old=leaving, new=new), position._replace(hand=whole, tile=None)


def _other_kongs(position: Position, hand: Hand) -> Iterator[tuple[Fact, Position]]:
    for index, meld in enumerate(hand.laid):
        if meld.kind in (SetKind.KONG, SetKind.CONCEALED, SetKind.PUNG):
            kind = SetKind.CONCEALED if meld.kind == SetKind.KONG else SetKind.KONG
            laid = (*hand.laid[:index], Meld(kind, meld.tiles[:1] * 4), *hand.laid[index + 1 :])
            difference = fact(f"changchun.change.{kind}", cards=meld.tiles[:1])
            yield difference, position._replace(hand=Hand(hand.tiles, laid))


def _one_tile_swapped(position: Position, hand: Hand) -> Iterator[tuple[Fact, Position]]:
    """Every tile's likest stand-in comes before any tile's second likest."""
    likeness = {old: _by_likeness(old) for old in dict.fromkeys(hand.tiles)}
    for step in range(len(KINDS) - 1):
        for old, others in likeness.items():
            changed = position._replace(hand=hand.minus(old).plus(others[step]))
            yield fact("core.change.swap", old=(old,), new=(others[step],)), changed

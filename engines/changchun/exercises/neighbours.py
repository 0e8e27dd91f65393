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
    before = position.fourteen.tiles
    after = changed.fourteen.tiles
    gone = lacking(after, ask.move.cards)
    if not gone:
        return ask
    return ask._replace(move=ask.move._replace(cards=in_order(lacking(gone, ask.move.cards) + lacking(before, after))))


def _circumstances(position: Position, ask: Ask) -> Iterator[tuple[Fact, Position]]:
    if position.wall is not None:
        for wall in sorted(
            range(SHARE_OUT_AT - 1, SHARE_OUT_AT + 2), key=lambda wall: abs(wall - (position.wall or 0))
        ):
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
        shown = position.shown
        if treasure in shown:
            yield (
                fact("changchun.change.fewer-shown", cards=(treasure,)),
                position._replace(shown=without(shown, treasure)),
            )
        yield fact("changchun.change.all-shown", cards=(treasure,)), position._replace(shown=(treasure,) * 3)
    if position.source:
        yield from other_claims(position, (Verb.WIN,), PLAYERS)
    if position.ready is not None:
        key = "changchun.change.unready" if position.ready else "changchun.change.ready"
        yield fact(key), position._replace(ready=not position.ready)
    if position.hand:
        key = "changchun.change.later" if position.first_turn else "changchun.change.first-turn"
        yield fact(key), position._replace(first_turn=not position.first_turn)
    if ask.move and ask.move != WIN:
        return
    if position.tile and position.way in OFFERS:
        yield fact("changchun.change.drawn"), position._replace(by=Way.DRAW, source=None, from_ready=None)
    elif position.tile and position.way == Way.DRAW:
        source = after(position.seat, PLAYERS)
        yield fact("changchun.change.discarded", seat=source), position._replace(by=None, source=source)
    for seat in range(1, PLAYERS + 1) if position.dealer else ():
        yield fact("changchun.change.dealer", seat=seat), position._replace(dealer=seat)


def _by_likeness(tile: str) -> list[str]:
    return sorted(KINDS, key=lambda other: (other[1] != tile[1], abs(INDEX[other] - INDEX[tile])))[1:]


def _other_sets(position: Position, whole: Hand) -> Iterator[tuple[Fact, Position]]:
    """One set or the pair exchanged for another, which keeps the shape. The fewest tiles changed come first."""
    swaps = []
    for meld in next(iter(readings(whole, position.house.dragon_chow)), ()):
        near = _by_likeness(meld.tiles[0])
        others = [(tile,) * len(meld.tiles) for tile in (meld.tiles[0], *near)]
        others += [] if meld.kind == SetKind.PAIR else SUIT_CHOWS
        swaps += [(lacking(tiles, meld.tiles), lacking(meld.tiles, tiles)) for tiles in others]
    for old, new in sorted((swap for swap in swaps if swap[0]), key=lambda swap: len(swap[0])):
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
    if hand.size == 13 and 0 <= shortfall.distance(position.whole, position.house) <= 3:
        _, leaving, coming, wait = shortfall.nearest(position.whole, position.house)
        new = (*coming, wait)[: len(leaving)]
        whole = Hand(position.whole.minus(*leaving).tiles + new, hand.laid)
        if in_order(new) != leaving:
            yield fact("core.change.swap", old=leaving, new=new), position._replace(hand=whole, tile=None)
    for index, meld in enumerate(hand.laid):
        if meld.kind in (SetKind.KONG, SetKind.CONCEALED, SetKind.PUNG):
            kind = SetKind.CONCEALED if meld.kind == SetKind.KONG else SetKind.KONG
            laid = (*hand.laid[:index], Meld(kind, meld.tiles[:1] * 4), *hand.laid[index + 1 :])
            difference = fact(f"changchun.change.{kind}", cards=meld.tiles[:1])
            yield difference, position._replace(hand=Hand(hand.tiles, laid))
    likeness = {old: _by_likeness(old) for old in dict.fromkeys(hand.tiles)}
    for step in range(len(KINDS) - 1):
        for old, others in likeness.items():
            changed = position._replace(hand=hand.minus(old).plus(others[step]))
            yield fact("core.change.swap", old=(old,), new=(others[step],)), changed

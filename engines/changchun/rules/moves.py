"""Which moves are legal."""

from collections import Counter

from engines.changchun.rules.hands import whirlwinds
from engines.changchun.rules.hands.notation import read_tiles
from engines.changchun.rules.hands.readings import readings
from engines.changchun.rules.hands.tiles import DRAGONS, SHARE_OUT_AT, Hand, Meld, in_order
from engines.changchun.rules.house import WhirlwindTime
from engines.changchun.rules.position import OFFERS, PLAYERS, Position, breaks_lone_tile, chows
from engines.changchun.rules.rulebook import (
    CLAIM,
    DRAGON_CHOW,
    EXTEND,
    LOCKED,
    READY,
    ROB,
    SHARE_OUT,
    TILES,
    TREASURE,
    TREASURE_CHANGE,
    WHIRLWIND,
)
from engines.changchun.rules.terms import SetKind, Verb, Way
from engines.changchun.rules.wins import winning
from engines.changchun.rules.wins.waits import waits_of
from engines.core.facts import Aspect, Fact, Unreadable, needs
from engines.core.parsing.seats import after
from engines.core.verdict import PASS, WIN, Move, Ruling, allow, refuse

CHANGE_TREASURE = Move(Verb.CHANGE_TREASURE)
OFFER_VERBS = (Verb.WIN, Verb.CHOW, Verb.PUNG, Verb.KONG, Verb.PASS)
TREASURE_VERBS = (Verb.WIN, Verb.CHANGE_TREASURE, Verb.PASS)
TURN_VERBS = (Verb.WIN, Verb.KONG, Verb.WHIRLWIND, Verb.EXTEND, Verb.DISCARD, Verb.READY)
# With the wall this short, it is worth saying that a kong or a discard is still in time.
_NEAR_THE_END = SHARE_OUT_AT + 4


def verbs_now(position: Position) -> tuple[str, ...]:
    if position.way == Way.TREASURE:
        return TREASURE_VERBS
    if position.way in OFFERS:
        return OFFER_VERBS
    return (*TURN_VERBS, Verb.PASS) if position.sharing_out else TURN_VERBS


def move_with(verb: str, rest: str) -> Move:
    tiles = in_order(read_tiles(rest))
    if verb in (Verb.PUNG, Verb.KONG) and len(set(tiles)) == 1:
        tiles = tiles[:1]
    if len(tiles) > 1 and verb not in (Verb.CHOW, Verb.WHIRLWIND):
        raise Unreadable("core.one-card", text=rest)
    return Move(verb, tiles)


def matches(position: Position, pattern: Move, move: Move) -> bool:
    if pattern.verb != move.verb or not pattern.cards:
        return pattern.verb == move.verb
    if move.verb == Verb.CHOW:
        return len(set(pattern.cards)) == len(pattern.cards) and set(pattern.cards) <= set(move.cards)
    return pattern.cards == (move.cards or (position.tile or position.treasure,))


def laid_by(position: Position, move: Move) -> Hand | None:
    """The hand after a conceivable move that lays tiles; None for any other move."""
    if move.verb in (Verb.CHOW, Verb.WHIRLWIND):
        return position.fourteen.laying(SetKind(move.verb), move.cards)
    if move.verb not in (Verb.PUNG, Verb.KONG, Verb.EXTEND):
        return None
    hand = position.fourteen
    tile = (*move.cards, position.need_tile())[0]
    if not move.cards:
        return hand.laying(SetKind(move.verb), (tile,) * (3 if move.verb == Verb.PUNG else 4))
    grown: Meld | None = Meld(SetKind.PUNG, (tile,) * 3)
    if move.verb == Verb.EXTEND:
        grown = whirlwinds.taking(hand, tile, position.house)
    return hand.adding(tile, grown) if grown and grown in hand.laid else hand.laying(SetKind.CONCEALED, (tile,) * 4)


def rulings(position: Position, about: Move | None = None) -> list[Ruling]:
    if position.way == Way.TREASURE:
        others = _at_the_treasure(position)
    elif position.way in OFFERS:
        others = _on_offer(position, about)
    else:
        others = _laying(position) + _discarding(position, about)
    if position.hand and len(position.hand.laid) == 3:
        others = [_as_fourth_set(position, ruling) for ruling in others]
    if position.way != Way.TREASURE and position.tile != position.treasure and not readings(position.fourteen, True):
        return others
    won = winning.wins(position)
    if not won.answer and position.way == Way.TREASURE and about != WIN:
        return others
    return [Ruling(WIN, won.answer, won.reasons), *others]


def _as_fourth_set(position: Position, ruling: Ruling) -> Ruling:
    result = laid_by(position, ruling.move) if ruling.legal else None
    if result and breaks_lone_tile(result, position.house):
        return refuse(ruling.move, CLAIM.because("lone-tile", Aspect.PLAIN_TO_SEE))
    return ruling


def face_up(position: Position, tile: str) -> int:
    laid = [other for meld in position.thirteen.laid if meld.kind != SetKind.CONCEALED for other in meld.tiles]
    return position.shown.count(tile) + laid.count(tile)


def _at_the_treasure(position: Position) -> list[Ruling]:
    if position.treasure is None:
        raise needs("treasure")
    if position.ready is False or not position.house.has_treasure:
        reason = TREASURE.because("not-ready" if position.house.has_treasure else "not-here", Aspect.PLAIN_TO_SEE)
        return [refuse(CHANGE_TREASURE, reason), allow(PASS, reason)]
    count = face_up(position, position.treasure)
    cards = (position.treasure,)
    reason = TREASURE_CHANGE.because("dead" if count == 3 else "live", Aspect.PLAIN_TO_SEE, cards=cards, count=count)
    return [Ruling(CHANGE_TREASURE, count == 3, (reason,)), Ruling(PASS, count < 3, (reason,))]


def _on_offer(position: Position, about: Move | None) -> list[Ruling]:
    hand = position.thirteen
    tile = position.need_tile()
    found = []
    if position.source or about is None or about.verb == Verb.CHOW:
        held = {*hand.tiles, tile}
        found += [_chow(position, chow) for chow in chows(position.house) if tile in chow and held.issuperset(chow)]
    if hand.tiles.count(tile) >= 2:
        found.append(_pung(position, tile))
    if hand.tiles.count(tile) == 3:
        if position.way == Way.DISCARD:
            found.append(_addition(position, Move(Verb.KONG), CLAIM.because("kong", Aspect.SIGN, cards=(tile,))))
        else:
            found.append(refuse(Move(Verb.KONG), not_robbable(position)))
    return [*found, allow(PASS, (LOCKED if position.locked else CLAIM).because("may-pass"))]


def not_robbable(position: Position) -> Fact:
    return ROB.because("win-only" if position.way == Way.ROBBED_KONG else "win-or-pung", Aspect.PLAIN_TO_SEE)


def _chow(position: Position, tiles: tuple[str, ...]) -> Ruling:
    move = Move(Verb.CHOW, tiles)
    if position.way != Way.DISCARD:
        return refuse(move, not_robbable(position))
    before = after(position.seat, PLAYERS, -1)
    faults = [LOCKED.because("no-claim", Aspect.PLAIN_TO_SEE)] if position.locked else []
    if position.sharing_out:
        faults.append(SHARE_OUT.because("no-laying", Aspect.PLAIN_TO_SEE, wall=position.wall))
    if (position.source or not faults) and position.need_source() != before:
        faults.append(CLAIM.because("wrong-side", Aspect.PLAIN_TO_SEE, seat=position.source, before=before))
    if faults:
        return refuse(move, *faults)
    dragons = [DRAGON_CHOW.because("used", cards=DRAGONS)] if tiles == DRAGONS else []
    return allow(move, *dragons, CLAIM.because("chow", Aspect.SIGN, cards=tiles, before=before))


def _pung(position: Position, tile: str) -> Ruling:
    move = Move(Verb.PUNG)
    if position.way == Way.ROBBED_KONG:
        return refuse(move, not_robbable(position))
    if position.locked:
        return refuse(move, LOCKED.because("no-claim", Aspect.PLAIN_TO_SEE))
    if position.sharing_out:
        return refuse(move, SHARE_OUT.because("no-laying", Aspect.PLAIN_TO_SEE, wall=position.wall))
    return allow(move, (ROB if position.way == Way.ROBBED else CLAIM).because("pung", Aspect.SIGN, cards=(tile,)))


def _addition(position: Position, move: Move, ground: Fact) -> Ruling:
    """A kong, whirlwind or extension, which the end of the wall and a locked hand may forbid."""
    grounds = [ground]
    if position.way == Way.CLAIM:
        return refuse(move, CLAIM.because("only-discard", Aspect.PLAIN_TO_SEE))
    if position.wall is not None and position.wall <= SHARE_OUT_AT:
        return refuse(move, SHARE_OUT.because("no-laying", Aspect.PLAIN_TO_SEE, wall=position.wall))
    if position.locked:
        if move.cards not in ((), (position.tile,)):
            return refuse(move, LOCKED.because("drawn-only", Aspect.PLAIN_TO_SEE, cards=(position.tile,)))
        before = waits_of(position.thirteen, position.house)
        now = waits_of(laid_by(position, move) or position.thirteen, position.house)
        if before != now:
            return refuse(move, LOCKED.because("waits-change", cards=before, now=now))
        grounds.insert(0, LOCKED.because("waits-stay", cards=before))
    if position.wall is not None and position.wall <= _NEAR_THE_END:
        grounds.append(SHARE_OUT.because("in-time", wall=position.wall))
    return allow(move, *grounds)


def _laying(position: Position) -> list[Ruling]:
    hand = position.fourteen
    house = position.house
    found = []
    for tile, count in Counter(in_order(hand.tiles)).items():
        kong = Move(Verb.KONG, (tile,))
        if count == 4:
            found.append(_addition(position, kong, CLAIM.because("concealed", cards=(tile,))))
        if hand.laid and Meld(SetKind.PUNG, (tile,) * 3) in hand.laid:
            found.append(_addition(position, kong, CLAIM.because("added", cards=(tile,))))
        if hand.laid and whirlwinds.taking(hand, tile, house):
            found.append(_addition(position, Move(Verb.EXTEND, (tile,)), EXTEND.because("fits", cards=(tile,))))
    for tiles in whirlwinds.layable(hand.tiles, house):
        move = Move(Verb.WHIRLWIND, tiles)
        if position.first_turn:
            found.append(_addition(position, move, WHIRLWIND.because("laid", cards=tiles)))
        elif house.whirlwind_time is WhirlwindTime.FIRST:
            found.append(refuse(move, WHIRLWIND.because("too-late", Aspect.PLAIN_TO_SEE)))
        elif position.locked:
            found.append(refuse(move, WHIRLWIND.because("ready", Aspect.PLAIN_TO_SEE)))
        else:
            found.append(_addition(position, move, WHIRLWIND.because("saved-up", cards=tiles)))
    return found


def _discarding(position: Position, about: Move | None) -> list[Ruling]:
    hand = position.fourteen
    house = position.house
    drawn = position.tile
    tiles = in_order(set(hand.tiles))
    if position.sharing_out:
        reason = SHARE_OUT.because("no-discard", Aspect.PLAIN_TO_SEE, wall=position.wall)
        return [
            allow(PASS, reason),
            *(refuse(Move(verb, (tile,)), reason) for verb in (Verb.DISCARD, Verb.READY) for tile in tiles),
        ]
    if position.locked:
        reason = LOCKED.because("discard-drawn", Aspect.PLAIN_TO_SEE, cards=(drawn,))
        return [Ruling(Move(Verb.DISCARD, (tile,)), tile == drawn, (reason,)) for tile in tiles]
    grounds: tuple[Fact, ...] = (TILES.because("discard", Aspect.PLAIN_TO_SEE),)
    if position.wall is not None and position.wall <= _NEAR_THE_END:
        grounds = (SHARE_OUT.because("in-time", wall=position.wall),)
    found = [Ruling(Move(Verb.DISCARD, (tile,)), True, grounds) for tile in tiles]
    if about and about.verb == Verb.READY and about.cards:
        tiles = tuple(tile for tile in tiles if tile in about.cards)
    if house.declare and (about is None or about.verb in (Verb.READY, Verb.DISCARD)):
        for tile in tiles:
            waits = waits_of(hand.minus(tile), house)
            if waits:
                reason = READY.because("waits-after", Aspect.SIGN, cards=(tile,), waits=waits)
                found.append(allow(Move(Verb.READY, (tile,)), reason))
    return found

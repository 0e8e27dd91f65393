"""Whether a position is a win: the hand's requirements, the declaration and the treasure."""

from functools import lru_cache
from typing import NamedTuple

from engines.changchun.rules.hands.readings import Reading
from engines.changchun.rules.position import DRAWS, ROBBINGS, Position
from engines.changchun.rules.rulebook import CLAIM, FIRST_TURN, MINIMUM, READY, ROB, SHARE_OUT, TREASURE, TREASURE_MATCH
from engines.changchun.rules.terms import SetKind, Way
from engines.changchun.rules.wins.examining import Check, examine
from engines.changchun.rules.wins.requirements import Candidate, Outline
from engines.changchun.rules.wins.waits import waits_of
from engines.core.facts import Aspect, needs
from engines.core.verdict import Verdict


class Finish(NamedTuple):
    """One way to win: the tile that completes the hand, or that the treasure stands for."""

    tile: str
    reading: Reading
    outline: Outline
    treasure_fan: str | None = None


class Outcome(NamedTuple):
    checks: list[Check]
    finishes: list[Finish]


# Working out a table puts one hand to the judge under many house rules, few of which bear on its tiles.
_examine = lru_cache(maxsize=1024)(examine)


def _finishes(legal: list[Candidate], treasure_fan: str | None = None) -> list[Finish]:
    return [Finish(hand.tiles[-1], reading, outline, treasure_fan) for hand, reading, outline, _ in legal]


def _by_treasure(position: Position, treasure: str) -> Outcome | None:
    """The treasure has been seen or drawn. None if it gives no win of its own."""
    hand = position.thirteen
    house = position.house.for_tiles_alone
    waits = waits_of(hand, house)
    tiles: tuple[str, ...]
    if treasure in waits:
        tiles = (treasure,)
        fan = "treasure-match"
        reason = TREASURE_MATCH.because("met", cards=(treasure,))
        if position.way in DRAWS:
            reason = TREASURE_MATCH.because("drawn", cards=(treasure,))
    elif position.way == Way.TREASURE:
        return Outcome([Check(False, TREASURE_MATCH.because("not-a-wait", cards=(treasure,)))], [])
    elif waits:
        tiles = waits
        fan = "treasure-draw"
        reason = TREASURE.because("drawn", cards=(treasure,), waits=waits)
    else:
        return None
    legal = [candidate for tile in tiles for candidate in _examine(hand.plus(tile), house).legal]
    return Outcome([Check(True, reason)], _finishes(legal, fan))


def _first_turn(position: Position) -> Check:
    # A replacement tile is not a first draw.
    moved_on = any(meld.kind != SetKind.WHIRLWIND or len(meld.tiles) > 3 for meld in position.thirteen.laid)
    if moved_on or position.way == Way.REPLACEMENT:
        return Check(False, FIRST_TURN.because("moved-on"))
    if position.way == Way.DRAW:
        return Check(True, FIRST_TURN.because("dealt" if position.seat == position.dealer else "first-draw"))
    if position.way == Way.DISCARD and position.need_source() == position.need_dealer():
        return Check(True, FIRST_TURN.because("first-discard"))
    return Check(False, FIRST_TURN.because("other-discard"))


def is_first_turn_win(position: Position) -> bool:
    return position.first_turn and _first_turn(position).met


def _declaration(position: Position) -> list[Check]:
    if position.ready is None or not position.house.declare:
        seats_known = position.way == Way.DRAW or (position.source and position.dealer)
        if seats_known and is_first_turn_win(position):
            return [_first_turn(position)]
        if position.house.declare:
            return [Check(True, READY.remark("assumed"))]
        return [] if position.ready is None else [Check(True, READY.because("not-here", Aspect.PLAIN_TO_SEE))]
    if position.ready:
        return [Check(True, READY.because("declared"))]
    undeclared = Check(False, READY.because("undeclared", Aspect.PLAIN_TO_SEE))
    if not position.first_turn:
        return [undeclared]
    early = _first_turn(position)
    return [early] if early.met else [undeclared, early]


def _by_the_tiles(position: Position) -> Outcome:
    examined = _examine(position.fourteen, position.house.for_tiles_alone)
    if MINIMUM.id in examined.failing and is_first_turn_win(position):
        examined = examine(position.fourteen, position.house, excused=MINIMUM.because("first-turn"))
    return Outcome(examined.checks, _finishes(examined.legal))


def _why_no_treasure(position: Position, treasure: str) -> Check:
    cards = (treasure,)
    if not position.house.has_treasure:
        return Check(False, TREASURE.because("not-here", Aspect.PLAIN_TO_SEE, cards=cards))
    if position.way != Way.TREASURE and position.tile != treasure:
        return Check(False, TREASURE.because("other-tile", cards=cards))
    if position.way in (*DRAWS, Way.TREASURE):
        return Check(False, TREASURE.because("not-ready", Aspect.PLAIN_TO_SEE, cards=cards))
    return Check(False, TREASURE.because("not-drawn", cards=cards))


def _by_tiles_or_treasure(position: Position) -> Outcome:
    treasure = position.treasure
    looking = position.way == Way.TREASURE
    if treasure is None:
        if looking:
            raise needs("treasure")
        return _by_the_tiles(position)
    in_reach = looking or (position.way in DRAWS and position.tile == treasure)
    may_serve = in_reach and position.house.has_treasure and position.ready is not False
    found = _by_treasure(position, treasure) if may_serve else None
    if found:
        return found
    found = Outcome([], []) if looking else _by_the_tiles(position)
    return found if found.finishes else Outcome([_why_no_treasure(position, treasure), *found.checks], [])


def outcome(position: Position) -> Outcome:
    if position.way == Way.CLAIM:
        return Outcome([Check(False, CLAIM.because("only-discard", Aspect.PLAIN_TO_SEE))], [])
    found = _by_tiles_or_treasure(position)
    checks = found.checks + _declaration(position)
    if position.way in ROBBINGS:
        checks.append(Check(True, ROB.because("win", Aspect.SIGN)))
    if position.sharing_out and position.way == Way.DRAW:
        checks.append(Check(True, SHARE_OUT.because("win")))
    return Outcome(checks, found.finishes if all(check.met for check in checks) else [])


def judged(found: Outcome) -> Verdict:
    won = bool(found.finishes)
    return Verdict(won, tuple([check.reason for check in found.checks if won or not check.met]))


def wins(position: Position) -> Verdict:
    return judged(outcome(position))

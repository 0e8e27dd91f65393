"""Whether a position is a win: the hand's requirements, the declaration and the treasure."""

from typing import NamedTuple

from engines.changchun.position import Position
from engines.changchun.readings import Reading
from engines.changchun.requirements import Check, examine
from engines.changchun.rules import CLAIM, FIRST_TURN, READY, ROB, SHARE_OUT, TREASURE, TREASURE_MATCH
from engines.changchun.waits import waits_of
from engines.core.facts import fact, needs
from engines.core.verdict import Verdict


class Finish(NamedTuple):
    """One way to win: the tile that completes the hand, or that the treasure stands for."""

    tile: str
    reading: Reading
    treasure_fan: str | None = None


class Outcome(NamedTuple):
    checks: list[Check]
    finishes: list[Finish]


def _by_treasure(position: Position, treasure: str) -> Outcome | None:
    """The treasure has been seen or drawn. None if it gives no win of its own."""
    hand, house = position.thirteen, position.house
    waits = waits_of(hand, house)
    tiles: tuple[str, ...]
    if treasure in waits:
        tiles, fan, reason = (treasure,), "treasure-match", TREASURE_MATCH.because("met", cards=(treasure,))
        if position.way == "draw":
            reason = TREASURE_MATCH.because("drawn", cards=(treasure,))
    elif position.way == "treasure":
        return Outcome([Check(False, TREASURE_MATCH.because("not-a-wait", cards=(treasure,)))], [])
    elif waits:
        tiles, fan, reason = waits, "treasure-draw", TREASURE.because("drawn", cards=(treasure,), waits=waits)
    else:
        return None
    finishes = [Finish(tile, reading, fan) for tile in tiles for reading in examine(hand.plus(tile), house).readings]
    return Outcome([Check(True, reason)], finishes)


def _first_turn(position: Position) -> Check:
    # A replacement tile is not a first draw.
    if any(meld.kind != "whirlwind" or len(meld.tiles) > 3 for meld in position.thirteen.laid):
        return Check(False, FIRST_TURN.because("moved-on"))
    if position.way == "draw":
        return Check(True, FIRST_TURN.because("dealt" if position.seat == position.dealer else "first-draw"))
    if position.way == "discard" and position.need_source() == position.need_dealer():
        return Check(True, FIRST_TURN.because("first-discard"))
    return Check(False, FIRST_TURN.because("other-discard"))


def _declaration(position: Position) -> list[Check]:
    if position.ready is None:
        if position.first_turn and (position.way == "draw" or (position.source and position.dealer)):
            early = _first_turn(position)
            if early.met:
                return [early]
        return [Check(True, fact("changchun.assumed-ready"))]
    if position.ready:
        return [Check(True, READY.because("declared"))]
    undeclared = Check(False, READY.because("undeclared"))
    if not position.first_turn:
        return [undeclared]
    early = _first_turn(position)
    return [early] if early.met else [undeclared, early]


def outcome(position: Position) -> Outcome:
    way, treasure = position.way, position.treasure
    if way == "claim":
        return Outcome([Check(False, CLAIM.because("only-discard"))], [])
    if way == "treasure" and treasure is None:
        raise needs("treasure")
    found = None
    is_treasure = treasure is not None and (way == "treasure" or position.tile == treasure)
    if treasure and is_treasure and way in ("draw", "treasure") and position.ready is not False:
        found = _by_treasure(position, treasure)
    if found is None and way == "treasure":
        found = Outcome([Check(False, TREASURE.because("not-ready"))], [])
    if found is None:
        examined = examine(position.fourteen, position.house)
        found = Outcome(examined.checks, [Finish(position.need_tile(), reading) for reading in examined.readings])
        if treasure and not found.finishes:
            case = "other-tile" if not is_treasure else "not-drawn" if way != "draw" else "not-ready"
            found.checks.insert(0, Check(False, TREASURE.because(case, cards=(treasure,))))
    checks = found.checks + _declaration(position)
    if way in ("robbed", "robbed-kong"):
        checks.append(Check(True, ROB.because("win")))
    if position.sharing_out and way == "draw":
        checks.append(Check(True, SHARE_OUT.because("win")))
    return Outcome(checks, found.finishes if all(check.met for check in checks) else [])


def judged(found: Outcome) -> Verdict:
    won = bool(found.finishes)
    return Verdict(won, tuple([check.reason for check in found.checks if won or not check.met]))


def wins(position: Position) -> Verdict:
    return judged(outcome(position))

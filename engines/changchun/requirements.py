"""What a winning hand must have. Each requirement is met or not, and says why."""

from typing import NamedTuple

from engines.changchun.house import House
from engines.changchun.readings import Reading, is_seven_pairs, readings
from engines.changchun.rules import CHOW, DRAGON_CHOW, PUNG, SHAPE, TERMINAL, THREE_SUITS
from engines.changchun.tiles import DRAGONS, SUITS, TERMINALS, Hand, Meld, counts_of, in_order
from engines.core.facts import Fact, fact


class Check(NamedTuple):
    met: bool
    reason: Fact


class Examination(NamedTuple):
    """`readings` are the legal ones: none, unless every check is met."""

    checks: list[Check]
    readings: list[Reading]


def suits_in(hand: Hand) -> set[str]:
    """The suits, with "z" for honours. Tiles in whirlwinds count for none."""
    laid = {meld.tiles[0][1] for meld in hand.laid if meld.kind != "whirlwind"}
    return laid | {tile[1] for tile in hand.tiles}


def has_whirlwind(hand: Hand) -> bool:
    return any(meld.kind == "whirlwind" for meld in hand.laid)


def is_one_suit(hand: Hand) -> bool:
    suits = suits_in(hand)
    return len(suits) == 1 and "z" not in suits and not has_whirlwind(hand)


def _suits(hand: Hand, house: House) -> Check:
    present = suits_in(hand)
    missing = [fact(f"changchun.suit.{suit}") for suit in SUITS if suit not in present]
    if not missing:
        return Check(True, THREE_SUITS.because("met"))
    if is_one_suit(hand):
        return Check(True, THREE_SUITS.because("one-suit"))
    if not house.three_suits:
        return Check(True, THREE_SUITS.because("waived"))
    return Check(False, THREE_SUITS.because("missing", suits=missing))


def _terminal(hand: Hand) -> Check:
    if has_whirlwind(hand):
        return Check(True, TERMINAL.because("whirlwind"))
    if found := in_order(TERMINALS.intersection(hand.tiles + hand.laid_tiles)):
        return Check(True, TERMINAL.because("met", cards=found))
    return Check(False, TERMINAL.because("missing"))


def _pung_in(melds: tuple[Meld, ...]) -> Fact | None:
    if pung := next((meld for meld in melds if meld.kind not in ("chow", "pair")), None):
        return PUNG.because("whirlwind") if pung.kind == "whirlwind" else PUNG.because("met", cards=pung.tiles)
    if is_seven_pairs(melds):
        return PUNG.because("seven-pairs")
    if melds and melds[-1].kind == "pair" and melds[-1].tiles[0] in DRAGONS:
        return PUNG.because("dragon-pair", cards=melds[-1].tiles)
    return None


def _pung_unread(hand: Hand) -> Check:
    """With no reading to go by, tiles that could make a pung or a dragon pair get the benefit of the doubt."""
    counts = counts_of(hand.tiles)
    alike = [tile for tile in in_order(set(hand.tiles)) if hand.tiles.count(tile) >= (2 if tile in DRAGONS else 3)]
    if laid := _pung_in(hand.laid):
        return Check(True, laid)
    if alike:
        return Check(True, PUNG.because("possible", cards=(alike[0],) * min(hand.tiles.count(alike[0]), 3)))
    if sum(count // 2 for count in counts) == 6:
        return Check(True, PUNG.because("seven-pairs"))
    return Check(False, PUNG.because("missing"))


def has_chow(hand: Hand, reading: Reading) -> Fact:
    if chow := next((meld for meld in reading + hand.laid if meld.kind == "chow"), None):
        return CHOW.because("met", cards=chow.tiles)
    return CHOW.because("seven-pairs") if is_seven_pairs(reading) else CHOW.because("all-pungs")


def examine(hand: Hand, house: House, shapes: list[Reading] | None = None) -> Examination:
    """Check a hand of 14 against every requirement, in every reading. `shapes` are its readings, if known."""
    shapes = shapes or readings(hand, house.dragon_chow)
    common = [_suits(hand, house), _terminal(hand)]
    if not shapes:
        checks = [Check(False, SHAPE.because("missing")), *common, _pung_unread(hand)]
        if not house.dragon_chow and readings(hand, True):
            checks.insert(1, Check(False, DRAGON_CHOW.because("not-here")))
        return Examination(checks, [])
    with_pung = [reading for reading in shapes if _pung_in(hand.laid + reading)]
    best = (with_pung or shapes)[0]
    checks = [Check(True, SHAPE.because("seven-pairs") if is_seven_pairs(best) else SHAPE.because("met"))]
    if Meld("chow", DRAGONS) in best + hand.laid:
        checks.append(Check(True, DRAGON_CHOW.because("used", cards=DRAGONS)))
    if pung := _pung_in(hand.laid + best):
        checks += [*common, Check(True, pung)]
    elif triple := next((tile for tile in hand.tiles if hand.tiles.count(tile) >= 3), None):
        checks += [*common, Check(False, PUNG.because("only-alike", cards=(triple,)))]
    else:
        checks += [*common, Check(False, PUNG.because("missing"))]
    checks.append(Check(True, has_chow(hand, best)))
    return Examination(checks, with_pung if all(check.met for check in checks) else [])

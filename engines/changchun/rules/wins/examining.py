"""Putting 14 tiles to every requirement, in every reading."""

from typing import NamedTuple

from engines.changchun.rules.hands.readings import Reading, is_seven_pairs, readings
from engines.changchun.rules.hands.tiles import DRAGONS, Hand, Meld, counts_of, in_order
from engines.changchun.rules.house import House
from engines.changchun.rules.rulebook import CHOW, DRAGON_CHOW, MINIMUM, PUNG, SHAPE
from engines.changchun.rules.terms import SetKind
from engines.changchun.rules.wins.requirements import REQUIREMENTS, Candidate, Requirement, in_force, outline_of
from engines.core.facts import Aspect, Fact

_OF_THE_TILES = [requirement for requirement in REQUIREMENTS if requirement.rule is not MINIMUM]
_OF_THE_WAIT = [requirement for requirement in REQUIREMENTS if requirement.rule is MINIMUM]


class Check(NamedTuple):
    met: bool
    reason: Fact


class Examination(NamedTuple):
    """`legal` are the readings that may be scored: none, unless every check is met."""

    checks: list[Check]
    legal: list[Candidate]

    @property
    def failing(self) -> list[str | None]:
        return [check.reason.rule for check in self.checks if not check.met]


def why_chow(hand: Hand, reading: Reading) -> Fact:
    chow = next((meld for meld in reading + hand.laid if meld.kind == SetKind.CHOW), None)
    if chow:
        return CHOW.because("met", cards=chow.tiles)
    return CHOW.because("seven-pairs") if is_seven_pairs(reading) else CHOW.because("all-pungs")


def _check(requirement: Requirement, candidate: Candidate) -> Check | None:
    met = requirement.met_by(candidate.outline)
    if candidate.house.plays(requirement.rule):
        return Check(met, requirement.reason(candidate))
    return None if met else Check(True, requirement.rule.because("waived"))


def _checks(requirements: list[Requirement], candidate: Candidate) -> list[Check]:
    checks = [_check(requirement, candidate) for requirement in requirements]
    return [check for check in checks if check]


def _without_a_shape(hand: Hand, house: House) -> list[Check]:
    """With no reading to go by, tiles that could make a pung, or excuse it, get the benefit of the doubt."""
    checks = [Check(False, SHAPE.because("missing"))]
    if not house.dragon_chow and readings(hand, True):
        checks.append(Check(False, DRAGON_CHOW.because("not-here", Aspect.PLAIN_TO_SEE)))
    loose = tuple(Meld(SetKind.CHOW, (tile,)) for tile in hand.tiles)
    unread = Candidate(hand, (), outline_of(loose, hand.laid, house)._replace(seven_pairs=False), house)
    checks += _checks(_OF_THE_TILES, unread)
    pung_check = checks[-1]
    doubt = None if pung_check.met else _possible_pung(hand, house)
    if doubt:
        checks[-1] = Check(True, doubt)
    return checks


def _possible_pung(hand: Hand, house: House) -> Fact | None:
    for tile in in_order(set(hand.tiles)):
        count = hand.tiles.count(tile)
        if count >= (2 if tile in house.excusing_pairs else 3):
            return PUNG.because("possible", cards=(tile,) * min(count, 3))
    return PUNG.because("seven-pairs") if sum(count // 2 for count in counts_of(hand.tiles)) == 6 else None


def candidates(hand: Hand, house: House) -> list[Candidate]:
    """Every reading of 14 tiles, the last of which came last."""
    return [
        Candidate(hand, reading, outline_of(reading, hand.laid, house, hand.tiles[-1]), house)
        for reading in readings(hand, house.dragon_chow)
    ]


def meets(candidate: Candidate, requirements: tuple[Requirement, ...]) -> bool:
    return all(requirement.met_by(candidate.outline) for requirement in requirements)


def examine(hand: Hand, house: House, excused: Fact | None = None) -> Examination:
    """`excused` is the reason, if there is one, why the hand need not meet the minimum."""
    found = candidates(hand, house)
    if not found:
        return Examination(_without_a_shape(hand, house), [])
    required = in_force(house)
    best = max(found, key=lambda candidate: [requirement.met_by(candidate.outline) for requirement in required])
    checks = [Check(True, SHAPE.because("seven-pairs" if best.outline.seven_pairs else "met"))]
    if Meld(SetKind.CHOW, DRAGONS) in best.reading + hand.laid:
        checks.append(Check(True, DRAGON_CHOW.because("used", cards=DRAGONS)))
    checks += _checks(_OF_THE_TILES, best)
    checks.append(Check(True, why_chow(hand, best.reading)))
    for check in _checks(_OF_THE_WAIT, best):
        checks.append(Check(True, excused) if excused and not check.met else check)
    if not all(check.met for check in checks):
        return Examination(checks, [])
    # One reading with a hard wait is enough, and the others may still score more.
    others = in_force(house, ignoring=[MINIMUM])
    return Examination(checks, [candidate for candidate in found if meets(candidate, others)])

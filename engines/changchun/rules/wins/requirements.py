"""What a winning hand must have, beside its shape.

Each requirement is one test of an `Outline`. The judge puts a reading's outline to it, and the distance's search
keeps the plans whose outlines pass it, so the two cannot disagree.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

from engines.changchun.rules.hands.readings import Reading, is_seven_pairs
from engines.changchun.rules.hands.tiles import DRAGONS, SUITS, TERMINALS, Hand, Meld, in_order
from engines.changchun.rules.hands.traits import gives_pung, gives_terminal, hard_wait
from engines.changchun.rules.house import House
from engines.changchun.rules.rulebook import MINIMUM, PUNG, TERMINAL, THREE_SUITS
from engines.changchun.rules.terms import SetKind
from engines.core.facts import Aspect, Fact, Rule, fact


class Outline(NamedTuple):
    """All that the requirements ask about a hand. `suits` has "z" for honours; a whirlwind's tiles count for none."""

    suits: frozenset[str] = frozenset()
    whirlwind: bool = False
    terminal: bool = False
    pung: bool = False
    seven_pairs: bool = False
    all_pungs: bool = False
    hard_wait: bool = False

    @property
    def one_suit(self) -> bool:
        return len(self.suits) == 1 and "z" not in self.suits and not self.whirlwind


def outline_of(melds: Reading, laid: Reading, house: House, last: str | None = None) -> Outline:
    """`melds` are the unlaid ones, and `last` is the tile that came last."""
    every = melds + laid
    return Outline(
        suits=frozenset([meld.tiles[0][1] for meld in every if meld.kind != SetKind.WHIRLWIND]),
        whirlwind=any(meld.kind == SetKind.WHIRLWIND for meld in laid),
        terminal=any(map(gives_terminal, every)),
        pung=any(gives_pung(meld, house.excusing_pairs) for meld in every),
        seven_pairs=is_seven_pairs(melds),
        all_pungs=sum(meld.kind not in (SetKind.CHOW, SetKind.PAIR) for meld in every) == 4,
        hard_wait=last is not None and any(hard_wait(meld, last) for meld in melds),
    )


class Candidate(NamedTuple):
    """One reading of 14 tiles, the last of which is the one in question."""

    hand: Hand
    reading: Reading
    outline: Outline
    house: House


class Requirement(NamedTuple):
    """`reason` says in terms of the tiles why it is met, or is not."""

    rule: Rule
    met_by: Callable[[Outline], bool]
    reason: Callable[[Candidate], Fact]


def _three_suits(outline: Outline) -> bool:
    return outline.suits.issuperset(SUITS) or outline.one_suit


def _why_three_suits(candidate: Candidate) -> Fact:
    if candidate.outline.one_suit:
        return THREE_SUITS.because("one-suit")
    missing = [fact(f"changchun.suit.{suit}") for suit in SUITS if suit not in candidate.outline.suits]
    return THREE_SUITS.because("missing", Aspect.SIGN, suits=missing) if missing else THREE_SUITS.because("met")


def _why_terminal(candidate: Candidate) -> Fact:
    if candidate.outline.whirlwind:
        return TERMINAL.because("whirlwind")
    found = in_order(TERMINALS.intersection(candidate.hand.tiles + candidate.hand.laid_tiles))
    return TERMINAL.because("met", cards=found) if found else TERMINAL.because("missing", Aspect.SIGN)


def _why_pung(candidate: Candidate) -> Fact:
    hand, reading, outline, house = candidate
    if outline.seven_pairs:
        return PUNG.because("seven-pairs")
    meld = next((meld for meld in hand.laid + reading if gives_pung(meld, house.excusing_pairs)), None)
    if meld:
        return _gives_the_pung(meld)
    triple = next((tile for tile in hand.tiles if hand.tiles.count(tile) >= 3), None)
    if triple:
        return PUNG.because("only-alike", Aspect.SIGN, cards=(triple,))
    return PUNG.because("missing" if house.excusing_pairs == DRAGONS else "no-honour-pair", Aspect.SIGN)


def _gives_the_pung(meld: Meld) -> Fact:
    if meld.kind == SetKind.PAIR:
        return PUNG.because("dragon-pair" if meld.tiles[0] in DRAGONS else "wind-pair", cards=meld.tiles)
    return PUNG.because("whirlwind") if meld.kind == SetKind.WHIRLWIND else PUNG.because("met", cards=meld.tiles)


def _why_minimum(candidate: Candidate) -> Fact:
    last = candidate.hand.tiles[-1]
    if candidate.outline.seven_pairs:
        return MINIMUM.because("seven-pairs")
    if candidate.outline.all_pungs:
        return MINIMUM.because("all-pungs")
    completed = [meld for meld in candidate.reading if last in meld.tiles]
    for meld in completed:
        wait = hard_wait(meld, last)
        if wait:
            return MINIMUM.because("dragons" if meld.tiles == DRAGONS else wait, cards=(last,), set=meld.tiles)
    if completed[-1].kind == SetKind.PUNG:
        return MINIMUM.because("two-pairs", Aspect.SIGN, cards=(last,))
    held = tuple(tile for tile in completed[-1].tiles if tile != last)
    return MINIMUM.because("two-sided", Aspect.SIGN, cards=(last,), held=held)


REQUIREMENTS = (
    Requirement(THREE_SUITS, _three_suits, _why_three_suits),
    Requirement(TERMINAL, lambda outline: outline.terminal, _why_terminal),
    Requirement(PUNG, lambda outline: outline.pung or outline.seven_pairs, _why_pung),
    Requirement(MINIMUM, lambda outline: outline.hard_wait or outline.all_pungs, _why_minimum),
)


def in_force(house: House, ignoring: Collection[Rule] = ()) -> tuple[Requirement, ...]:
    played = [requirement for requirement in REQUIREMENTS if house.plays(requirement.rule)]
    return tuple([requirement for requirement in played if requirement.rule not in ignoring])

"""Which of the requirements a hand has yet to meet, for a player who is building it."""

from functools import lru_cache

from engines.changchun.rules.distances.roles import Form
from engines.changchun.rules.distances.search import search_of_form
from engines.changchun.rules.hands.tiles import SUITS, TERMINALS, Hand, counts_of
from engines.changchun.rules.house import House
from engines.changchun.rules.position import OFFERS, Position
from engines.changchun.rules.rulebook import MINIMUM, PUNG, TERMINAL, THREE_SUITS
from engines.changchun.rules.wins.requirements import outline_of
from engines.changchun.rules.wins.shortfall import distance
from engines.core.facts import Aspect, Fact, Rule, fact
from engines.core.verdict import UNKNOWN

# Seven pairs need no pung, and a hand this near to them may well be meant for them.
_NEAR = 2


def _holds_back(rule: Rule, hand: Hand, house: House) -> bool:
    return house.plays(rule) and distance(hand, house, [rule]) < distance(hand, house)


def _suits(hand: Hand, house: House) -> list[Fact]:
    held = outline_of((), hand.laid, house).suits.union(tile[1] for tile in hand.tiles)
    missing = [fact(f"changchun.suit.{suit}") for suit in SUITS if suit not in held]
    is_one_suit = len(held) == 1 and not outline_of((), hand.laid, house).whirlwind and "z" not in held
    if not house.three_suits or is_one_suit:
        return []
    return missing or [fact("changchun.lack.suit-in-use")] * _holds_back(THREE_SUITS, hand, house)


def _terminal(hand: Hand, house: House) -> list[Fact]:
    if TERMINALS.isdisjoint(hand.tiles + hand.laid_tiles):
        return [fact("changchun.lack.terminal")]
    return [fact("changchun.lack.terminal-in-use")] * _holds_back(TERMINAL, hand, house)


def _is_near_seven_pairs(hand: Hand, house: House) -> bool:
    as_pairs = None if hand.laid else search_of_form(Form.SEVEN_PAIRS, (), house).distance(bytes(counts_of(hand.tiles)))
    return as_pairs is not None and as_pairs <= min(distance(hand, house), _NEAR)


def _pung(hand: Hand, house: House) -> list[Fact]:
    if outline_of((), hand.laid, house).pung or _is_near_seven_pairs(hand, house):
        return []
    has_one = any(hand.tiles.count(tile) >= 3 - (tile in house.excusing_pairs) for tile in hand.tiles)
    if not has_one:
        return [fact("changchun.lack.pung")]
    return [fact("changchun.lack.pung-in-use")] * _holds_back(PUNG, hand, house)


@lru_cache(maxsize=16)
def _lacks(hand: Hand, house: House) -> list[Fact]:
    """What is held counts as lacking too, if the hand would be nearer without the rule for it."""
    hard_wait = [fact("changchun.lack.hard-wait")] * _holds_back(MINIMUM, hand, house)
    return [*_suits(hand, house), *_terminal(hand, house), *_pung(hand, house), *hard_wait]


def still_lacking(position: Position) -> tuple[Fact, ...]:
    """One note, or none. A tile that is only offered is no part of the hand."""
    hand = position.hand
    if hand is None or hand.size != 13 or position.locked or UNKNOWN in (*hand.tiles, *hand.laid_tiles, position.tile):
        return ()
    lacks = _lacks(hand if position.way in OFFERS else position.whole, position.house)
    return (fact("changchun.note.lacks", Aspect.REMINDER, items=lacks),) if lacks else ()

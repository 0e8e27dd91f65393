"""Why a move that is asked about is not even conceivable."""

from dataclasses import replace

from engines.changchun.rules.hands import whirlwinds
from engines.changchun.rules.hands.tiles import DRAGONS, Hand
from engines.changchun.rules.moves import verbs_now
from engines.changchun.rules.position import OFFERS, Position
from engines.changchun.rules.rulebook import (
    CLAIM,
    DRAGON_CHOW,
    EXTEND,
    LOCKED,
    READY,
    TILES,
    TREASURE,
    TREASURE_CHANGE,
    WHIRLWIND,
)
from engines.changchun.rules.terms import SetKind, Verb, Way
from engines.changchun.rules.wins import shortfall, winning
from engines.core.facts import Aspect, Fact, Rule
from engines.core.judging.piles import lacking
from engines.core.verdict import Move

_RULES_OF_OWN_TURN: dict[str, Rule] = {Verb.WHIRLWIND: WHIRLWIND, Verb.EXTEND: EXTEND}


def obstacle(position: Position, pattern: Move) -> tuple[Fact, ...]:
    verb = pattern.verb
    tiles = pattern.cards
    if verb not in verbs_now(position):
        return (_wrong_moment(position, verb),)
    subject = position.tile or position.treasure
    if verb in (Verb.WIN, Verb.PASS, Verb.CHANGE_TREASURE) or (position.way in OFFERS and verb != Verb.CHOW):
        if tiles not in ((), (subject,)):
            return (CLAIM.because("other-tile", Aspect.PLAIN_IF_NAMED, cards=(subject,)),)
        if verb == Verb.WIN:
            return winning.wins(position).reasons
        count = position.thirteen.tiles.count(position.need_tile())
        return (CLAIM.because("too-few", cards=(subject,), count=count, needed=2 if verb == Verb.PUNG else 3),)
    hand = position.fourteen
    if verb == Verb.CHOW:
        return (_why_no_chow(position),)
    missing = lacking(hand.tiles, tiles)
    if missing:
        return (TILES.because("not-held", Aspect.NOT_HELD, cards=missing),)
    if verb == Verb.READY:
        return _why_not_ready(position, hand.minus(*tiles), tiles)
    if verb == Verb.KONG:
        return (CLAIM.because("no-kong"),)
    if verb == Verb.EXTEND:
        has_whirlwind = hand.has_laid(SetKind.WHIRLWIND)
        return (EXTEND.because("misfit" if has_whirlwind else "nothing-laid", Aspect.PLAIN_IF_SETS_KNOWN),)
    if whirlwinds.layable(tiles or hand.tiles, replace(position.house, three_winds=True)) and len(tiles) in (0, 3):
        return (WHIRLWIND.because("four-winds", Aspect.PLAIN_IF_NAMED),)
    return (WHIRLWIND.because("not-one", Aspect.PLAIN_IF_NAMED, cards=tiles) if tiles else WHIRLWIND.because("none"),)


def _why_no_chow(position: Position) -> Fact:
    if position.tile not in DRAGONS:
        return CLAIM.because("no-chow", Aspect.PLAIN_IF_NAMED, cards=(position.tile,))
    if position.house.dragon_chow:
        return DRAGON_CHOW.because("lacking")
    return DRAGON_CHOW.because("not-here", Aspect.PLAIN_TO_SEE)


def _why_not_ready(position: Position, hand: Hand, tiles: tuple[str, ...]) -> tuple[Fact, ...]:
    if position.locked:
        return (LOCKED.because("already", Aspect.PLAIN_TO_SEE),)
    if not position.house.declare:
        return (READY.because("not-here", Aspect.PLAIN_TO_SEE),)
    reason = READY.because("no-wait-after", cards=tiles) if tiles else READY.because("no-wait-at-all")
    if shortfall.distance(hand, position.house, shortfall.EVERY_REQUIREMENT) > 0:
        return (reason,)
    return (reason, *(rule.because("costs") for rule in shortfall.costly(hand, position.house)))


def _wrong_moment(position: Position, verb: str) -> Fact:
    if position.way == Way.TREASURE:
        return TREASURE.because("looking")
    if verb == Verb.CHANGE_TREASURE:
        return TREASURE_CHANGE.because("not-looking")
    if position.way in OFFERS:
        rule = _RULES_OF_OWN_TURN.get(verb, CLAIM)
        return rule.behind(CLAIM.because("not-your-turn", cards=(position.need_tile(),)))
    return TILES.because("discard", Aspect.PLAIN_TO_SEE) if verb == Verb.PASS else CLAIM.because("nothing-offered")

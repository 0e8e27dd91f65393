"""Which sets a hand can lay, and which of them it owes."""

from typing import NamedTuple

from engines.core.facts import Aspect, Fact
from engines.core.verdict import Move
from engines.sichuan.rules.cards import BAD, GOOD, POINTS, SEVEN_KINDS, SIDE, THREE, WILDS, in_quartet
from engines.sichuan.rules.holding import Holding
from engines.sichuan.rules.house import FivesTens, House, Sevens
from engines.sichuan.rules.position import Position
from engines.sichuan.rules.rulebook import FOURTH_CARD, SET_DUTY, SEVENS, WILD_KONG, WILD_PAIR, WILD_SET
from engines.sichuan.rules.terms import Verb

SWALLOW = Move(Verb.SWALLOW)
WILD_KONG_MOVE = Move(Verb.KONG, ("wild",))


class SetChance(NamedTuple):
    """`cards` come from your hand. A set that `stands_in` is not owed, but will do in place of one that is."""

    move: Move
    cards: tuple[str, ...]
    owed: bool
    reasons: tuple[Fact, ...]
    stands_in: bool = False


def laid_triple(position: Position, card: str) -> tuple[str, ...] | None:
    """The laid set, if any, to which this card would be the fourth."""
    for laid in position.sets:
        if len(laid) == 3 and (all(map(in_quartet, laid)) if in_quartet(card) else laid.count(card) == 3):
            return laid
    return None


def _duty(house: House, holding: Holding, card: str) -> tuple[bool, Fact]:
    """Is a set of this card owed, and why?"""
    side = SIDE[card]
    lead = holding.lead(side)
    values = {"cards": (card,), "balance": holding.balance(side), "lead": lead}
    if side in BAD:
        if lead >= 1:
            return True, SET_DUTY.because("bad-owed", Aspect.SIGN, **values)
        return False, SET_DUTY.because("bad-free", **values)
    if side in GOOD:
        if lead >= 2:
            return True, SET_DUTY.because("good-owed", Aspect.SIGN, **values)
        return False, SET_DUTY.because("good-free", **values)
    if house.fives_tens is FivesTens.OWED:
        if lead >= 1:
            return True, SET_DUTY.because("spare-owed", Aspect.SIGN, **values)
        return False, SET_DUTY.because("tied-free", **values)
    return False, SET_DUTY.because("never-owed", cards=(card,))


def _plain_set(house: House, holding: Holding, move: Move, card: str, size: int) -> SetChance:
    owed, reason = _duty(house, holding, card)
    return SetChance(move, (card,) * size, owed, (reason,))


def _swallow(house: House, holding: Holding, cards: tuple[str, ...]) -> SetChance:
    leading, _ = _duty(house, holding, SEVEN_KINDS[0])
    if house.sevens is Sevens.FREE:
        return SetChance(SWALLOW, cards, False, (SEVENS.because("never-owed", cards=SEVEN_KINDS),), stands_in=leading)
    reason = SEVENS.because("owed" if leading else "free", cards=SEVEN_KINDS, balance=holding.balance(7))
    return SetChance(SWALLOW, cards, leading, (reason,))


def with_offered(position: Position, holding: Holding, offered: str) -> list[SetChance]:
    if in_quartet(offered):
        held = tuple(filter(in_quartet, holding.cards))
        if len(held) == 3 or laid_triple(position, offered):
            return [SetChance(Move(Verb.KONG), held, True, (WILD_KONG.because("owed", cards=(offered,)),))]
        return []
    chances = []
    alike = holding.counts[offered]
    if laid_triple(position, offered):
        chances.append(SetChance(Move(Verb.KONG), (), True, (FOURTH_CARD.because("offered", cards=(offered,)),)))
    elif alike >= 2:
        move = Move(Verb.PUNG if alike == 2 else Verb.KONG)
        chances.append(_plain_set(position.house, holding, move, offered, alike))
    others = tuple(kind for kind in SEVEN_KINDS if kind != offered)
    if offered in SEVEN_KINDS and all(holding.counts[kind] for kind in others):
        chances.append(_swallow(position.house, holding, others))
    return chances


def from_hand(position: Position, holding: Holding) -> list[SetChance]:
    quartet = tuple(filter(in_quartet, holding.cards))
    chances = []
    if len(quartet) == 4 or (quartet and laid_triple(position, THREE)):
        reason = WILD_KONG.because("owed", cards=quartet[-1:])
        chances.append(SetChance(WILD_KONG_MOVE, quartet, True, (reason,)))
    if quartet.count(THREE) == 2 and holding.wilds:
        reason = WILD_SET.because("free", cards=quartet)
        chances.append(SetChance(Move(Verb.CONCEAL, ("wild",)), quartet, False, (reason,)))
    for card, count in holding.counts.items():
        if count >= 3:
            chances.append(_plain_set(position.house, holding, Move(Verb.CONCEAL, (card,)), card, 3))
        elif position.sets and not in_quartet(card) and laid_triple(position, card):
            chance = _plain_set(position.house, holding, Move(Verb.KONG, (card,)), card, 1)
            chances.append(chance._replace(reasons=(FOURTH_CARD.because("in-hand", cards=(card,)), *chance.reasons)))
    if all(holding.counts[kind] for kind in SEVEN_KINDS):
        chances.append(_swallow(position.house, holding, SEVEN_KINDS))
    return chances


def why_no_set(position: Position, holding: Holding, verb: str, card: str | None) -> tuple[Fact, ...]:
    """Why `verb` makes no set with this card or, if none is named, with any."""
    if verb == Verb.SWALLOW:
        if position.offered and POINTS[position.offered] != 7:
            return (SEVENS.because("not-a-seven", Aspect.PLAIN_TO_SEE, cards=(position.offered,)),)
        lacking = tuple(kind for kind in SEVEN_KINDS if not holding.counts[kind] and kind != position.offered)
        return (SEVENS.because("lacking", cards=lacking),)
    if card is None:
        return _why_none_at_all(position, holding, verb)
    if in_quartet(card):
        if verb == Verb.KONG:
            return (WILD_KONG.because("too-few"),)
        if verb == Verb.PUNG:
            return (WILD_SET.because("never-punged", Aspect.PLAIN_TO_SEE),)
        return (WILD_SET.because("lacking"),)
    alike = holding.counts[card]
    if verb == Verb.PUNG and (alike == 3 or laid_triple(position, card)):
        rule = SET_DUTY if alike else FOURTH_CARD
        return (rule.behind(SET_DUTY.because("kong-instead", cards=(card,))),)
    if verb == Verb.KONG:
        if POINTS[card] == 7 and any(set(laid) == set(SEVEN_KINDS) for laid in position.sets):
            return (SEVENS.because("no-fourth"),)
        if alike == 4:
            return (FOURTH_CARD.because("conceal-first", cards=(card,)),)
        if not position.offered or (position.sets and alike < 2):
            return (FOURTH_CARD.because("no-set", cards=(card,)),)
    needed = 2 if verb == Verb.PUNG else 3
    too_few = SET_DUTY.because("too-few", cards=(card,), count=alike, needed=needed)
    return (WILD_PAIR.because("no-set"), too_few) if holding.wilds and alike == needed - 1 else (too_few,)


def _why_none_at_all(position: Position, holding: Holding, verb: str) -> tuple[Fact, ...]:
    tame = [card for card in holding.counts if card not in WILDS]
    commonest = max(tame, key=holding.counts.__getitem__, default=None)
    if verb == Verb.KONG:
        if commonest and holding.counts[commonest] == 4:
            return (FOURTH_CARD.because("conceal-first", cards=(commonest,)),)
        return (FOURTH_CARD.because("none"),)
    if commonest and holding.wilds and holding.counts[commonest] == 2:
        return (WILD_PAIR.because("no-set"),)
    if holding.wilds and holding.counts[THREE]:
        return (WILD_SET.because("lacking"),)
    return (SET_DUTY.because("none"),)

"""Drill makers: each sets one family on a rule's edge, and fills the hand with cards that stay out of it."""

from functools import partial
from typing import Any

from engines.core.dice import Dice
from engines.core.drills import Draft, Maker, draft
from engines.sichuan import rules
from engines.sichuan.cards import (
    BAD,
    DECK,
    GOOD,
    KINDS,
    KINDS_OF,
    OTHER_SIDE,
    POINTS,
    SEVEN_KINDS,
    SIDE,
    THREE,
    in_order,
)
from engines.sichuan.house import House
from engines.sichuan.judges import offer_order

_SIDES = tuple(OTHER_SIDE)
_SET_SIDES = tuple(side for side in _SIDES if side != 3)


def _card(dice: Dice, side: int) -> str:
    return dice.pick([kind for kind in KINDS if SIDE[kind] == side])


def _cards(dice: Dice, side: int, count: int) -> list[str]:
    """Cards of one side, never three alike and never all three 7s."""
    kinds = dice.shuffled(kind for kind in KINDS if SIDE[kind] == side)[:2]
    return dice.shuffled(kinds * 2)[: max(count, 0)]


def _hand(dice: Dice, core: list[str], side: int, odd: bool, spare: int = 2) -> tuple[str, ...]:
    """`core`, with tied pairs and a few spare cards from the other families."""
    families = dice.shuffled(good for good in (*GOOD, 5, 10) if side not in (good, OTHER_SIDE[good]))
    spare += spare > 0 and (len(core) + spare) % 2 != odd
    cards = core + [_card(dice, dice.pick((good, OTHER_SIDE[good]))) for good in families[:spare]]
    for good in families[spare:][: dice.between(1, 2)]:
        cards += [_card(dice, good), _card(dice, OTHER_SIDE[good])]
    return in_order(cards)


def _family(dice: Dice, side: int, lead: int) -> list[str]:
    """Both sides of a family, with at least one card on `side`, which leads by `lead`."""
    if OTHER_SIDE[side] == side:
        return _cards(dice, side, 2 - lead % 2)
    against = dice.between(max(0, 1 - lead), 1 + (lead < 0))
    return _cards(dice, side, against + lead) + _cards(dice, OTHER_SIDE[side], against)


def _offer(dice: Dice, ask: str, core: list[str], offered: str, **fields: Any) -> Draft:
    side = SIDE[offered] or 3
    return draft(
        ask, hand=_hand(dice, core, side, odd=len(fields.get("checked", ())) % 2 == 0), offered=offered, **fields
    )


def _turn(dice: Dice, ask: str, core: list[str], side: int, **fields: Any) -> Draft:
    return draft(ask, hand=_hand(dice, core, side, odd=len(fields.get("checked", ())) % 2 == 1), **fields)


def _deck(dice: Dice) -> Draft:
    return draft("points", hand=in_order(dice.pick(KINDS) for _ in range(2)))


def _partners(dice: Dice) -> Draft:
    side = dice.pick(_SIDES)
    if dice.chance(0.1):
        return draft("partners", offered=_card(dice, side))
    return draft("spare", hand=_hand(dice, _family(dice, side, dice.between(0, 1)), side, dice.chance(), spare=1))


def _no_break(dice: Dice) -> Draft:
    side = dice.pick(_SIDES)
    core = _family(dice, side, dice.pick((-1, 0, 1, 1)))
    return _turn(dice, f"may discard {core[0]}", core, side)


def _must_eat(dice: Dice) -> Draft:
    side = dice.pick(_SIDES)
    core = _family(dice, side, dice.between(0, 1))
    return _offer(dice, dice.pick(("may pass", "may pass", "must eat")), core, _card(dice, OTHER_SIDE[side]))


def _edge_of_duty(dice: Dice, card: str, alike: int) -> list[str]:
    side = SIDE[card]
    if side not in (*GOOD, *BAD):
        return [card] * alike + [kind for kind in KINDS_OF[side] if kind != card and dice.chance()]
    lead = (2 if side in GOOD else 1) - dice.between(0, 1)
    return [card] * alike + _cards(dice, OTHER_SIDE[side], alike - lead)


def _set_duty(dice: Dice) -> Draft:
    card = _card(dice, dice.pick(_SET_SIDES))
    if dice.chance(0.3):
        return _turn(dice, "must conceal", _edge_of_duty(dice, card, 3), SIDE[card])
    alike = dice.pick((2, 2, 3))
    return _offer(dice, "must pung" if alike == 2 else "must kong", _edge_of_duty(dice, card, alike), card)


def _fourth_card(dice: Dice) -> Draft:
    card = _card(dice, dice.pick(_SET_SIDES))
    if dice.chance(0.3):
        return _turn(dice, "must kong", _edge_of_duty(dice, card, 1), SIDE[card], sets=[[card] * 3])
    return _offer(dice, "must kong", [], dice.pick(KINDS_OF[POINTS[card]]), sets=[[card] * 3])


def _sevens(dice: Dice) -> Draft:
    offered, *others = dice.shuffled(SEVEN_KINDS)
    if dice.chance(0.25):
        others[0] = dice.pick((offered, others[1]))
    ask = dice.pick(("must swallow", "must swallow", "may swallow"))
    return _offer(dice, ask, others + [THREE] * dice.between(0, 2), offered)


def _steal(dice: Dice) -> Draft:
    card = _card(dice, dice.pick(_SET_SIDES))
    alike = dice.between(0, 3)
    if alike == 0:
        return _offer(dice, "steals", [_card(dice, OTHER_SIDE[SIDE[card]])], card)
    return (
        _offer(dice, "steals", [], card, sets=[[card] * 3])
        if alike == 1
        else _offer(dice, "steals", [card] * alike, card)
    )


def _check(dice: Dice) -> Draft:
    side = dice.pick(_SIDES)
    core = [_card(dice, OTHER_SIDE[side])] if dice.chance(0.3) else []
    passed = [_card(dice, dice.pick(_SIDES)), _card(dice, OTHER_SIDE[side] if dice.chance(0.7) else side)]
    discarded = [passed.pop()] if dice.chance(0.3) else None
    hand, stolen = _hand(dice, core, side, odd=True), _card(dice, side)
    return draft("must check", hand=hand, stolen=stolen, passed=in_order(passed), discarded=discarded)


def _checked_card(dice: Dice) -> Draft:
    side = dice.pick((4, 6, 8, 9, 2))
    checked, other = dice.shuffled(kind for kind in KINDS if SIDE[kind] == side)[:2]
    if dice.chance(0.7):
        ask = f"may eat {dice.pick((checked, other))}"
        return _offer(dice, ask, [other], _card(dice, OTHER_SIDE[side]), checked=[checked])
    if dice.chance():
        return _turn(dice, f"may discard {checked}", [], side, checked=[checked])
    return draft(f"may discard {checked}", hand=_hand(dice, [], side, odd=True, spare=0), checked=[checked, other])


def _check_foul(dice: Dice) -> Draft:
    side = dice.pick(_SIDES)
    card, passed, offered = _card(dice, side), _card(dice, OTHER_SIDE[side]), _card(dice, OTHER_SIDE[side])
    if dice.chance():
        return _offer(dice, "may eat", [card], offered, passed=passed, unchecked=True)
    return _offer(dice, "may eat", [], offered, checked=[card], passed=passed, unchecked=False)


def _wild_pair(dice: Dice) -> Draft:
    side, wild = dice.pick(_SET_SIDES), dice.pick(("god", "listen"))
    core = _family(dice, side, dice.between(0, 1))
    if dice.chance(0.25):
        return draft(
            f"must eat {core[0]}" if dice.chance() else "must eat", hand=_hand(dice, core, side, odd=True), offered=wild
        )
    return _offer(
        dice, "may pass" if dice.chance(0.3) else f"may eat {wild}", [*core, wild], _card(dice, OTHER_SIDE[side])
    )


def _wild_set(dice: Dice) -> Draft:
    wild = dice.pick(("god", "listen"))
    if dice.chance(0.2):
        return _offer(dice, "may pung", [wild, THREE], THREE)
    core = [wild, THREE, dice.pick((THREE, THREE, THREE, _card(dice, 7)))]
    return _turn(dice, dice.pick(("may conceal wild", "may conceal wild", "must conceal wild")), core, 3)


def _wild_kong(dice: Dice) -> Draft:
    offered, *held = dice.shuffled(("god", "listen", THREE, THREE))
    if offered != THREE and dice.chance(0.4):
        return _offer(dice, "must kong", [], offered, sets=[in_order(held)])
    return _offer(dice, "must kong", held[dice.between(0, 1) :], offered)


def _deal(dice: Dice) -> Draft:
    players = dice.between(2, 4)
    return draft("first", players=players, source=dice.between(1, players), cut=dice.pick(KINDS))


def _turn_order(dice: Dice) -> Draft:
    if dice.chance(0.15):
        players = dice.between(3, 7)
        return draft("flipper", players=players, source=dice.between(1, players), flipped=dice.chance())
    side = dice.pick(_SIDES)
    return _turn(dice, "may pass", _family(dice, side, 1), side, opening=dice.chance())


def _priority(dice: Dice) -> Draft:
    players, flipped = dice.between(3, 4), dice.chance()
    source = dice.between(1, players)
    seats = dice.shuffled(offer_order(source, players, flipped))[: dice.between(2, 3)]
    verbs = [
        dice.pick(("eat", "eat", "pung", "kong", "win")),
        *(dice.pick(("eat", "eat", "eat", "win")) for _ in seats[1:]),
    ]
    return draft(
        "taker", players=players, source=source, flipped=flipped, claims=dict(sorted(zip(seats, verbs, strict=True)))
    )


def _win(dice: Dice, house: House) -> Draft:
    if house.set_pay and dice.chance(0.4):
        laid = dice.shuffled(kind for kind in KINDS if kind != THREE)[: dice.between(1, 3)]
        return draft("win-pay", sets=[[card] * 3 for card in laid])
    if house.foul_pay != House.foul_pay and dice.chance(0.15):
        return draft("foul-pay")
    side = dice.pick(_SIDES)
    core = _family(dice, side, 1) + (["god", _card(dice, dice.pick(_SIDES))] if dice.chance(0.3) else [])
    offered = _card(dice, dice.pick((OTHER_SIDE[side], dice.pick(_SIDES))))
    return draft("wins", hand=_hand(dice, core, side, odd=True, spare=0), offered=offered)


def _small_hands(dice: Dice) -> Draft:
    card, other = dice.pick(KINDS), dice.pick(KINDS)
    if dice.chance():
        return draft(dice.pick(("may pung", "must pung")), hand=in_order([card, card, other]), offered=card, small=True)
    hand = in_order([card, other, dice.pick(KINDS)])
    return draft(dice.pick(("may eat", "may pass")), hand=hand, offered=_card(dice, OTHER_SIDE[SIDE[card]]), small=True)


def _seventh_bonus(dice: Dice) -> Draft:
    card = _card(dice, dice.pick(_SET_SIDES))
    shown = [card, card, dice.pick((card, _card(dice, SIDE[card]))), *dice.shuffled(DECK)[:3]]
    return draft("bonus", hand=card, passed=in_order(shown), small=True)


def makers(house: House) -> dict[str, Maker]:
    return {
        rules.DECK.id: _deck,
        rules.PARTNERS.id: _partners,
        rules.NO_BREAK.id: _no_break,
        rules.MUST_EAT.id: _must_eat,
        rules.SET_DUTY.id: _set_duty,
        rules.FOURTH_CARD.id: _fourth_card,
        rules.SEVENS.id: _sevens,
        rules.STEAL.id: _steal,
        rules.CHECK.id: _check,
        rules.CHECKED_CARD.id: _checked_card,
        rules.CHECK_FOUL.id: _check_foul,
        rules.WILD_PAIR.id: _wild_pair,
        rules.WILD_SET.id: _wild_set,
        rules.WILD_KONG.id: _wild_kong,
        rules.DEAL.id: _deal,
        rules.TURN.id: _turn_order,
        rules.PRIORITY.id: _priority,
        rules.WINNING.id: partial(_win, house=house),
        rules.SMALL_HANDS.id: _small_hands,
        rules.SEVENTH_BONUS.id: _seventh_bonus,
    }

"""Drill makers: each sets one family on a rule's edge, and fills the hand with cards that stay out of it."""

from functools import partial
from typing import Any

from engines.core.exercises.drafts import Draft, Maker, draft
from engines.core.seeded import SeededRandom
from engines.sichuan.rules import rulebook
from engines.sichuan.rules.cards import (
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
from engines.sichuan.rules.house import House
from engines.sichuan.rules.judges import offer_order

_SIDES = tuple(OTHER_SIDE)
_SIDE_OF_THREES = SIDE[THREE]
_SET_SIDES = tuple(side for side in _SIDES if side != _SIDE_OF_THREES)


def _card(rng: SeededRandom, side: int) -> str:
    return rng.pick([kind for kind in KINDS if SIDE[kind] == side])


def _cards(rng: SeededRandom, side: int, count: int) -> list[str]:
    """Cards of one side, never three alike and never all three 7s."""
    kinds = rng.shuffled(kind for kind in KINDS if SIDE[kind] == side)[:2]
    return rng.shuffled(kinds * 2)[: max(count, 0)]


def _hand(rng: SeededRandom, core: list[str], side: int, odd: bool, spare: int = 2) -> tuple[str, ...]:
    """`core`, with tied pairs and a few spare cards from the other families."""
    families = rng.shuffled(good for good in (*GOOD, 5, 10) if side not in (good, OTHER_SIDE[good]))
    is_odd = (len(core) + spare) % 2 == 1
    if spare > 0 and is_odd != odd:
        spare += 1
    cards = core + [_card(rng, rng.pick((good, OTHER_SIDE[good]))) for good in families[:spare]]
    for good in families[spare:][: rng.between(1, 2)]:
        cards += [_card(rng, good), _card(rng, OTHER_SIDE[good])]
    return in_order(cards)


def _family(rng: SeededRandom, side: int, lead: int) -> list[str]:
    """Both sides of a family, with at least one card on `side`, which leads by `lead`."""
    if OTHER_SIDE[side] == side:
        return _cards(rng, side, 2 - lead % 2)
    fewest_against = max(0, 1 - lead)
    most_against = 2 if lead < 0 else 1
    against = rng.between(fewest_against, most_against)
    return _cards(rng, side, against + lead) + _cards(rng, OTHER_SIDE[side], against)


def _offer(rng: SeededRandom, ask: str, core: list[str], offered: str, **fields: Any) -> Draft:
    """With any checked cards, a hand that waits is odd."""
    side = SIDE[offered] or _SIDE_OF_THREES
    checked = len(fields.get("checked", ()))
    return draft(ask, hand=_hand(rng, core, side, odd=checked % 2 == 0), offered=offered, **fields)


def _turn(rng: SeededRandom, ask: str, core: list[str], side: int, **fields: Any) -> Draft:
    """With any checked cards, a hand that is to discard is even."""
    checked = len(fields.get("checked", ()))
    return draft(ask, hand=_hand(rng, core, side, odd=checked % 2 == 1), **fields)


def _deck(rng: SeededRandom) -> Draft:
    return draft("points", hand=in_order(rng.pick(KINDS) for _ in range(2)))


def _partners(rng: SeededRandom) -> Draft:
    side = rng.pick(_SIDES)
    if rng.chance(0.1):
        return draft("partners", offered=_card(rng, side))
    core = _family(rng, side, lead=rng.between(0, 1))
    return draft("spare", hand=_hand(rng, core, side, odd=rng.chance(), spare=1))


def _no_break(rng: SeededRandom) -> Draft:
    side = rng.pick(_SIDES)
    core = _family(rng, side, rng.pick((-1, 0, 1, 1)))
    return _turn(rng, f"may discard {core[0]}", core, side)


def _must_eat(rng: SeededRandom) -> Draft:
    side = rng.pick(_SIDES)
    core = _family(rng, side, rng.between(0, 1))
    return _offer(rng, rng.pick(("may pass", "may pass", "must eat")), core, _card(rng, OTHER_SIDE[side]))


def _edge_of_duty(rng: SeededRandom, card: str, alike: int) -> list[str]:
    side = SIDE[card]
    if side not in (*GOOD, *BAD):
        return [card] * alike + [kind for kind in KINDS_OF[side] if kind != card and rng.chance()]
    lead_that_binds = 2 if side in GOOD else 1
    lead = lead_that_binds - rng.between(0, 1)
    return [card] * alike + _cards(rng, OTHER_SIDE[side], alike - lead)


def _set_duty(rng: SeededRandom) -> Draft:
    card = _card(rng, rng.pick(_SET_SIDES))
    if rng.chance(0.3):
        return _turn(rng, "must conceal", _edge_of_duty(rng, card, 3), SIDE[card])
    alike = rng.pick((2, 2, 3))
    return _offer(rng, "must pung" if alike == 2 else "must kong", _edge_of_duty(rng, card, alike), card)


def _fourth_card(rng: SeededRandom) -> Draft:
    card = _card(rng, rng.pick(_SET_SIDES))
    if rng.chance(0.3):
        return _turn(rng, "must kong", _edge_of_duty(rng, card, 1), SIDE[card], sets=[[card] * 3])
    return _offer(rng, "must kong", [], rng.pick(KINDS_OF[POINTS[card]]), sets=[[card] * 3])


def _sevens(rng: SeededRandom) -> Draft:
    offered, *others = rng.shuffled(SEVEN_KINDS)
    if rng.chance(0.25):
        others[0] = rng.pick((offered, others[1]))
    ask = rng.pick(("must swallow", "must swallow", "may swallow"))
    return _offer(rng, ask, others + [THREE] * rng.between(0, 2), offered)


def _steal(rng: SeededRandom) -> Draft:
    card = _card(rng, rng.pick(_SET_SIDES))
    alike = rng.between(0, 3)
    if alike == 0:
        return _offer(rng, "steals", [_card(rng, OTHER_SIDE[SIDE[card]])], card)
    if alike == 1:
        return _offer(rng, "steals", [], card, sets=[[card] * 3])
    return _offer(rng, "steals", [card] * alike, card)


def _check(rng: SeededRandom) -> Draft:
    side = rng.pick(_SIDES)
    core = [_card(rng, OTHER_SIDE[side])] if rng.chance(0.3) else []
    passed = [_card(rng, rng.pick(_SIDES)), _card(rng, OTHER_SIDE[side] if rng.chance(0.7) else side)]
    discarded = [passed.pop()] if rng.chance(0.3) else None
    hand = _hand(rng, core, side, odd=True)
    stolen = _card(rng, side)
    return draft("must check", hand=hand, stolen=stolen, passed=in_order(passed), discarded=discarded)


def _checked_card(rng: SeededRandom) -> Draft:
    side = rng.pick((4, 6, 8, 9, 2))
    checked, other = rng.shuffled(kind for kind in KINDS if SIDE[kind] == side)[:2]
    if rng.chance(0.7):
        ask = f"may eat {rng.pick((checked, other))}"
        return _offer(rng, ask, [other], _card(rng, OTHER_SIDE[side]), checked=[checked])
    if rng.chance():
        return _turn(rng, f"may discard {checked}", [], side, checked=[checked])
    return draft(f"may discard {checked}", hand=_hand(rng, [], side, odd=True, spare=0), checked=[checked, other])


def _check_foul(rng: SeededRandom) -> Draft:
    side = rng.pick(_SIDES)
    card = _card(rng, side)
    passed = _card(rng, OTHER_SIDE[side])
    offered = _card(rng, OTHER_SIDE[side])
    if rng.chance():
        return _offer(rng, "may eat", [card], offered, passed=passed, unchecked=True)
    return _offer(rng, "may eat", [], offered, checked=[card], passed=passed, unchecked=False)


def _wild_pair(rng: SeededRandom) -> Draft:
    side = rng.pick(_SET_SIDES)
    wild = rng.pick(("god", "listen"))
    core = _family(rng, side, rng.between(0, 1))
    if rng.chance(0.25):
        ask = f"must eat {core[0]}" if rng.chance() else "must eat"
        return draft(ask, hand=_hand(rng, core, side, odd=True), offered=wild)
    ask = "may pass" if rng.chance(0.3) else f"may eat {wild}"
    return _offer(rng, ask, [*core, wild], _card(rng, OTHER_SIDE[side]))


def _wild_set(rng: SeededRandom) -> Draft:
    wild = rng.pick(("god", "listen"))
    if rng.chance(0.2):
        return _offer(rng, "may pung", [wild, THREE], THREE)
    core = [wild, THREE, rng.pick((THREE, THREE, THREE, _card(rng, 7)))]
    ask = rng.pick(("may conceal wild", "may conceal wild", "must conceal wild"))
    return _turn(rng, ask, core, _SIDE_OF_THREES)


def _wild_kong(rng: SeededRandom) -> Draft:
    offered, *held = rng.shuffled(("god", "listen", THREE, THREE))
    if offered != THREE and rng.chance(0.4):
        return _offer(rng, "must kong", [], offered, sets=[in_order(held)])
    return _offer(rng, "must kong", held[rng.between(0, 1) :], offered)


def _deal(rng: SeededRandom) -> Draft:
    players = rng.between(2, 4)
    return draft("first", players=players, source=rng.between(1, players), cut=rng.pick(KINDS))


def _turn_order(rng: SeededRandom) -> Draft:
    if rng.chance(0.15):
        players = rng.between(3, 7)
        return draft("flipper", players=players, source=rng.between(1, players), flipped=rng.chance())
    side = rng.pick(_SIDES)
    return _turn(rng, "may pass", _family(rng, side, 1), side, opening=rng.chance())


def _priority(rng: SeededRandom) -> Draft:
    players = rng.between(3, 4)
    flipped = rng.chance()
    source = rng.between(1, players)
    seats = rng.shuffled(offer_order(source, players, flipped))[: rng.between(2, 3)]
    claims = {seats[0]: rng.pick(("eat", "eat", "pung", "kong", "win"))}
    for seat in seats[1:]:
        claims[seat] = rng.pick(("eat", "eat", "eat", "win"))
    return draft("taker", players=players, source=source, flipped=flipped, claims=dict(sorted(claims.items())))


def _win(rng: SeededRandom, house: House) -> Draft:
    if house.set_pay and rng.chance(0.4):
        laid = rng.shuffled(kind for kind in KINDS if kind != THREE)[: rng.between(1, 3)]
        return draft("win-pay", sets=[[card] * 3 for card in laid])
    if house.foul_pay != House.foul_pay and rng.chance(0.15):
        return draft("foul-pay")
    side = rng.pick(_SIDES)
    core = _family(rng, side, lead=1)
    if rng.chance(0.3):
        core += ["god", _card(rng, rng.pick(_SIDES))]
    offered = _card(rng, rng.pick((OTHER_SIDE[side], rng.pick(_SIDES))))
    return draft("wins", hand=_hand(rng, core, side, odd=True, spare=0), offered=offered)


def _small_hands(rng: SeededRandom) -> Draft:
    card = rng.pick(KINDS)
    other = rng.pick(KINDS)
    if rng.chance():
        return draft(rng.pick(("may pung", "must pung")), hand=in_order([card, card, other]), offered=card, small=True)
    hand = in_order([card, other, rng.pick(KINDS)])
    return draft(rng.pick(("may eat", "may pass")), hand=hand, offered=_card(rng, OTHER_SIDE[SIDE[card]]), small=True)


def _seventh_bonus(rng: SeededRandom) -> Draft:
    card = _card(rng, rng.pick(_SET_SIDES))
    shown = [card, card, rng.pick((card, _card(rng, SIDE[card]))), *rng.shuffled(DECK)[:3]]
    return draft("bonus", hand=card, passed=in_order(shown), small=True)


def makers(house: House) -> dict[str, Maker]:
    return {
        rulebook.DECK.id: _deck,
        rulebook.PARTNERS.id: _partners,
        rulebook.NO_BREAK.id: _no_break,
        rulebook.MUST_EAT.id: _must_eat,
        rulebook.SET_DUTY.id: _set_duty,
        rulebook.FOURTH_CARD.id: _fourth_card,
        rulebook.SEVENS.id: _sevens,
        rulebook.STEAL.id: _steal,
        rulebook.CHECK.id: _check,
        rulebook.CHECKED_CARD.id: _checked_card,
        rulebook.CHECK_FOUL.id: _check_foul,
        rulebook.WILD_PAIR.id: _wild_pair,
        rulebook.WILD_SET.id: _wild_set,
        rulebook.WILD_KONG.id: _wild_kong,
        rulebook.DEAL.id: _deal,
        rulebook.TURN.id: _turn_order,
        rulebook.PRIORITY.id: _priority,
        rulebook.WINNING.id: partial(_win, house=house),
        rulebook.SMALL_HANDS.id: _small_hands,
        rulebook.SEVENTH_BONUS.id: _seventh_bonus,
    }

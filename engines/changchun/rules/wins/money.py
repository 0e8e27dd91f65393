"""Who pays what: for a win, and for kongs."""

from engines.changchun.rules.hands.tiles import Meld
from engines.changchun.rules.house import House, PayForAll
from engines.changchun.rules.position import OFFERS, PLAYERS, Position
from engines.changchun.rules.rulebook import KONG_PAY, PAY, PAY_FOR_ALL, ROB
from engines.changchun.rules.terms import SetKind, Way
from engines.core.facts import Fact, fact, needs
from engines.core.verdict import Verdict, verdict

# By whether the payer is the dealer, the winner is, and the payer discarded.
_WHY_DOUBLED = {
    (True, False, False): "dealer",
    (True, False, True): "both",
    (False, False, True): "discarder",
    (False, True, False): "to-dealer",
    (False, True, True): "discarder-to-dealer",
}


def pays_all(position: Position) -> Verdict:
    """Does the discarder of a winning tile pay all three shares?"""
    custom = position.house.who_pays_for_all
    seat = position.need_source()
    if custom is PayForAll.ALWAYS:
        return verdict(True, PAY_FOR_ALL.because("any-discarder"))
    if custom is PayForAll.NEVER:
        return verdict(False, PAY_FOR_ALL.because("never", seat=seat))
    if custom is PayForAll.ALONE:
        return verdict(False, PAY_FOR_ALL.because("alone", seat=seat))
    if position.from_ready is False:
        return verdict(True, PAY_FOR_ALL.because("undeclared", seat=seat))
    return verdict(False, PAY_FOR_ALL.because("declared", seat=seat))


def others_pay(position: Position) -> Verdict:
    """Do the two losers who did not discard the winning tile pay anything?"""
    for_all = pays_all(position)
    return for_all._replace(answer=not for_all.answer and not discarder_pays_alone(position))


def discarder_pays_alone(position: Position) -> bool:
    return position.way in OFFERS and position.house.pay_for_all is PayForAll.ALONE


def payments(position: Position, total: int) -> Verdict:
    house = position.house
    winner = position.seat
    dealer = position.need_dealer()
    discarder = position.need_source() if position.way in OFFERS else None
    changes = [0] * PLAYERS
    reasons = [PAY.because("base", total=total, stakes=2**total)]
    is_alone = discarder_pays_alone(position)
    for seat in range(1, PLAYERS + 1):
        if seat == winner or (is_alone and seat != discarder):
            continue
        extras = []
        if dealer in (seat, winner):
            extras.append(fact("changchun.extra.dealer"))
        if seat == discarder:
            extras.append(fact("changchun.extra.discarder"))
        share = 2 ** (total + len(extras))
        if extras:
            why = _WHY_DOUBLED[seat == dealer, winner == dealer, seat == discarder]
            reasons.append(PAY.because("doubled", seat=seat, extras=extras, why=why, stakes=share))
        if house.cap and share > house.cap:
            share = house.cap
            reasons.append(PAY.because("capped", seat=seat, stakes=share))
        changes[seat - 1] = -share
    won = -sum(changes)
    if discarder:
        if position.way != Way.DISCARD:
            reasons.append(ROB.because("pays", seat=discarder))
        for_all = pays_all(position)
        if for_all.answer:
            changes = [-won if seat == discarder else 0 for seat in range(1, PLAYERS + 1)]
            reasons.append(PAY_FOR_ALL.because(house.pay_for_all, seat=discarder, stakes=won))
        elif is_alone or position.from_ready is not None:
            reasons += for_all.reasons
    changes[winner - 1] = won
    return Verdict(changes, tuple(reasons))


def _kong_price(meld: Meld, house: House) -> Fact:
    small_open, small_concealed, big_open, big_concealed = house.kong_pay
    if meld.kind == SetKind.WHIRLWIND:
        laying, each_more = house.whirlwind_prices
        stakes = laying + each_more * (len(meld.tiles) - 3)
        return KONG_PAY.because("whirlwind", cards=meld.tiles, stakes=stakes, laying=laying, more=each_more)
    big = meld.tiles[0] in house.big_tiles
    if meld.kind == SetKind.KONG:
        stakes = big_open if big else small_open
        return KONG_PAY.because("big-open" if big else "open", cards=meld.tiles[:1], stakes=stakes)
    stakes = big_concealed if big else small_concealed
    return KONG_PAY.because("big-concealed" if big else "concealed", cards=meld.tiles[:1], stakes=stakes)


def kong_pay(position: Position) -> Verdict:
    if position.hand is None:
        raise needs("hand")
    prices = [
        _kong_price(meld, position.house)
        for meld in position.hand.laid
        if meld.kind not in (SetKind.CHOW, SetKind.PUNG)
    ]
    if not prices:
        return verdict(0, KONG_PAY.because("none"))
    return verdict(sum(price.values["stakes"] for price in prices), *prices)

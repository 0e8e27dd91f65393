"""Answers that are sums, each with one fact that adds all its parts up."""

from engines.changchun.rules.position import PLAYERS, Position
from engines.changchun.rules.rulebook import KONG_PAY, PAY
from engines.changchun.rules.wins import money, scoring
from engines.core.facts import Aspect, Fact, fact
from engines.core.verdict import Verdict


def _share(seat: int, reasons: tuple[Fact, ...]) -> Fact:
    """`reasons` begin with the plain share, and the last word on a seat's own share stands."""
    own = [reason for reason in reasons if reason.rule == PAY.id and reason.values.get("seat") == seat]
    if not own:
        return fact("changchun.share.plain", stakes=reasons[0].values["stakes"])
    return fact("changchun.share.noted", stakes=own[-1].values["stakes"], why=own[-1].values.get("why", "capped"))


def shares(position: Position, paid: Verdict) -> Verdict:
    """The payments, with their shares added up where there are three."""
    if money.discarder_pays_alone(position):
        return paid
    each = [_share(seat, paid.reasons) for seat in range(1, PLAYERS + 1) if seat != position.seat]
    fan = paid.reasons[0].values["total"]
    total = PAY.because("total", Aspect.TOTAL, fan=fan, shares=each, stakes=paid.answer[position.seat - 1])
    return paid._replace(reasons=(*paid.reasons, total))


def pay(position: Position) -> Verdict:
    score = scoring.best_score(position)
    paid = shares(position, money.payments(position, score.total))
    # The fans are told, but a question on paying is not put down to their rule.
    fans = [reason._replace(rule=None) for reason in scoring.fan_working(position, score)]
    for_kongs = money.kong_pay(position).answer
    also = [fact("changchun.kongs-as-well", stakes=for_kongs)] if for_kongs else []
    return paid._replace(reasons=(*fans, *paid.reasons, *also))


def kong_pay(position: Position) -> Verdict:
    priced = money.kong_pay(position)
    if len(priced.reasons) == 1:
        return priced
    prices = [fact("changchun.price", **price.values) for price in priced.reasons]
    total = KONG_PAY.because("total", Aspect.TOTAL, prices=prices, stakes=priced.answer)
    return priced._replace(reasons=(*priced.reasons, total))

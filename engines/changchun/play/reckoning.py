"""What one seat counts when a hand is over: the fan, its money for the win, and its money for kongs."""

from collections.abc import Iterator

from engines.changchun.play.state import ChangchunState
from engines.changchun.rules.display import tagged
from engines.changchun.rules.house import House
from engines.changchun.rules.position import OFFERS, Position
from engines.changchun.rules.rulebook import FAN, KONG_PAY, PAY, PAY_FOR_ALL
from engines.changchun.rules.terms import SetKind, Way
from engines.changchun.rules.wins import money, scoring, sums
from engines.core.facts import Aspect, Fact, fact
from engines.core.play.reckoning import Sum
from engines.core.verdict import Layout, Row


def _how_it_was_won(won: Position) -> list[Fact]:
    if won.way not in OFFERS:
        return [fact("money.seen.own", seat=won.seat, way=won.way)]
    return [fact("money.seen.discard" if won.way == Way.DISCARD else "money.seen.robbed", seat=won.source)]


def _who_stood_where(won: Position) -> list[Fact]:
    notes = [fact("changchun.note.dealer", seat=won.dealer)]
    if won.way in OFFERS and won.house.declare:
        ready = "declaring" if won.from_declares else bool(won.from_ready)
        notes.append(fact("money.seen.ready", seat=won.source, ready=ready))
    return notes


def _without_repeats(reasons: tuple[Fact, ...]) -> tuple[Fact, ...]:
    """The plain share, the total in place of each share that is in it, and then who pays them."""
    base, *rest, total = reasons
    if not total.has(Aspect.TOTAL):
        return reasons
    return (base, total, *(reason for reason in rest if reason.rule != PAY.id))


def for_the_win(won: Position, hand: Layout, seat: int) -> Iterator[Sum]:
    score = scoring.best_score(won)
    seen = hand._replace(notes=[*hand.notes, *_how_it_was_won(won), *_who_stood_where(won)])
    yield Sum(fact("money.ask.fan"), seen, score.total, scoring.fan_working(won, score), FAN)
    paid = sums.shares(won, money.payments(won, score.total))
    working = _without_repeats(paid.reasons)
    if seat == won.seat:
        yield Sum(fact("money.ask.collect", apart="kongs"), seen, paid.answer[seat - 1], working, PAY)
        return
    rule = PAY_FOR_ALL if won.way in OFFERS and not money.others_pay(won).answer else PAY
    yield Sum(fact("money.ask.pay", apart="kongs"), seen, -paid.answer[seat - 1], working, rule, is_paid_out=True)


def _kongs_of(state: ChangchunState, seats: list[int]) -> Layout:
    rows = []
    for seat in seats:
        kongs = [meld for meld in state.seats[seat].hand.laid if meld.kind not in (SetKind.CHOW, SetKind.PUNG)]
        rows.append(Row(fact("core.seat", seat=seat), list(map(tagged, kongs))))
    return Layout(rows, [])


def for_kongs(state: ChangchunState, house: House, seat: int) -> Iterator[Sum]:
    if not state.side_pay:
        return
    priced = {owner: sums.kong_pay(Position(house, player.hand)) for owner, player in state.seats.items()}
    own = priced.pop(seat)
    if own.answer:
        yield Sum(fact("money.ask.own-kongs"), _kongs_of(state, [seat]), own.answer, own.reasons, KONG_PAY)
    owed = {owner: price.answer for owner, price in priced.items() if price.answer}
    if owed:
        working = [reason for owner in owed for reason in priced[owner].reasons]
        if len(owed) > 1:
            working.append(fact("money.kongs-in-all", prices=list(owed.values()), stakes=sum(owed.values())))
        seen = _kongs_of(state, list(owed))
        yield Sum(fact("money.ask.other-kongs"), seen, sum(owed.values()), tuple(working), KONG_PAY, is_paid_out=True)

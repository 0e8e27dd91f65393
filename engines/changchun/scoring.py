"""Fan, and who pays what."""

from collections.abc import Callable
from typing import NamedTuple

from engines.changchun import winning
from engines.changchun.house import House, PayForAll
from engines.changchun.position import OFFERS, PLAYERS, Position
from engines.changchun.readings import is_seven_pairs
from engines.changchun.requirements import is_one_suit
from engines.changchun.rules import FAN, KONG_PAY, PAY, PAY_FOR_ALL, ROB
from engines.changchun.tiles import DRAGONS, Meld
from engines.changchun.waits import waits_of
from engines.changchun.winning import Finish
from engines.core.facts import Fact, Impossible, fact, needs
from engines.core.verdict import Verdict, verdict


class Fan(NamedTuple):
    id: str
    value: int
    chinese: str
    earned: Callable[[Position, Finish], bool]


def _closed(position: Position, finish: Finish) -> bool:
    quiet = ("concealed", "whirlwind") if position.house.whirlwind_closed else ("concealed",)
    return all(meld.kind in quiet for meld in position.thirteen.laid) and not is_seven_pairs(finish.reading)


def _middle_wait(position: Position, finish: Finish) -> bool:
    chows = [meld.tiles for meld in finish.reading if meld.kind == "chow"]
    return any(finish.tile in (chow if chow == DRAGONS else chow[1:2]) for chow in chows)


def _edge_wait(position: Position, finish: Finish) -> bool:
    chows = [meld.tiles for meld in finish.reading if meld.kind == "chow" and finish.tile in meld.tiles]
    return any((chow[0][0], finish.tile[0]) in (("1", "3"), ("7", "7")) for chow in chows)


def _single_wait(position: Position, finish: Finish) -> bool:
    return finish.tile == finish.reading[-1].tiles[0] and not is_seven_pairs(finish.reading)


def _all_pungs(position: Position, finish: Finish) -> bool:
    return sum(meld.kind not in ("chow", "pair") for meld in finish.reading + position.thirteen.laid) == 4


FANS = (
    Fan("closed", 1, "门清", _closed),
    Fan("middle-wait", 1, "夹胡", _middle_wait),
    Fan("edge-wait", 1, "边胡", _edge_wait),
    Fan("single-wait", 1, "单吊", _single_wait),
    Fan("lone-tile", 1, "手把一", lambda position, _: len(position.thirteen.laid) == 4),
    Fan("self-draw", 1, "自摸", lambda position, _: position.way not in OFFERS),
    Fan("treasure-draw", 1, "摸宝", lambda _, finish: finish.treasure_fan == "treasure-draw"),
    Fan("treasure-match", 2, "对宝", lambda _, finish: finish.treasure_fan == "treasure-match"),
    Fan("one-suit", 1, "清一色", lambda position, finish: is_one_suit(position.thirteen.plus(finish.tile))),
    Fan("all-pungs", 2, "飘胡", _all_pungs),
    Fan("seven-pairs", 4, "七对", lambda _, finish: is_seven_pairs(finish.reading)),
)
_WAIT_FANS = FANS[1:4]


class Score(NamedTuple):
    """`many_waits` are the waits that cost the hand a wait fan, if they did."""

    finish: Finish
    fans: list[Fan]
    many_waits: tuple[str, ...] = ()

    @property
    def total(self) -> int:
        return sum(fan.value for fan in self.fans)


def _score(position: Position, finish: Finish) -> Score:
    earned = [fan for fan in FANS if fan.earned(position, finish)]
    for_waits = [fan for fan in earned if fan in _WAIT_FANS]
    waits = waits_of(position.thirteen, position.house) if for_waits and position.house.sole_wait else ()
    if len(waits) > 1:
        return Score(finish, [fan for fan in earned if fan not in for_waits], waits)
    return Score(finish, [fan for fan in earned if fan not in for_waits[1:]])


def best_score(position: Position, found: winning.Outcome | None = None) -> Score:
    found = found or winning.outcome(position)
    if not found.finishes:
        raise Impossible("changchun.error.no-win", why=winning.judged(found).reasons[0]).at("hand")
    return max((_score(position, finish) for finish in found.finishes), key=lambda score: score.total)


def fan_name(fan: Fan) -> Fact:
    return fact(f"changchun.fan-name.{fan.id}")


def fan_reasons(score: Score) -> tuple[Fact, ...]:
    items = [fact("changchun.fan-item", name=fan_name(fan), value=fan.value) for fan in score.fans]
    total = FAN.because("total", items=items, total=score.total) if items else FAN.because("none")
    return (total, FAN.because("many-waits", cards=score.many_waits)) if score.many_waits else (total,)


def _explained_score(position: Position) -> tuple[Score, tuple[Fact, ...]]:
    found = winning.outcome(position)
    score = best_score(position, found)
    return score, fan_reasons(score) + ((found.checks[0].reason,) if score.finish.treasure_fan else ())


def fan(position: Position) -> Verdict:
    score, reasons = _explained_score(position)
    return Verdict(score.total, reasons)


def fans(position: Position) -> Verdict:
    score, reasons = _explained_score(position)
    return Verdict([fan.id for fan in score.fans], reasons)


def payments(position: Position, total: int) -> Verdict:
    house, winner, dealer = position.house, position.seat, position.need_dealer()
    discarder = position.need_source() if position.way in OFFERS else None
    changes, reasons = [0] * PLAYERS, [PAY.because("base", total=total, stakes=2**total)]
    for seat in range(1, PLAYERS + 1):
        if seat == winner:
            continue
        extras = [fact("changchun.extra.dealer")] * (dealer in (seat, winner))
        extras += [fact("changchun.extra.discarder")] * (seat == discarder)
        share = 2 ** (total + len(extras))
        if extras:
            reasons.append(PAY.because("doubled", seat=seat, extras=extras, stakes=share))
        if house.cap and share > house.cap:
            share = house.cap
            reasons.append(PAY.because("capped", seat=seat, stakes=share))
        changes[seat - 1] = -share
    won = -sum(changes)
    if discarder:
        if position.way != "discard":
            reasons.append(ROB.because("pays", seat=discarder))
        custom = house.pay_for_all
        if custom is PayForAll.ALWAYS or (custom is PayForAll.UNREADY and position.from_ready is False):
            changes = [-won * (seat == discarder) for seat in range(1, PLAYERS + 1)]
            reasons.append(PAY_FOR_ALL.because(custom, seat=discarder, stakes=won))
        elif position.from_ready is not None:
            reasons.append(PAY_FOR_ALL.because("declared" if position.from_ready else "never", seat=discarder))
    changes[winner - 1] = won
    return Verdict(changes, tuple(reasons))


def pay(position: Position) -> Verdict:
    return payments(position, best_score(position).total)


def _kong_price(meld: Meld, house: House) -> Fact:
    small_open, small_concealed, big_open, big_concealed = house.kong_pay
    if meld.kind == "whirlwind":
        return KONG_PAY.because("whirlwind", cards=meld.tiles, stakes=small_open * (len(meld.tiles) - 2))
    big = meld.tiles[0] in ("1s", "1p") or (house.big_dragons and meld.tiles[0] in DRAGONS)
    if meld.kind == "kong":
        return KONG_PAY.because(
            "big-open" if big else "open", cards=meld.tiles[:1], stakes=big_open if big else small_open
        )
    stakes = big_concealed if big else small_concealed
    return KONG_PAY.because("big-concealed" if big else "concealed", cards=meld.tiles[:1], stakes=stakes)


def kong_pay(position: Position) -> Verdict:
    if position.hand is None:
        raise needs("hand")
    prices = [_kong_price(meld, position.house) for meld in position.hand.laid if meld.kind not in ("chow", "pung")]
    return verdict(sum(price.values["stakes"] for price in prices), *prices or [KONG_PAY.because("none")])

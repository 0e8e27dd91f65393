"""What wins are likely to bring and to cost. Every amount comes from the scorer, and so follows the house rules."""

from functools import lru_cache
from typing import NamedTuple

from engines.changchun.rules.hands.tiles import Hand, Meld
from engines.changchun.rules.house import House
from engines.changchun.rules.position import PLAYERS, Conduct, Position
from engines.changchun.rules.terms import SetKind, Way
from engines.changchun.rules.wins import money, scoring
from engines.changchun.rules.wins.waits import waits_of

# By the number of sets laid, none of them a chow: how often the hand turns out to be all pungs.
_ALL_PUNGS = (0.0, 0.1, 0.25, 0.55, 1.0)
_SEVEN_PAIRS = 0.15


class Gains(NamedTuple):
    """The stakes for a win, by the way that it comes."""

    discard: float
    draw: float
    treasure: float
    match: float


def _paid(house: House, total: int, winner: int, dealer: int, source: int | None, ready: bool = True) -> list[int]:
    position = Position(house, seat=winner, dealer=dealer, source=source, from_ready=ready)
    paid: list[int] = money.payments(position, total).answer
    return paid


@lru_cache(maxsize=512)
def gains(house: House, total: int, is_dealer: bool) -> Gains:
    """`total` is the fan for a win on a discard."""
    dealer = 1 if is_dealer else 2
    drawn = total + house.fan_self_draw
    on_discard = sum(_paid(house, total, 1, dealer, source)[0] for source in range(2, PLAYERS + 1)) / (PLAYERS - 1)
    extras = (0, house.fan_treasure_draw, house.fan_treasure_match)
    return Gains(on_discard, *(_paid(house, drawn + extra, 1, dealer, None)[0] for extra in extras))


@lru_cache(maxsize=8192)
def fans_by_wait(hand: Hand, house: House) -> dict[str, int]:
    def total(tile: str) -> int:
        return scoring.best_score(Position(house, hand, tile, Way.DISCARD, source=2, ready=True)).total

    return {tile: total(tile) for tile in waits_of(hand, house)}


def usual_wait_fan(house: House) -> int:
    return house.fan_middle_wait if house.minimum else 0


def _likely_fans(house: House, laid: tuple[Meld, ...]) -> list[tuple[float, int]]:
    usual = usual_wait_fan(house) + house.fan_lone_tile * (len(laid) == 4)
    if not laid:
        return [(1 - _SEVEN_PAIRS, usual + house.fan_closed), (_SEVEN_PAIRS, house.fan_seven_pairs)]
    pungs = 0.0 if Hand((), laid).has_laid(SetKind.CHOW) else _ALL_PUNGS[len(laid)]
    return [(1 - pungs, usual), (pungs, house.fan_all_pungs + usual * (len(laid) == 4))]


def dealing_in(position: Position, winner: int) -> float:
    """What you would pay if this seat won on your discard."""
    house = position.house
    seat = position.seat
    dealer = position.dealer or winner % PLAYERS + 1
    fans = _likely_fans(house, position.history.get(winner, Conduct()).laid)
    return -sum(share * _paid(house, fan, winner, dealer, seat, position.locked)[seat - 1] for share, fan in fans)


def kong_money(hand: Hand, house: House) -> int:
    from_one_player: int = money.kong_pay(Position(house, hand)).answer
    return from_one_player * (PLAYERS - 1)

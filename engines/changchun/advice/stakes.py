"""What wins are likely to bring and to cost. Every amount comes from the scorer, and so follows the house rules."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engines.changchun.rules.hands.tiles import Hand, Meld
from engines.changchun.rules.house import House
from engines.changchun.rules.position import PLAYERS, Conduct, Position
from engines.changchun.rules.terms import SetKind, Way
from engines.changchun.rules.wins import money, scoring
from engines.changchun.rules.wins.waits import waits_of

# By the number of sets laid, none of them a chow: how often the hand turns out to be all pungs.
_ALL_PUNGS = (0.0, 0.1, 0.25, 0.55, 1.0)
# The share of closed wins that are seven pairs, and of players with nothing laid who win closed if they win at all.
_SEVEN_PAIRS = 0.3
_STAYS_CLOSED = 0.2

# Totals of fan, each after its chance.
Fans: TypeAlias = tuple[tuple[float, int], ...]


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


def _likely_fans(house: House, seen: Conduct) -> Fans:
    """For a win on a discard, by a player who has been seen to do this."""
    laid = seen.laid
    usual = usual_wait_fan(house)
    if not laid:
        closed = 1.0 if seen.ready else _STAYS_CLOSED
        pairs = closed * _SEVEN_PAIRS
        return (1 - closed, usual), (closed - pairs, usual + house.fan_closed), (pairs, house.fan_seven_pairs)
    is_lone = len(laid) == 4
    usual += house.fan_lone_tile * is_lone
    pungs = 0.0 if Hand((), laid).has_laid(SetKind.CHOW) else _ALL_PUNGS[len(laid)]
    return (1 - pungs, usual), (pungs, house.fan_all_pungs + usual * is_lone)


def _bystander(seat: int, winner: int) -> int:
    return min(other for other in range(1, PLAYERS + 1) if other not in (seat, winner))


class Loss(NamedTuple):
    """Another seat's win, as far as is known beforehand."""

    house: House
    fans: Fans
    payer: int
    winner: int
    dealer: int

    @classmethod
    def to(cls, winner: int, position: Position) -> "Loss":
        fans = _likely_fans(position.house, position.history.get(winner, Conduct()))
        return cls(position.house, fans, position.seat, winner, position.dealer or _bystander(position.seat, winner))

    def share(self, source: int | None, is_source_ready: bool = False, extra_fan: int = 0) -> float:
        total = 0.0
        for chance, fan in self.fans:
            paid = _paid(self.house, fan + extra_fan, self.winner, self.dealer, source, is_source_ready)
            total -= chance * paid[self.payer - 1]
        return total


@lru_cache(maxsize=1024)
def dealing_in(loss: Loss, is_locked: bool) -> float:
    """What you would pay if the win were on your discard."""
    return loss.share(loss.payer, is_locked)


@lru_cache(maxsize=1024)
def losing(loss: Loss) -> float:
    """What you would pay if it came in any other way. Each way is as common as in bots' games."""
    house = loss.house
    discarder = _bystander(loss.payer, loss.winner)
    ways = [
        (0.34, loss.share(discarder)),
        (0.13, loss.share(discarder, is_source_ready=True)),
        (0.25, loss.share(None, extra_fan=house.fan_self_draw)),
    ]
    if house.has_treasure:
        ways.append((0.19, loss.share(None, extra_fan=house.fan_self_draw + house.fan_treasure_draw)))
        ways.append((0.09, loss.share(None, extra_fan=house.fan_self_draw + house.fan_treasure_match)))
    return sum(often * stakes for often, stakes in ways) / sum(often for often, _ in ways)


def kong_money(hand: Hand, house: House) -> int:
    return _kong_money(hand.laid, house)


@lru_cache(maxsize=1024)
def _kong_money(laid: tuple[Meld, ...], house: House) -> int:
    from_one_player: int = money.kong_pay(Position(house, Hand((), laid))).answer
    return from_one_player * (PLAYERS - 1)

"""A wait's chances and prices: of a given ready hand, or as usual on a route."""

from collections.abc import Sequence

from engines.changchun.advice.ahead.race import Race, Wait
from engines.changchun.advice.ahead.routes import Route
from engines.changchun.advice.stakes import Gains, fans_by_wait
from engines.changchun.rules.hands.tiles import Hand

# The copies of its waits that a hand has coming when it gets ready, in bots' games.
_HARD_WAIT_COPIES = 2.8
_WIDE_WAIT_COPIES = 4.5
_TWO_PAIRS_COPIES = 3.2
_SINGLE_COPIES = 3.0
# The share of waits that earn a wait fan, with the minimum and without.
_EARNS_A_FAN = {True: 0.95, False: 0.45}
# All pungs mostly ends on two pairs. So often it ends on a lone tile, which earns two fans more.
_ON_A_LONE_TILE = 0.3


def mean_wait(shares: Sequence[tuple[float, Wait]]) -> Wait:
    total = sum(share for share, _ in shares)
    drawn = sum(share * wait.drawn for share, wait in shares)
    thrown = sum(share * wait.thrown for share, wait in shares)
    paid = [sum(share * wait.paid[way] for share, wait in shares) / total for way in range(len(Gains._fields))]
    return Wait(drawn / total, thrown / total, Gains(*paid))


def wait_of(hand: Hand, race: Race) -> Wait:
    """The hand must have one."""
    supply = race.supply
    fans = fans_by_wait(hand, race.house)
    drawn = supply.by_draw(fans)
    thrown = supply.by_discard(fans)
    # The treasure stands for the wait that scores best.
    best = race.gains(max(fans.values()))
    if len(set(fans.values())) == 1 or not drawn:
        return Wait(drawn, thrown, best)
    mean = mean_wait([(supply.drawn[tile], Wait(drawn, thrown, race.gains(fan))) for tile, fan in fans.items()])
    return Wait(drawn, thrown, mean.paid._replace(treasure=best.treasure))


def usual_wait(route: Route, hand: Hand, race: Race) -> Wait:
    house = race.house

    def wait(copies: float, fan: int) -> Wait:
        outs = min(copies * race.one_copy, 1.0)
        return Wait(outs, outs, race.gains(fan))

    if route is Route.SEVEN_PAIRS:
        return wait(_SINGLE_COPIES, house.fan_seven_pairs)
    if route is Route.ALL_PUNGS:
        lone = wait(_SINGLE_COPIES, house.fan_all_pungs + house.fan_single_wait + house.fan_lone_tile)
        return mean_wait([(_ON_A_LONE_TILE, lone), (1 - _ON_A_LONE_TILE, wait(_TWO_PAIRS_COPIES, house.fan_all_pungs))])
    fan = house.fan_closed * (route is Route.CLOSED) + house.fan_lone_tile * (len(hand.laid) == 4)
    hard = _EARNS_A_FAN[house.minimum]
    wide = wait(_WIDE_WAIT_COPIES, fan)
    return mean_wait([(hard, wait(_HARD_WAIT_COPIES, fan + house.fan_middle_wait)), (1 - hard, wide)])

"""The routes by which a hand may get ready, and how fast each step of one is taken.

The next step is counted tile by tile. The later ones are as wide as they usually are in bots' games, or a little
wider for a hand whose next step is. None of this depends on what a win pays.
"""

from collections import Counter
from enum import StrEnum
from math import exp
from typing import NamedTuple

from engines.changchun.advice.ahead.steps import distance_as, givers_of, useful_as
from engines.changchun.advice.ahead.supply import Supply
from engines.changchun.rules.distances.roles import Form
from engines.changchun.rules.hands.tiles import SUITS, TERMINALS, Hand
from engines.changchun.rules.house import House
from engines.changchun.rules.position import PLAYERS, Position
from engines.changchun.rules.wins.fans import is_closed


class Route(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    SEVEN_PAIRS = "seven-pairs"
    ALL_PUNGS = "all-pungs"
    READY = "ready"
    NONE = "none"


class BySteps(NamedTuple):
    """A figure for the last step to ready, and how much greater it is for each step before that."""

    last: float
    earlier: float

    def at(self, distance: int) -> float:
        return self.last + self.earlier * (distance - 1)


class Habit(NamedTuple):
    """How a route usually goes. A step's `width` is how many tiles for it come in a round.

    Its `rate` is often more, since the hand is reshaped meanwhile. Beyond `farthest`, the route is not worth a thought.
    """

    form: Form
    farthest: int
    width: BySteps
    rate: BySteps


HABITS = {
    Route.OPEN: Habit(Form.SETS, farthest=9, width=BySteps(0.18, 0.17), rate=BySteps(0.22, 0.3)),
    Route.CLOSED: Habit(Form.SETS, farthest=4, width=BySteps(0.065, 0.1), rate=BySteps(0.067, 0.23)),
    Route.ALL_PUNGS: Habit(Form.ALL_PUNGS, farthest=4, width=BySteps(0.2, 0.04), rate=BySteps(0.15, 0.165)),
    Route.SEVEN_PAIRS: Habit(Form.SEVEN_PAIRS, farthest=4, width=BySteps(0.088, 0.046), rate=BySteps(0.092, 0.11)),
}
# Even a hand with no tile that helps is reshaped, as if its next step were this wide.
_RESHAPING = 0.068
# The rate of the next step follows this power of its width, and the rates of later steps this one.
_NEXT = 0.88
_LATER = 0.14
# What is left of an open hand's rates for each laid set, since it has fewer tiles to reshape.
_FOR_EACH_SET = 0.9
# A hand that any draw could join is this much quicker than one that none could.
_COMPANY = 0.06
# What is left of the width for seven pairs: for each suit or terminal that the pairs lack, or that the whole hand
# does, and for each three alike.
_PAIRS_LACK = 0.88
_HAND_LACKS = 0.62
_THREE_ALIKE = 0.78


class Progress(NamedTuple):
    """`steps` has the chance a round of each step, the next first. `by_claim` is the share of claims in that one."""

    route: Route
    distance: int
    steps: list[float]
    by_claim: float


def _lacking(tiles: list[str], house: House) -> int:
    suits = {tile[1] for tile in tiles}
    return house.three_suits * len(set(SUITS) - suits) + TERMINALS.isdisjoint(tiles)


def _pairing(hand: Hand, house: House, supply: Supply) -> tuple[int, float]:
    """How many pairs must come before seven pairs are ready, and the width of the next.

    A suit that is missing is one step more, but a wide one, which is taken while waiting for those.
    """
    counts = Counter(hand.tiles)
    singles = [tile for tile, count in counts.items() if count % 2]
    paired = [tile for tile, count in counts.items() if count > 1]
    wanted = len(singles) // 2
    doubt = _PAIRS_LACK ** (_lacking(paired, house) / max(wanted, 1)) * _HAND_LACKS ** _lacking(list(counts), house)
    return wanted, supply.by_draw(singles) * doubt * _THREE_ALIKE ** list(counts.values()).count(3)


def _steps(habit: Habit, count: int, width: float, pace: float) -> list[float]:
    wider = (width + _RESHAPING) / (habit.width.at(count) + _RESHAPING)
    rates = [habit.rate.at(left) * wider ** (_NEXT if left == count else _LATER) for left in range(count, 0, -1)]
    return [1 - exp(-pace * rate) for rate in rates]


def routes_open_to(hand: Hand, house: House) -> list[Route]:
    stays_closed = house.fan_closed and is_closed(Position(house, hand))
    return [route for route in HABITS if stays_closed or route is not Route.CLOSED]


def progress_on(route: Route, hand: Hand, house: House, supply: Supply) -> Progress | None:
    """None for a hand that has a wait on this route already, or is too far off."""
    habit = HABITS[route]
    distance = distance_as(habit.form, hand, house)
    if not distance or distance > habit.farthest:
        return None
    if route is Route.SEVEN_PAIRS:
        wanted, width = _pairing(hand, house, supply)
        if wanted:
            return Progress(route, distance, _steps(habit, wanted, width, pace=1.0), by_claim=0.0)
    useful = useful_as(habit.form, hand, house)
    claimed = 0.0
    if route in (Route.OPEN, Route.ALL_PUNGS):
        may_chow = route is Route.OPEN
        claimed = sum(givers_of(hand, tile, house, may_chow) * supply.thrown[tile] for tile in useful)
    width = supply.by_draw(useful) + claimed
    pace = 1 + _COMPANY * supply.company(hand.tiles) if habit.form is Form.SETS else 1.0
    if route is Route.OPEN:
        pace *= _FOR_EACH_SET ** len(hand.laid)
    return Progress(route, distance, _steps(habit, distance, width, pace), claimed / (width + _RESHAPING))


def ready_by(progress: Progress, discards_first: int, rounds: int) -> list[float]:
    """The chance of being ready after each number of draws. Only `discards_first` come before the first."""
    first, *later = progress.steps
    chances = [first * (1 - progress.by_claim * (1 - discards_first / (PLAYERS - 1))), *later]
    shares = [1.0] + [0.0] * len(chances)
    found = [0.0]
    for _ in range(rounds - 1):
        for step in reversed(range(len(chances))):
            moving = shares[step] * chances[step]
            shares[step] -= moving
            shares[step + 1] += moving
        chances[0] = first
        found.append(shares[-1])
    return found

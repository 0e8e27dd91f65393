"""What 13 tiles are worth under the default house rules, as two networks have learnt it by playing."""

import json
import os
from collections.abc import Sequence
from functools import cache
from math import exp
from operator import mul
from typing import Any, NamedTuple

from engines.changchun.advice.danger import unseen_counts
from engines.changchun.advice.fate import Fate
from engines.changchun.advice.features import View
from engines.changchun.advice.prospects import Prospect, Route, usual_fans
from engines.changchun.advice.race import Race
from engines.changchun.advice.stakes import fans_by_wait, kong_money
from engines.changchun.advice.steps import progress_as
from engines.changchun.rules.distances.roles import Form
from engines.changchun.rules.hands.tiles import Hand
from engines.changchun.rules.house import House
from engines.changchun.rules.position import PLAYERS, Position
from engines.changchun.rules.wins.shortfall import HOPELESS

WORTHS_PATH = os.path.join(os.path.dirname(__file__), "worths.json")
# In the order of the building network's outputs.
_ROUTES = (Route.OPEN, Route.CLOSED, Route.ALL_PUNGS, Route.SEVEN_PAIRS)
_MOST_WINNINGS = 6.0
# Each of the others' concealed kongs is one more unseen tile.
_MOST_UNPLACED = 4


class Worth(NamedTuple):
    """`winnings` are expected, by route. `rest` is all other money: losses, and kongs still to come."""

    winnings: list[float]
    chance: float
    rest: float


@cache
def fitted() -> dict[str, Any]:
    """The wall's weights, and two networks: lists of layers, with a row for each unit that ends in its bias."""
    with open(WORTHS_PATH, encoding="utf-8") as file:
        found: dict[str, Any] = json.load(file)
    return found


def _worth(name: str, features: Sequence[float]) -> Worth:
    units = [float(feature) for feature in features]
    for layer in fitted()[name]:
        totals = [sum(map(mul, row, units)) + row[-1] for row in layer]
        units = [max(total, 0.0) for total in totals]
    *winnings, chance, rest = totals
    return Worth([exp(min(total, _MOST_WINNINGS)) for total in winnings], 1 / (1 + exp(-chance)), rest)


def is_familiar(position: Position) -> bool:
    """The networks have met only the default rules, and tables where every discard and laid set is in view."""
    if position.house != House() or position.locked or not position.wall:
        return False
    others = [seen for seat, seen in position.history.items() if seat != position.seat]
    in_hands = 13 * (PLAYERS - 1) - 3 * sum(len(seen.laid) for seen in others)
    return abs(sum(unseen_counts(position)) - position.wall - in_hands) <= _MOST_UNPLACED


class LearntProspects:
    """Answers as `Prospects` does, for a seat that is not yet locked."""

    def __init__(self, position: Position, ahead: int) -> None:
        self.house = position.house
        self.view = View(position, ahead, fitted()["wall"])
        # The networks do not tell a drawn hand from a lost one.
        self.drawn_unless_you_win = Race(position, ahead).folded[0].drawn

    def _prospect(self, worth: Worth, route: Route, distance: int, useful: Sequence[str]) -> Prospect:
        winnings = sum(worth.winnings)
        fate = Fate(winnings + worth.rest, winnings, worth.chance, (1 - worth.chance) * self.drawn_unless_you_win)
        left = tuple(tile for tile in useful if self.view.count((tile,)))
        return Prospect(fate, route, distance, left, self.view.count(left))

    def ready(self, hand: Hand, has_looked: bool = False) -> Prospect:
        fans = fans_by_wait(hand, self.house)
        worth = _worth("ready", self.view.ready(hand))
        # The network gives the winnings of a hand with no fan.
        scale = self.view.worth(fans) / self.view.drawable(fans) if self.view.count(fans) else 2 ** max(fans.values())
        return self._prospect(worth._replace(winnings=[scale * worth.winnings[0]]), Route.READY, 0, tuple(fans))

    def undeclared(self, hand: Hand, before: Hand | None = None) -> Prospect:
        """It is told by the route that brings most of its winnings."""
        worth = _worth("building", self.view.building(hand, has_discarded=before is not None))
        progress_by_route: dict[Route, tuple[int, tuple[str, ...]]] = {}
        for form in Form:
            progress = progress_as(form, hand, self.house)
            if progress:
                progress_by_route |= dict.fromkeys(usual_fans(form, hand, self.house), progress)
        if not progress_by_route:
            return self._prospect(worth, Route.NONE, HOPELESS, ())
        route = max(progress_by_route, key=lambda route: worth.winnings[_ROUTES.index(route)])
        return self._prospect(worth, route, *progress_by_route[route])

    def kongs(self, hand: Hand) -> float:
        """Those still to come are in the networks' `rest`."""
        return kong_money(hand, self.house)

"""What 13 tiles are worth: how each of their routes would fare in the race.

Within one tile of ready, every draw and claim is searched, and each wait that it leads to is scored by the scorer.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from engines.changchun.advice.ahead.arrays import Array
from engines.changchun.advice.ahead.fate import Fate, value_of
from engines.changchun.advice.ahead.race import Race, Step, Wait
from engines.changchun.advice.ahead.routes import HABITS, Progress, Route, progress_on, ready_by, routes_open_to
from engines.changchun.advice.ahead.steps import claimed_hands, distance_as, ready_hands, useful_as
from engines.changchun.advice.ahead.waits import mean_wait, usual_wait, wait_of
from engines.changchun.advice.stakes import fans_by_wait
from engines.changchun.rules.hands.tiles import KINDS, Hand
from engines.changchun.rules.wins import shortfall

# Routes share the hand's tiles, so their gains add as this power of them does.
_OVERLAP = 2.35
# A hand that is one from ready gets there by the tiles that help it now this often. Otherwise it is reshaped first.
_AS_IT_STANDS = 0.5


class Prospect(NamedTuple):
    """`useful` are the waits of a ready hand, or the tiles that help on its route. None of them is all gone.

    A hand that is being built has what each route would gain over giving up, in `by_route`.
    """

    fate: Fate
    route: Route = Route.NONE
    distance: int = shortfall.HOPELESS
    useful: tuple[str, ...] = ()
    unseen: int = 0
    by_route: Mapping[Route, float] = {}


class Way(NamedTuple):
    """The chance a round that a draw, or a claim, gives a choice of these ready hands."""

    drawn: float
    claimed: float
    choices: list[Hand]


def _together(gains: Array) -> Array:
    """Routes that are all kept open bring more than the best, and less than their sum."""
    values = np.maximum(value_of(gains), 1e-9)
    total = (values**_OVERLAP).sum() ** (1 / _OVERLAP)
    found: Array = (values / total) ** (_OVERLAP - 1) @ gains
    return found


class Prospects:
    def __init__(self, race: Race) -> None:
        self.race = race
        self.house = race.house
        self.supply = race.supply
        self.given_up = Prospect(Fate.of(race.folded[0]))

    def _prospect(self, fate: Array, route: Route, distance: int, useful: tuple[str, ...]) -> Prospect:
        unseen = self.supply.unseen
        left = tuple(tile for tile in useful if unseen[tile])
        return Prospect(Fate.of(fate), route, distance, left, sum(unseen[tile] for tile in left))

    def ready(self, hand: Hand, has_looked: bool = False) -> Prospect:
        waits = tuple(fans_by_wait(hand, self.house))
        if not waits:
            return self.given_up
        [course] = self.race.declared([wait_of(hand, self.race)], has_looked)
        return self._prospect(course[0], Route.READY, 0, waits)

    def _ways_to_ready(self, hand: Hand, tiles: tuple[str, ...], may_claim: bool = True) -> list[Way]:
        ways = []
        for tile in filter(self.supply.unseen.get, tiles):
            kept = ready_hands(hand, tile, self.house)
            ways.append(Way(self.supply.drawn[tile], 0.0, kept))
            for givers, laid in claimed_hands(kept, tile, self.house) if may_claim else ():
                ways.append(Way(0.0, givers * self.supply.thrown[tile], laid))
        return [way for way in ways if way.choices]

    def _holding_out(self, hand: Hand) -> Array:
        """For a hand that has a wait and is not declared: any draw or claim may bring a better one."""
        ways = self._ways_to_ready(hand, KINDS)
        hands = list(dict.fromkeys([hand, *(ready for way in ways for ready in way.choices)]))
        courses = dict(zip(hands, self.race.declared([wait_of(ready, self.race) for ready in hands]), strict=True))
        steps = []
        for way in ways:
            best = max((courses[ready] for ready in way.choices), key=lambda course: value_of(course).sum())
            steps.append(Step(way.drawn, way.claimed, best))
        fate: Array = self.race.holding_out(steps, courses[hand])[0]
        return fate

    def _wait_to_come(self, hand: Hand, progress: Progress) -> Wait:
        usual = usual_wait(progress.route, hand, self.race)
        if progress.distance > 1:
            return usual
        form = HABITS[progress.route].form
        found = []
        for way in self._ways_to_ready(hand, useful_as(form, hand, self.house), may_claim=progress.by_claim > 0):
            waits = [wait_of(ready, self.race) for ready in way.choices if distance_as(form, ready, self.house) == 0]
            if waits:
                found.append((way.drawn + way.claimed, max(waits, key=self.race.rough_worth)))
        return mean_wait([(_AS_IT_STANDS, mean_wait(found)), (1 - _AS_IT_STANDS, usual)]) if found else usual

    def _building(self, hand: Hand) -> Prospect:
        race = self.race
        on_each = (progress_on(route, hand, self.house, self.supply) for route in routes_open_to(hand, self.house))
        routes = list(filter(None, on_each))
        if not routes:
            return self.given_up
        chances = np.array([ready_by(progress, race.rivals.discards[0], race.rounds) for progress in routes])
        gains = race.building(chances, [self._wait_to_come(hand, progress) for progress in routes])
        best = routes[value_of(gains).argmax()]
        useful = useful_as(HABITS[best.route].form, hand, self.house)
        prospect = self._prospect(race.folded[0] + _together(gains), best.route, best.distance, useful)
        by_route = {progress.route: float(gain) for progress, gain in zip(routes, value_of(gains), strict=True)}
        return prospect._replace(by_route=by_route)

    def undeclared(self, hand: Hand) -> Prospect:
        """It is told by the route that brings most."""
        building = self._building(hand)
        if not fans_by_wait(hand, self.house):
            return building
        holding_out = self._prospect(self._holding_out(hand), Route.OPEN, 0, ())
        return max(holding_out, building, key=lambda prospect: prospect.fate.winnings - prospect.fate.cost)

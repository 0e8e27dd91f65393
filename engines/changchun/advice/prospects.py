"""What 13 tiles are worth: the routes by which they could win, and how each would fare in the race."""

from enum import StrEnum
from typing import NamedTuple

from engines.changchun.advice.fate import Fate
from engines.changchun.advice.race import Course, Race, Step
from engines.changchun.advice.stakes import Gains, fans_by_wait, kong_money, usual_wait_fan
from engines.changchun.advice.steps import (
    FARTHEST,
    chows_with,
    distance_as,
    givers_of,
    progress_as,
    ready_hands,
    second_steps,
)
from engines.changchun.rules.distances.roles import Form
from engines.changchun.rules.hands.tiles import INDEX, Hand, Meld
from engines.changchun.rules.hands.whirlwinds import family_of
from engines.changchun.rules.house import House
from engines.changchun.rules.position import PLAYERS, Position, breaks_lone_tile
from engines.changchun.rules.terms import SetKind
from engines.changchun.rules.wins import shortfall
from engines.changchun.rules.wins.fans import is_closed
from engines.core.judging.piles import lacking

# For each tile of distance, a usual hand has about this many unseen tiles that help it.
USUAL_WIDTH = 11.0
# A discard that leaves the hand further off seems to widen it, but most of that only leads back to where it was.
GOING_BACK = 0.6
# A narrow hand becomes a usual one on about this many unseen tiles, none of which brings it nearer.
WIDENING = 20.0
# How far a hand's later steps are as wide as its first, and not as a usual hand's.
LASTING = 0.25
# The unseen waits of a hand that gets ready some time from now, with the minimum and without.
USUAL_OUTS = {True: 2.9, False: 5.0}
# A usual open hand can claim this many tiles for each that it can draw.
USUAL_CLAIMS = 0.9
# A second route adds this share of what it is worth beyond giving up.
SECOND_ROUTE = 0.3
# The chance of a kong, for three alike in the hand and for a laid pung, while the fourth is unseen.
FOURTH_COMES = (0.35, 0.075)
# The chance of drawing any one unseen tile in a whole hand.
DRAWN = 0.075
# Each unseen tile near one of the hand's adds this share to its chances, for ways ahead that are not counted.
FOR_EACH_NEIGHBOUR = 0.001


class Route(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    SEVEN_PAIRS = "seven-pairs"
    ALL_PUNGS = "all-pungs"
    READY = "ready"
    NONE = "none"


# How well a route does in real games, against how it does in the race.
TRUST = {Route.CLOSED: 0.85, Route.SEVEN_PAIRS: 1.25, Route.ALL_PUNGS: 0.9}
_PLAIN = (Route.OPEN, Route.CLOSED)


class Prospect(NamedTuple):
    """`useful` are the waits of a ready hand, or the tiles that help on its route. None of them is all gone."""

    fate: Fate
    route: Route = Route.NONE
    distance: int = shortfall.HOPELESS
    useful: tuple[str, ...] = ()
    unseen: int = 0


def usual_fans(form: Form, hand: Hand, house: House) -> dict[Route, int]:
    """The routes to this form of win, the richest first."""
    if form is Form.SEVEN_PAIRS:
        return {Route.SEVEN_PAIRS: house.fan_seven_pairs}
    if form is Form.ALL_PUNGS:
        # It ends on two pairs, or about as often on a lone tile, which earns two fans more.
        return {Route.ALL_PUNGS: house.fan_all_pungs + (house.fan_single_wait + house.fan_lone_tile) // 2}
    usual = usual_wait_fan(house)
    closed = {Route.CLOSED: usual + house.fan_closed} if house.fan_closed and is_closed(Position(house, hand)) else {}
    return closed | {Route.OPEN: usual}


def _value(course: Course) -> float:
    return course[0].value


class Prospects:
    def __init__(self, race: Race, looks_ahead: bool = True) -> None:
        self.race = race
        self.house = race.house
        self.looks_ahead = looks_ahead
        self.given_up = race.folded[0]
        self._one_away: dict[tuple[Route, int, int, int], Course] = {}

    def _unseen(self, tiles: tuple[str, ...]) -> int:
        return sum(self.race.unseen[INDEX[tile]] for tile in tiles)

    def _coming(self, tiles: tuple[str, ...]) -> float:
        return sum(self.race.coming[INDEX[tile]] for tile in tiles)

    def _prospect(self, fate: Fate, route: Route, distance: int, useful: tuple[str, ...]) -> Prospect:
        left = tuple(tile for tile in useful if self._unseen((tile,)))
        return Prospect(fate, route, distance, left, self._unseen(left))

    def _waiting(self, hand: Hand, has_looked: bool = False) -> Course:
        fans = fans_by_wait(hand, self.house)
        outs = self._coming(tuple(fans))
        weights = {tile: self._coming((tile,)) / outs if outs else 1 / len(fans) for tile in fans}
        by_wait = [[weights[tile] * gain for gain in self.race.gains(fan)] for tile, fan in fans.items()]
        return self.race.ready(outs, Gains(*map(sum, zip(*by_wait, strict=True))), has_looked)

    def ready(self, hand: Hand, has_looked: bool = False) -> Prospect:
        waits = tuple(fans_by_wait(hand, self.house))
        if not waits:
            return Prospect(self.given_up)
        return self._prospect(self._waiting(hand, has_looked)[0], Route.READY, 0, waits)

    def undeclared(self, hand: Hand, before: Hand | None = None) -> Prospect:
        """`before` is the hand of 14 that this one has just been left of."""
        given_up = self.given_up
        routes = [self._best_of_form(form, hand, before) for form in FARTHEST]
        best, second, *_ = sorted([Prospect(given_up), *routes], key=lambda prospect: -prospect.fate.value)
        fate = best.fate.plus(SECOND_ROUTE, second.fate, given_up)
        return best._replace(fate=fate.plus(FOR_EACH_NEIGHBOUR * self._neighbours(hand), fate, given_up))

    def _best_of_form(self, form: Form, hand: Hand, before: Hand | None) -> Prospect:
        progress = progress_as(form, hand, self.house)
        if progress is None:
            return Prospect(self.given_up)
        distance, useful = progress
        fans = usual_fans(form, hand, self.house)
        goes_back = before is not None and distance > max(distance_as(form, before, self.house) or 0, 0)
        if distance == 2 and self.looks_ahead and not goes_back:
            courses = {route: self._two_away(form, hand, route, fan, useful) for route, fan in fans.items()}
        elif distance > 1:
            courses = {route: self._far(hand, route, fan, distance, useful) for route, fan in fans.items()}
        elif distance:
            courses = {route: self._near(hand, route, fan, useful) for route, fan in fans.items()}
        else:
            route, fan = next(iter(fans.items()))
            return self._prospect(self._holding_back(hand, fan)[0], route, 0, ())
        doubt = GOING_BACK if goes_back else 1.0
        fates = {
            route: self.given_up.plus(doubt * TRUST.get(route, 1.0), course[0], self.given_up)
            for route, course in courses.items()
        }
        route = max(fates, key=lambda route: fates[route].value)
        return self._prospect(fates[route], route, distance, useful)

    def _usual_ready(self, fan: int) -> Course:
        return self.race.ready(USUAL_OUTS[self.house.minimum], self.race.gains(fan))

    def _widths(self, hand: Hand, route: Route, useful: tuple[str, ...]) -> tuple[float, float]:
        """How many of these tiles could be drawn, and how many claimed."""
        if route not in (Route.OPEN, Route.ALL_PUNGS):
            return self._coming(useful), 0.0
        givers = [givers_of(hand, tile, self.house, route is Route.OPEN) for tile in useful]
        return self._coming(useful), sum(
            self._coming((tile,)) * count for tile, count in zip(useful, givers, strict=True)
        )

    def _last_step(self, route: Route, fan: int, drawn: float, claimed: float) -> Course:
        key = route, fan, round(drawn), round(claimed)
        if key not in self._one_away:
            ready = self._usual_ready(fan)
            widening = [self._widening(route, 1, ready)] if route in _PLAIN else []
            self._one_away[key] = self.race.building([Step(round(drawn), round(claimed), ready), *widening])
        return self._one_away[key]

    def _two_away(self, form: Form, hand: Hand, route: Route, fan: int, useful: tuple[str, ...]) -> Course:
        """Hard waits are few, so a wide first step often leads to a narrow second. Both are counted."""
        steps = []
        for tile, nearer in zip(useful, second_steps(form, hand, self.house, useful), strict=True):
            if nearer and self._coming((tile,)):
                progress = [(later, progress_as(form, later, self.house)) for later in nearer]
                widths = max((self._widths(later, route, found[1]) for later, found in progress if found), key=sum)
                steps.append(Step(*self._widths(hand, route, (tile,)), self._last_step(route, fan, *widths)))
        usual = self._last_step(route, fan, USUAL_WIDTH, USUAL_WIDTH * USUAL_CLAIMS * (route is Route.OPEN))
        return self.race.building([*steps, *([self._widening(route, 2, usual)] if route in _PLAIN else [])])

    def _far(self, hand: Hand, route: Route, fan: int, distance: int, useful: tuple[str, ...]) -> Course:
        """Only the first step is counted. The later ones are taken to narrow in the usual way."""
        drawn, claimed = self._widths(hand, route, useful)
        claims = claimed / max(drawn, 1)
        course = self._usual_ready(fan)
        if route not in _PLAIN:
            # A missing suit makes one step wide, but each pair must still be found among a few tiles.
            pairing = self._coming(tuple(tile for tile in useful if tile in hand.tiles))
            claims = claimed / max(pairing, 1)
            for left in range(1, distance):
                width = pairing * (left + 0.5) / (distance + 0.5)
                course = self.race.building([Step(width, width * claims, course)])
            return self.race.building([Step(drawn, claimed, course)])
        for left in range(1, distance):
            width = (drawn * left / distance) ** LASTING * (USUAL_WIDTH * left) ** (1 - LASTING)
            course = self.race.building([Step(width, width * (claims + USUAL_CLAIMS) / 2 * bool(claims), course)])
        return self.race.building([Step(drawn, claimed, course), self._widening(route, distance, course)])

    def _widening(self, route: Route, distance: int, nearer: Course) -> Step:
        width = USUAL_WIDTH * distance
        return Step(
            WIDENING, 0, self.race.building([Step(width, width * USUAL_CLAIMS * (route is Route.OPEN), nearer)])
        )

    def _near(self, hand: Hand, route: Route, fan: int, useful: tuple[str, ...]) -> Course:
        """One tile from ready, each wait that could come is counted and scored."""
        steps = []
        for tile in useful:
            count = self._coming((tile,))
            if not count:
                continue
            choices = [ready for ready in ready_hands(hand, tile, self.house) if fans_by_wait(ready, self.house)]
            if not choices:
                continue
            best = max(choices, key=lambda ready: _value(self._waiting(ready)))
            steps.append(Step(count, 0, self._waiting(best)))
            steps += self._claims(tile, choices) if route is not Route.SEVEN_PAIRS else []
        if route in _PLAIN:
            steps.append(self._widening(route, 1, self._usual_ready(fan)))
        return self.race.building(steps)

    def _claims(self, tile: str, choices: list[Hand]) -> list[Step]:
        """Laying the set that the tile makes may lose the closed fan, or gain the lone tile's."""
        found = []
        sets = [(SetKind.CHOW, chow, 1) for chow in chows_with(tile, self.house.dragon_chow)]
        for kind, tiles, givers in [(SetKind.PUNG, (tile,) * 3, PLAYERS - 1), *sets]:
            laid = [hand.laying(kind, tiles) for hand in choices if not lacking(hand.tiles, tiles)]
            ready = [hand for hand in laid if not breaks_lone_tile(hand, self.house) and fans_by_wait(hand, self.house)]
            courses = [self._waiting(hand) for hand in ready]
            if courses:
                best = max(courses, key=_value)
                found.append(Step(0, givers * self._coming((tile,)), best))
        return sorted(found, key=lambda step: -step.claimed * _value(step.course))[:1]

    def _holding_back(self, hand: Hand, fan: int) -> Course:
        """A hand that has a wait and is not declared may be declared next turn, or may find a better wait."""
        if not fans_by_wait(hand, self.house):
            return self.race.folded
        as_it_is = self._waiting(hand)
        better = self.race.building([Step(USUAL_WIDTH, 0, self._usual_ready(fan))])
        next_turn = self.race.building([Step(self.race.tiles, 0, as_it_is)])
        return max(better, next_turn, key=_value)

    def kongs(self, hand: Hand) -> float:
        """The money for those that are laid, and for the chance of more."""
        worth = float(kong_money(hand, self.house)) if hand.laid else 0.0
        in_hand = [tile for tile in dict.fromkeys(hand.tiles) if hand.tiles.count(tile) == 3]
        laid = [meld.tiles[0] for meld in hand.laid if meld.kind == SetKind.PUNG]
        for tiles, chance in zip((in_hand, laid), FOURTH_COMES, strict=True):
            for tile in tiles:
                price = kong_money(Hand((), (Meld(SetKind.KONG, (tile,) * 4),)), self.house)
                worth += chance * price * self._coming((tile,)) * self.race.time_left
        for meld in hand.laid:
            family = family_of(meld.tiles, self.house) if meld.kind == SetKind.WHIRLWIND else None
            price = self.house.whirlwind_prices.each_more * (PLAYERS - 1)
            worth += DRAWN * price * self._coming(family or ()) * self.race.time_left
        return worth

    def _neighbours(self, hand: Hand) -> int:
        places = {INDEX[tile] + step for tile in hand.tiles for step in _steps_from(tile)}
        return sum(self.race.unseen[at] for at in places)


def _steps_from(tile: str) -> list[int]:
    return [0] if tile[1] == "z" else [step for step in range(-2, 3) if 1 <= int(tile[0]) + step <= 9]

"""The rest of the hand, a round at a time: you may get ready, and win, before another player does.

A *course* is a hand's fate just after each of your discards, from this one on.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engines.changchun.advice.ahead.arrays import Array
from engines.changchun.advice.ahead.fate import COST, DRAWN, WINNINGS, WINS, value_of
from engines.changchun.advice.ahead.rivals import rivals_in
from engines.changchun.advice.ahead.supply import Supply
from engines.changchun.advice.stakes import Gains, gains
from engines.changchun.rules.position import PLAYERS, Position

# The chance that a later discard of yours is one ready player's wait: if you are locked, if you play on to win
# but choose among your spare tiles, and if you put safety first.
_LOCKED = 0.036
_PUSHING = 0.028
_FOLDING = 0.012
# The chance a round that one ready player makes a hand of little worth break itself up.
_BREAKS_UP = 0.17
# A hand that is still being built has its wait's outs looked up among these, in copies.
_COPIES = np.arange(13.0)
# A treasure with no other copy left is often changed, and so is as good as one with this many.
_LAST_COPY = 0.8


class Wait(NamedTuple):
    """The chance that one draw brings it, that one discard does, and what it pays."""

    drawn: float
    thrown: float
    paid: Gains


class Waiting(NamedTuple):
    """By wait and round: the chance of each of the `Gains`, and the fate apart from them."""

    ways: Array
    rest: Array

    def courses(self, waits: Sequence[Wait]) -> Array:
        winnings = np.einsum("wrg,wg->wr", self.ways, np.array([wait.paid for wait in waits]))
        found: Array = self.rest + winnings[..., None] * WINNINGS + self.ways.sum(axis=2)[..., None] * WINS
        return found


class Step(NamedTuple):
    """The chance that a draw leads to `course`, and that one other player's discard does, for each who may give it."""

    drawn: float
    claimed: float
    course: Array


class Race:
    def __init__(self, position: Position, supply: Supply, ahead: int) -> None:
        self.house = position.house
        self.is_dealer = position.dealer == position.seat
        self.supply = supply
        self.rivals = rivals_in(position, ahead)
        self.rounds = len(self.rivals.hazard)
        self.one_copy = supply.one_copy
        self.alive = np.cumprod([1.0, *(1 - self.rivals.hazard[:-1])])
        self.beaten = (self.rivals.hazard * self.rivals.loss)[:, None] * COST
        self.folded = self._folded()
        self.treasure = self._treasure_chance(position.treasure) if self.house.has_treasure else 0.0

    def gains(self, total: int) -> Gains:
        return gains(self.house, total, self.is_dealer)

    def _treasure_chance(self, treasure: str | None) -> float:
        """An unknown treasure is one of the wall's tiles, and so is more often of a kind that has many left."""
        drawn = self.supply.drawn
        unseen = self.supply.unseen
        if treasure and unseen[treasure]:
            return drawn[treasure]
        return sum(drawn[tile] ** 2 * max(count - 1, _LAST_COPY) / count for tile, count in unseen.items() if count)

    def _after_discarding(self, at: int, danger: float, fate: Array) -> Array:
        chance = danger * self.rivals.ready[at]
        found: Array = chance * self.rivals.dealing_in[at] * COST + (1 - chance) * fate
        return found

    def _folded(self) -> Array:
        course = np.zeros((self.rounds, len(COST)))
        later = DRAWN
        for at in reversed(range(self.rounds)):
            course[at] = self.beaten[at] + (1 - self.rivals.hazard[at]) * later
            later = self._after_discarding(at, _FOLDING, course[at])
        return course

    def _waiting(self, drawn: Array, thrown: Array, has_looked: bool = False) -> Waiting:
        rivals = self.rivals
        # A row has the four ways to win, and then the rest of the fate.
        by_discard, by_draw, by_treasure, by_match, _, cost, _, nobody = np.eye(8)
        drawn = drawn[:, None]
        matches = drawn * (self.house.has_treasure and not has_looked)
        treasure = np.minimum(self.treasure, 1 - drawn)
        winning_draw = drawn * by_draw + treasure * by_treasure
        given = 1 - (1 - thrown[:, None]) ** rivals.discards[:, None, None]
        # Of two who would both win in a round, either may be first.
        hazard = rivals.hazard[:, None, None]
        ended = given * (1 - hazard / 2) * by_discard + hazard * (1 - given / 2) * rivals.loss[:, None, None] * cost
        going_on = (1 - given) * (1 - hazard)
        rows = np.zeros((len(drawn), self.rounds, 8))
        looking = drawing = nobody
        for at in reversed(range(self.rounds)):
            rows[:, at] = ended[at] + going_on[at] * looking
            danger = _LOCKED * rivals.ready[at]
            missed = danger * rivals.dealing_in_locked[at] * cost + (1 - danger) * (ended[at] + going_on[at] * drawing)
            drawing = winning_draw + (1 - drawn - treasure) * missed
            looking = matches * by_match + (1 - matches) * drawing
        return Waiting(rows[..., :4], rows[..., 4:])

    def declared(self, waits: Sequence[Wait], has_looked: bool = False) -> Array:
        """The courses of hands that have these waits."""
        drawn = np.array([wait.drawn for wait in waits])
        thrown = np.array([wait.thrown for wait in waits])
        return self._waiting(drawn, thrown, has_looked).courses(waits)

    def rough_worth(self, wait: Wait) -> float:
        """What a wait brings in a round, to choose among several."""
        by_discard = (PLAYERS - 1) * wait.thrown * wait.paid.discard
        return by_discard + wait.drawn * wait.paid.draw + self.treasure * wait.paid.treasure

    @cached_property
    def _by_copies(self) -> Waiting:
        outs = np.minimum(_COPIES * self.one_copy, 1)
        return self._waiting(outs, outs)

    def _usually_declared(self, waits: Sequence[Wait]) -> Array:
        """As `declared`, but quicker: each course is a mix of those for the nearest whole numbers of copies."""
        copies = np.array([(wait.drawn + wait.thrown) / 2 / self.one_copy for wait in waits])
        nearness = np.maximum(1 - abs(np.minimum(copies, _COPIES[-1])[:, None] - _COPIES), 0)
        return Waiting(*(np.einsum("nc,crg->nrg", nearness, part) for part in self._by_copies)).courses(waits)

    def building(self, ready_by: Array, waits: Sequence[Wait]) -> Array:
        """By route: what going for it adds to the fate of a hand that is given up.

        `ready_by` is by route and round. The less a route is worth beside a deal-in, the oftener it yields to safety.
        """
        rivals = self.rivals
        gained = self._usually_declared(waits) - self.folded
        yields = rivals.dealing_in / (rivals.dealing_in + np.maximum(value_of(gained), 1e-9))
        threats = rivals.ready * (np.arange(self.rounds) > 0)
        goes_on = self.alive * np.exp(-_BREAKS_UP * np.cumsum(yields * threats, axis=1))
        gets_ready = np.diff(ready_by, axis=1, prepend=0) * rivals.may_discard * goes_on
        deals_in = (_PUSHING - _FOLDING) * (1 - yields) * threats * (1 - ready_by + gets_ready) * goes_on
        dealt_in = rivals.dealing_in[:, None] * COST - self.folded
        found: Array = np.einsum("nr,nrf->nf", gets_ready, gained) + deals_in @ dealt_in
        return found * (value_of(found) > 0)[:, None]

    def holding_out(self, steps: list[Step], otherwise: Array) -> Array:
        """The course of a hand that takes each step that pays when it comes, or else goes on or takes `otherwise`."""
        rivals = self.rivals
        drawn = np.array([step.drawn for step in steps])
        claimed = np.array([step.claimed for step in steps])
        ends = np.array([step.course for step in steps]).reshape(len(steps), *self.folded.shape)
        course = self.folded.copy()
        for at in reversed(range(self.rounds - 1)):
            if not rivals.may_discard[at + 1]:
                continue
            as_it_is = max(course[at + 1], otherwise[at + 1], key=lambda fate: float(value_of(fate)))
            pays = value_of(ends[:, at + 1]) > value_of(as_it_is)
            rates = pays * (drawn + claimed * rivals.discards[at] / (PLAYERS - 1))
            rates /= max(rates.sum(), 1)
            mixed = rates @ ends[:, at + 1] + (1 - rates.sum()) * as_it_is
            going_on = self.beaten[at] + (1 - rivals.hazard[at]) * self._after_discarding(at + 1, _PUSHING, mixed)
            if value_of(going_on) > value_of(course[at]):
                course[at] = going_on
        return course

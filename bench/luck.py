"""A hand of Changchun mahjong, with the luck of its draws taken out.

Before each tile is turned up, every tile that it could be is given a rough worth to each seat, with all hands in view.
The luck of the draw is the worth of the tile that came, less the mean worth of those that could have. That is 0 on
average however rough the worths are, so taking it away narrows an interval and does not move it.
Once much is at stake, the rest of the hand is also played on several orders of the wall, and the mean is taken.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from math import exp
from typing import Any, NamedTuple

import numpy as np

from engines.changchun.advice.stakes import fans_by_wait, gains, kong_money
from engines.changchun.play.state import Phase
from engines.changchun.rules.distances.roles import Form
from engines.changchun.rules.distances.search import Search, search_of_form
from engines.changchun.rules.hands.tiles import DEAD_WALL, Hand, Meld, counts_of, in_order
from engines.changchun.rules.house import House
from engines.changchun.rules.position import PLAYERS
from engines.changchun.rules.terms import SetKind, Way
from engines.core.parsing.seats import round_from
from engines.core.play.bots import Player, step
from engines.core.seeded import SeededRandom

Stakes = np.ndarray[Any, Any]
# By form, and by the tiles still to come: the chance a round of winning that a hand is as good as.
_RATES = {
    Form.SETS: (0.08, 0.05, 0.028, 0.016, 0.01, 0.006),
    Form.SEVEN_PAIRS: (0.08, 0.035, 0.008, 0.002),
    Form.ALL_PUNGS: (0.08, 0.035, 0.012, 0.003),
}
# How often a player who is not ready throws out at once a tile that brings them no nearer.
_THROWN = 0.6
_TREASURES = 2.2
_MUCH_AT_STAKE = 40.0
_FORKS = 3


class Pace(NamedTuple):
    """A seat's chance of winning in a round, and the stakes that this is worth to it."""

    rate: float
    stakes: float


def _searches(hand: Hand, house: House) -> dict[Form, Search]:
    forms = [Form.SETS]
    forms += [] if hand.laid else [Form.SEVEN_PAIRS]
    forms += [] if hand.has_laid(SetKind.CHOW) else [Form.ALL_PUNGS]
    return {form: search_of_form(form, hand.laid, house) for form in forms}


class Reckoner:
    """The worth of each tile that the next seat could turn up, out of `pool`."""

    def __init__(self, table: Any, pool: Counter[str], player: Player) -> None:
        self.table = table
        self.player = player
        self.house = table.house
        self.seats = table.state.seats
        self.seat: int = table.state.turn
        self.chances = {tile: count / pool.total() for tile, count in pool.items()}
        self.treasure_chance = _TREASURES / pool.total() * self.house.has_treasure
        self.rounds = (len(table.state.wall) - DEAD_WALL) / PLAYERS
        # Whoever holds 14 tiles has had their last draw.
        ready = [seat for seat, player in self.seats.items() if player.ready and player.hand.size == 13]
        self.waits = {seat: self._waits(self.seats[seat].hand) for seat in ready}
        self.searches = {player.hand.laid: _searches(player.hand, self.house) for player in self.seats.values()}
        self.paces = {seat: self._pace(seat, table.treasure) for seat in self.seats}

    def _waits(self, hand: Hand) -> Mapping[str, int]:
        return fans_by_wait(Hand(in_order(hand.tiles), hand.laid), self.house)

    def _gains(self, seat: int, fan: int) -> Any:
        return gains(self.house, fan, seat == self.table.state.dealer)

    def _pace(self, seat: int, treasure: str | None) -> Pace:
        if seat in self.waits:
            return self._ready_pace(seat, self.waits[seat], treasure)
        return self._building_pace(seat, self.seats[seat].hand, treasure)

    def _ready_pace(self, seat: int, waits: Mapping[str, int], treasure: str | None) -> Pace:
        best = self._gains(seat, max(waits.values()))
        if treasure in waits:
            return Pace(1.5, 1.5 * best.match)
        ways = [(self.chances.get(treasure, 0.0) if treasure else self.treasure_chance, best.treasure)]
        for tile, fan in waits.items():
            chance = self.chances.get(tile, 0.0)
            paid = self._gains(seat, fan)
            ways += [(chance, paid.draw), (2.3 * chance, paid.discard)]
            if not treasure and self.house.has_treasure:
                ways.append((0.25 * chance, paid.match))
        return Pace(sum(rate for rate, _ in ways), sum(rate * stakes for rate, stakes in ways))

    def _distances(self, hand: Hand) -> dict[Form, int]:
        counts = bytes(counts_of(hand.tiles))
        found = {form: search.distance(counts) for form, search in self.searches[hand.laid].items()}
        return {form: max(distance, 0) for form, distance in found.items() if distance is not None}

    def _building_pace(self, seat: int, hand: Hand, treasure: str | None) -> Pace:
        house = self.house
        fans = {Form.SETS: 1, Form.SEVEN_PAIRS: house.fan_seven_pairs, Form.ALL_PUNGS: house.fan_all_pungs}
        rate = 0.0
        stakes = 0.0
        for form, distance in self._distances(hand).items():
            if distance < len(_RATES[form]):
                of_form = _RATES[form][distance] * min(self.rounds / (3 * distance + 3), 1)
                stays_closed = form is Form.SETS and not hand.laid
                rate = max(rate, of_form)
                if form is Form.SEVEN_PAIRS and treasure and hand.tiles.count(treasure) == 1:
                    # It may well become the wait, and win at once.
                    of_form *= 1 + 5 / (2 * max(distance, 1) + 1)
                stakes += of_form * self._gains(seat, fans[form]).draw * (1 + stays_closed / (distance + 1))
        return Pace(rate, stakes)

    def _won(self, seat: int, stakes: float) -> Stakes:
        paid = np.full(PLAYERS, -stakes / (PLAYERS - 1))
        paid[seat - 1] = stakes
        return paid

    def _going_on(self, paces: Mapping[int, Pace]) -> Stakes:
        total = sum(pace.rate for pace in paces.values()) + 0.03
        rounds = (1 - exp(-total * self.rounds)) / total
        winnings = np.array([rounds * pace.stakes for pace in paces.values()])
        net: Stakes = winnings - (winnings.sum() - winnings) / (PLAYERS - 1)
        return net

    def at_stake(self) -> float:
        return float(self._going_on(self.paces).max())

    def of_treasure(self, tile: str) -> Stakes:
        waits = self.waits[self.seat]
        if tile in waits:
            return self._won(self.seat, self._gains(self.seat, waits[tile]).match)
        return self._going_on({seat: self._pace(seat, tile) for seat in self.seats})

    def of_draw(self, tile: str) -> Stakes:
        seat = self.seat
        waits = self.waits.get(seat, {})
        if tile in waits:
            return self._won(seat, self._gains(seat, waits[tile]).draw)
        if waits and tile == self.table.treasure:
            return self._won(seat, self._gains(seat, max(waits.values())).treasure)
        pace = self.paces[seat] if waits else self._pace_with(tile)
        going_on = self._going_on(self.paces | {seat: pace})
        if self.seats[seat].hand.tiles.count(tile) == 3:
            kong = Hand((), (Meld(SetKind.CONCEALED, (tile,) * 4),))
            return going_on + self._won(seat, kong_money(kong, self.house))
        winners = [other for other in round_from(seat, PLAYERS) if tile in self.waits.get(other, ())]
        if not winners or pace != self.paces[seat]:
            return going_on
        stakes = self._gains(winners[0], self.waits[winners[0]][tile]).discard
        if waits:
            return self._won(winners[0], stakes)
        dealt_in = np.zeros(PLAYERS)
        dealt_in[[seat - 1, winners[0] - 1]] = -stakes, stakes
        return _THROWN * dealt_in + (1 - _THROWN) * going_on

    def _pace_with(self, tile: str) -> Pace:
        hand = self.seats[self.seat].hand.plus(tile)
        paces = [self._building_pace(self.seat, hand, self.table.treasure)]
        if self.house.declare and 0 in self._distances(hand).values():
            kept = [hand.minus(leaving) for leaving in dict.fromkeys(hand.tiles)]
            choices = [self._waits(rest) for rest in kept if 0 in self._distances(rest).values()]
            if any(self.table.treasure in waits for waits in choices):
                choices = [self._declared_after(tile)]
            paces += [self._ready_pace(self.seat, waits, self.table.treasure) for waits in choices if waits]
        return max(paces, key=lambda pace: pace.stakes)

    def _declared_after(self, tile: str) -> Mapping[str, int]:
        """So much turns on whether a player picks the treasure for a wait that the player is asked."""
        table = self.table.copy()
        wall = table.state.wall
        slots = wall.stock.slots
        due = wall.next_slot(table.state.way is Way.REPLACEMENT)
        other = next(slot for slot in wall.left if slots[slot] == tile and slot != wall.treasure_slot)
        slots[other] = slots[due]
        slots[due] = tile
        table.turn_up()
        step(table, self.player)
        offer = table.state.offer
        return self._waits(table.state.seats[self.seat].hand) if offer and offer.declaring else {}


def _luck_of_turning_up(reckoner: Reckoner, known: set[int]) -> Stakes:
    table = reckoner.table
    wall = table.state.wall
    is_look = table.state.phase is Phase.LOOK
    # A new treasure could be an old one that was put back.
    is_chance = known.isdisjoint(wall.left if is_look else [wall.next_slot(table.state.way is Way.REPLACEMENT)])
    worth_of = reckoner.of_treasure if is_look else reckoner.of_draw
    worths = {tile: worth_of(tile) for tile in reckoner.chances if is_chance}
    lines = len(table.lines)
    table.turn_up()
    if not worths or len(table.lines) == lines:
        return np.zeros(PLAYERS)
    expected = sum(reckoner.chances[tile] * worth for tile, worth in worths.items())
    luck: Stakes = worths[table.lines[-1].move.cards[0]] - expected
    return luck


def reshuffled(table: Any, rng: SeededRandom, known: Collection[int] = ()) -> Any:
    """A copy with the wall in another order, but for the treasure and the slots that are `known`."""
    twin = table.copy()
    wall = twin.state.wall
    hidden = [slot for slot in wall.left if slot not in known and slot != wall.treasure_slot]
    for slot, tile in zip(hidden, rng.shuffled([wall.tile_in(slot) for slot in hidden]), strict=True):
        wall.stock.slots[slot] = tile
    return twin


def _played(table: Any, players: Sequence[Player], known: set[int], forks_above: float) -> Stakes:
    """`known` are the slots of the treasures so far, which are chance no more."""
    wall = table.state.wall
    luck = np.zeros(PLAYERS)
    while not table.finished:
        if not table.due:
            step(table, players[table.waiting[0] - 1])
            continue
        known = known if wall.treasure_slot is None else known | {wall.treasure_slot}
        pool = Counter(wall.tile_in(slot) for slot in wall.left if slot not in known)
        reckoner = Reckoner(table, pool, players[table.state.turn - 1])
        if reckoner.at_stake() > forks_above:
            rng = SeededRandom(table.setup.seed or 0, "fork", len(table.lines))
            forks = [*(reshuffled(table, rng, known) for _ in range(_FORKS - 1)), table]
            ends: Stakes = np.mean([_played(fork, players, known, _FORKS * forks_above) for fork in forks], axis=0)
            return ends - luck
        luck += _luck_of_turning_up(reckoner, known)
    stakes: Stakes = table.pay - luck
    return stakes


def stakes_without_luck(table: Any, players: Sequence[Player]) -> list[float]:
    """Plays the hand to its end, and gives what each seat would win on average from here."""
    return [float(stakes) for stakes in _played(table, players, set(), _MUCH_AT_STAKE)]

"""The inputs of the two networks that value a hand. scripts/fit/practice/features.h has the same, in the same order.

Counts are divided by about their usual size, so that every input is near 1.
"""

from collections.abc import Iterable, Sequence
from math import fsum, log1p

from engines.changchun.advice.danger import opponents, unseen_counts
from engines.changchun.advice.stakes import fans_by_wait
from engines.changchun.advice.steps import givers_of, progress_as, ready_hands
from engines.changchun.advice.wall import CLASSES, class_of, live_counts
from engines.changchun.rules.distances.roles import Form
from engines.changchun.rules.hands.tiles import (
    DEAD_WALL,
    DRAGONS,
    FULL_WALL,
    KINDS,
    SUITS,
    TERMINALS,
    WINDS,
    Hand,
    Meld,
)
from engines.changchun.rules.hands.traits import hard_wait
from engines.changchun.rules.position import OFFERS, PLAYERS, Conduct, Position, chows
from engines.changchun.rules.terms import SetKind


def _one_of(place: int, places: int) -> list[float]:
    return [float(index == place) for index in range(places)]


def _is_linked(tile: str, held: Iterable[str]) -> bool:
    """Whether the tile could be part of a chow with another that is held."""
    if tile[1] == "z":
        return tile in DRAGONS and any(other in DRAGONS and other != tile for other in held)
    return any(other[1] == tile[1] and 0 < abs(int(other[0]) - int(tile[0])) <= 2 for other in held)


class View:
    """What a seat knows beside its hand. `ahead` is how many players move before it next draws."""

    def __init__(self, position: Position, ahead: int, wall_weights: Sequence[float]) -> None:
        self.house = position.house
        self.is_first_turn = position.first_turn
        self.unseen = dict(zip(KINDS, unseen_counts(position), strict=True))
        others = opponents(position)
        ready = [seen for seen in others.values() if seen.ready]
        self.safe = {tile for tile in KINDS if ready and all(tile in seen.let_go for seen in ready)}
        wall = position.wall or FULL_WALL
        held = position.whole.tiles if position.way not in OFFERS else position.thirteen.tiles
        self.live = live_counts(self.unseen, held, others.values(), wall, wall_weights)
        self._scene = self._scene_of(position, others, wall, ahead)

    def _scene_of(self, position: Position, others: dict[int, Conduct], wall: int, ahead: int) -> list[float]:
        left = wall - DEAD_WALL
        ready = {seat: seen for seat, seen in others.items() if seen.ready}
        building = [len(seen.laid) / 4 for seen in others.values() if not seen.ready]
        return [
            left / 70,
            *(max(1 - left / span, 0) for span in (8, 16, 32)),
            max((left - ahead + PLAYERS - 1) // PLAYERS, 0) / 17,
            ahead / 3,
            not ahead,
            position.dealer == position.seat,
            *_one_of(len(ready) - 1, 3),
            position.dealer in ready,
            sum(not seen.laid for seen in ready.values()),
            sum(len(seen.laid) / 4 for seen in ready.values() if not Hand((), seen.laid).has_laid(SetKind.CHOW)),
            sum(building),
            max(building, default=0),
            self.count(KINDS) / 120,
            list(others)[-1] in ready,
        ]

    def count(self, tiles: Iterable[str]) -> int:
        return sum(self.unseen[tile] for tile in tiles)

    def drawable(self, tiles: Iterable[str]) -> float:
        return fsum(self.live[tile] for tile in tiles)

    def worth(self, fans: dict[str, int]) -> float:
        """The waits that could be drawn, each doubled for every fan that it would earn."""
        return fsum(self.live[tile] * 2**fan for tile, fan in fans.items())

    def ready(self, hand: Hand) -> list[float]:
        """For 13 tiles that have just been declared."""
        waits = {tile: self.unseen[tile] for tile in fans_by_wait(hand, self.house)}
        outs = self.count(waits)
        counts = list(waits.values())
        by_class = [self.count(tile for tile in waits if class_of(tile) == sort) / 4 for sort in range(CLASSES)]
        discarded = sum(count * (4 - count - hand.tiles.count(tile)) for tile, count in waits.items())
        of_waits = [log1p(outs), not outs, *by_class, counts.count(1), counts.count(2), discarded / 4]
        return [*self._scene, *self._kongs(hand), *of_waits, log1p(self.drawable(waits))]

    def building(self, hand: Hand, has_discarded: bool) -> list[float]:
        """For 13 tiles that are not declared."""
        fans = fans_by_wait(hand, self.house)
        return [
            *self._scene,
            *self._kongs(hand),
            *self._outline(hand, has_discarded),
            *self._kinds(hand),
            *self._chows(hand),
            min(sum(tile in self.safe for tile in hand.tiles), 4) / 4,
            *(feature for form in Form for feature in self._progress(hand, form)),
            log1p(self.drawable(fans)) / 2,
            log1p(self.worth(fans)) / 4,
            *self._last_step(hand),
        ]

    def _kongs(self, hand: Hand) -> list[float]:
        held = {tile: hand.tiles.count(tile) for tile in hand.tiles}
        live = [(count, tile in self.house.big_kongs) for tile, count in held.items() if count + self.unseen[tile] == 4]
        punged = [meld.tiles[0] for meld in hand.laid if meld.kind == SetKind.PUNG]
        whirlwinds = [meld for meld in hand.laid if meld.kind == SetKind.WHIRLWIND]
        families = {tile for meld in whirlwinds for tile in (WINDS if meld.tiles[0] in WINDS else DRAGONS)}
        return [
            *(live.count((3, is_big)) for is_big in (False, True)),
            *(live.count((2, is_big)) / 2 for is_big in (False, True)),
            live.count((1, True)),
            self.count(tile for tile in punged if tile not in self.house.big_kongs),
            self.count(tile for tile in punged if tile in self.house.big_kongs),
            list(held.values()).count(4),
            sum(tile in held for tile in punged),
            self.count(families) / 8,
            sum(tile in families for tile in hand.tiles),
        ]

    def _outline(self, hand: Hand, has_discarded: bool) -> list[float]:
        held = set(hand.tiles)
        laid_suits = {meld.tiles[0][1] for meld in hand.laid}.intersection(SUITS)
        sizes = {suit: sum(tile[1] == suit for tile in hand.tiles) for suit in SUITS}
        unlaid = [size for suit, size in sizes.items() if suit not in laid_suits]
        whirlwinds = (len(held.intersection(WINDS)) >= 3) + held.issuperset(DRAGONS)
        return [
            *_one_of(len(hand.laid), 5),
            all(meld.kind == SetKind.CONCEALED for meld in hand.laid),
            hand.has_laid(SetKind.CHOW),
            any(meld.kind != SetKind.CHOW for meld in hand.laid),
            not TERMINALS.isdisjoint(hand.laid_tiles),
            len(laid_suits) / 3,
            *map(unlaid.count, range(3)),
            max(sizes.values()) / 13,
            whirlwinds if self.is_first_turn and not has_discarded else 0,
            *_one_of(sum(hand.tiles.count(tile) // 2 for tile in held), 7),
        ]

    def _kinds(self, hand: Hand) -> list[float]:
        """For each class of tile: the lone ones, the linked ones, the pairs and the threes, and their unseen copies."""
        found = [0.0] * (8 * CLASSES)
        for tile in dict.fromkeys(hand.tiles):
            count = hand.tiles.count(tile)
            state = int(_is_linked(tile, hand.tiles)) if count == 1 else min(count, 3)
            place = 2 * (4 * class_of(tile) + state)
            found[place] += 0.5
            found[place + 1] += self.live[tile] / 6
        return found

    def _chows(self, hand: Hand) -> list[float]:
        held = set(hand.tiles)
        whole = 0
        hard: set[str] = set()
        soft: set[str] = set()
        for chow in chows(self.house):
            missing = [tile for tile in chow if tile not in held]
            whole += not missing
            if len(missing) == 1:
                (hard if hard_wait(Meld(SetKind.CHOW, chow), missing[0]) else soft).add(missing[0])
        return [whole / 3, self.drawable(hard) / 12, self.drawable(soft) / 12, len(hard) / 4]

    def _progress(self, hand: Hand, form: Form) -> list[float]:
        """The distance; then the tiles that could be drawn and claimed, in separate places for 1, 2 and more."""
        progress = progress_as(form, hand, self.house)
        widths = [0.0] * 6
        if progress is None:
            return [0.0] * 6 + widths
        distance, useful = progress
        if distance:
            claimed = sum(self.unseen[tile] * givers_of(hand, tile, self.house, form is Form.SETS) for tile in useful)
            place = 2 * (min(distance, 3) - 1)
            widths[place : place + 2] = log1p(self.drawable(useful)) / 3, log1p(claimed) / 3
        return _one_of(min(distance, 5), 6) + widths

    def _last_step(self, hand: Hand) -> list[float]:
        """One tile from ready: how good the waits are that could come."""
        progress = filter(None, (progress_as(form, hand, self.house) for form in Form))
        outs = worth = claimed = 0.0
        finishing = {tile for distance, useful in progress if distance == 1 for tile in useful if self.unseen[tile]}
        for tile in sorted(finishing):
            choices = [fans_by_wait(ready, self.house) for ready in ready_hands(hand, tile, self.house)]
            most = max(map(self.drawable, choices), default=0)
            outs += self.live[tile] * most
            claimed += self.unseen[tile] * most * givers_of(hand, tile, self.house)
            worth += self.live[tile] * max(map(self.worth, choices), default=0)
        return [log1p(outs) / 4, log1p(worth) / 6, log1p(claimed) / 4]

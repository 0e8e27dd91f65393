"""What the other three may be expected to do, in each round that is left."""

from typing import NamedTuple

import numpy as np

from engines.changchun.advice.ahead.arrays import Array
from engines.changchun.advice.danger import opponents
from engines.changchun.advice.stakes import Loss, dealing_in, losing
from engines.changchun.rules.hands.tiles import DEAD_WALL, FULL_WALL, SHARE_OUT_AT
from engines.changchun.rules.house import House
from engines.changchun.rules.position import PLAYERS, Conduct, Position

# These are chances for one round, as they come out in bots' games.
# A ready player wins, other than on your discard: with a treasure, and without.
_READY_WINS = {True: 0.125, False: 0.1}
# A player gets ready, once the hand is in full swing: by the number of sets that they have laid.
_GETS_READY = (0.1, 0.12, 0.21, 0.45, 0.5)
# A player lays another set.
_LAYS = 0.17
# The hand is in full swing after so many rounds, for a player with no sets laid, or one, or more.
_FULL_SWING = (13, 8, 6)
# Players get ready so much oftener where any wait wins, and where a suit may be missing.
_WITH_ANY_WAIT = 1.4
_WITH_TWO_SUITS = 1.2
_OTHERS = PLAYERS - 1


class Rivals(NamedTuple):
    """By round. Round 0 is from now until your next draw, and each later one from your discard until your draw.

    `hazard` is the chance that one of them wins, and `loss` what you then pay. `ready` counts those who could win
    on your discard before the round, for `dealing_in` stakes or, if you are ready yourself, `dealing_in_locked`.
    """

    discards: Array
    may_discard: Array
    hazard: Array
    loss: Array
    ready: Array
    dealing_in: Array
    dealing_in_locked: Array


def _gets_ready(seen: Conduct, rounds_played: float, rounds_ahead: int) -> float:
    sets = min(len(seen.laid) + _LAYS * rounds_ahead, max(len(seen.laid), 2))
    more = sets % 1

    def with_sets(count: int) -> float:
        swing = min((rounds_played + rounds_ahead) / _FULL_SWING[min(count, 2)], 1)
        return _GETS_READY[count] * swing * (1 + swing) / 2

    return (1 - more) * with_sets(int(sets)) + more * with_sets(min(int(sets) + 1, 4))


def _unless_it_won(ready: float, wins: float) -> float:
    return ready * (1 - wins) / (1 - ready * wins)


def _ready_by_round(house: House, seen: Conduct, rounds_played: float, shares: list[float]) -> list[float]:
    """`shares` are how much of each round is played. Where nobody declares, who is ready by now is a chance too."""
    wins = _READY_WINS[house.has_treasure]
    ease = (1 if house.minimum else _WITH_ANY_WAIT) * (1 if house.three_suits else _WITH_TWO_SUITS)
    ready = float(seen.ready)
    for earlier in range(0 if house.declare else round(rounds_played)):
        ready = _unless_it_won(ready, wins)
        ready += (1 - ready) * ease * _gets_ready(Conduct(), 0, earlier)
    found = []
    for later, share in enumerate(shares):
        found.append(ready)
        ready = _unless_it_won(ready, wins * share)
        ready += (1 - ready) * ease * share * _gets_ready(seen, rounds_played, later)
    return found


def rivals_in(position: Position, ahead: int) -> Rivals:
    """`ahead` is how many players move before you next draw. The position must have its `wall`."""
    assert position.wall is not None
    house = position.house
    walls = np.array([position.wall, *range(position.wall - ahead - 1, DEAD_WALL - 1, -PLAYERS)])
    turns = np.array([ahead] + [_OTHERS] * (len(walls) - 1))
    draws = np.clip(walls - DEAD_WALL, 0, turns)
    discards = np.clip(walls - SHARE_OUT_AT, 0, turns)
    shares = (draws + discards) / (2 * _OTHERS)
    rounds_played = (FULL_WALL - position.wall) / PLAYERS
    others = opponents(position)
    ready = np.array([_ready_by_round(house, seen, rounds_played, shares.tolist()) for seen in others.values()])
    mix = (ready + 1e-6) / (ready + 1e-6).sum(axis=0)
    may_discard = walls >= SHARE_OUT_AT
    losses = [Loss.to(seat, position) for seat in others]
    return Rivals(
        discards=discards,
        may_discard=may_discard,
        hazard=1 - (1 - _READY_WINS[house.has_treasure] * shares * ready).prod(axis=0),
        loss=[losing(loss) for loss in losses] @ mix,
        ready=ready.sum(axis=0) * may_discard,
        dealing_in=[dealing_in(loss, is_locked=False) for loss in losses] @ mix,
        dealing_in_locked=[dealing_in(loss, house.declare) for loss in losses] @ mix,
    )

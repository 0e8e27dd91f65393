"""Which unseen tiles are likely to be in the wall, and not in a hand. scripts/fit/practice/wall.h has the same.

Each sign is the number of a weight, which shifts the odds that an unseen copy is in the wall.
"""

from collections.abc import Collection, Iterator, Sequence
from math import exp

from engines.changchun.rules.hands.tiles import DRAGONS, FULL_WALL, KINDS
from engines.changchun.rules.position import Conduct

# Winds, dragons, 1s and 9s, 2s and 8s, 3s and 7s, and the rest.
CLASSES = 6
_STAGES = 4
_STAGE_LENGTH = 12
_NEAR = 5
_OWN_SIGNS = CLASSES * 4 * 2 * _STAGES
_LEFT_SIGNS = CLASSES * _NEAR * 5
_THROWN_SIGNS = CLASSES * _NEAR * 2
SIGNS = _OWN_SIGNS + _LEFT_SIGNS + _THROWN_SIGNS


def class_of(tile: str) -> int:
    if tile[1] == "z":
        return int(tile in DRAGONS)
    return 1 + min(int(tile[0]), 10 - int(tile[0]), 4)


def _neighbour(tile: str, step: int) -> str | None:
    """The kind this many steps nearer the middle of its suit. The dragons go round in a ring."""
    number = int(tile[0])
    suit = tile[1]
    if suit != "z":
        number += -step if number > 5 else step
        return f"{number}{suit}" if 1 <= number <= 9 else None
    if tile in DRAGONS and step > 0:
        return f"{5 + (number - 5 + step) % 3}z"
    return None if step else tile


def _signs(tile: str, unseen: dict[str, int], held: int, others: Collection[Conduct], wall: int) -> Iterator[int]:
    stage = min(max(FULL_WALL - wall, 0) // _STAGE_LENGTH, _STAGES - 1)
    is_shown = unseen[tile] + held < 4
    yield ((class_of(tile) * 4 + unseen[tile] - 1) * 2 + is_shown) * _STAGES + stage
    for step in range(-2, 3):
        near = _neighbour(tile, step)
        if near:
            place = class_of(tile) * _NEAR + step + 2
            if step:
                yield _OWN_SIGNS + place * 5 + unseen[near]
            yield from (_OWN_SIGNS + _LEFT_SIGNS + place * 2 + seen.ready for seen in others if near in seen.discarded)


def live_counts(
    unseen: dict[str, int], hand: Sequence[str], others: Collection[Conduct], wall: int, weights: Sequence[float]
) -> dict[str, float]:
    """The unseen copies of each kind, scaled up if they are likelier than most to be drawn, and down if less."""
    share = min(wall / max(sum(unseen.values()), 1), 0.95)
    found = dict.fromkeys(KINDS, 0.0)
    for tile in filter(unseen.get, KINDS):
        total = sum(weights[sign] for sign in _signs(tile, unseen, hand.count(tile), others, wall))
        found[tile] = unseen[tile] / (share + (1 - share) * exp(-total))
    return found

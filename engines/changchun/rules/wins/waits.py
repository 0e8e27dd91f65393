"""The tiles that would complete a hand of 13."""

from collections.abc import Collection
from functools import lru_cache

from engines.changchun.rules.hands.readings import readings
from engines.changchun.rules.hands.tiles import KINDS, Hand, counts_of
from engines.changchun.rules.house import House
from engines.changchun.rules.wins.examining import Examination, candidates, examine, meets
from engines.changchun.rules.wins.requirements import in_force
from engines.core.facts import Rule


def _worth_trying(hand: Hand) -> list[str]:
    """The few tiles that could finish the unfinished suits, or seven pairs."""
    counts = counts_of(hand.tiles)
    odd = [at for at in range(34) if counts[at] & 1]
    places = set(odd if len(odd) == 1 else ())
    unfinished = [start for start in (0, 9, 18, 27) if sum(counts[start : start + 9]) % 3]
    for start in unfinished if len(unfinished) <= 2 else ():
        held = [0, 0, *counts[start : start + 9], 0, 0]
        for at in range(len(held) - 4):
            two_below, below, alike, above, two_above = held[at : at + 5]
            if alike or (below and (two_below or above)) or (above and two_above):
                places.add(start + at)
    return [KINDS[at] for at in sorted(places)]


def completions(hand: Hand, house: House) -> dict[str, Examination]:
    """Each tile that gives the shape of a win, with how that hand fares. A fifth copy is among them."""
    shaped = [tile for tile in _worth_trying(hand) if readings(hand.plus(tile), house.dragon_chow)]
    return {tile: examine(hand.plus(tile), house) for tile in shaped}


def holds_all_four(hand: Hand, tile: str) -> bool:
    return hand.tiles.count(tile) + hand.laid_tiles.count(tile) == 4


def waits_of(hand: Hand, house: House, ignoring: Collection[Rule] = ()) -> tuple[str, ...]:
    return _waits(hand, house.for_tiles_alone, tuple(ignoring))


@lru_cache(maxsize=4096)
def _waits(hand: Hand, house: House, ignoring: tuple[Rule, ...]) -> tuple[str, ...]:
    required = in_force(house, ignoring)

    def wins(tile: str) -> bool:
        return any(meets(candidate, required) for candidate in candidates(hand.plus(tile), house))

    return tuple([tile for tile in _worth_trying(hand) if wins(tile) and not holds_all_four(hand, tile)])

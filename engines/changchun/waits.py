"""The tiles that would complete a hand of 13."""

from engines.changchun.house import House
from engines.changchun.readings import readings
from engines.changchun.requirements import Examination, examine
from engines.changchun.tiles import KINDS, Hand, counts_of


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
    found = {}
    for tile in _worth_trying(hand):
        whole = hand.plus(tile)
        if shapes := readings(whole, house.dragon_chow):
            found[tile] = examine(whole, house, shapes)
    return found


def holds_all_four(hand: Hand, tile: str) -> bool:
    return hand.tiles.count(tile) + hand.laid_tiles.count(tile) == 4


def waits_of(hand: Hand, house: House) -> tuple[str, ...]:
    found = completions(hand, house)
    return tuple([tile for tile, examined in found.items() if examined.readings and not holds_all_four(hand, tile)])

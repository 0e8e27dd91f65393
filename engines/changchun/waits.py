"""The tiles that would complete a hand of 13."""

from engines.changchun.readings import readings
from engines.changchun.requirements import Examination, examine
from engines.changchun.tiles import INDEX, KINDS, Hand, counts_of
from engines.core.fields import House


def _worth_trying(hand: Hand) -> list[str]:
    """Tiles beside one that is held, in a suit that is not whole sets already; or the odd tile of seven pairs."""
    counts = counts_of(hand.tiles)
    unfinished = [start for start in (0, 9, 18, 27) if sum(counts[start : start + 9]) % 3]
    near = {
        at + step
        for at in map(INDEX.__getitem__, hand.tiles)
        for step in ((-1, 0, 1) if at < 31 else (-2, -1, 0, 1, 2))
    }
    odd = [at for at, count in enumerate(counts) if count % 2]
    places = {at for at in near if at // 9 * 9 in unfinished and at < 34} if len(unfinished) <= 2 else set()
    return [KINDS[at] for at in sorted(places.union(odd if len(odd) == 1 else ()))]


def completions(hand: Hand, house: House) -> dict[str, Examination]:
    """Each tile that gives the shape of a win, with how that hand fares. A fifth copy is among them."""
    tried = ((tile, hand.plus(tile)) for tile in _worth_trying(hand))
    return {tile: examine(whole, house) for tile, whole in tried if readings(whole, house["dragon-chow"])}


def holds_all_four(hand: Hand, tile: str) -> bool:
    return hand.tiles.count(tile) + hand.laid_tiles.count(tile) == 4


def waits_of(hand: Hand, house: House) -> tuple[str, ...]:
    found = completions(hand, house)
    return tuple([tile for tile, examined in found.items() if examined.readings and not holds_all_four(hand, tile)])

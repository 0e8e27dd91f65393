"""Which tiles make a whirlwind, and which may be added to one."""

from itertools import combinations

from engines.changchun.rules.hands.tiles import BIRD, DRAGONS, NINES, ONES, WINDS, Hand, Meld, in_order
from engines.changchun.rules.house import House
from engines.changchun.rules.terms import SetKind


def families(house: House) -> list[tuple[str, ...]]:
    return [WINDS, DRAGONS, *((ONES, NINES) if house.terminal_whirlwinds else ())]


def _least(family: tuple[str, ...], house: House) -> int:
    return 4 if family == WINDS and not house.three_winds else 3


def _filled(tiles: tuple[str, ...], family: tuple[str, ...], house: House) -> int:
    """How many of the family's different tiles these are, or stand for; 0 if any is a stranger to it."""
    real = {tile for tile in tiles if tile in family}
    birds = tiles.count(BIRD) - (BIRD in real) if house.wild_bird else 0
    if not real or any(tile not in real and not (birds and tile == BIRD) for tile in tiles):
        return 0
    return min(len(real) + birds, len(family))


def family_of(tiles: tuple[str, ...], house: House) -> tuple[str, ...] | None:
    """The family of a laid whirlwind, additions and all; None if the tiles are no whirlwind."""
    return next((family for family in families(house) if _filled(tiles, family, house) >= _least(family, house)), None)


def can_lay(tiles: tuple[str, ...], house: House) -> bool:
    family = family_of(tiles, house)
    return family is not None and _filled(tiles, family, house) == len(tiles)


def layable(tiles: tuple[str, ...], house: House) -> list[tuple[str, ...]]:
    found = []
    for family in families(house):
        useful = in_order(tile for tile in tiles if tile in family or (house.wild_bird and tile == BIRD))
        found += [choice for size in (4, 3) for choice in combinations(useful, size)]
    return [choice for choice in dict.fromkeys(found) if can_lay(choice, house)]


def taking(hand: Hand, tile: str, house: House) -> Meld | None:
    """The laid whirlwind to which this tile may be added."""
    whirlwinds = (meld for meld in hand.laid if meld.kind == SetKind.WHIRLWIND)
    if house.wild_bird and tile == BIRD:
        return next(whirlwinds, None)
    return next((meld for meld in whirlwinds if tile in (family_of(meld.tiles, house) or ())), None)

"""What one set, or the pair, gives a hand. The judge and the distance's lookup are both built on these."""

from collections.abc import Collection
from enum import StrEnum

from engines.changchun.rules.hands.tiles import DRAGONS, TERMINALS, Meld
from engines.changchun.rules.terms import SetKind


class HardWait(StrEnum):
    MIDDLE = "middle"
    EDGE = "edge"
    SINGLE = "single"


def gives_terminal(meld: Meld) -> bool:
    return not TERMINALS.isdisjoint(meld.tiles)


def gives_pung(meld: Meld, excusing_pairs: Collection[str]) -> bool:
    return meld.tiles[0] in excusing_pairs if meld.kind == SetKind.PAIR else meld.kind != SetKind.CHOW


def hard_wait(meld: Meld, tile: str) -> HardWait | None:
    """The hard wait, if any, on which this tile would have completed an unlaid set or the pair."""
    if tile not in meld.tiles or meld.kind == SetKind.PUNG:
        return None
    if meld.kind == SetKind.PAIR:
        return HardWait.SINGLE
    if meld.tiles == DRAGONS or tile == meld.tiles[1]:
        return HardWait.MIDDLE
    lowest = meld.tiles[0][0]
    number = tile[0]
    return HardWait.EDGE if (lowest, number) in (("1", "3"), ("7", "7")) else None

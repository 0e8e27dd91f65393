"""The 34 kinds of tile, and the sets that they make. A tile is its first spelling, such as "5m"."""

from collections.abc import Iterable
from typing import NamedTuple

from engines.changchun.rules.terms import SetKind

# Tiles left in the wall: the share-out starts at the first figure, and the hand is drawn at the second.
SHARE_OUT_AT = 18
DEAD_WALL = 14
# Left once the dealer has fourteen.
FULL_WALL = 83
SUITS = "mps"
KINDS = tuple(f"{number}{suit}" for suit in "mpsz" for number in range(1, 8 if suit == "z" else 10))
INDEX = {tile: index for index, tile in enumerate(KINDS)}
WINDS = KINDS[27:31]
DRAGONS = KINDS[31:]
ONES = ("1m", "1p", "1s")
NINES = ("9m", "9p", "9s")
BIRD = "1s"
TERMINALS = frozenset(ONES + NINES + WINDS + DRAGONS)
SUIT_CHOWS = tuple(KINDS[start : start + 3] for start in range(27) if start % 9 < 7)


class Meld(NamedTuple):
    kind: SetKind
    tiles: tuple[str, ...]


class Hand(NamedTuple):
    tiles: tuple[str, ...]
    laid: tuple[Meld, ...] = ()

    @property
    def size(self) -> int:
        return len(self.tiles) + 3 * len(self.laid)

    @property
    def laid_tiles(self) -> tuple[str, ...]:
        return tuple(tile for meld in self.laid for tile in meld.tiles)

    def has_laid(self, kind: SetKind) -> bool:
        return any(meld.kind == kind for meld in self.laid)

    def plus(self, tile: str) -> "Hand":
        return Hand((*self.tiles, tile), self.laid)

    def minus(self, *tiles: str) -> "Hand":
        rest = list(self.tiles)
        for tile in tiles:
            rest.remove(tile)
        return Hand(tuple(rest), self.laid)

    def laying(self, kind: SetKind, tiles: tuple[str, ...]) -> "Hand":
        return Hand(self.minus(*tiles).tiles, (*self.laid, Meld(kind, tiles)))

    def adding(self, tile: str, meld: Meld) -> "Hand":
        """With a tile from the hand added to a laid pung or whirlwind."""
        index = self.laid.index(meld)
        grown = Meld(SetKind.KONG if meld.kind == SetKind.PUNG else meld.kind, (*meld.tiles, tile))
        return Hand(self.minus(tile).tiles, (*self.laid[:index], grown, *self.laid[index + 1 :]))


def in_order(tiles: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(tiles, key=INDEX.__getitem__))


def counts_of(tiles: Iterable[str]) -> bytearray:
    counts = bytearray(34)
    for tile in tiles:
        counts[INDEX[tile]] += 1
    return counts


def tiles_of(counts: Iterable[int]) -> tuple[str, ...]:
    return tuple(tile for tile, count in zip(KINDS, counts, strict=True) for _ in range(count))

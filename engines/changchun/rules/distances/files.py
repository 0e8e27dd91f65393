"""Reading the two shipped files behind the distance. docs/distance.md explains their terms."""

import os
import sys
import zlib
from array import array
from functools import cache
from itertools import combinations_with_replacement, product

_FOLDER = os.path.dirname(__file__)
LOOKUP_PATH = os.path.join(_FOLDER, "table.bin")
INDEX_PART = 0
PROFILES_PART = 1
SHORTCUT_PATH = os.path.join(_FOLDER, "shortcut.bin")
HONOURS_PART = 0
# By whether the minimum is played.
PLANS_PARTS = {False: 1, True: 2}
# `bytes.translate` takes a lookup of this length.
BYTE_VALUES = 256
MOST_TILES = 14
# How many of one kind a hand may hold.
COUNTS = range(5)
# Each part of a file is compressed, and follows its length.
_LENGTH_BYTES = 4


@cache
def read_part(number: int, path: str = LOOKUP_PATH) -> bytes:
    with open(path, "rb") as file:
        for _ in range(number):
            length = int.from_bytes(file.read(_LENGTH_BYTES), "little")
            file.seek(length, os.SEEK_CUR)
        length = int.from_bytes(file.read(_LENGTH_BYTES), "little")
        return zlib.decompress(file.read(length), bufsize=1 << 20)


def file_of(parts: list[bytes]) -> bytes:
    squeezed = [zlib.compress(part, 9) for part in parts]
    return b"".join(len(part).to_bytes(_LENGTH_BYTES, "little") + part for part in squeezed)


def numbers_in(data: bytes) -> "array[int]":
    numbers = array("H", data)
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


def ranks() -> tuple[dict[bytes, int], dict[bytes, int]]:
    """A suit's place in the index is the rank of its first four counts plus that of its last five."""
    highs = sorted(map(bytes, product(COUNTS, repeat=5)), key=sum)
    sizes = bytes(map(sum, highs))
    lows = {}
    place = 0
    for low in map(bytes, product(COUNTS, repeat=4)):
        room = MOST_TILES - sum(low)
        if room >= 0:
            lows[low] = place
            # The highs are in order of size, so those that fit are those before the first that does not.
            place += sizes.index(room + 1)
    return lows, dict(zip(highs, range(len(highs)), strict=True))


def honour_holdings() -> list[tuple[int, ...]]:
    """The counts of the winds and then of the dragons, each sorted, since their order makes no difference."""
    every_winds = combinations_with_replacement(COUNTS, 4)
    every_dragons = combinations_with_replacement(COUNTS, 3)
    return [winds + dragons for winds, dragons in product(every_winds, every_dragons)]

"""Reading and writing tiles: letters, names, Chinese and Unicode tiles."""

import re
from collections.abc import Iterable
from itertools import groupby

from engines.changchun.tiles import BIRD, DRAGONS, INDEX, KINDS, NINES, ONES, WINDS, Hand, Meld, in_order
from engines.core.facts import Impossible, Unreadable
from engines.core.reading import NOTHING, Raw, any_of, closest, fold, spellings, text_of

LAYING = spellings({
    "chow": ("chi", "吃"), "pung": ("pong", "peng", "碰"), "kong": ("gang", "杠", "槓", "明杠", "明槓"),
    "concealed": ("concealed-kong", "暗杠", "暗槓"), "whirlwind": ("旋风杠", "旋風槓", "旋风", "三风杠", "三風槓"),
})  # fmt: skip
_NAMES = {
    name: tile
    for tile, names in {
        "1z": "east east-wind 东 東 东风 東風",
        "2z": "south south-wind 南 南风 南風",
        "3z": "west west-wind 西 西风 西風",
        "4z": "north north-wind 北 北风 北風",
        "5z": "white white-dragon 白 白板",
        "6z": "green green-dragon 发 發 发财 發財",
        "7z": "red red-dragon 中 红中 紅中",
        "1s": "bird 幺鸡 幺雞 小鸡 小雞",
    }.items()
    for name in names.split()
}  # fmt: skip
# Unicode's order: winds, then red, green, white, then characters, bamboo and dots.
_NAMES |= {
    chr(0x1F000 + at): tile for at, tile in enumerate(WINDS + DRAGONS[::-1] + KINDS[:9] + KINDS[18:27] + KINDS[9:18])
}
_SUITS = spellings({
    "m": ("万", "萬", "characters", "character"), "p": ("筒", "饼", "餅", "dots", "dot"),
    "s": ("条", "條", "索", "bamboo"), "z": (),
})  # fmt: skip
_DIGITS = str.maketrans("一二三四五六七八九幺伍", "12345678915")

_TOKEN = re.compile(
    rf"(\s*)(?:([0-9]+)\s?({any_of(_SUITS)})|({any_of([*LAYING, *_NAMES])})|([,;|+/\[\]()])"
    rf"|([一二三四五六七八九幺伍]+)({any_of(_SUITS)})|([^\s,;]+))"
)
_SET_SIZES = {"chow": 3, "pung": 3, "kong": 4, "concealed": 4}
_BREAK = ","


def _tokens(text: str) -> list[tuple[bool, str | tuple[str, ...]]]:
    """Runs of tiles, laying words and breaks, each with whether a space came before it."""
    found: list[tuple[bool, str | tuple[str, ...]]] = []
    for space, digits, suit, name, mark, numerals, their_suit, other in _TOKEN.findall(text):
        item: str | tuple[str, ...]
        if digits or numerals:
            letter = _SUITS[suit or their_suit]
            item = tuple([digit + letter for digit in digits or numerals.translate(_DIGITS)])
            for tile in item:
                if tile not in INDEX:
                    raise Unreadable("changchun.error.no-such-tile", tile=tile, text=digits + suit)
        elif name:
            name = re.sub(r"[\s_]", "-", name)
            item = LAYING.get(name) or (_NAMES[name],)
        elif mark:
            item = _BREAK
        elif other.translate(_DIGITS).isdigit():
            raise Unreadable("changchun.error.no-suit", text=other)
        else:
            raise Unreadable("changchun.error.tile", text=other).suggesting(closest(other, [*LAYING, *_NAMES]))
        found.append((bool(space), item))
    return found


def _belongs(kind: str, tiles: list[str], spaced: bool, run: tuple[str, ...], one_by_one: bool) -> bool:
    """Does this run of tiles go on the set being laid?"""
    if len(tiles) < _SET_SIZES.get(kind, 3):
        return True
    if kind != "whirlwind" or (spaced and not (one_by_one and len(run) == 1 and run[0][1] == "z")):
        return False
    real = {*tiles, *run} - {BIRD}
    return any(real.issubset(family) for family in (WINDS, DRAGONS, ONES, NINES))


def read_hand(raw: Raw) -> Hand:
    text = fold(text_of(raw))
    unlaid: list[str] = []
    laid: list[tuple[str, list[str]]] = []
    laying = one_by_one = False
    for spaced, item in _tokens("" if text in NOTHING else text):
        if item == _BREAK:
            laying = laying and len(laid[-1][1]) < 3
        elif isinstance(item, str):
            laid.append((item, []))
            laying = one_by_one = True
        elif laying and _belongs(*laid[-1], spaced, item, one_by_one):
            one_by_one = one_by_one and len(item) == 1 and (spaced or not laid[-1][1])
            laid[-1][1].extend(item)
        else:
            laying = False
            unlaid += item
    return Hand(tuple(unlaid), tuple([_meld(kind, in_order(tiles)) for kind, tiles in laid]))


def _meld(kind: str, tiles: tuple[str, ...]) -> Meld:
    if len(tiles) < 3 or (kind not in ("chow", "whirlwind") and tiles != tiles[:1] * _SET_SIZES[kind]):
        raise Impossible("changchun.error.not-a-set", verb=kind, cards=tiles)
    return Meld(kind, tiles)


def read_tiles(raw: Raw) -> tuple[str, ...]:
    hand = read_hand(raw)
    return hand.tiles + hand.laid_tiles


def read_tile(raw: Raw) -> str:
    tiles = read_tiles(raw)
    if len(tiles) != 1:
        raise Unreadable("core.one-card", text=text_of(raw))
    return tiles[0]


def write_tiles(tiles: Iterable[str], between: str = "") -> str:
    runs = groupby(tiles, key=lambda tile: tile[1])
    return between.join("".join(tile[0] for tile in run) + suit for suit, run in runs) or "none"


def write_hand(hand: Hand) -> str:
    unlaid = [write_tiles(in_order(hand.tiles), " ")] if hand.tiles else []
    return " ".join(unlaid + [f"{meld.kind} {write_tiles(meld.tiles)}" for meld in hand.laid])

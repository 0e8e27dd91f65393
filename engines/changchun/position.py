"""What one seat knows of a hand of Changchun mahjong."""

from typing import NamedTuple

from engines.changchun import whirlwinds
from engines.changchun.house import House, LoneTile
from engines.changchun.notation import read_hand, read_tile, read_tiles, write_hand, write_tiles
from engines.changchun.tiles import DEAD_WALL, DRAGONS, KINDS, SHARE_OUT_AT, SUIT_CHOWS, Hand, Meld, counts_of, in_order
from engines.core.facts import Ambiguous, Impossible, needs
from engines.core.fields import Field, claims_field, flag_field, number_field
from engines.core.reading import spellings, word

PLAYERS = 4
VERBS = {
    "win": ("hu", "胡", "和", "胡牌", "自摸"),
    "chow": ("chi", "吃"),
    "pung": ("pong", "peng", "碰"),
    "kong": ("gang", "concealed", "杠", "槓", "暗杠", "明杠"),
    "whirlwind": ("旋风杠", "旋風槓", "旋风", "下蛋"),
    "extend": ("add", "补杠", "补蛋", "补"),
    "discard": ("打", "出"),
    "ready": ("报听", "報聽", "听"),
    "change-treasure": ("换宝", "換寶"),
    "pass": ("过", "不要"),
}
_WAYS = spellings({
    "draw": ("drawn", "self-draw", "摸", "自摸"), "discard": ("打", "点炮"), "robbed": ("抢", "抢蛋"),
    "robbed-kong": ("抢杠",), "treasure": ("宝", "看宝"), "claim": ("吃碰",),
    "replacement": ("补牌", "杠上"),
})  # fmt: skip
DRAWS = ("draw", "replacement")
ROBBINGS = ("robbed", "robbed-kong")
OFFERS = ("discard", *ROBBINGS)


class Position(NamedTuple):
    house: House
    hand: Hand | None = None
    tile: str | None = None
    by: str | None = None
    seat: int = 1
    source: int | None = None
    dealer: int | None = None
    ready: bool | None = None
    from_ready: bool | None = None
    treasure: str | None = None
    first_turn: bool = False
    wall: int | None = None
    shown: tuple[str, ...] = ()
    claims: dict[int, str] | None = None

    @property
    def way(self) -> str:
        """How the tile came, with the default filled in."""
        return self.by or ("discard" if self.source else "draw")

    @property
    def locked(self) -> bool:
        return bool(self.ready) and self.house.declare

    @property
    def thirteen(self) -> Hand:
        if self.hand is None:
            raise needs("hand")
        if self.hand.size != 13:
            raise Impossible("changchun.error.size", count=self.hand.size).at("hand")
        return self.hand

    @property
    def fourteen(self) -> Hand:
        return self.thirteen.plus(self.need_tile())

    @property
    def whole(self) -> Hand:
        """The hand, with the tile in question if there is one."""
        return self.fourteen if self.tile else self.thirteen

    @property
    def sharing_out(self) -> bool:
        return self.wall is not None and self.wall < SHARE_OUT_AT

    def need_tile(self) -> str:
        if self.tile is None:
            raise Ambiguous("changchun.error.needs-tile").at("hand")
        return self.tile

    def need_source(self) -> int:
        if self.source is None:
            raise needs("from")
        return self.source

    def need_dealer(self) -> int:
        if self.dealer is None:
            raise needs("dealer")
        return self.dealer

    def seen(self) -> bytearray:
        """How many of each kind you can place."""
        held = self.hand.tiles + self.hand.laid_tiles if self.hand else ()
        return counts_of((*held, *self.shown, *filter(None, (self.tile, self.treasure))))


FIELDS = (
    Field("hand", "cards", read_hand, write_hand),
    Field("tile", "word", read_tile, str),
    Field("by", "word", lambda raw: word(raw, _WAYS, "value"), str),
    number_field("seat", 1, PLAYERS),
    number_field("from", 1, PLAYERS),
    number_field("dealer", 1, PLAYERS),
    flag_field("ready"),
    flag_field("from-ready"),
    Field("treasure", "word", read_tile, str),
    flag_field("first-turn"),
    number_field("wall", DEAD_WALL, 83),
    Field("shown", "cards", read_tiles, lambda tiles: write_tiles(in_order(tiles), " ")),
    claims_field(spellings({verb: VERBS[verb] for verb in ("win", "chow", "pung", "kong", "pass")}), PLAYERS),
)


def chows(house: House) -> tuple[tuple[str, ...], ...]:
    return (*SUIT_CHOWS, DRAGONS) if house.dragon_chow else SUIT_CHOWS


def _is_set(meld: Meld, house: House) -> bool:
    if meld.kind == "whirlwind":
        return whirlwinds.family_of(meld.tiles, house) is not None
    return meld.kind != "chow" or meld.tiles in chows(house)


def breaks_lone_tile(hand: Hand, house: House) -> bool:
    return house.lone_tile is LoneTile.ALL_PUNGS and len(hand.laid) == 4 and hand.has_laid("chow")


def settled(position: Position) -> Position:
    hand = position.hand
    if hand is not None:
        for meld in hand.laid:
            if not _is_set(meld, position.house):
                raise Impossible("changchun.error.not-a-set", verb=meld.kind, cards=meld.tiles).at("hand")
        if (size := hand.size + bool(position.tile)) > 14 or len(hand.laid) > 4:
            raise Impossible("changchun.error.size", count=size).at("hand")
        if breaks_lone_tile(hand, position.house):
            raise Impossible("changchun.error.lone-tile").at("hand")
        if hand.size == 14:
            position = position._replace(hand=Hand(hand.tiles[:-1], hand.laid), tile=hand.tiles[-1])
    seen = position.seen()
    if (most := max(seen)) > 4:
        tile = KINDS[seen.index(most)]
        field = "shown" if tile in position.shown else "treasure" if tile == position.treasure else "hand"
        raise Impossible("core.too-many", count=most, cards=(tile,), most=4).at(field)
    if position.by == "treasure" and position.tile:
        raise Impossible("core.not-both", one="by: treasure", other="tile").at("by")
    if position.source and position.by in (*DRAWS, "treasure"):
        raise Impossible("core.not-both", one=f"by: {position.by}", other="from").at("from")
    if hand is not None and position.source == position.seat:
        raise Impossible("changchun.error.own-discard", seat=position.seat).at("from")
    return position

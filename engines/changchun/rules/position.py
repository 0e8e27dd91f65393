"""What one seat knows of a hand of Changchun mahjong."""

from collections.abc import Mapping
from typing import NamedTuple

from engines.changchun.rules.hands import whirlwinds
from engines.changchun.rules.hands.notation import (
    in_one_spelling,
    read_hand,
    read_tile,
    read_tiles,
    write_hand,
    write_tiles,
)
from engines.changchun.rules.hands.tiles import (
    DEAD_WALL,
    DRAGONS,
    FULL_WALL,
    KINDS,
    SHARE_OUT_AT,
    SUIT_CHOWS,
    Hand,
    Meld,
    counts_of,
    in_order,
)
from engines.changchun.rules.house import House, LoneTile
from engines.changchun.rules.terms import SetKind, Verb, Way
from engines.core.facts import Ambiguous, Fact, Impossible, Problem, Unreadable, fact, needs, not_both
from engines.core.judging.claims import claims_field
from engines.core.judging.fields import Field, flag_field, number_field, seat_field
from engines.core.judging.history import history_field
from engines.core.judging.piles import lacking
from engines.core.parsing.seats import after, read_seat
from engines.core.parsing.values import Raw, slug, word
from engines.text.words import Word, vocabulary

PLAYERS = 4
VERBS = tuple(Verb)
_WAYS = vocabulary("changchun.way", tuple(Way))
_NEIGHBOURS = ("next", "opposite", "previous")
DRAWS = (Way.DRAW, Way.REPLACEMENT)
ROBBINGS = (Way.ROBBED, Way.ROBBED_KONG)
OFFERS = (Way.DISCARD, *ROBBINGS)


class Conduct(NamedTuple):
    """`laid` has only the open sets. `let_go` are the tiles that a ready player has not won on since declaring."""

    discarded: tuple[str, ...] = ()
    laid: tuple[Meld, ...] = ()
    ready: bool = False
    let_go: tuple[str, ...] = ()


class Position(NamedTuple):
    house: House
    hand: Hand | None = None
    tile: str | None = None
    by: Way | None = None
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
    players: int = PLAYERS
    history: Mapping[int, Conduct] = {}
    names: tuple[str, ...] = ()
    from_declares: bool = False

    @property
    def way(self) -> Way:
        """How the tile came, with the default filled in."""
        return self.by or (Way.DISCARD if self.source else Way.DRAW)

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


def _read_laid(raw: Raw) -> tuple[Meld, ...]:
    hand = read_hand(raw)
    if hand.tiles:
        raise Unreadable("changchun.error.unlaid", cards=hand.tiles)
    return hand.laid


_CONDUCT = (
    Field("discarded", "cards", read_tiles, lambda tiles: write_tiles(tiles, " ")),
    Field("laid", "cards", _read_laid, lambda laid: write_hand(Hand((), laid))),
    flag_field("ready"),
    Field("let-go", "cards", read_tiles, lambda tiles: write_tiles(tiles, " ")),
)
FIELDS = (
    Field("hand", "cards", read_hand, write_hand),
    Field("tile", "word", read_tile, str),
    Field("by", "word", lambda raw: Way(word(raw, _WAYS)), str),
    number_field("players", PLAYERS, PLAYERS),
    seat_field("seat", "changchun", PLAYERS),
    seat_field("from", "changchun", PLAYERS),
    seat_field("dealer", "changchun", PLAYERS),
    flag_field("ready"),
    flag_field("from-ready"),
    flag_field("from-declares"),
    Field("treasure", "word", read_tile, str),
    flag_field("first-turn"),
    number_field("wall", DEAD_WALL, FULL_WALL),
    Field("shown", "cards", read_tiles, lambda tiles: write_tiles(in_order(tiles), " ")),
    claims_field("changchun", (Verb.WIN, Verb.CHOW, Verb.PUNG, Verb.KONG, Verb.PASS), PLAYERS),
    history_field("changchun", PLAYERS, Conduct, _CONDUCT),
)


def chows(house: House) -> tuple[tuple[str, ...], ...]:
    return (*SUIT_CHOWS, DRAGONS) if house.dragon_chow else SUIT_CHOWS


def _is_set(meld: Meld, house: House) -> bool:
    if meld.kind == SetKind.WHIRLWIND:
        return whirlwinds.family_of(meld.tiles, house) is not None
    return meld.kind != SetKind.CHOW or meld.tiles in chows(house)


def require_sets(laid: tuple[Meld, ...], house: House, field: str) -> None:
    for meld in laid:
        if not _is_set(meld, house):
            raise Impossible("changchun.error.not-a-set", verb=meld.kind, cards=meld.tiles).at(field)


def breaks_lone_tile(hand: Hand, house: House) -> bool:
    return house.lone_tile is LoneTile.ALL_PUNGS and len(hand.laid) == 4 and hand.has_laid(SetKind.CHOW)


def in_context(fields: dict[str, Raw]) -> dict[str, Raw]:
    """Spells out a `t` by the letters used in the other fields, and a neighbour by your own seat."""
    with_tiles = {name: raw for name, raw in fields.items() if name in ("hand", "tile", "treasure", "shown")}
    fields = fields | in_one_spelling(with_tiles)
    for name in ("from", "dealer"):
        said = fields.get(name)
        neighbour = vocabulary("changchun.neighbour").get(slug(said)) if isinstance(said, str) else None
        if neighbour:
            try:
                seat = read_seat(fields.get("seat", "1"), "changchun", PLAYERS)
            except Problem as problem:
                raise problem.at("seat") from None
            fields[name] = str(after(seat, PLAYERS, _NEIGHBOURS.index(neighbour) + 1))
    return fields


def _way_given(position: Position) -> Fact:
    return fact("core.labelled", label=Word("field", "by"), value=Word("changchun.way", position.way))


def _with_treasure_drawn(position: Position) -> Position:
    """Only a player who has declared knows the treasure."""
    if position.treasure not in (None, position.need_tile()):
        raise Impossible("changchun.error.other-treasure", cards=(position.treasure,)).at("by")
    return position._replace(by=Way.DRAW, treasure=position.tile, ready=position.ready is not False)


def face_up_in_history(position: Position) -> tuple[str, ...]:
    tiles: list[str] = []
    for seat, seen in position.history.items():
        tiles += seen.discarded
        if seat != position.seat:
            tiles += Hand((), seen.laid).laid_tiles
    return tuple(tiles)


def _field_with(position: Position, tile: str) -> str:
    if tile in position.shown:
        return "shown"
    return "treasure" if tile == position.treasure else "hand"


def _require_copies(position: Position, field: str | None = None) -> None:
    seen = position.seen()
    most = max(seen)
    if most > 4:
        tile = KINDS[seen.index(most)]
        field = field or _field_with(position, tile)
        raise Impossible("core.too-many", count=most, cards=(tile,), most=4).at(field)


def settled(position: Position) -> Position:
    hand = position.hand
    if hand is not None and hand.size == 14 and position.tile in hand.tiles:
        hand = hand.minus(position.need_tile())
        position = position._replace(hand=hand)
    if hand is not None:
        require_sets(hand.laid, position.house, "hand")
        size = hand.size + bool(position.tile)
        if size > 14 or len(hand.laid) > 4:
            raise Impossible("changchun.error.size", count=size).at("hand")
        if breaks_lone_tile(hand, position.house):
            raise Impossible("changchun.error.lone-tile").at("hand")
        if hand.size == 14:
            position = position._replace(hand=Hand(hand.tiles[:-1], hand.laid), tile=hand.tiles[-1])
    if position.by == Way.TREASURE_DRAW:
        position = _with_treasure_drawn(position)
    _require_copies(position)
    if position.history:
        position = position._replace(shown=position.shown + lacking(position.shown, face_up_in_history(position)))
        _require_copies(position, "history")
    if position.by == Way.TREASURE and position.tile:
        raise not_both(_way_given(position), "tile").at("by")
    if position.source and position.by in (*DRAWS, Way.TREASURE):
        raise not_both(_way_given(position), "from").at("from")
    if hand is not None and position.source == position.seat:
        raise Impossible("changchun.error.own-discard", seat=position.seat).at("from")
    return position

"""What a player can do, how a tile can come, and what tiles can make. The values are as files write them."""

from enum import StrEnum


class Verb(StrEnum):
    WIN = "win"
    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"
    WHIRLWIND = "whirlwind"
    EXTEND = "extend"
    DISCARD = "discard"
    READY = "ready"
    CHANGE_TREASURE = "change-treasure"
    PASS = "pass"


class Chance(StrEnum):
    """The steps that turn up a card. A record writes them as moves, but nobody chooses them."""

    DRAW = "draw"
    LOOK = "look"


class Way(StrEnum):
    """How the tile in question came. TREASURE_DRAW is only typed: a settled position has DRAW and the treasure."""

    DRAW = "draw"
    DISCARD = "discard"
    ROBBED = "robbed"
    ROBBED_KONG = "robbed-kong"
    TREASURE = "treasure"
    CLAIM = "claim"
    REPLACEMENT = "replacement"
    TREASURE_DRAW = "treasure-draw"


class SetKind(StrEnum):
    """KONG is an open one, and CONCEALED one that is laid face down. A PAIR is never laid."""

    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"
    CONCEALED = "concealed"
    WHIRLWIND = "whirlwind"
    PAIR = "pair"

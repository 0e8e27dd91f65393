"""What a player can do. Each value is the word that files and JSON use."""

from enum import StrEnum


class Verb(StrEnum):
    EAT = "eat"
    PUNG = "pung"
    KONG = "kong"
    SWALLOW = "swallow"
    CONCEAL = "conceal"
    DISCARD = "discard"
    CHECK = "check"
    KEEP = "keep"
    WIN = "win"
    PASS = "pass"


class Chance(StrEnum):
    """The steps that turn up a card. A record writes them as moves, but nobody chooses them."""

    FLIP = "flip"
    STEAL = "steal"

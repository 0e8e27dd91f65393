"""How to tell that a rule has come up for a player, and how to deal so that it does."""

from engines.changchun.position import PLAYERS, Position
from engines.changchun.tiles import KINDS
from engines.changchun.wall import TILE_SET
from engines.core.piles import lacking
from engines.core.seeded import SeededRandom
from engines.core.signs import Focusing, ids
from engines.core.state import Setup

_SIGNS = {
    "three-suits": "three-suits.missing",
    "terminal": "terminal.missing",
    "pung": "pung.missing pung.only-alike pung.no-honour-pair",
    "minimum": "minimum.two-sided minimum.two-pairs",
    "ready": "ready.waits-after",
    "claim": "claim.chow claim.pung claim.kong",
    "priority": "core.table.outranked",
    "treasure": "treasure.you-look",
    "treasure-change": "treasure-change.dead treasure-change.changes",
}
_STACKED = """shape dragon-chow three-suits terminal pung chow minimum ready first-turn locked whirlwind extend
treasure treasure-match"""
# A record of a written deal finds the treasure by its kind, so the tiles that it could be must all differ.
_TREASURE_STACKS = 20


def _stack(setup: Setup, seat: int, position: Position, rng: SeededRandom) -> Setup:
    """The position's tile is the seat's first draw. Its laid sets are dealt to it unlaid."""
    dealer, hand = setup.starter or 1, position.hand
    own = [*(hand.tiles if hand else ()), *(tile for meld in (hand.laid if hand else ()) for tile in meld.tiles[:3])]
    coming = [tile for tile in (position.tile,) if tile]
    rest = rng.shuffled(lacking((*own, *coming), TILE_SET))
    back = rng.shuffled(kind for kind in KINDS if kind in rest)[:_TREASURE_STACKS]
    rest = list(lacking(tuple(back), tuple(rest)))
    given = [own + coming * (seat == dealer) if each == seat else [] for each in range(1, PLAYERS + 1)]
    hands = [
        (*(rest.pop() for _ in range(13 + (each == dealer) - len(tiles))), *tiles)
        for each, tiles in enumerate(given, 1)
    ]
    if seat != dealer:
        at = (seat - dealer) % PLAYERS - 1
        rest[at:at] = coming
    return setup._replace(seed=None, hands=tuple(hands), stock=(*rest, *back), starter=dealer)


FOCUSING = Focusing(
    in_every_hand=ids("changchun", "tiles"),
    signs={f"changchun.{rule}": ids("changchun", names) for rule, names in _SIGNS.items()},
    most_games=24,
    stack=_stack,
    stacked_for=ids("changchun", _STACKED),
)

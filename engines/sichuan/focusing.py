"""How to tell that a rule has come up for a player, and how to deal so that it does."""

from engines.core.piles import lacking
from engines.core.seeded import SeededRandom
from engines.core.signs import Focusing, ids
from engines.core.state import Setup
from engines.sichuan.cards import DECK
from engines.sichuan.judges import FULL_SEATS
from engines.sichuan.position import Position
from engines.sichuan.state import hand_sizes

_SIGNS = {
    "no-break": "no-break.tied no-break.tied-eat",
    "must-eat": "must-eat.spare",
    "set-duty": "set-duty.bad-owed set-duty.good-owed set-duty.spare-owed",
    "steal": "steal.you-steal",
    "check": "check.owed",
    "check-foul": "check.owed",
    "priority": "core.table.outranked",
    "win": "win.paired win.empty",
    "seventh-bonus": "table.bonus",
}
# The openings' steals take about this many cards before the first flip.
_SOON = 6


def _stack(setup: Setup, seat: int, position: Position, rng: SeededRandom) -> Setup:
    sizes = hand_sizes(setup.players, rng.between(1, min(setup.players, FULL_SEATS)))
    own = [card for card in (*(card for laid in position.sets for card in laid), *position.held) if card in DECK]
    own, coming = own[: sizes[seat - 1]], [card for card in position.arriving if card in DECK]
    rest = rng.shuffled(lacking((*own, *coming), DECK))
    given = [own if each == seat else [] for each in range(1, setup.players + 1)]
    hands = [
        (*cards, *(rest.pop() for _ in range(size - len(cards)))) for cards, size in zip(given, sizes, strict=True)
    ]
    at = rng.between(0, _SOON)
    return setup._replace(seed=None, hands=tuple(hands), stock=(*rest[:at], *coming, *rest[at:]))


FOCUSING = Focusing(
    in_every_hand=ids("sichuan", "deck partners deal turn"),
    signs={f"sichuan.{rule}": ids("sichuan", names) for rule, names in _SIGNS.items()},
    most_games=250,
    stack=_stack,
    stacked_for=ids("sichuan", "fourth-card wild-set wild-kong"),
    fewest_players={"sichuan.small-hands": 5, "sichuan.seventh-bonus": 7},
)

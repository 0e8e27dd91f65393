"""How to tell that a rule has come up for a player, and how to deal so that it does."""

from engines.bragging.rules.rulebook import FOUR_ASIDE
from engines.core.advice.strategy import Level
from engines.core.play.signs import Focusing, ids

_EVERY_HAND = "deal lead bluff follow same-rank challenge challenge-order reveal pile wilds counting win"

FOCUSING = Focusing(
    in_every_hand=ids("bragging", _EVERY_HAND),
    signs={FOUR_ASIDE.id: FOUR_ASIDE.id},
    choice_effort={Level.EASY: 0, Level.NORMAL: 8, Level.STRONG: 8},
    too_rare=ids("bragging", "all-pass"),
)

"""The ways in which Bragging tables differ."""

from dataclasses import dataclass
from enum import StrEnum

from engines.bragging.rules import ALL_PASS, DEAL, WILDS
from engines.core.house import HouseRules, choice, flag

_MOST_PLAYERS_ON_ONE_DECK = 5


class Decks(StrEnum):
    AUTO = "auto"
    ONE = "1"
    TWO = "2"


class Wilds(StrEnum):
    COURTS = "courts"
    NONE = "none"
    JOKERS = "jokers"


@dataclass(frozen=True)
class House(HouseRules):
    decks: Decks = choice(DEAL, Decks)
    wilds: Wilds = choice(WILDS, Wilds)
    clear_pile: bool = flag(ALL_PASS, False)

    def decks_for(self, players: int) -> int:
        if self.decks is Decks.AUTO:
            return 1 if players <= _MOST_PLAYERS_ON_ONE_DECK else 2
        return int(self.decks)

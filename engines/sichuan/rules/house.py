"""The ways in which Sichuan tables differ."""

from dataclasses import dataclass
from enum import StrEnum

from engines.core.facts import Rule
from engines.core.judging.house import MOST_STAKES, HouseRules, choice, count, flag
from engines.sichuan.rules import rulebook, tips


class FivesTens(StrEnum):
    FREE = "free"
    OWED = "owed"


class Sevens(StrEnum):
    OWED = "owed"
    FREE = "free"


class WildEats(StrEnum):
    MAY = "may"
    MUST = "must"


@dataclass(frozen=True)
class House(HouseRules):
    fives_tens: FivesTens = choice(rulebook.SET_DUTY, FivesTens)
    sevens: Sevens = choice(rulebook.SEVENS, Sevens)
    wild_eats: WildEats = choice(rulebook.WILD_PAIR, WildEats)
    kong_steals: int = count(rulebook.STEAL, (2, 1), low=1, high=2)
    own_discards: bool = flag(rulebook.CHECK, True)
    set_pay: int = count(rulebook.WINNING, (0, 1), low=0, high=MOST_STAKES)
    foul_pay: int = count(rulebook.WINNING, (1, 2), low=0, high=MOST_STAKES)

    def plays(self, rule: Rule) -> bool:
        return rule != tips.SPEND_WILDS or self.wild_eats is WildEats.MAY

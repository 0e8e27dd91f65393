"""The ways in which Sichuan tables differ."""

from dataclasses import dataclass
from enum import StrEnum

from engines.core.facts import Rule
from engines.core.house import MOST_STAKES, HouseRules, choice, count, flag
from engines.sichuan import rules, tips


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
    fives_tens: FivesTens = choice(rules.SET_DUTY, FivesTens)
    sevens: Sevens = choice(rules.SEVENS, Sevens)
    wild_eats: WildEats = choice(rules.WILD_PAIR, WildEats)
    kong_steals: int = count(rules.STEAL, (2, 1), low=1, high=2)
    own_discards: bool = flag(rules.CHECK, True)
    set_pay: int = count(rules.WINNING, (0, 1), low=0, high=MOST_STAKES)
    foul_pay: int = count(rules.WINNING, (1, 2), low=0, high=MOST_STAKES)

    def plays(self, rule: Rule) -> bool:
        return rule != tips.SPEND_WILDS or self.wild_eats is WildEats.MAY

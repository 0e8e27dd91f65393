"""The ways in which Bragging tables differ."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from engines.bragging.rules import rulebook, tips
from engines.core.facts import Rule
from engines.core.judging.house import HouseRules, choice, count, flag

FEWEST_PLAYERS = 3
MOST_PLAYERS = 10
_MOST_PLAYERS_ON_ONE_DECK = 5
_ADDED_PER_DECK = 4


class Decks(StrEnum):
    AUTO = "auto"
    ONE = "1"
    TWO = "2"


class Wilds(StrEnum):
    COURTS = "courts"
    NONE = "none"
    JOKERS = "jokers"
    COURTS_ANY = "courts-any"


class Opening(StrEnum):
    ANY = "any"
    THREES = "threes"


class Ranks(StrEnum):
    SAME = "same"
    ASCENDING = "ascending"
    ADJACENT = "adjacent"


class Challengers(StrEnum):
    ANY = "any"
    NEXT = "next"


class Reveal(StrEnum):
    CHALLENGER = "challenger"
    ALL = "all"


class FourAside(StrEnum):
    PILE = "pile"
    NEVER = "never"
    ALWAYS = "always"


@dataclass(frozen=True)
class House(HouseRules):
    decks: Decks = choice(rulebook.DEAL, Decks)
    wilds: Wilds = choice(rulebook.WILDS, Wilds)
    clear_pile: bool = flag(rulebook.ALL_PASS, False)
    repeat_rank: bool = flag(rulebook.ALL_PASS, False, in_format_1="yes")
    opening: Opening = choice(rulebook.DEAL, Opening)
    lead_most: int = count(rulebook.LEAD, (3, 4, 5, 6, 7, 8), low=3, high=2 * _ADDED_PER_DECK)
    ranks: Ranks = choice(rulebook.SAME_RANK, Ranks)
    passing: bool = flag(rulebook.FOLLOW, True)
    who_challenges: Challengers = choice(rulebook.CHALLENGE, Challengers)
    reveal: Reveal = choice(rulebook.REVEAL, Reveal)
    four_aside: FourAside = choice(rulebook.FOUR_ASIDE, FourAside)

    def decks_for(self, players: int) -> int:
        if self.decks is Decks.AUTO:
            return 1 if players <= _MOST_PLAYERS_ON_ONE_DECK else 2
        return int(self.decks)

    def most_added(self, players: int) -> int:
        return _ADDED_PER_DECK * self.decks_for(players)

    def most_led(self, players: int) -> int:
        return min(self.lead_most, self.most_added(players))

    def plays(self, rule: Rule) -> bool:
        return {
            rulebook.ALL_PASS: self.passing,
            rulebook.CHALLENGE_ORDER: self.who_challenges is Challengers.ANY,
            rulebook.FOUR_ASIDE: self.four_aside is not FourAside.NEVER,
            rulebook.WILDS: self.wilds is not Wilds.NONE,
            tips.KEEP_WILDS: self.wilds is not Wilds.NONE,
        }.get(rule, True)

    def normal(self) -> "House":
        house = replace(self, lead_most=self.most_led(MOST_PLAYERS))
        return house if self.passing else replace(house, clear_pile=House.clear_pile, repeat_rank=House.repeat_rank)

    def figures(self) -> dict[str, Any]:
        fewest = self.most_led(FEWEST_PLAYERS)
        most = self.most_led(MOST_PLAYERS)
        return {"led": fewest, "led-by-many": most, "leads-differ": fewest != most}

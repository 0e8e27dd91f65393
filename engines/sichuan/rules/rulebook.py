"""The rules of Sichuan long cards."""

from engines.core.facts import Rule

DECK = Rule("sichuan.deck", "traditional")
PARTNERS = Rule("sichuan.partners", "mixed")
NO_BREAK = Rule("sichuan.no-break", "traditional")
MUST_EAT = Rule("sichuan.must-eat", "traditional")
SET_DUTY = Rule("sichuan.set-duty", "mixed")
FOURTH_CARD = Rule("sichuan.fourth-card", "ruling")
SEVENS = Rule("sichuan.sevens", "mixed")
STEAL = Rule("sichuan.steal", "mixed")
CHECK = Rule("sichuan.check", "mixed")
CHECKED_CARD = Rule("sichuan.checked-card", "mixed")
CHECK_FOUL = Rule("sichuan.check-foul", "mixed")
WILD_PAIR = Rule("sichuan.wild-pair", "mixed")
WILD_SET = Rule("sichuan.wild-set", "traditional")
WILD_KONG = Rule("sichuan.wild-kong", "mixed")
DEAL = Rule("sichuan.deal", "mixed")
TURN = Rule("sichuan.turn", "traditional")
PRIORITY = Rule("sichuan.priority", "mixed")
WINNING = Rule("sichuan.win", "mixed")
SMALL_HANDS = Rule("sichuan.small-hands", "mixed")
SEVENTH_BONUS = Rule("sichuan.seventh-bonus", "mixed")

RULES = tuple(rule for rule in list(globals().values()) if isinstance(rule, Rule))

"""Bragging's rules."""

from engines.core.facts import Rule

DEAL = Rule("bragging.deal", "mixed")
LEAD = Rule("bragging.lead", "mixed")
BLUFF = Rule("bragging.bluff", "traditional")
FOLLOW = Rule("bragging.follow", "mixed")
SAME_RANK = Rule("bragging.same-rank", "traditional")
CHALLENGE = Rule("bragging.challenge", "mixed")
CHALLENGE_ORDER = Rule("bragging.challenge-order", "traditional")
REVEAL = Rule("bragging.reveal", "traditional")
PILE = Rule("bragging.pile", "traditional")
FOUR_ASIDE = Rule("bragging.four-aside", "mixed")
ALL_PASS = Rule("bragging.all-pass", "mixed")
WILDS = Rule("bragging.wilds", "mixed")
COUNTING = Rule("bragging.counting", "traditional")
WINNING = Rule("bragging.win", "mixed")

RULES = tuple(rule for rule in list(globals().values()) if isinstance(rule, Rule))

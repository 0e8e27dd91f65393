"""Advice on playing well. bench/tips.py measures what each piece is worth."""

from engines.core.facts import Rule

DOUBT = Rule("bragging.doubt", "advice")
SHED = Rule("bragging.shed", "advice")
PLAY_SAFE = Rule("bragging.play-safe", "advice")
KEEP_WILDS = Rule("bragging.keep-wilds", "advice")

TIPS = (DOUBT, SHED, PLAY_SAFE, KEEP_WILDS)

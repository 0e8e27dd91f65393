"""Advice on playing well. bench/tips.py measures what each piece is worth."""

from engines.core.facts import Rule

EASY_PARTNERS = Rule("sichuan.easy-partners", "advice")
STARVE = Rule("sichuan.starve", "advice")
FREE_SETS = Rule("sichuan.free-sets", "advice")
SPEND_WILDS = Rule("sichuan.spend-wilds", "advice")

TIPS = (EASY_PARTNERS, STARVE, FREE_SETS, SPEND_WILDS)

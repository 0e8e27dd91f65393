"""Advice on playing well. bench/tips.py measures what each piece is worth."""

from engines.core.facts import Rule

STAY_WIDE = Rule("changchun.stay-wide", "advice")
PLAY_FOR_FAN = Rule("changchun.play-for-fan", "advice")
TAKE_OR_LEAVE = Rule("changchun.take-or-leave", "advice")
DECLARE_NOW = Rule("changchun.declare-now", "advice")
SAFE_TILE = Rule("changchun.safe-tile", "advice")

TIPS = (STAY_WIDE, PLAY_FOR_FAN, TAKE_OR_LEAVE, DECLARE_NOW, SAFE_TILE)

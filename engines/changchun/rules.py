"""Changchun mahjong's rules."""

from engines.core.facts import Rule

TILES = Rule("changchun.tiles", "mixed")
SHAPE = Rule("changchun.shape", "mixed")
DRAGON_CHOW = Rule("changchun.dragon-chow", "traditional")
THREE_SUITS = Rule("changchun.three-suits", "mixed")
TERMINAL = Rule("changchun.terminal", "traditional")
PUNG = Rule("changchun.pung", "traditional")
CHOW = Rule("changchun.chow", "traditional")
READY = Rule("changchun.ready", "mixed")
FIRST_TURN = Rule("changchun.first-turn", "mixed")
LOCKED = Rule("changchun.locked", "ruling")
CLAIM = Rule("changchun.claim", "mixed")
PRIORITY = Rule("changchun.priority", "traditional")
WHIRLWIND = Rule("changchun.whirlwind", "traditional")
EXTEND = Rule("changchun.extend", "traditional")
ROB = Rule("changchun.rob", "mixed")
KONG_PAY = Rule("changchun.kong-pay", "mixed")
TREASURE = Rule("changchun.treasure", "traditional")
TREASURE_MATCH = Rule("changchun.treasure-match", "mixed")
TREASURE_CHANGE = Rule("changchun.treasure-change", "mixed")
SHARE_OUT = Rule("changchun.share-out", "mixed")
FAN = Rule("changchun.fan", "mixed")
PAY = Rule("changchun.pay", "traditional")
PAY_FOR_ALL = Rule("changchun.pay-for-all", "traditional")

RULES = tuple(rule for rule in list(globals().values()) if isinstance(rule, Rule))

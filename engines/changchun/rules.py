"""Changchun mahjong's rules and house rules."""

from engines.core.facts import Rule, Unreadable
from engines.core.fields import Option, flag_option, word_option, write_list
from engines.core.reading import Raw, number, text_of, words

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


def _read_kong_pay(raw: Raw) -> tuple[int, ...]:
    figures = tuple(number(part, 0, 10**6) for part in words(raw))
    if len(figures) != 4:
        raise Unreadable("changchun.error.kong-pay", text=text_of(raw))
    return figures


def _read_cap(raw: Raw) -> int | None:
    return None if words(raw) in ([], ["no"]) else number(raw, 1, 10**6)


OPTIONS = (
    flag_option("three-suits", THREE_SUITS.id, True),
    flag_option("dragon-chow", DRAGON_CHOW.id, True),
    flag_option("three-winds", WHIRLWIND.id, True),
    flag_option("terminal-whirlwinds", WHIRLWIND.id, False),
    flag_option("wild-bird", WHIRLWIND.id, False),
    flag_option("whirlwind-closed", FAN.id, False),
    flag_option("sole-wait", FAN.id, True),
    word_option("pay-for-all", PAY_FOR_ALL.id, "unready", "always", "never"),
    Option("kong-pay", KONG_PAY.id, ("2 5 5 10", "1 2 2 4"), _read_kong_pay, write_list),
    flag_option("big-dragons", KONG_PAY.id, False),
    Option("cap", PAY.id, ("none", "32"), _read_cap, lambda cap: str(cap or "none")),
)

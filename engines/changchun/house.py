"""The ways in which Changchun tables differ."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engines.changchun.rules import DRAGON_CHOW, FAN, KONG_PAY, PAY, PAY_FOR_ALL, THREE_SUITS, WHIRLWIND
from engines.core.facts import Unreadable
from engines.core.fields import write_list
from engines.core.house import HouseRules, choice, flag, option
from engines.core.reading import Raw, number, text_of, words

_MOST_STAKES = 10**6


class PayForAll(StrEnum):
    UNREADY = "unready"
    ALWAYS = "always"
    NEVER = "never"


class KongPrices(NamedTuple):
    open: int
    concealed: int
    big_open: int
    big_concealed: int


def _read_kong_pay(raw: Raw) -> KongPrices:
    figures = [number(part, 0, _MOST_STAKES) for part in words(raw)]
    if len(figures) != len(KongPrices._fields):
        raise Unreadable("changchun.error.kong-pay", text=text_of(raw))
    return KongPrices(*figures)


def _read_cap(raw: Raw) -> int | None:
    return None if words(raw) in ([], ["no"]) else number(raw, 1, _MOST_STAKES)


@dataclass(frozen=True)
class House(HouseRules):
    three_suits: bool = flag(THREE_SUITS, True)
    dragon_chow: bool = flag(DRAGON_CHOW, True)
    three_winds: bool = flag(WHIRLWIND, True)
    terminal_whirlwinds: bool = flag(WHIRLWIND, False)
    wild_bird: bool = flag(WHIRLWIND, False)
    whirlwind_closed: bool = flag(FAN, False)
    sole_wait: bool = flag(FAN, True)
    pay_for_all: PayForAll = choice(PAY_FOR_ALL, PayForAll)
    kong_pay: KongPrices = option(KONG_PAY, ("2 5 5 10", "1 2 2 4"), _read_kong_pay, write_list)
    big_dragons: bool = flag(KONG_PAY, False)
    cap: int | None = option(PAY, ("none", "32"), _read_cap, lambda cap: str(cap or "none"))

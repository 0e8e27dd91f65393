"""The ways in which Changchun tables differ."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, cached_property
from typing import Any, NamedTuple

from engines.changchun.rules import rulebook, tips
from engines.changchun.rules.hands.notation import read_tiles, write_tiles
from engines.changchun.rules.hands.tiles import DEAD_WALL, DRAGONS, KINDS, SHARE_OUT_AT, WINDS, in_order
from engines.changchun.rules.own_fans import MOST_FAN, OwnFan, read_own_fans, write_own_fans
from engines.core.facts import Rule, Unreadable, card_list, fact
from engines.core.judging.fields import write_list
from engines.core.judging.house import MOST_STAKES, SMALL_NUMBERS, HouseRules, choice, count, flag, option, options_of
from engines.core.parsing.seats import after
from engines.core.parsing.values import Raw, fold, number, text_of, words
from engines.text.words import vocabulary


class PayForAll(StrEnum):
    UNREADY = "unready"
    ALWAYS = "always"
    NEVER = "never"
    ALONE = "alone"


class DrawnKongs(StrEnum):
    PAID = "paid"
    VOID = "void"


class NextDealer(StrEnum):
    NEXT = "next"
    WINNER = "winner"


class PungExcuse(StrEnum):
    DRAGONS = "dragons"
    HONOURS = "honours"


class WhirlwindTime(StrEnum):
    FIRST = "first"
    ANY = "any"


class LoneTile(StrEnum):
    ANY = "any"
    ALL_PUNGS = "all-pungs"


class KongPrices(NamedTuple):
    open: int
    concealed: int
    big_open: int
    big_concealed: int


class WhirlwindPrices(NamedTuple):
    laying: int
    each_more: int


def _read_prices(raw: Raw, size: int, error: str) -> list[int]:
    prices = [number(part, 0, MOST_STAKES) for part in words(raw)]
    if len(prices) != size:
        raise Unreadable(error, text=text_of(raw))
    return prices


def _read_kong_pay(raw: Raw) -> KongPrices:
    return KongPrices(*_read_prices(raw, len(KongPrices._fields), "changchun.error.kong-pay"))


def _read_whirlwind_pay(raw: Raw) -> WhirlwindPrices | None:
    if vocabulary("value", ("open",)).get(fold(text_of(raw))):
        return None
    return WhirlwindPrices(*_read_prices(raw, len(WhirlwindPrices._fields), "changchun.error.whirlwind-pay"))


def _read_cap(raw: Raw) -> int | None:
    is_uncapped = not words(raw) or vocabulary("yes-no").get(fold(text_of(raw))) == "no"
    return None if is_uncapped else number(raw, 1, MOST_STAKES)


def _read_big_kongs(raw: Raw) -> frozenset[str]:
    return frozenset(read_tiles(raw))


def _write_big_kongs(tiles: frozenset[str]) -> str:
    return "1s 1p" if tiles == {"1s", "1p"} else write_tiles(in_order(tiles), " ")


def _one_price_changed(prices: KongPrices | WhirlwindPrices | None, numbers: Collection[int]) -> Iterator[Any]:
    prices = prices or House().whirlwind_prices
    for name in prices._fields:
        for price in (*SMALL_NUMBERS, *numbers):
            yield prices._replace(**{name: price})


def _one_tile_changed(tiles: frozenset[str], numbers: Collection[int]) -> list[frozenset[str]]:
    return [tiles ^ {tile} for tile in KINDS]


def _caps(cap: int | None, numbers: Collection[int]) -> list[int]:
    # A discarder who pays for all pays three capped shares.
    return [share for paid in numbers for share in (paid, paid // 3) if share]


def _fan(worth: int) -> int:
    return count(rulebook.FAN, (worth, *(other for other in range(5) if other != worth)), low=0, high=MOST_FAN)


@dataclass(frozen=True)
class House(HouseRules):
    """The defaults are those of the rulebook."""

    minimum: bool = flag(rulebook.MINIMUM, True, in_format_1="no")
    three_suits: bool = flag(rulebook.THREE_SUITS, True)
    dragon_chow: bool = flag(rulebook.DRAGON_CHOW, True)
    pung_excuse: PungExcuse = choice(rulebook.PUNG, PungExcuse)
    declare: bool = flag(rulebook.READY, True)
    treasure: bool = flag(rulebook.TREASURE, True)
    lone_tile: LoneTile = choice(rulebook.CLAIM, LoneTile)
    three_winds: bool = flag(rulebook.WHIRLWIND, True)
    terminal_whirlwinds: bool = flag(rulebook.WHIRLWIND, False)
    wild_bird: bool = flag(rulebook.WHIRLWIND, False)
    whirlwind_time: WhirlwindTime = choice(rulebook.WHIRLWIND, WhirlwindTime)
    whirlwind_closed: bool = flag(rulebook.FAN, False)
    sole_wait: bool = flag(rulebook.FAN, True)
    pay_for_all: PayForAll = choice(rulebook.PAY_FOR_ALL, PayForAll)
    cap: int | None = option(rulebook.PAY, ("none", "32"), _read_cap, lambda cap: str(cap or "none"), _caps)
    kong_pay: KongPrices = option(
        rulebook.KONG_PAY, ("2 5 5 10", "1 2 2 4"), _read_kong_pay, write_list, _one_price_changed
    )
    whirlwind_pay: WhirlwindPrices | None = option(
        rulebook.KONG_PAY,
        ("open", "3 1"),
        _read_whirlwind_pay,
        lambda prices: write_list(prices) if prices else "open",
        _one_price_changed,
    )
    big_dragons: bool = flag(rulebook.KONG_PAY, False)
    big_kongs: frozenset[str] = option(
        rulebook.KONG_PAY, ("1s 1p", "none", "1s", "8m 1p 1s"), _read_big_kongs, _write_big_kongs, _one_tile_changed
    )
    drawn_kongs: DrawnKongs = choice(rulebook.KONG_PAY, DrawnKongs)
    next_dealer: NextDealer = choice(rulebook.TILES, NextDealer)
    own_fans: tuple[OwnFan, ...] = option(rulebook.FAN, ("none",), read_own_fans, write_own_fans)
    fan_closed: int = _fan(1)
    fan_middle_wait: int = _fan(1)
    fan_edge_wait: int = _fan(1)
    fan_single_wait: int = _fan(1)
    fan_lone_tile: int = _fan(1)
    fan_self_draw: int = _fan(1)
    fan_treasure_draw: int = _fan(1)
    fan_treasure_match: int = _fan(2)
    fan_one_suit: int = _fan(1)
    fan_all_pungs: int = _fan(2)
    fan_seven_pairs: int = _fan(4)
    fan_luxury_pairs: int = _fan(0)
    fan_kong_draw: int = _fan(0)
    fan_robbing: int = _fan(0)
    fan_first_turn: int = _fan(0)

    @property
    def has_treasure(self) -> bool:
        return self.treasure and self.declare

    @property
    def who_pays_for_all(self) -> PayForAll:
        """Where nobody declares, nobody is punished for not having declared."""
        return PayForAll.NEVER if self.pay_for_all is PayForAll.UNREADY and not self.declare else self.pay_for_all

    @property
    def pays_kongs_in_a_draw(self) -> bool:
        return self.drawn_kongs is DrawnKongs.PAID

    def dealer_after(self, dealer: int, winner: int | None) -> int:
        if winner is None or winner == dealer:
            return dealer
        return winner if self.next_dealer is NextDealer.WINNER else after(dealer, len(WINDS))

    @property
    def excusing_pairs(self) -> tuple[str, ...]:
        """A pair of any of these stands in for a pung."""
        return WINDS + DRAGONS if self.pung_excuse is PungExcuse.HONOURS else DRAGONS

    @property
    def big_tiles(self) -> tuple[str, ...]:
        return in_order(self.big_kongs.union(DRAGONS if self.big_dragons else ()))

    @property
    def whirlwind_prices(self) -> WhirlwindPrices:
        return self.whirlwind_pay or WhirlwindPrices(self.kong_pay.open, self.kong_pay.open)

    @cached_property
    def fans(self) -> dict[str, int]:
        """What each fan that can be scored here is worth, by its id."""
        worths = {fan: self.worth_of(fan) for fan in _FAN_ATTRIBUTES}
        return {fan: worth for fan, worth in worths.items() if worth}

    def worth_of(self, fan: str) -> int:
        """0 for a fan that cannot be scored here."""
        return 0 if "treasure" in fan and not self.has_treasure else int(getattr(self, _FAN_ATTRIBUTES[fan]))

    @property
    def for_tiles_alone(self) -> "House":
        """Just the rules that say which 14 tiles make a hand, so that tables that agree on them can share answers."""
        return _for_tiles_alone(self.minimum, self.three_suits, self.dragon_chow, self.pung_excuse)

    def plays(self, rule: Rule) -> bool:
        if rule in (rulebook.TREASURE, rulebook.TREASURE_MATCH, rulebook.TREASURE_CHANGE):
            return self.has_treasure
        if rule is rulebook.PAY_FOR_ALL:
            return self.who_pays_for_all is not PayForAll.NEVER
        return {
            rulebook.MINIMUM: self.minimum,
            rulebook.THREE_SUITS: self.three_suits,
            rulebook.DRAGON_CHOW: self.dragon_chow,
            rulebook.LOCKED: self.declare,
            tips.DECLARE_NOW: self.declare,
            tips.SAFE_TILE: self.declare,
        }.get(rule, True)

    def normal(self) -> "House":
        house = self
        if not self.has_treasure:
            house = replace(house, fan_treasure_draw=House.fan_treasure_draw)
            house = replace(house, fan_treasure_match=House.fan_treasure_match)
        if not self.declare:
            house = replace(house, treasure=House.treasure)
        if not self.declare and self.pay_for_all is PayForAll.NEVER:
            house = replace(house, pay_for_all=House.pay_for_all)
        return house

    def figures(self) -> dict[str, Any]:
        return {
            "has-treasure": self.has_treasure,
            "fans": [
                fact("changchun.fan-worth", name=fact(f"changchun.word.{fan}"), value=worth)
                for fan, worth in self.fans.items()
            ],
            "punishes-unready": self.who_pays_for_all is PayForAll.UNREADY,
            "own-fan-worths": [fact("changchun.fan-worth", name=name, value=worth) for name, worth in self.own_fans],
            "share-out-at": SHARE_OUT_AT,
            "dead-wall": DEAD_WALL,
            "big-tiles": card_list(self.big_tiles) if self.big_tiles else "none",
            **{name.replace("_", "-"): price for name, price in self.kong_pay._asdict().items()},
            **{name.replace("_", "-"): price for name, price in self.whirlwind_prices._asdict().items()},
        }


_FAN_ATTRIBUTES = {
    name.removeprefix("fan-"): declared.attribute
    for name, declared in options_of(House).items()
    if name.startswith("fan-")
}


@cache
def _for_tiles_alone(minimum: bool, three_suits: bool, dragon_chow: bool, pung_excuse: PungExcuse) -> House:
    return House(minimum=minimum, three_suits=three_suits, dragon_chow=dragon_chow, pung_excuse=pung_excuse)

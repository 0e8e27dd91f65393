"""The fans of a real win as they are called at the table, by name or as a total."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engines.changchun.rules.house import House
from engines.changchun.rules.position import Position
from engines.changchun.rules.rulebook import FAN
from engines.changchun.rules.terms import Way
from engines.changchun.rules.wins.fans import FANS
from engines.changchun.rules.wins.scoring import Score
from engines.core.facts import Fact, Impossible, Problem, Unreadable, fact
from engines.core.parsing.values import NOTHING, Raw, closest, fold, slug, text_of
from engines.core.scoring.tally import Entry
from engines.text.words import vocabulary

_IDS = tuple(fan.id for fan in FANS)
_OWN_DRAWS = ("self-draw", "treasure-draw", "treasure-match", "kong-draw")
# These say how the tile came, and nothing of the hand. A total may well go beyond them.
_WAYS = (*_OWN_DRAWS, "robbing", "first-turn")
_FAN_OF_WAY: dict[str, str] = {
    Way.TREASURE_DRAW: "treasure-draw",
    Way.TREASURE: "treasure-match",
    Way.REPLACEMENT: "kong-draw",
    Way.ROBBED: "robbing",
    Way.ROBBED_KONG: "robbing",
}
_CHOW_WAITS = ("middle-wait", "edge-wait")
# Why the fan cannot go with any of the others.
_CLASHES = (
    ("one-wait", "middle-wait", ("edge-wait", "single-wait")),
    ("one-wait", "edge-wait", ("single-wait",)),
    ("one-treasure", "treasure-draw", ("treasure-match",)),
    ("no-chow", "all-pungs", _CHOW_WAITS),
    ("no-chow", "lone-tile", _CHOW_WAITS),
    ("no-chow", "seven-pairs", _CHOW_WAITS),
    ("replaced", "seven-pairs", ("closed", "single-wait")),
    ("no-sets", "seven-pairs", ("all-pungs", "lone-tile", "kong-draw")),
    ("too-early", "first-turn", ("treasure-draw", "treasure-match", "kong-draw", "robbing", "lone-tile")),
)


class Called(NamedTuple):
    """`named` are ids, or the names of the table's own fans. It `is_whole` if they are meant as all that there are."""

    house: House
    named: tuple[str, ...]
    is_self_drawn: bool
    is_whole: bool = False

    @property
    def fans(self) -> tuple[str, ...]:
        """With those that go without saying."""
        implied = ["seven-pairs"] if "luxury-pairs" in self.named else []
        implied += ["self-draw"] if self.is_self_drawn else []
        return tuple(dict.fromkeys([*self.named, *implied]))

    @property
    def total(self) -> int:
        return sum(map(self._worth, self.fans))

    @property
    def must_be_self_drawn(self) -> bool:
        return any(fan in _OWN_DRAWS for fan in self.named)

    def _worth(self, fan: str) -> int:
        return self.house.worth_of(fan) if fan in _IDS else dict(self.house.own_fans)[fan]

    def name_of(self, fan: str) -> Fact:
        return fact(f"changchun.fan-name.{fan}") if fan in _IDS else fact("evening.own-fan", name=fan)

    def _item(self, fan: str) -> Fact:
        if not self._worth(fan):
            return fact("evening.fan-worthless", name=self.name_of(fan))
        return fact("changchun.fan-item", name=self.name_of(fan), value=self._worth(fan))

    def told(self, said: int | None = None) -> tuple[Fact, ...]:
        total = self.total if said is None else said
        items = list(map(self._item, self.fans))
        if total > self.total:
            items.append(fact("evening.fan-unnamed", value=total - self.total))
        return (FAN.because("total", items=items, total=total) if items else FAN.because("none"),)

    def ways_alone(self) -> "Called":
        ways = self._replace(named=tuple(fan for fan in self.named if fan in _WAYS), is_whole=False)
        return ways._replace(named=()) if ways.clash() else ways

    def clash(self) -> Fact | None:
        fans = self.fans
        found = [(why, one, other) for why, one, others in _CLASHES if one in fans for other in others if other in fans]
        if "closed" in fans and "lone-tile" in fans and "all-pungs" not in fans:
            found.append(("laid", "closed", "lone-tile"))
        if not found:
            return None
        why, one, other = found[0]
        return fact("evening.clash", one=self.name_of(one), other=self.name_of(other), why=fact(f"evening.clash.{why}"))

    def _fits_the_way(self, fan: str) -> bool:
        return fan != "robbing" if self.is_self_drawn else fan not in _OWN_DRAWS

    def require_its_way(self) -> None:
        for fan in self.named:
            if not self._fits_the_way(fan):
                key = "evening.not-self-drawn" if self.is_self_drawn else "evening.not-from-a-discard"
                raise Impossible(key, name=self.name_of(fan)).at("fans")

    def require_possible(self) -> None:
        self.require_its_way()
        clash = self.clash()
        if clash:
            raise Impossible.saying(clash).at("fans")

    def allows(self, total: int) -> bool:
        return total == self.total if self.is_whole else total >= self.total

    def differing_from(self, said: int) -> Fact:
        return fact("evening.fans-differ", said=said, total=self.total, why=self.told()[0])

    def _open(self) -> list[str]:
        every = [*self.house.fans, *(name for name, _ in self.house.own_fans)]
        return [fan for fan in every if fan not in self.fans and self._fits_the_way(fan)]

    def _plus(self, *fans: str) -> "Called":
        return self._replace(named=(*self.named, *fans))

    def on_offer(self) -> dict[str, Fact]:
        return {fan: self._item(fan) for fan in self._open() if not self._plus(fan).clash()}

    def _possible_totals(self) -> set[int]:
        ways = [self]
        # A closed lone tile waits on all pungs, which must therefore come first.
        for fan in sorted(self._open(), key=lambda fan: fan != "all-pungs"):
            if fan in _IDS:
                ways += [way._plus(fan) for way in ways if not way._plus(fan).clash()]
        totals = {way.total for way in ways}
        for name, worth in self.house.own_fans:
            totals |= {total + worth for total in totals if name not in self.named}
        return totals

    def doubt_of(self, said: int) -> Fact | None:
        if self.is_whole:
            return None if self.allows(said) else self.differing_from(said)
        if said < self.total:
            return fact("evening.too-few-fan", said=said, least=self.total, why=self.told()[0])
        totals = self._possible_totals()
        if said > max(totals):
            return fact("evening.too-many-fan", said=said, most=max(totals))
        return None if said in totals else fact("evening.no-such-total", said=said)

    def shown_in(self, position: Position) -> Position:
        """With what the names say of how the tile came, which the tiles cannot show."""
        if "first-turn" in self.named:
            position = position._replace(first_turn=True)
        if position.by is None and "kong-draw" in self.named:
            position = position._replace(by=Way.REPLACEMENT)
        if position.by is None and "robbing" in self.named:
            position = position._replace(by=Way.ROBBED)
        if position.treasure is None and position.hand and {"treasure-draw", "treasure-match"} & set(self.named):
            position = position._replace(treasure=position.tile or position.hand.tiles[-1], ready=True)
        return position

    def counted_with(self, score: Score, reasons: tuple[Fact, ...]) -> tuple[int, tuple[Fact, ...]]:
        """The tiles decide. Only the table's own fans, and those worth nothing, are taken on trust."""
        earned = [fan.id for fan in score.fans]
        more = [fan for fan in self.named if fan not in earned]
        for fan in more:
            if fan in _IDS and self._worth(fan):
                raise Impossible("evening.fan-not-in-hand", name=self.name_of(fan), why=reasons[0]).at("fans")
        if not more:
            return score.total, reasons
        whole = self._replace(named=(*earned, *more), is_self_drawn=False)
        return whole.total, (*whole.told(), *reasons[1:])


def _read_fans(raw: Raw, house: House) -> Iterator[str]:
    own = {slug(name): name for name, _ in house.own_fans}
    known = vocabulary("changchun.fan", _IDS)
    spellings = {**known, **own}
    for part in re.split(r"[,;+]", fold(text_of(raw))):
        if part.strip() in NOTHING and slug(part) not in own:
            continue
        for word in [slug(part)] if slug(part) in spellings else part.split():
            if word not in spellings:
                problem = Unreadable("evening.unknown-fan", text=part.strip(), choices=[*known.choices, *own.values()])
                raise problem.suggesting(closest(slug(part), spellings))
            yield spellings[word]


def called_in(entry: Entry, house: House, is_self_drawn: bool) -> Called:
    try:
        named = list(_read_fans(entry.get("fans", []), house))
        way = _FAN_OF_WAY.get(slug(text_of(entry.get("by", ""))))
    except Problem as problem:
        raise problem.at("fans") from None
    is_whole = "fans" in entry and (not named or any(fan not in _WAYS for fan in named))
    if way and "hand" not in entry:
        named.append(way)
    return Called(house, tuple(dict.fromkeys(named)), is_self_drawn, is_whole)

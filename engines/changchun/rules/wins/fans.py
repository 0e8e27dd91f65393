"""The fans: when each is earned."""

from collections.abc import Callable
from typing import NamedTuple

from engines.changchun.rules.hands.tiles import Meld
from engines.changchun.rules.hands.traits import HardWait, hard_wait
from engines.changchun.rules.house import House
from engines.changchun.rules.position import OFFERS, ROBBINGS, Position
from engines.changchun.rules.terms import SetKind, Way
from engines.changchun.rules.wins.winning import Finish, is_first_turn_win
from engines.core.facts import Fact, fact


class Fan(NamedTuple):
    id: str
    earned: Callable[[Position, Finish], bool]

    @property
    def name(self) -> Fact:
        return fact(f"changchun.fan-name.{self.id}")


def opening_sets(position: Position) -> list[Meld]:
    """The laid sets that keep the hand from being closed."""
    quiet = (SetKind.CONCEALED, SetKind.WHIRLWIND) if position.house.whirlwind_closed else (SetKind.CONCEALED,)
    return [meld for meld in position.thirteen.laid if meld.kind not in quiet]


def is_closed(position: Position) -> bool:
    return not opening_sets(position)


def _won_on(wait: HardWait) -> Callable[[Position, Finish], bool]:
    def earned(position: Position, finish: Finish) -> bool:
        return not finish.outline.seven_pairs and any(hard_wait(meld, finish.tile) is wait for meld in finish.reading)

    return earned


def _luxury_pairs(position: Position, finish: Finish) -> bool:
    return finish.outline.seven_pairs and len(set(finish.reading)) < len(finish.reading)


WAIT_FANS = (
    Fan("middle-wait", _won_on(HardWait.MIDDLE)),
    Fan("edge-wait", _won_on(HardWait.EDGE)),
    Fan("single-wait", _won_on(HardWait.SINGLE)),
)
FANS = (
    Fan("closed", lambda position, finish: is_closed(position) and not finish.outline.seven_pairs),
    *WAIT_FANS,
    Fan("lone-tile", lambda position, _: len(position.thirteen.laid) == 4),
    Fan("self-draw", lambda position, _: position.way not in OFFERS),
    Fan("treasure-draw", lambda _, finish: finish.treasure_fan == "treasure-draw"),
    Fan("treasure-match", lambda _, finish: finish.treasure_fan == "treasure-match"),
    Fan("one-suit", lambda _, finish: finish.outline.one_suit),
    Fan("all-pungs", lambda _, finish: finish.outline.all_pungs),
    Fan("seven-pairs", lambda _, finish: finish.outline.seven_pairs),
    Fan("luxury-pairs", _luxury_pairs),
    Fan("kong-draw", lambda position, _: position.way == Way.REPLACEMENT),
    Fan("robbing", lambda position, _: position.way in ROBBINGS),
    Fan("first-turn", lambda position, _: is_first_turn_win(position)),
)


def fans_played(house: House) -> list[Fan]:
    return [fan for fan in FANS if fan.id in house.fans]

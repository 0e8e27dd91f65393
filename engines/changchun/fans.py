"""The fans: when each is earned."""

from collections.abc import Callable
from typing import NamedTuple

from engines.changchun.house import House
from engines.changchun.position import OFFERS, ROBBINGS, Position
from engines.changchun.traits import HardWait, hard_wait
from engines.changchun.winning import Finish, is_first_turn_win
from engines.core.facts import Fact, fact


class Fan(NamedTuple):
    id: str
    chinese: str
    earned: Callable[[Position, Finish], bool]

    @property
    def name(self) -> Fact:
        return fact(f"changchun.fan-name.{self.id}")


def is_closed(position: Position) -> bool:
    quiet = ("concealed", "whirlwind") if position.house.whirlwind_closed else ("concealed",)
    return all(meld.kind in quiet for meld in position.thirteen.laid)


def _won_on(wait: HardWait) -> Callable[[Position, Finish], bool]:
    def earned(position: Position, finish: Finish) -> bool:
        return not finish.outline.seven_pairs and any(hard_wait(meld, finish.tile) is wait for meld in finish.reading)

    return earned


def _luxury_pairs(position: Position, finish: Finish) -> bool:
    return finish.outline.seven_pairs and len(set(finish.reading)) < len(finish.reading)


WAIT_FANS = (
    Fan("middle-wait", "夹胡", _won_on(HardWait.MIDDLE)),
    Fan("edge-wait", "边胡", _won_on(HardWait.EDGE)),
    Fan("single-wait", "单吊", _won_on(HardWait.SINGLE)),
)
FANS = (
    Fan("closed", "门清", lambda position, finish: is_closed(position) and not finish.outline.seven_pairs),
    *WAIT_FANS,
    Fan("lone-tile", "手把一", lambda position, _: len(position.thirteen.laid) == 4),
    Fan("self-draw", "自摸", lambda position, _: position.way not in OFFERS),
    Fan("treasure-draw", "摸宝", lambda _, finish: finish.treasure_fan == "treasure-draw"),
    Fan("treasure-match", "对宝", lambda _, finish: finish.treasure_fan == "treasure-match"),
    Fan("one-suit", "清一色", lambda _, finish: finish.outline.one_suit),
    Fan("all-pungs", "飘胡", lambda _, finish: finish.outline.all_pungs),
    Fan("seven-pairs", "七对", lambda _, finish: finish.outline.seven_pairs),
    Fan("luxury-pairs", "豪华七对", _luxury_pairs),
    Fan("kong-draw", "杠上开花", lambda position, _: position.way == "replacement"),
    Fan("robbing", "抢杠胡", lambda position, _: position.way in ROBBINGS),
    Fan("first-turn", "天地胡", lambda position, _: is_first_turn_win(position)),
)


def fans_played(house: House) -> list[Fan]:
    return [fan for fan in FANS if fan.id in house.fans]

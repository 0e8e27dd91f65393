"""Why a fan that a player might have counted is not there.

Each sentence is true whatever the table pays for that fan, so its price is not looked up: see `scoring._score`.
"""

from collections.abc import Collection, Iterator

from engines.changchun.rules.position import OFFERS, Position
from engines.changchun.rules.rulebook import FAN
from engines.changchun.rules.terms import SetKind, Way
from engines.changchun.rules.wins.fans import FANS, WAIT_FANS, Fan, opening_sets
from engines.changchun.rules.wins.winning import Finish
from engines.core.facts import Aspect, Fact, fact


def _of_the_wait(finish: Finish, earned: list[Fan], counted: Collection[Fan]) -> Iterator[Fact]:
    waits = [fan for fan in earned if fan in WAIT_FANS]
    if finish.outline.seven_pairs:
        yield fact("money.absent.seven-pairs")
    elif not waits:
        meld = next(meld for meld in finish.reading if finish.tile in meld.tiles)
        yield fact("money.absent.soft-wait", cards=(finish.tile,), kind=meld.kind, set=meld.tiles)
    elif len(waits) > 1 and any(fan in counted for fan in waits):
        yield fact("money.absent.one-wait-fan")


def _of_the_treasure(position: Position, finish: Finish) -> Iterator[Fact]:
    if finish.treasure_fan == "treasure-match" and position.way != Way.TREASURE:
        yield fact("money.absent.treasure-draw")
    elif finish.treasure_fan == "treasure-draw":
        yield fact("money.absent.treasure-match")
    elif position.way in OFFERS and position.tile == position.treasure:
        yield fact("money.absent.treasure-not-drawn")


def _of_the_sets(position: Position, finish: Finish) -> Iterator[Fact]:
    melds = finish.reading + position.thirteen.laid
    chows = [meld for meld in melds if meld.kind == SetKind.CHOW]
    if len(chows) == 1:
        yield fact("money.absent.all-pungs", cards=chows[0].tiles)
    if len(finish.outline.suits - {"z"}) == 1 and not finish.outline.one_suit:
        yield fact("money.absent.one-suit")


def _of_being_closed(position: Position) -> Iterator[Fact]:
    opening = opening_sets(position)
    if opening and all(meld.kind == SetKind.WHIRLWIND for meld in opening):
        yield fact("money.absent.closed-whirlwind")
    elif opening:
        yield fact("money.absent.closed", count=len(opening))


def absent_fans(position: Position, finish: Finish, counted: Collection[Fan]) -> tuple[Fact, ...]:
    """The likeliest to be miscounted come first. None of them decides the answer, so none is put down to a rule."""
    earned = [fan for fan in FANS if fan.earned(position, finish)]
    worthless = [fan.name for fan in earned if not position.house.worth_of(fan.id)]
    found = [
        *([fact("money.absent.worthless", names=worthless)] if worthless else []),
        *_of_the_wait(finish, earned, counted),
        *_of_the_treasure(position, finish),
        *_of_being_closed(position),
        *([fact("money.absent.self-draw", way=position.way)] if position.way in OFFERS else []),
        *_of_the_sets(position, finish),
    ]
    return tuple(told._replace(speaks_of=FAN.id, aspects=Aspect.ABSENT) for told in found)

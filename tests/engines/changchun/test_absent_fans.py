"""Why a fan that one might expect is not counted."""

import pytest

from engines import load_game
from engines.core.facts import Aspect
from engines.core.verdict import Ask
from engines.text.catalogue import tell

GAME = load_game("changchun")
DRAWN = {"by": "draw"}
DISCARDED = {"from": "2"}
NO_SELF_DRAW = "It is no self-draw: the tile was a discard."
ONE_SET = "It is not closed: a set was laid in the open."


def judged(ask, hand, tile, fields, house=""):
    position = GAME.read_position({"hand": hand, "tile": tile, "dealer": "3", **fields}, GAME.read_house(house))
    return GAME.judge(position, Ask(ask))


@pytest.mark.parametrize(
    ("hand", "tile", "fields", "house", "absent"),
    [
        ("13m 456p 55p 222s 789s", "2m", DRAWN, "", []),
        ("13m 456p 55p 789s concealed 2222s", "2m", DISCARDED, "", [NO_SELF_DRAW]),
        ("13m 456p 55p 789s pung 222s", "2m", DRAWN, "", [ONE_SET]),
        ("13m 456p 55p 789s whirlwind 123z", "2m", DRAWN, "", ["It is not closed: a whirlwind opens the hand."]),
        ("13m 456p 55p 789s whirlwind 123z", "2m", DRAWN, "whirlwind-closed=yes", []),
        (
            "111m 4567p 234678s", "7p", DRAWN, "",
            ["There is no wait fan, because more than one tile would have completed the hand: 4p 7p."],
        ),
        (
            "45m 456p 55p 222s 789s", "3m", DRAWN, "minimum=no",
            ["There is no wait fan: 3m is an end of 3m 4m 5m, and only the 3 of 1-2-3 or the 7 of 7-8-9 is an edge."],
        ),
        ("111m 99m 444p 55p 222s", "5p", DRAWN, "", ["There is no wait fan: 5p completes a pung."]),
        (
            "111m 4556p 234s 789s", "5p", DRAWN, "",
            ["The wait can be read in two ways, but only one wait fan counts."],
        ),
        (
            "1111m 99m 44p 55p 22s 7s", "7s", DRAWN, "",
            [
                "This table gives no fan for luxury-pairs (豪华七对 háohuá qīduì).",
                "Seven pairs takes the place of closed and single-wait.",
            ],
        ),
        ("13m 444p 55p 222s 999s", "2m", DRAWN, "", ["It is not all-pungs: 1m 2m 3m are a chow."]),
        (
            "13m 456m 789m 111z 22z", "2m", DRAWN, "three-suits=no",
            ["It is not one-suit, which allows no honour or whirlwind."],
        ),
        (
            "13m 456p 55p 222s 789s", "2m", {**DRAWN, "treasure": "2m"}, "",
            ["A treasure match takes the place of treasure-draw."],
        ),
        (
            "13m 456p 55p 222s 789s", "2m", {**DISCARDED, "treasure": "2m"}, "",
            ["A copy of the treasure that comes from another player earns no treasure fan.", NO_SELF_DRAW],
        ),
    ],
)  # fmt: skip
@pytest.mark.parametrize("ask", ["fan", "pay"])
def test_each_likely_fan_that_is_absent_has_its_reason(ask, hand, tile, fields, house, absent):
    reasons = judged(ask, hand, tile, fields, house).reasons
    assert [tell(reason, GAME) for reason in reasons if reason.has(Aspect.ABSENT)] == absent


def test_a_payment_lists_the_fans_and_is_still_put_down_to_paying():
    verdict = judged("pay", "111m 4567p 234678s", "7p", DRAWN)
    assert tell(verdict.reasons[0], GAME) == "Fan: closed (门清 ménqīng) 1 + self-draw (自摸 zìmō) 1 = 2."
    assert verdict.rules == ["changchun.pay"]

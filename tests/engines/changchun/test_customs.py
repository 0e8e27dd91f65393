"""Who pays and who deals next under each house, and a table's own fans."""

from itertools import permutations, product
from pathlib import Path
from random import Random

import pytest

from engines import load_game
from engines.changchun.rules.position import Position
from engines.changchun.rules.wins import money
from engines.core.facts import Problem
from engines.core.play.bots import step
from engines.core.verdict import Move
from tests.engines.changchun.test_scripted_games import CHANGCHUN
from tests.engines.scripted import heard_by, table_after
from tests.helpers import judged, random_house
from tests.reference import changchun as reference
from tutor.progress.settings import load_settings

GAME = load_game("changchun")
SEATS = (1, 2, 3, 4)


@pytest.mark.parametrize("custom", GAME.options["pay-for-all"].choices)
def test_payments_and_the_deal_agree_with_the_reference(custom):
    random = Random(custom)
    for written in (random_house("changchun", random, usual=0) | {"pay-for-all": custom} for _ in range(4)):
        house = GAME.read_house(written)
        for (winner, other), dealer, declared in product(permutations(SEATS, 2), SEATS, (True, False)):
            fan = random.randrange(6)
            source = random.choice([other, None])
            position = Position(house, seat=winner, dealer=dealer, source=source, from_ready=declared)
            assert money.payments(position, fan).answer == reference.pay(fan, winner, dealer, source, declared, written)
            assert house.dealer_after(dealer, source) == reference.next_dealer(dealer, source, written)


def test_a_discarder_who_pays_alone_pays_one_share():
    won = {"hand": "5678m 789p 345s pung 444p", "tile": "8m", "seat": 3, "dealer": 1, "source": 4}
    assert judged("changchun", "pay", "pay-for-all=alone", **won) == ([0, 0, 2, -2], ["pay", "pay-for-all"])


def test_the_winner_deals_next_where_the_table_says_so():
    deal = (CHANGCHUN % "").replace("1199p 4466s 88m 235z", "1199p 4466s 88m 225z").replace("5p 1z", "5p 5z")
    for house, dealer in (("next", 2), ("winner", 3)):
        assert table_after(f"house: next-dealer={house}\n{deal}", "1 discard 5z", "3 win").next_starter == dealer


@pytest.mark.parametrize("custom", ["paid", "void"])
def test_kongs_in_a_drawn_hand(custom):
    start = f"house: drawn-kongs={custom}\nunfinished: yes\n" + (CHANGCHUN % "").replace("222m 5p 1z", "2m 1111z")
    table = table_after(start, "1 kong 1z").playable([], 1)
    while not table.finished:
        step(table, lambda at, verbs, _: Move("discard", (at.tile,)) if "discard" in verbs else Move("pass"))
    is_paid = reference.kongs_are_paid(None, {"drawn-kongs": custom})
    assert (table.winner, table.pay) == (None, [15, -5, -5, -5] if is_paid else [0, 0, 0, 0])
    assert ("kong-pay.void" in heard_by(table, 1)) != is_paid


def test_advice_counts_no_kong_money_in_a_draw_where_it_is_void():
    def worths(house):
        fields = {"hand": "13m 456p 79s 55z 1p 4z kong 2222s", "wall": "30"}
        position = GAME.read_position(fields, GAME.read_house(house))
        played = GAME.strategy().appraise(position, Move("discard", ("4z",))).played
        return {outcome.id: outcome.worth for outcome in played.outcomes}

    usual = worths("")
    assert usual["draw"] > 4 and worths("drawn-kongs=void") == usual | {"draw": 0}


@pytest.mark.parametrize(
    ("raw", "written"),
    [
        ("own-fans=海底捞=1", {"own-fans": "海底捞=1"}),
        ("own-fans=Last Tile=2, 海底捞=1, cap=8", {"cap": "8", "own-fans": "Last Tile=2, 海底捞=1"}),
        ("自定番：海底捞一番、十三幺4番、封顶=8", {"cap": "8", "own-fans": "海底捞=1, 十三幺=4"}),
        ({"own-fans": {"Sweep": "2", "unused": "0"}}, {"own-fans": "Sweep=2"}),
        ("own-fans=none", {}),
    ],
)  # fmt: skip
def test_own_fans_are_read_and_written(raw, written):
    house = GAME.read_house(raw)
    assert GAME.write_house(house) == written and GAME.read_house(written) == house


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("海底捞", "own-fan"),
        ("a=1, A=2", "repeated-key"),
        ("杠上开花=1", "own-fan-taken"),
        ("cap=1", "own-fan-taken"),
        ("a\x1b[2J=1", "own-fan-name"),
        ("7=1", "own-fan-name"),
        ("a=100", "out-of-range"),
    ],
)
def test_own_fans_that_cannot_be_are_refused(text, cause):
    with pytest.raises(Problem) as raised:
        GAME.read_house({"own-fans": text})
    assert raised.value.fact.key.endswith(cause)


def test_the_survey_ends_with_what_else_is_paid_for_and_a_name_stays_text(tutor):
    name = "[red]<b>`Nan's` #x"
    typed = "skip\n" * 20 + f"yes\nno\n\n\n\n\n\nyes\nyes\n{name} 2 fan, 杠上开花1番\nno\n"
    out = tutor("table", "find", "changchun", "--name", "nan", typed=typed).out
    saved = {"drawn-kongs": "void", "own-fans": f"{name}=2", "fan-kong-draw": "1"}
    assert load_settings().tables["nan"]["changchun"] == saved and "should be a name and its fan" in out
    tutor("table", "show", "nan", "--save", "nan.yaml")
    assert f"{name}=2" in tutor("rules", "changchun", "--table", "nan.yaml").out
    assert tutor("rules", "changchun", "--table", "nan.yaml", "--sheet", "rules.html").code == 0
    page = Path("rules.html").read_text("utf-8")
    assert "[red]&lt;b&gt;`Nan&#x27;s` #x" in page and "[red]<b>" not in page

"""What the others are heard to call."""

import re

import pytest

from engines import GAME_NAMES
from engines.core.exercises.aids import Aids
from engines.core.exercises.table_talk import as_heard
from engines.text.catalogue import tell
from engines.text.languages import in_language
from tests.engines.bot_games import played
from tests.engines.scripted import STOPPED, table_after
from tutor.terminal import output

BRAGGING = "game: bragging\nplayers: 3\nstart: {turn: 2, seats: {1: 3 9, 2: 4 5 6 7, 3: 4 5 6}}\n"
SICHUAN = "game: sichuan\nplayers: 2\nstart: {turn: 2, seats: {1: 1-4, 2: 3-3 3-3 3-3 6-6 5-5 1-3 3-6}}\n"
CHANGCHUN = "game: changchun\nstart: {turn: 2, seats: {1: 13579m 1379p 2468s, 2: %s}}\n" + STOPPED


def heard(table, aids, language="en", seat=1):
    with in_language(language):
        return [tell(as_heard(event, seat, aids), table.game) for event in table.events if event.call]


def test_a_claim_a_pass_and_a_challenge():
    table = table_after(BRAGGING, "2 play 4 5 as 8", "3 pass", "1 play 3 as 8", "2 challenge")
    assert heard(table, Aids.NONE) == [
        "Seat 2: 两张八 liǎng zhāng bā!",
        "Seat 3: 过 guò!",
        "You lay 3, claiming rank 8.",
        "Seat 2: 不信 bú xìn!",
    ]
    assert heard(table, Aids.SOME)[0] == "Seat 2: 两张八 liǎng zhāng bā! [claims 2 cards of rank 8]"
    assert heard(table, Aids.NONE, "zh")[0] == "2号：“两张八！”"
    assert heard(table, Aids.ALL)[0] == "Seat 2 lays 2 cards, claiming rank 8."


def test_a_watcher_is_told_plainly():
    table = table_after(BRAGGING, "2 play 4 as K")
    assert heard(table, Aids.NONE, seat=None) == ["Seat 2 lays 1 card, claiming rank K."]
    assert heard(table, Aids.NONE, "zh") == ["2号：“一张K！”"]


def test_long_cards_are_called_by_name_and_a_concealed_set_is_not_named():
    table = table_after(
        SICHUAN, "2 conceal 3-3", "2 steal 4-5", "2 discard 6-6", "1 flip 1-6", "2 flip 5-6", "2 eat 3-6"
    )
    assert heard(table, Aids.NONE)[:2] == ["Seat 2: 暗 àn!", "Seat 2: 天牌 tiānpái!"]
    assert heard(table, Aids.NONE)[3:] == ["Seat 2 flips: 斧头 fǔtóu!", "Seat 2: 吃 chī!"]
    assert heard(table, Aids.SOME)[0] == "Seat 2: 暗 àn! [conceal, face down]"


@pytest.mark.parametrize(
    ("hand", "moves", "call"),
    [
        ("111m 258p 139s 1234z", ["2 draw 5m", "2 discard 1s"], "幺鸡 yāojī! [discards 1s]"),
        ("222m 258p 139s 1234z", ["2 draw 2m", "2 kong 2m"], "杠 gàng! [concealed kong, face down]"),
        (
            "222m 456p 13s 789s 55z",
            ["2 draw 5p", "2 ready 5p"],
            "五饼 wǔ bǐng, 上听 shàngtīng! [discards 5p, and declares ready]",
        ),
    ],
)
def test_tiles(hand, moves, call):
    assert heard(table_after(CHANGCHUN % hand, *moves), Aids.SOME) == [f"Seat 2: {call}"]


@pytest.mark.parametrize("aids", [Aids.SOME, Aids.NONE])
@pytest.mark.parametrize("name", GAME_NAMES)
def test_plain_text_keeps_the_pinyin_and_chinese_has_none(name, aids, monkeypatch):
    monkeypatch.setattr(output, "_plain", True)
    for seed in range(3):
        table = played(name, seed)
        calls = [output.fitted(line) for line in heard(table, aids) if "!" in line]
        assert len(calls) > 2
        assert [call for call in calls if not (call.isascii() and re.search(": [a-z]", call))] == []
        assert not re.search("[a-z]", "".join(heard(table, aids, "zh")))


def test_what_a_call_of_eating_leaves_unsaid_lies_on_the_table():
    table = table_after(
        SICHUAN, "2 conceal 3-3", "2 steal 4-5", "2 discard 6-6", "1 flip 1-6", "2 flip 5-6", "2 eat 3-6"
    )
    assert table.surroundings(1).cards == ["3-6", "5-6"]

from pathlib import Path

import pytest

from bench.games import setup_for
from engines import GAME_NAMES, load_game
from engines.changchun.rules.hands.notation import write_hand
from engines.changchun.rules.hands.tiles import Hand
from engines.core.play.bots import step
from engines.core.play.match import Match
from engines.core.play.runner import Runner
from tests.helpers import Terminal
from tutor.content.saving.writing import to_yaml

EVENING = """game: changchun
evening: [老王, 小李, Ann, Bo]      # in playing order
stake: 0.5
hands:
  - {winner: Ann, from: Bo, from-ready: no, hand: 13m 456p 55p chow 789s pung 222s, tile: 2m}
  - {winner: 小李, fan: 2, kongs: {Bo: concealed 1111p}}
  - {winner: none, kongs: {老王: whirlwind 123z}}
  - {pay: {Ann: -3, Bo: 1, 老王: 1, 小李: 1}, note: a false win}
"""
TOTALS = {"老王": -11, "小李": 13, "Ann": -13, "Bo": 11}
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]


@pytest.fixture
def scored(tutor):
    """Types lines into a new evening, and gives the totals in seat order, with what was printed."""

    def run(*lines, game="changchun", players="老王,小李,Ann,Bo", more=()):
        ran = tutor("score", "e.yaml", "--game", game, "--players", players, *more, typed="\n".join(lines) + "\n")
        assert ran.code == 0, ran.err
        return list(tutor("check", "e.yaml", "--json").objects[0]["totals"].values()), ran.out

    return run


def test_the_worked_evening(tutor):
    Path("e.yaml").write_text(EVENING, "utf-8")
    [result] = tutor("check", "e.yaml", "--json").objects
    assert (result["totals"], result["dealer"]) == (TOTALS, "小李")
    assert result["transfers"] == [
        {"from": "老王", "to": "Bo", "stakes": 11, "money": "5.5"},
        {"from": "Ann", "to": "小李", "stakes": 13, "money": "6.5"},
    ]
    assert "Ann pays 小李 6.5 (13 stakes)." in tutor("check", "e.yaml").out


@pytest.mark.parametrize(
    "lines",
    [
        ["Ann won from Bo 13m 456p 55p chow 789s pung 222s 2m", "no", "bo concealed 1p", "小李 self-drawn, 2 fan",
         "drawn; 老王 whirlwind 123z", "pay Ann -3, Bo 1, 老王 1, 小李 +1"],
        ["Bo 没报听给 Ann 点炮，一番", "Bo 暗杠 一饼", "小李自摸2番", "老王 下蛋 东南西", "黄庄",
         "算账 Ann -3 Bo 1 老王 1 小李 1"],
        ["Ann", "Bo", "1", "否", "Bo 暗杠 一饼；小李 胡", "", "2", "老王 旋风杠 东南西；流局",
         "pay Ann -3 Bo 1 老王 1 小李 1"],
    ],
)  # fmt: skip
def test_the_same_evening_typed(scored, lines):
    assert scored(*lines)[0] == list(TOTALS.values())


def test_it_asks_only_for_what_changes_the_money(scored):
    totals, out = scored("Ann won from Bo, 2 fan", more=["--house", "pay-for-all=never"])
    assert totals == [-8, -4, 20, -8] and "declared" not in out.partition("hand 1")[2]
    assert "pay-for-all: never" in Path("e.yaml").read_text("utf-8")


def test_a_corrected_hand_moves_every_later_deal(scored):
    totals, _ = scored("Ann self-drawn 1 fan", "Bo self-drawn 1 fan", "fix 1 老王 self-drawn 1 fan")
    assert totals == [12 - 4, -4 - 2, -4 - 2, -4 + 8]
    assert scored("remove 1", "Ann kong 5m", "undo")[0] == [-4, -2, -2, 8]
    assert scored("undo", "undo")[0] == [0, 0, 0, 0]


@pytest.mark.parametrize(
    "line",
    [
        "Zed won", "Ann won from Ann, 1 fan", "Ann won from Zed, 2 fan", "Ann self-drawn from Bo 1 fan", "Ann pung 5m",
        "pay Ann 3 Bo -2", "pay Ann 0.5 Bo -0.5", "Ann self-drawn 123m 456p 789s 234s 55p", "Ann kong 5m; Bo kong 5m",
        "Ann self-drawn 2 fan; Bo self-drawn 2 fan", "fix 3", "Ann self-drawn 99 fan", "Ann whirlwind 1m 1p 1s",
        "\x1b[2J",        "Ann self-drawn 2 fan 3 fan", "Ann self-drawn -2 fan", "Ann self-drawn 1.5 fan",
    ],
)  # fmt: skip
def test_a_slip_changes_nothing_and_says_so(scored, line):
    totals, out = scored(line, "yes")
    assert totals == [0, 0, 0, 0] and "Nothing was changed." in out and "\x1b" not in out


def test_it_goes_on_after_a_crash(tutor):
    terminal = Terminal("score", "e.yaml")
    assert terminal.wait() and all(map(terminal.type, ["changchun", "Ann Bo Cy Di", "0.10", "Bo concealed 5m"]))
    terminal.child.kill(9)
    out = tutor("score", "e.yaml", typed="Cy self-drawn 1 fan\ndone\n").out
    assert "Hand 1: Ann -9, Bo +13, Cy +3, Di -7" in out and "Ann pays Bo 0.90 (9 stakes)" in out


def test_a_file_written_by_hand_is_kept_and_no_other_file_is_touched(tutor):
    Path("e.yaml").write_text(EVENING, "utf-8")
    tutor("score", "e.yaml", typed="drawn\n")
    assert Path("e.yaml.orig").read_text("utf-8") == EVENING and "a false win" in Path("e.yaml").read_text("utf-8")
    assert tutor("score", "e.yaml", "--json").objects[0]["totals"] == TOTALS
    Path("notes.yaml").write_text("game: sichuan\nposition: {offered: 6}\nask: partners\n")
    assert tutor("score", "notes.yaml", typed="drawn\n").code == 2


def test_a_fault_in_a_file_is_placed(tutor):
    Path("e.yaml").write_text(EVENING.replace("fan: 2", "fan: two hundred"), "utf-8")
    assert tutor("check", "e.yaml").err.startswith("e.yaml:6:")


def test_sichuan_and_bragging(scored):
    lines = ["Ann won", "2", "Gus bonus", "Bo fouled"]
    totals, out = scored(*lines, game="sichuan", players=",".join(NAMES[:7]), more=["--house", "set-pay=1"])
    assert totals == [18, -10, -3, -3, -3, -3, 4] and "Bo cuts." in out
    Path("e.yaml").unlink()
    totals, out = scored("Ann won", "Cy 赢", "Ann", game="bragging", players="Ann,Bo,Cy")
    assert totals == [2, 0, 1] and "pays" not in out


def test_pay_says_when_kong_money_is_owed_too(tutor):
    def told(laid):
        return tutor(
            "check", "changchun", f"13m 456p 55p 789s {laid} 2m", "--dealer", 1, "--ask", "pay", "--json"
        ).objects[0]

    assert "Kong money is owed as well: 2" in told("kong 2222s")["explanation"]
    assert "Kong money" not in told("pung 222s")["explanation"] and told("kong 2222s")["rules"] == ["changchun.pay"]


def entry_for(table):
    name = table.game.id
    state = table.state
    entry = {"winner": NAMES[table.winner - 1] if table.winner else "none"}
    if name == "sichuan":
        entry |= {"sets": str(len(state.seats[table.winner].laid))} if table.winner else {}
        return entry | ({"bonus": "yes"} if state.bonus_paid else {})
    if name == "bragging":
        return entry
    if state.won:
        fields = table.game.write_position(state.won)
        entry |= {
            key: fields[key]
            for key in ("from", "from-ready", "hand", "tile", "by", "treasure", "first-turn")
            if key in fields
        }
    kongs = {
        seat: [meld for meld in player.hand.laid if meld.kind not in ("chow", "pung")]
        for seat, player in state.seats.items()
    }
    return entry | {"kongs": {NAMES[seat - 1]: write_hand(Hand((), laid)) for seat, laid in kongs.items() if laid}}


@pytest.mark.parametrize("name", GAME_NAMES)
def test_an_evening_made_from_bots_matches_totals_what_the_tables_paid(tutor, name, sample):
    game = load_game(name)
    for seed in range(sample(12 if name == "sichuan" else 3, 300)):
        match = Match(4, Runner(game.table(setup_for(game, seed * 3)), None))
        while not match.is_over:
            if match.hand_is_over:
                match.go_on_to(game.table(match.next_setup()))
            step(match.runner.table)
        table = match.runner.table
        head = {"game": name, "house": game.write_house(table.house), "evening": NAMES[: table.players]}
        Path("e.yaml").write_text(to_yaml([head | {"hands": list(map(entry_for, match.tables))}]))
        [result] = tutor("check", "e.yaml", "--json").objects
        assert list(result["totals"].values()) == match.totals, result
        assert table.next_starter is None or result["dealer"] == NAMES[table.next_starter - 1]

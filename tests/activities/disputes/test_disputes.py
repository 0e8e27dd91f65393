"""Half-remembered records, each with the finding that a fair referee would give."""

import zlib
from pathlib import Path

import pytest

from tests.helpers import Terminal, replayed

FIRST_MOVE = 5
PASSED = "turn: Li, seats: {Li: {hand: 3-3 3-3 3-3 5 9 9, passed: %s}}"
STEALS_A_9 = "Li conceal 3-3, Li steal 9"
READY = "hand: 13m 456p 55p chow 789s pung 222s, ready: yes"


@pytest.fixture
def settle(tutor):
    """`unchecked` and `foul` count the moves from 0."""

    def run(game, start, moves, house=""):
        listed = "".join(f"  - {move}\n" for move in moves.split(", "))
        head = f"game: {game}\nplayers: [Li, Wang, Ann, Bo]\nstart: {{{start}}}\nmoves:\n"
        Path("d.yaml").write_text(f"{head}{listed}house: {{{house}}}\n", "utf-8")
        ran = tutor("check", "d.yaml", "--json")
        assert {tutor("check", "d.yaml", "--lang", language).code for language in ("en", "zh")} == {ran.code}
        [result] = ran.objects
        result["unchecked"] = [line - FIRST_MOVE for line in result.get("unchecked", ())]
        return result | {
            "foul": (result["line"] - FIRST_MOVE, result["rules"][0].partition(".")[2]) if ran.code == 1 else None
        }

    return run


FOULS = [
    ("sichuan", "turn: Li, seats: {Wang: {hand: 4 9 5}}", "Li discard 6, Wang pass, Wang flip 5-5", (1, "must-eat")),
    ("sichuan", "turn: Li, seats: {Wang: {hand: 4 9 5}}", "Li discard 6, Wang flip 5-5", (1, "must-eat")),
    ("sichuan", "turn: Li, seats: {Wang: 4 9 5}", "Li discard 6, Wang pass, Ann eat 4", (1, "must-eat")),
    ("sichuan", "turn: Li, seats: {Wang: 4 6 5}", "Li discard 6, Wang eat 4", (1, "no-break")),
    ("sichuan", "turn: Li, seats: {Wang: 9 5 ?}", "Li discard 2-4, Wang pung", (1, "turn")),
    ("sichuan", "turn: Li", "Li discard 6, Wang eat 5", (1, "partners")),
    ("sichuan", "turn: Li", "Li discard 6, Ann flip 5-5", (1, "turn")),
    ("sichuan", "turn: Li", "Li discard 1-2, Ann pung", (1, "wild-set")),
    ("sichuan", "turn: Li, seats: {Wang: 2-4 2-4 1-3}", "Li discard 2-4, Bo pung", (1, "turn")),
    ("sichuan", "turn: Li, seats: {Li: 4 6 5 9}", "Li discard 6", (0, "no-break")),
    ("sichuan", PASSED % "11", f"{STEALS_A_9}, Li discard 5", (2, "check")),
    ("sichuan", PASSED % "none", f"{STEALS_A_9}, Li check", (2, "check")),
    ("bragging", "turn: Li", "Li play ? as 7, Wang play ? ? as 8", (1, "same-rank")),
    ("bragging", "turn: Li", "Li play ?x4 as 7", (0, "lead")),
    ("bragging", "turn: Li", "Wang play ? as 7", (0, "follow")),
    ("bragging", "turn: Li, seats: {Li: 7 ?}", "Li play 8 9 as 7", (0, "bluff")),
    ("bragging", "turn: Li, seats: {Li: 7 8}", "Li play ? ? ? as 7", (0, "bluff")),
    ("bragging", "turn: Li, seats: {Bo: 7 7 7}", "Li play 7 7 as 7", (0, "bluff")),
    ("bragging", "turn: Ann, rank: 7, last: {seat: Li, count: 2}", "Bo challenge", (0, "challenge")),
    ("bragging", "turn: Li", "Li play ? as 7, Ann challenge lie, Li play ? as 3", (2, "follow")),
    ("bragging", "turn: Li", "Li play ? as 7, Ann challenge, Bo play ? as 3", (2, "follow")),
    ("changchun", "turn: Li, dealer: Li", "Li discard 3m, Ann chow 234m", (1, "claim")),
    ("changchun", "turn: Li", "Li discard 3m, Wang chow 456m", (1, "claim")),
    ("changchun", "turn: Li", "Li discard 1z, Wang chow", (1, "claim")),
    ("changchun", "turn: Li", "Li discard 3m, Ann discard 4m", (1, "tiles")),
    ("changchun", "turn: Li, shown: 33m", "Li discard 3m, Ann pung", (1, "tiles")),
    ("changchun", "turn: Li, seats: {Ann: {ready: yes}}", "Li discard 3m, Ann pung", (1, "locked")),
    ("changchun", "turn: Li, seats: {Ann: {ready: no}}", "Li discard 3m, Ann win", (1, "ready")),
    ("changchun", "turn: Li", "Li discard 3m, Ann pung, Ann discard 1z, Bo discard 2z, Ann win", (4, "ready")),
    ("changchun", "turn: Li, seats: {Li: {ready: yes}}", "Li draw 3m, Li discard 4m", (1, "locked")),
    ("changchun", "turn: Li, seats: {Li: {ready: no}}", "Li change-treasure", (0, "treasure")),
    ("changchun", "turn: Li, treasure: 5p", "Li look 6p", (0, "tiles")),
    ("changchun", "turn: Li", "Li extend ?, Wang chow", (1, "rob")),
    ("changchun", "turn: Li, wall: 17", "Li discard 3m", (0, "share-out")),
    ("changchun", "turn: Li, seats: {Li: {first-turn: no}}", "Li whirlwind 123z", (0, "whirlwind")),
    ("changchun", "turn: Li", "Li whirlwind 125z", (0, "whirlwind")),
    ("changchun", f"turn: Bo, seats: {{Ann: {{{READY}}}}}", "Bo discard 4m, Ann win", (1, "shape")),
    ("changchun", f"turn: Wang, seats: {{Ann: {{{READY}}}}}", "Wang discard 4m, Ann win 4m", (1, "shape")),
]  # fmt: skip
UNCHECKED = [
    ("sichuan", "turn: Li, seats: {Wang: {hand: 4 9 5}}", "Li discard 2-4, Bo pung", [0, 1], "Bo hold two copies"),
    ("sichuan", "turn: Li, seats: {Wang: 4 9 ?}", "Li discard 6, Wang pass", [0, 1], "a spare partner"),
    ("sichuan", "turn: Li, seats: {Li: 6 9, Wang: 6 6 5}", "Li discard 6, Wang pung", [1], "two copies of 6?"),
    ("sichuan", PASSED % "?", f"{STEALS_A_9}, Li check", [2], "partner passed"),
    ("sichuan", "turn: Li", "Li discard 5-5, Bo kong, Bo steal ?, Bo steal ?, Bo discard 4", [0, 1, 4], "three"),
    ("bragging", "turn: Li", "Li play ? ? as 7, Wang pass, Ann play 7 K as 7, Li challenge", [2], "7 and K?"),
    ("sichuan", "turn: Li", "Li discard 6, Wang pass ?, Ann pass 6, Wang flip 4", [0, 1, 2], "a spare partner"),
    ("bragging", "turn: Li", "Li play ? 7 as 7, Bo challenge", [0], "Was Li's claim a lie?"),
    ("bragging", "turn: Li, seats: {Li: 7 8 9}", "Li play ? as 7, Li play 8 as 7", [1], "Did Li hold 8?"),
    ("changchun", "turn: Li", "Li discard 3m, Wang chow 234m, Wang discard ?", [0, 1, 2], "hold 2m and 4m?"),
    ("changchun", "turn: Li", "Li whirlwind 123z", [0], "Did Li hold East, South and West?"),
    ("changchun", "turn: Li", "Li draw 3m, Wang draw ?", [], "share-out"),
    ("changchun", f"turn: Wang, seats: {{Ann: {{{READY}}}}}", "Wang discard 4m, Ann win", [0, 1], "Ann's hand"),
    ("changchun", f"turn: Ann, dealer: Li, seats: {{Ann: {{{READY}}}}}", "Ann draw 9p, Ann win", [1], "the treasure"),
]  # fmt: skip


@pytest.mark.parametrize(("game", "start", "moves", "foul"), FOULS)
def test_a_foul_whatever_the_unknown_cards_were(settle, game, start, moves, foul):
    assert settle(game, start, moves)["foul"] == foul


@pytest.mark.parametrize(("game", "start", "moves", "unchecked", "question"), UNCHECKED)
def test_what_could_not_be_checked_and_what_to_ask(settle, game, start, moves, unchecked, question):
    result = settle(game, start, moves)
    assert (result["ok"], result["unchecked"]) == (True, unchecked) and question in result["question"]


@pytest.mark.parametrize(
    ("moves", "taker"),
    [
        ("Li play 7 K as 7, Ann challenge", "the challenger, Ann, takes"),
        ("Li play ? 8 as 7, Ann challenge", "Li is caught lying"),
        ("Li play ? ? as 7, Ann challenge lie", "Li is caught lying"),
        ("Li 出两张? 当 7, Ann 不信 真的", "the challenger, Ann, takes"),
        ("Li play ? ? as 7, Ann challenge", "If the claim was a lie, Li takes the pile"),
    ],
)
def test_who_takes_the_pile(settle, moves, taker):
    assert taker in settle("bragging", "turn: Li", moves)["explanation"]


def test_whoever_leads_next_shows_how_a_challenge_came_out(settle):
    for leader, told in (("Ann", "caught lying"), ("Li", "was true")):
        events = settle("bragging", "turn: Li", f"Li play ? as 7, Ann challenge, {leader} play ? as 3")["events"]
        assert told in events[2]


def test_a_known_hand_goes_out(settle):
    result = settle("bragging", "turn: Li, seats: {Li: 7 ?}", "Li play ? ? as 7, Bo challenge true")
    assert (result["finished"], result["winner"]) == (True, 1)
    assert not settle("bragging", "turn: Li", "Li play ? ? as 7, Bo challenge true")["finished"]


@pytest.mark.parametrize(
    ("start", "pay", "question"),
    [
        (f"dealer: Li, seats: {{Ann: {{{READY}}}, Bo: {{ready: no}}}}", [0, 0, 10, -10], "Did Bo hold 2m?"),
        (f"dealer: Li, seats: {{Ann: {{{READY}}}}}", [-4, -2, 10, -4], "Had Bo declared ready?"),
        (f"seats: {{Ann: {{{READY}}}}}", None, "Who was the dealer?"),
        ("dealer: Li", None, "What was Ann's hand?"),
    ],
)
def test_a_win_is_paid_as_far_as_is_known(settle, start, pay, question):
    result = settle("changchun", f"turn: Bo, {start}", "Bo discard 2m, Ann win")
    assert (result["finished"], result["winner"], result["pay"]) == (True, 3, pay) and question in result["question"]


@pytest.mark.parametrize(
    ("game", "start", "moves", "cause"),
    [
        ("sichuan", "seats: {Li: 4}", "Li pass", "needs `turn`"),
        ("sichuan", "turn: Lee", "Li pass", 'Nobody at this table is called "Lee"'),
        ("sichuan", "turn: Li, seats: {Bo: 4 99}", "Li pass", 'Bo\'s `hand`: "99" is not a card'),
        ("sichuan", "turn: Li, trun: Bo", "Li pass", 'Did you mean "turn"'),
        ("sichuan", "turn: Li, seats: {Li: 12 12 12, Bo: 12 12}", "Li pass", "cannot be 5"),
        ("sichuan", "turn: Li", "Li discard ? ?", "exactly one card"),
        ("changchun", "turn: Li, seats: {Bo: 123m}", "Li pass", "Write ? for each tile"),
        ("bragging", "turn: Li, last: {seat: Bo, count: 1}", "Li pass", "depends on `rank`"),
        ("bragging", "turn: Li", "Li play 7 as 7, Bo challenge lie", "The cards say otherwise"),
    ],
)
def test_a_start_that_cannot_be_read_says_why(settle, game, start, moves, cause):
    assert cause in settle(game, start, moves)["error"]


def test_a_question_mark_needs_a_start_and_no_quotes(tutor):
    assert (
        "only in a record that has `start`"
        in tutor("check", "-", typed="game: bragging\nseed: 1\nmoves: [1 play ? as 7]").err
    )
    text = "game: bragging\nstart:\n  turn: 1\n  seats:\n    1:\n      hand: ? ? 7\nmoves: [1 play 8 9 7 as 7]"
    assert tutor("check", "-", "--json", typed=text).objects[0]["finished"]


@pytest.mark.parametrize(
    ("game", "start", "moves"),
    [
        ("sichuan", "turn: Li, seats: {Wang: 4 9 5}", "Li discard 2-4, Bo pung"),
        ("bragging", "turn: Li", "Li play ? as 7, Ann challenge"),
        ("changchun", f"turn: Li, seats: {{Ann: {{{READY}}}, Bo: {{ready: yes}}}}", "Li discard 3m, Wang chow"),
    ],
)
def test_play_goes_on_and_is_saved(tutor, settle, game, start, moves):
    before = settle(game, start, moves)
    played = [
        tutor("play", "--resume", "d.yaml", "--watch", "--level", "easy", "--seed", seed, "--save", "on.yaml").out
        for seed in (1, 2, 2)
    ]
    [after] = tutor("check", "on.yaml", "--json").objects
    assert played[0] != played[1] == played[2] and after["ok"] and after["finished"]
    assert after["events"][0] == before["events"][0] and len(after["unchecked"]) == len(before["unchecked"])
    assert tutor("play", "--resume", "d.yaml", "--seat", "Wang", "--save", "on.yaml", typed="hint\n").code == 0
    assert tutor("play", "--resume", "on.yaml", "--watch").code == 0


def test_a_dispute_by_questions(tutor):
    terminal = Terminal("check", "sichuan")
    terminal.wait()
    answers = ["Li Wang Ann Bo", "", "Lee", "Li", "", "4 9 99", "4 9", "back", "4 9 5", "?", "don't know"]
    for line in (*answers, "Li discards 6", "Wang flies", "Wang eats", "back", "Wang passes", "", "row"):
        terminal.type(line)
    for said in ("This one is needed", "Nobody at this table", '"99" is not a card', "Taken back", "Wang may not pass"):
        assert said in terminal.text
    assert terminal.child.exitstatus == 1 and tutor("check", "row.yaml", "--json").objects[0]["rules"] == [
        "sichuan.must-eat"
    ]
    assert tutor("check", "sichuan").code == 2


@pytest.mark.parametrize(
    ("game", "digest"), [("bragging", 2986705101), ("sichuan", 1832810633), ("changchun", 111664018)]
)
def test_a_seed_fixes_the_unknown_cards_for_good(game, digest):
    """A game that went on from a start is saved with only its seed."""
    table = replayed(
        f"game: {game}\nstart: {{turn: 2, seats: {{3: {{{'ready: yes' * (game == 'changchun')}}}}}}}\n"
    ).table
    assert zlib.crc32(" ".join(table.playable([], 2026).all_cards()).encode()) == digest


def test_a_set_may_be_made_with_a_card_that_nobody_saw(settle):
    start = "turn: Li, seats: {Wang: 1-6 2-5 5-5 3-6 2-2}"
    assert settle("sichuan", start, "Li discard ?, Wang swallow, Wang steal 4-4, Wang discard 5-5")["ok"]


def test_a_card_that_a_move_names_stays_named_though_its_hand_was_in_bare_points(settle):
    assert settle("sichuan", "turn: Li, seats: {Li: 6 9}", "Li discard 2-4")["events"] == ["Li discards 2-4."]


def test_a_drawn_tile_may_go_on_a_pung_that_is_only_among_the_shown_tiles(settle):
    assert settle("changchun", "turn: Li, shown: 333z", "Li draw 3z, Li kong 3z")["ok"]

import re
from pathlib import Path

import pytest

SICHUAN = """game: sichuan
deal:
  1: 1-3 1-5 2-4 3-6 4-5 5-6 1-6 2-5 2-6 3-5 4-6 4-6 1-4 2-3 4-4 3-3
  2: 1-1 1-1 2-6 3-5 2-2 3-6 3-6 5-6 5-6 5-5 5-5 1-4 2-3 3-4 3-4
  stock: %s
moves:
"""
CHANGCHUN = """game: changchun
deal:
  1: 123m 456p 789s 222m 5p 1z
  2: 345m 678p 123s 77s 99m
  3: 1199p 4466s 88m 235z
  4: 1467m 2378p 59s 467z
  wall: %s
moves:
"""
ANY_WAIT = f"house: {{minimum: no}}\n{CHANGCHUN}"


@pytest.fixture
def judge(tutor):
    def run(start, *moves):
        Path("game.yaml").write_text(start + "".join(f"  - {move}\n" for move in moves), encoding="utf-8")
        ran = tutor("check", "game.yaml", "--json")
        assert tutor("check", "game.yaml").code == ran.code
        return ran.code, ran.objects[0]

    return run


def test_a_left_out_pass_where_a_card_had_to_be_taken_is_a_foul(judge):
    code, result = judge(SICHUAN % "6-6", "1 discard 3-3", "2 flip 6-6")
    assert (code, result["line"], result["moves"], result["rules"]) == (1, 8, 1, ["sichuan.must-eat"])
    assert result["legal"] == ["eat 2-2"] and "leaves out" in result["explanation"]


def test_a_written_pass_is_judged_at_its_own_line(judge):
    code, result = judge(SICHUAN % "6-6", "1 discard 3-3", "2 pass", "2 flip 6-6")
    assert (code, result["line"], result["rules"]) == (1, 8, ["sichuan.must-eat"])


def test_a_duty_lapses_when_a_claim_with_priority_takes_the_card(judge):
    moves = ["1 discard 1-6", "2 flip 2-2", "2 pass", "1 eat 1-5", "1 discard 2-5", "2 flip 4-6", "1 pung"]
    assert judge(SICHUAN % "2-2 4-6", *moves)[0] == 0
    start = (SICHUAN % "4-6").replace("5-5 5-5 1-4", "5-5 6-6 1-4")
    assert judge(start, "1 discard 1-6", "2 flip 4-6", "2 pass", "1 pung")[0] == 0
    assert judge(start, "1 discard 1-6", "2 flip 4-6", "2 pass")[1]["rules"] == ["sichuan.must-eat"]


def test_a_forgotten_check_is_named_with_the_card_that_had_passed(judge):
    hand = "1-3 1-5 2-4 3-6 4-5 5-6 1-6 3-3 2-6 2-5 4-6 4-6 1-4 2-3 3-6 3-3"
    start = re.sub("1: .*", f"1: {hand}", SICHUAN % "4-6 6-6 4-4")
    moves = ["1 discard 2-6", "2 flip 4-6", "1 pung", "1 steal 6-6"]
    assert judge(start, *moves, "1 check", "1 discard 1-6")[0] == 0
    code, result = judge(start, *moves, "1 discard 1-6")
    assert (code, result["line"], result["rules"]) == (1, 11, ["sichuan.check"])
    assert "2-6 has already passed you" in result["explanation"]
    code, result = judge(start, *moves, "1 discard 1-6", "2 flip 4-4", "1 eat 6-6")
    assert (result["line"], result["rules"], result["pay"]) == (11, ["sichuan.check", "sichuan.check-foul"], [-1, 1])


def test_a_card_that_the_record_cannot_know_is_asked_for(judge):
    code, result = judge(SICHUAN % "", "1 discard 1-6", "1 pung")
    assert code == 2 and "2 flip CARD" in result["error"] and result["line"] == 8


def test_a_flip_of_the_wrong_card_is_named(judge):
    code, result = judge(SICHUAN % "2-2", "1 discard 1-6", "2 flip 6-6")
    assert code == 1 and "The next card was 2-2" in result["explanation"]


def test_a_win_on_the_dealers_first_discard_needs_no_declaration(judge):
    code, result = judge((CHANGCHUN % "").replace("5p 1z", "5p 7s"), "1 discard 7s", "2 win")
    assert (code, result["finished"], result["winner"], result["pay"]) == (0, True, 2, [-12, 12, 0, 0])


def test_a_later_win_does(judge):
    code, result = judge(ANY_WAIT % "", "1 discard 1z", "2 discard 1z", "3 discard 7s", "2 win")
    assert (code, result["moves"], result["rules"]) == (1, 3, ["changchun.ready"])


def test_a_move_out_of_turn_is_a_foul_whatever_the_unknown_draw_was(judge):
    code, result = judge(CHANGCHUN % "", "1 discard 1z", "3 discard 2z")
    assert (code, result["legal"]) == (1, ["draw"]) and "seat 2 to act" in result["explanation"]


def test_the_treasure_is_named_by_the_record_and_matches(judge):
    moves = ["1 ready 1z", "2 discard 1z", "3 discard 1z", "4 discard 1z", "1 look 5p", "1 win"]
    code, result = judge(CHANGCHUN % "", *moves)
    assert (code, result["winner"], result["pay"]) == (0, 1, [192, -64, -64, -64])


def test_a_declaration_counts_only_once_its_discard_is_safe(judge):
    moves = ["1 discard 1z", "2 ready 1z", "3 discard 1z", "4 discard 1z", "1 draw 7s", "1 ready 7s", "2 win"]
    assert judge(ANY_WAIT % "", *moves)[1]["pay"] == [-12, 12, 0, 0]


def test_a_robbed_tile_is_not_paid_for_and_kongs_are_paid_by_all(judge):
    start = (CHANGCHUN % "").replace("2378p 59s 467z", "237p 59s 5677z").replace("88m 235z", "88m 772z")
    moves = ["1 ready 1z", "2 discard 1z", "3 discard 1z", "4 draw 1z", "4 whirlwind 567z", "4 extend 7z", "3 pung"]
    code, result = judge(start, *moves, "3 discard 2z", "4 discard 5p", "1 win")
    assert (code, result["pay"]) == (0, [32 - 2, -2, -2, -32 + 6])


def test_a_deal_and_its_moves_may_be_written_in_other_shapes(tutor):
    hands = re.findall(r"  \d: (.*)", CHANGCHUN)
    listed = "".join(f"  - {hand}\n" for hand in hands)
    text = f"game: changchun\ndeal:\n{listed}wall: 1z\nmoves: |\n  1 报听 东\n  2号 打 东\n  seat 3: chow\n"
    [result] = tutor("check", "-", "--json", typed=text).objects
    assert (result["moves"], result["line"], result["rules"]) == (2, 11, ["changchun.claim"])


def test_bragging_keeps_to_the_rank_unless_the_record_says_lead(judge):
    start = "game: bragging\nplayers: 4\nseed: 2\nmoves:\n"
    assert judge(start, "3 play A as A", "1 play 2 as A")[0] == 0
    assert judge(start, "3 play A as A", "1 play 2 as 2")[1]["rules"] == ["bragging.same-rank"]
    assert judge(start, "3 play A as A", "4 pass", "1 challenge")[1]["rules"] == ["bragging.challenge"]
    assert judge(start, "3 play A as A", "3 challenge")[1]["rules"] == ["bragging.challenge"]
    assert judge(start, "1 play 2 as 2")[1]["rules"] == ["bragging.follow"]
    assert judge(start, "3 play A as A", "4 lead A as 9")[0] == 0


@pytest.mark.parametrize(
    ("start", "move", "cause"),
    [
        ("game: sichuan\nmoves:\n", "1 pass", "either `seed`"),
        ("game: sichuan\nseed: 1\nmoves:\n", "pass", "seat's number"),
        ("game: sichuan\nseed: 1\nmoves:\n", "5 pass", "no seat 5"),
        ("game: sichuan\nseed: 1\nmoves:\n", "1 discrad 4", 'Did you mean "discard"'),
        ((SICHUAN % "").replace(" 3-4 3-4", " 3-4"), "1 pass", "Seat 2 is dealt 14 cards"),
        (SICHUAN % "5-6 5-6", "1 pass", "more of 5-6"),
        (SICHUAN % "6", "1 pass", "which 6"),
    ],
)
def test_a_record_that_cannot_be_read_says_why(judge, start, move, cause):
    code, result = judge(start, move)
    assert code == 2 and cause in result["error"]


@pytest.mark.parametrize("then", [["2 pass", "1 flip 1-1"], ["1 flip 1-1"], ["2 discard 4-4", "1 flip 1-1"]])
def test_after_a_kong_that_steals_one_card_the_discard_may_be_left_out(judge, then):
    start = (SICHUAN % "4-4 1-1").replace("4-4 3-3", "4-4 5-5").replace("3-5 2-2", "3-5 5-5")
    moves = ["1 discard 5-5", "2 kong", "2 steal 4-4", *then]
    assert judge(f"house: {{kong-steals: 1}}\n{start}", *moves)[1]["moves"] == len(moves)
    assert judge(start, *moves)[0] == 1


def test_a_record_is_told_and_ends_with_the_hand_and_the_money(tutor, judge):
    start = (CHANGCHUN % "3z").replace("222m 5p 1z", "2222z 5p").replace("235z", "335z")
    moves = ["1 kong 2z", "1 ready 1z", "2 discard 3z", "3 discard 1z", "4 discard 5p", "1 win"]
    assert judge(start, *moves)[1]["events"][1:4] == [
        'Seat 1 calls "kong South".', "Seat 1 draws East.", "Seat 1 discards East and declares ready.",
    ]  # fmt: skip
    shown = tutor("check", "game.yaml").out
    assert shown.count("┗━5p") == 1 and "concealed kong" in shown
    assert re.search(r"win +kongs +total\n +seat 1 +\+32 +\+15 +\+47\n +seat 2 +0 +-5 +-5\n", shown)


def test_a_drawn_treasure_lies_where_the_tile_that_it_stands_for_would(tutor, judge):
    judge(
        CHANGCHUN % "1z 1z 1z 9s",
        "1 ready 1z",
        "2 discard 1z",
        "3 discard 1z",
        "4 discard 1z",
        "1 look 9s",
        "1 draw 9s",
        "1 win",
    )
    shown = tutor("check", "game.yaml").out
    assert shown.count("┗━9s") == 2 and "stands for 5p" in shown


def test_a_declaration_that_is_won_on_says_so(judge):
    moves = ["1 discard 1z", "2 ready 1z", "3 discard 1z", "4 discard 1z", "1 draw 7s", "1 ready 7s", "2 win"]
    events = judge(ANY_WAIT % "", *moves)[1]["events"]
    assert "Seat 1's declaration does not count, since seat 2 wins on its discard." in events


def test_a_sichuan_win_is_drawn_in_pairs(tutor, judge):
    judge((SICHUAN % "").replace("3-4 3-4", "4-6 4-6"), "1 discard 3-3", "2 win")
    shown = tutor("check", "game.yaml").out
    assert shown.count("pair") == 8 and "┌2-2┏3-3┓" in shown and "seat 2  +1" in shown


def test_a_played_game_closes_as_its_record_does(tutor):
    played = tutor("play", "changchun", "--seed", 1, "--watch", "--save", "game.yaml").out
    ending = played[played.index("winning hand  ") : played.index("Saved")]
    assert "total" in ending and ending in tutor("check", "game.yaml").out

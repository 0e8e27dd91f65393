"""Hands, moves, questions and seats as people type them."""

import re
from itertools import islice

import pytest

from engines import all_games, load_game
from engines.core.exercises.drills import drills
from engines.core.facts import Problem
from engines.core.judging.answers import read_answer
from engines.core.seeded import SeededRandom
from engines.text.languages import LANGUAGES, set_language
from tutor.content.wording.phrases import answer_text, question

MAHJONG = load_game("changchun")


def written(game="changchun", **fields):
    game = load_game(game)
    return game.write_position(game.read_position(fields))


@pytest.mark.parametrize(
    ("typed", "hand", "tile"),
    [
        ("123m456p789s5p [222m] +5p", "123m 4556p 789s pung 222m", "5p"),
        ("123m456p789s5p (222m) +5p", "123m 4556p 789s pung 222m", "5p"),
        ("123万456饼789条5饼【222万】＋5饼", "123m 4556p 789s pung 222m", "5p"),
        (["123m 456p 789s 5p", ["222m"], "5p"], "123m 4556p 789s pung 222m", "5p"),
        ("[123m 456p 789s 5p [222m] 5p]", "123m 4556p 789s pung 222m", "5p"),
        ("+2m 13m 456p 789s 222s 55p", "13m 45556p 222789s", "2m"),
        ("[123m,1][EEE,2]456p789s55p", "4556p 789s chow 123m pung 111z", "5p"),
        ("[123m1][EEE2][456p3][789s1][55p]", "5p chow 123m pung 111z chow 456p chow 789s", "5p"),
        ("[2222m] 5p", "5p concealed 2222m", None),
        ("[2222m,1] 5p", "5p kong 2222m", None),
        ("(ESW) 5p", "5p whirlwind 123z", None),
        ("[CFP,1] 5p", "5p chow 567z", None),
        ("kong (2222m) 5p", "5p kong 2222m", None),
        ("(123m)(456p)(789s)(222m)(55p)", "122223m 4556p 789s", "5p"),
        ("(123m)(456p)(789s)(222m)(5p) +5p", "122223m 4556p 789s", "5p"),
        ("[123m, 456p, 789s, 222m, 55p]", "122223m 4556p 789s", "5p"),
        ("123m+456p+789s+222m+5p+5p", "122223m 4556p 789s", "5p"),
        ("123m456p789s222m5p(5p)", "122223m 4556p 789s", "5p"),
        ("123m456p789sEEECC", "123m 456p 789s 1117z", "7z"),
        ("E S W N C F P", "1234567z", None),
        ("789sS 12pP", "12p 789s 25z", None),
        ("123w456b789t", "123m 456p 789s", None),
        ("123w456t789s", "123m 456p 789s", None),
        ("406p 777h", "456p 777z", None),
        ("pon 777z kan 5555p", "pung 777z kong 5555p", None),
        ("4 bam 7 crak 3 circles 两万 大饼", "27m 13p 4s", None),
        ("三个东 两张五万 2个1条", "55m 11s 111z", None),
        ("发财x2 east ×3 5px2 2x west", "55p 1113366z", None),
        ("碰东 暗杠 幺鸡 中中", "77z pung 111z concealed 1111s", None),
        ("岔 南南南 蛋 东西北", "pung 222z whirlwind 134z", None),
        ("pung 2m 234m", "234m pung 222m", None),
        ("123万 456饼 79条 东东东 中中 胡8条。", "123m 456p 79s 11177z", "8s"),
        ("胡8条，123万 456饼 79条 中中 碰东", "123m 456p 79s 77z pung 111z", "8s"),
    ],
)
def test_mahjong_hands(typed, hand, tile):
    found = written(hand=typed)
    assert (found["hand"], found.get("tile")) == (hand, tile)


@pytest.mark.parametrize("typed", ["[CFP] 5p", "[124m,1] 5p", "x2", "三个", "0z", "3 east", "123mq", "pung 22m 5p"])
def test_what_could_be_misread_is_refused(typed):
    with pytest.raises(Problem):
        written(hand=typed)


def test_fields_explain_each_other():
    assert written(hand="123m 456p 456s 222m 55p", tile="4s") == {"hand": "122223m 45556p 56s", "tile": "4s"}
    assert written(hand="123m 789s", tile="5t")["tile"] == "5p"
    assert written(hand="123w 789t", tile="5t")["tile"] == "5s"
    assert written(offered="8p", **{"from": "南"}, seat="west") == {"tile": "8p", "seat": "3", "from": "2"}
    assert written(座位="东", 来自="上家", 庄家="2号") == {"from": "4", "dealer": "2"}
    assert written(tile="8p", by="摸宝") == {"tile": "8p", "by": "draw", "ready": "yes", "treasure": "8p"}
    assert written(claims="南: 碰！, west: 胡了")["claims"] == {"2": "pung", "3": "win"}
    for wrong in ({"tile": "8p", "offered": "7p"}, {"tile": "8p", "by": "摸宝", "treasure": "1m"}):
        with pytest.raises(Problem):
            written(**wrong)


@pytest.mark.parametrize(
    ("game", "typed", "hand"),
    [
        ("bragging", "三个7 两张K", "7 7 7 K K"),
        ("bragging", "Kx2 7×3", "K K 7 7 7"),
        ("bragging", "two kings, 3 aces, six 7", "K K A A A 6 7"),
        ("sichuan", "三张天牌 2-4x2", "6-6 6-6 6-6 2-4 2-4"),
        ("sichuan", "axe 3-3 three-six 4", "5-6 3-3 3-6 4"),
    ],
)
def test_counts(game, typed, hand):
    assert written(game, hand=typed)["hand"] == hand


def test_a_count_that_reads_both_ways_is_refused():
    with pytest.raises(Problem, match="either way"):
        written("bragging", hand="2x3")


@pytest.mark.parametrize(
    ("game", "move", "typed"),
    [
        ("changchun", "discard 3z", ["3z", "西", "W", "打西", "I discard west."]),
        ("changchun", "discard 5m", ["五万", "扔五万", "d 5m", "d5m", "我打五万了", "五万打"]),
        ("changchun", "win", ["胡了", "和了", "胡啦！", "我胡了", "Mahjong!", "wins"]),
        ("changchun", "pung", ["碰！", "岔", "pon"]),
        (
            "changchun",
            "ready 5m",
            ["上听 五万", "打五万报听", "打五万，上听", "discard 5m and declare ready", "5m ready"],
        ),
        ("changchun", "kong 5m", ["concealed kong 5555m", "暗杠五万"]),
        ("sichuan", "discard 5-5", ["Plum", "梅子", "扔梅子", "5-5"]),
        ("sichuan", "discard 1-3", ["和", "和牌"]),
        ("sichuan", "win", ["和了", "胡了"]),
        ("bragging", "play 7 7 as 7", ["plays 7 7 as 7", "7 7 as 7", "出两个7当7"]),
        ("bragging", "play 7 7", ["两个7", "77"]),
        ("bragging", "challenge", ["calls", "不信", "不信！"]),
        ("bragging", "pass", ["passes", "过。"]),
    ],
)
def test_moves(game, move, typed):
    game = load_game(game)
    assert [game.write_move(game.read_move(text)) for text in typed] == [move] * len(typed)


@pytest.mark.parametrize(
    ("game", "typed", "ask"),
    [
        ("bragging", "who takes the pile", "takes-pile"),
        ("changchun", "番", "fan"),
        ("changchun", "听啥", "waits"),
        ("changchun", "听啥呢？", "waits"),
        ("changchun", "我能胡吗", "may win"),
        ("sichuan", "Which seat flips next?", "flipper"),
    ],
)
def test_questions(game, typed, ask):
    game = load_game(game)
    assert game.write_ask(game.read_ask(typed)) == ask


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_tutor_reads_its_own_questions_and_answers(game, language):
    set_language(language)
    for rule in game.rules_played(game.default_house):
        for drill in islice(drills(game, rule.id, SeededRandom(1)), 4):
            assert game.read_ask(question(game, drill.position, drill.ask)) == drill.ask
            answer = drill.verdict.answer
            assert read_answer(game, drill.ask, answer_text(game, drill.ask, answer)) == answer


@pytest.mark.parametrize(
    "position",
    [
        "position:\n  hand: [222m,1]123m456p789s5p +5p  # as the calculator has it",
        "position: {hand: 123m456p789s5p [222m] +5p, seat: 2}",
        "position：\n  手牌：【222万】123万456饼789条5饼 胡5饼",
        "position: {手牌：123万456饼789条55饼 碰二万}",
    ],
)
def test_a_laid_set_in_brackets_is_not_scored_as_closed_in_a_file(tutor, position):
    ran = tutor("check", "-", "--json", typed=f"game: changchun\n{position}\nask: closed\nhouse: {{夹胡起步: 否}}\n")
    assert ran.objects[0].get("answer") is False, ran.text


@pytest.mark.parametrize(
    ("word", "rule"), [("下蛋", "whirlwind"), ("站立", "fan"), ("飘", "fan"), ("点炮", "pay-for-all")]
)
def test_a_tables_word_finds_its_rule_first(tutor, word, rule):
    assert tutor("rules", word, "--json").objects[0]["id"] == f"changchun.{rule}"


@pytest.mark.parametrize(
    "arguments",
    [
        ["长春", "123万", "--ask", "可以飞"],
        ["长春", "123万", "--ask", "什么"],
        ["长春", "123万456饼789条222万55饼", "--ask", "结算"],
        ["长春", "123万456饼789条222万55饼", "--来路", "天上"],
        ["长春", "123万456饼789条222万55饼", "--来路", "摸", "--来自", "南"],
        ["长春", "123万", "--house", "什么=是"],
        ["长春", "123万", "--house", "包三家=看情况"],
        ["川牌", "4 6", "--叫牌", "2: 飞"],
        ["吹牛", "王"],
        ["吹牛", "--上一手", "座位: 2"],
    ],
)
def test_chinese_errors_offer_chinese_words(tutor, arguments):
    ran = tutor("check", *arguments, "--lang", "zh")
    assert ran.code == 2 and not re.search("[a-z]{3}", ran.err.partition(": ")[2]), ran.err

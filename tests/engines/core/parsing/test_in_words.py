"""Hands, moves and short answers go through the same grammar as scores."""

import pytest

from engines import load_game
from engines.core.facts import Problem
from engines.core.judging.answers import read_answer
from engines.core.parsing.replies import is_not_known, money_in, yes_or_no_to
from engines.core.verdict import Ask
from engines.text.grammar import grammar
from engines.text.names import seated
from tutor.content.items.records import read_line

CHANGCHUN = load_game("changchun")


@pytest.mark.parametrize(
    ("told", "fields"),
    [
        ("一二三万 四五六饼 七八九条 三个红中 一对五万 胡二万", {"hand": "1355m 456p 789s 777z", "tile": "2m"}),
        ("123万456饼789条 中中中 55万 自摸二万", {"hand": "1355m 456p 789s 777z", "tile": "2m", "by": "draw"}),
        (
            "我手里 13万 456饼 789条 99条 岔了东风 别人打2万 能胡不",
            {"hand": "13m 456p 78999s pung 111z", "tile": "2m", "by": "discard"},
        ),
        (
            "中发白蛋 234万 46饼 678条 99万 摸5饼",
            {"hand": "23499m 46p 678s whirlwind 567z", "tile": "5p", "by": "draw"},
        ),
        ("吃了123万 碰了9饼 手里 456条 68条 白板一对 来7条", {"hand": "45668s 55z chow 123m pung 999p", "tile": "7s"}),
        ("碰了红中，吃了七八九条，手里一三万、四五六饼、俩五饼", {"hand": "13m 45556p pung 777z chow 789s"}),
        ("I have 13m 456p 789s 222s and a pair of red dragons", {"hand": "13m 456p 222789s 77z"}),
    ],
)
def test_a_hand_in_words_is_the_hand_in_notation(told, fields):
    def written(given):
        return CHANGCHUN.write_position(CHANGCHUN.read_position(given))

    assert written({"hand": told}) == written(fields)


def test_a_question_at_the_end_of_a_hand_is_the_one_that_is_answered(tutor):
    [found] = tutor("check", "changchun", "我手里 13万 456饼 789条 222条 一对红中 听啥", "--json").objects
    assert (found["ask"], found["answer"]) == ("waits", ["2m"])


@pytest.mark.parametrize(
    ("game", "told", "move"),
    [
        ("changchun", "老王打了个五万", "1 discard 5m"),
        ("changchun", "小王也胡", "2 win"),
        ("changchun", "三姨没吃", "3 pass"),
        ("changchun", "小王 then threw the 5m", "2 discard 5m"),
        ("changchun", "老王又摸了一张九条", "1 draw 9s"),
        ("changchun", "小王说胡了", "2 win"),
        ("bragging", "老王出了一张，说是K", "1 play ? as K"),
        ("sichuan", "三姨没吃", "3 pass"),
        ("bragging", "三姨没翻", "3 wait"),
    ],
)
def test_a_move_is_read_as_a_table_tells_it(game, told, move):
    with seated(("老王", "小王", "三姨", "二饼")):
        assert read_line(load_game(game), told, may_be_unknown=True) == read_line(load_game(game), move, True)


def test_a_count_with_no_card_named_is_so_many_unknown_cards():
    with seated(("老王", "小王", "三姨")):
        line = read_line(load_game("bragging"), "小王跟一张", may_be_unknown=True)
    assert (line.seat, line.move.verb, len(line.move.cards)) == (2, "play", 1)


@pytest.mark.parametrize(
    ("question", "reply", "answer"),
    [
        ("小王报听了吗？", "听了", True),
        ("小王报听了吗？", "没听", False),
        ("要包三家吗？", "包", True),
        ("要包三家吗？", "不包", False),
    ],
)
def test_a_question_is_answered_in_its_own_words(question, reply, answer):
    assert yes_or_no_to(question, reply) is answer


@pytest.mark.parametrize(
    ("question", "reply"),
    [("小王报听了吗？", "包"), ("小王报听了，要包三家吗？", "听了"), ("没报听吗？", "没听"), ("报听了吗？", "听了？")],
)
def test_the_words_of_another_question_are_no_answer(question, reply):
    with pytest.raises(Problem):
        yes_or_no_to(question, reply)


def test_a_lesson_takes_such_answers_too():
    assert [read_answer(CHANGCHUN, Ask("pays-all"), reply) for reply in ("包", "不包")] == [True, False]
    assert [read_answer(CHANGCHUN, Ask("fan"), reply) for reply in ("3番", "一番")] == [3, 1]
    assert read_answer(CHANGCHUN, Ask("waits"), "west and red") == ["3z", "7z"]


def test_amounts_and_not_knowing():
    assert list(map(money_in, ["五毛", "0.5元", "一块五", "$2", "50 cents", "五", "一块十五"])) == [
        "0.5", "0.5", "1.5", "2", "0.5", None, None,
    ]  # fmt: skip
    assert is_not_known("不记得了") and is_not_known("I don't remember") and not is_not_known("记得")


def test_every_kind_of_word_in_a_phrase_exists_and_every_kind_is_used():
    found_by_code = {"name", "anyone", "number", "verb", "cards-text", "pause"}
    found_by_code |= {"tile", "tiles", "first-tile", "joined-tile"}
    listed = {kind for kinds in grammar().words.values() for kind in kinds}
    patterns = [pattern for topic in grammar().topics.values() for pattern in topic]
    used = {kind for pattern in patterns for item in pattern.items for kind in item.kinds}
    assert used - listed - found_by_code == set() and listed - used == {"filler", "particle"}


@pytest.mark.parametrize(
    ("told", "trouble"),
    [("我手里 13万 456饼 嘎嘎 789条", '"嘎嘎" is neither'), ("我手里 13万 一对五饼", "do not come to a hand")],
)
def test_a_hand_in_words_is_told_its_real_trouble(tutor, told, trouble):
    assert trouble in tutor("check", "changchun", told).err

"""No prompt takes an answer that it did not understand for yes or no."""

import pytest

from engines.core.facts import Unreadable
from engines.core.parsing.values import yes_no
from tutor.activities.consent import consent_in
from tutor.progress.memory import Grade
from tutor.progress.store import Store


@pytest.mark.parametrize(
    ("meant", "lines"),
    [
        (True, ["好", "好的。", "好啊", "行吧", "可以", "OK!", "yes, please", "Ｙ", "继续"]),
        (False, ["不好", "算了", "算了吧", "不用了，谢谢", "不了", "no thanks", "not now"]),
        (None, ["maybe", "yse", "好吗", "是吗？", "好了", "yes?", "yes no", "1m", "谢谢", "please"]),
    ],
)
def test_what_a_reply_means(meant, lines):
    assert [line for line in lines if consent_in(line) is not meant] == []


@pytest.mark.parametrize("line", ["好", "ok", "算了", "能吗"])
def test_agreeing_is_no_answer_to_a_question_of_fact(line):
    with pytest.raises(Unreadable):
        yes_no(line)


@pytest.mark.parametrize(("replies", "is_used"), [("好", True), ("什么\n好", True), ("什么\n不用", False)])
def test_using_a_table_that_was_found(tutor, replies, is_used):
    ran = tutor("table", "find", "bragging", "--name", "nan", "--lang", "zh", typed=f"是\n退出\n{replies}\n")
    [table] = tutor("table", "show", "nan", "--json").objects
    assert table["house"]["bragging"] and bool(table["in_use"]) == is_used
    assert ("没听懂“什么”" in ran.out) == ("什么" in replies)


def test_erasing_progress_asks_again(tutor):
    Store(print).record("sichuan.check", Grade.RIGHT, "drill", {})
    assert "Nothing was erased" in tutor("progress", "--reset", "sichuan", typed="yse\n\n").out
    assert "is erased" in tutor("progress", "--reset", "sichuan", typed="yse\nyes\n").out


def test_the_next_lesson_does_not_begin_on_a_slip(tutor):
    count = tutor("lessons", "bragging", "--json").objects[1]["questions"]
    out = tutor("learn", "bragging-1", typed="skip all\n" * count + "nop\nno\n").out
    assert '"nop" is neither yes nor no' in out and out.count("Go on?") == 2 and out.endswith("no\n")

"""Reading when the table is."""

from datetime import date

import pytest

from engines.core.facts import Unreadable
from engines.text.languages import set_language
from tutor.activities.guide.dates import day_in_words, read_day

WEDNESDAY = date(2025, 12, 17)


@pytest.mark.parametrize(
    ("day", "lines"),
    [
        ("2025-12-17", ["0", "today", "Tonight", "今晚", "Dec 17"]),
        ("2025-12-18", ["1", "tomorrow", "明天", "1 day", "thursday"]),
        ("2025-12-19", ["the day after tomorrow", "后天", "两天后", "on Friday", "这周五", "星期五"]),
        ("2025-12-20", ["in 3 days", "three days", "３", "还有三天", "sat", "2025-12-20", "2025/12/20", "礼拜六"]),
        ("2025-12-24", ["a week", "in one week", "一个星期后", "下周三", "wednesday next week", "十二月二十四号"]),
        ("2025-12-31", ["2 weeks", "十四天", "两周后", "31st of December", "2025年12月31日"]),
        ("2026-01-05", ["Jan 5", "5 january", "January 5th, 2026", "5 Jan 2026", "1月5日", "19"]),
    ],
)
def test_a_day_is_read_however_it_is_put(day, lines):
    assert {line: str(read_day(line, WEDNESDAY)) for line in lines} == dict.fromkeys(lines, day)


@pytest.mark.parametrize(
    ("why", "lines"),
    [
        (
            "unreadable",
            ["3/4", "3-4 days", "1.5", "-2", "soon", "next friday", "Feb 30", "2026-13-01", "9" * 30, "5号", "1/2/26"],
        ),
        ("which-week", ["wednesday", "周三"]),
        ("past", ["2025-12-16"]),
        ("too-far", ["400", "2030-01-01"]),
    ],
)
def test_what_could_be_two_days_or_is_none_is_refused(why, lines):
    for line in lines:
        with pytest.raises(Unreadable) as refusal:
            read_day(line, WEDNESDAY)
        assert refusal.value.fact.key == f"guide.date.{why}", line


def test_a_day_is_said_back_with_its_weekday():
    assert day_in_words(date(2025, 12, 20), WEDNESDAY) == "in 3 days, Saturday 2025-12-20"
    set_language("zh")
    assert day_in_words(date(2025, 12, 18), WEDNESDAY) == "明天（2025-12-18，周四）"

"""Bytes become the text that was saved, or a message."""

import pytest

from tutor.content.faults import Fault
from tutor.content.syntax.decoding import decode, text_from

EVENING = "game: changchun\nevening: [%s]\nhands:\n  - winner: none\n"


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
@pytest.mark.parametrize("line", ["", "是", "否", "碰\n", "吃\r\n", "不是", "打三万", "3m"])
def test_one_short_line(line, encoding):
    assert text_from(line.encode(encoding)) == line


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("张三, 李四, 赵鑫, 奶奶", "gb18030"),
        ("José, Zoë, Müller, O’Brien", "cp1252"),
        *(("张三, José, Zoë, 🀄", encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        *((odd, "utf-8") for odd in ("Zoë李四", "ÀÉÎÕÜ", "\u200b", "RenéeПривет")),
        ("coding: cp1252, José", "utf-8"),
    ],
)
def test_names_keep_their_letters(names, encoding):
    assert decode((EVENING % names).encode(encoding), "a.yaml") == EVENING % names


def test_utf8_that_lost_a_byte_is_refused_at_its_line():
    damaged = (EVENING % "张三, 李四, 王五, 小明").encode().replace("李".encode(), "李".encode()[:2])
    with pytest.raises(Fault) as raised:
        decode(damaged, "a.yaml")
    assert raised.value.place.line == 2

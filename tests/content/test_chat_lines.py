"""Lines as chats really hand them back."""

import html
import json
import textwrap
from email.message import EmailMessage
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.content.chat_lines import as_a_field, chat_line, chat_lines_in
from tutor.content.chats import lines_in_chat
from tutor.content.results import results_among

TIME = "2027-01-05T12:00:00Z"
RULES = ("changchun.pay-for-all", "bragging.win")
NAME = '老王 & "Bo"'
LINE = chat_line("result", NAME, "first-win", "3/5", " ".join(RULES), TIME)
BODY, CHECK = LINE.rsplit(" ", 1)


def read(text, encoding="utf-8"):
    Path("chat.txt").write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
    results, damage = results_among(("chat.txt", line) for line in lines_in_chat("chat.txt"))
    return [result[:5] for result in results], [fault.place.line for fault in damage]


def mail(packing, charset="utf-8", line=LINE):
    message = EmailMessage()
    message["From"] = "wang@example.org"
    message.set_content(f"大家好，这是我的成绩：\n{line}\n", cte=packing, charset=charset)
    return message.as_bytes()


def full_width(text):
    return "".join(chr(ord(letter) + 0xFEE0) if letter in ":|#/-" else letter for letter in text).replace(" ", "\u3000")


CHATS = {
    "WhatsApp": f"[05/01/2027, 12:00:03] Wang: \u200e{LINE} \u200e<This message was edited>\r\n",
    "QQ": f"2027-01-05 20:00:03 老王(10001)\n{LINE}[表情]\n\n",
    "WeChat reply": f"老王:\n{LINE}\n\n小李:\n「老王：{LINE}」\n- - - - - - -\n厉害",
    "shortened reply": f"{LINE}\n「老王：{LINE[:40]}...」\n> {LINE[:30]}…\n",
    "quoted and wrapped": "On Tuesday Wang wrote:\n" + textwrap.indent(textwrap.fill(LINE, 30), "> > "),
    "full-width": full_width(LINE),
    "capitalised": "R" + LINE[1:],
    "Telegram HTML": f'<div class="text">\n{html.escape(BODY)} <a href="" onclick="x(&quot;1&quot;)">{CHECK}</a></div>',
    "HTML mail": "<p>" + html.escape(LINE).replace(" ", "&nbsp;").replace("3/5", "<br>&gt; 3/5") + "</p>",
    "Telegram JSON": json.dumps(
        {
            "text": [BODY + " ", {"type": "hashtag", "text": CHECK}],
            "text_entities": [{"type": "plain", "text": BODY + " "}, {"type": "hashtag", "text": CHECK}],
        },
        indent=1,
    ),
    "base64 mail": mail("base64", "gb18030"),
    "mailbox": b"".join(b"From a Tue Jan 5\n" + mail(how) + b"\n" for how in ("quoted-printable", "base64")),
    "talk": f"Ann: what is rules-tutor: a game? a|b\nBo: send the one with rules-tutor: result\nrules-tutor:\n{LINE}",
    "other kinds": f"{chat_line('table', 'Ann', 'x')}\n{chat_line('table', 'Bo', 'y')[:-3]}\n{LINE}",
}


@pytest.mark.parametrize("chat", CHATS)
def test_a_line_is_found_once_and_nothing_is_called_damaged(chat):
    assert read(CHATS[chat]) == ([(NAME, "first-win", 3, 5, RULES)], [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_other_encodings(encoding):
    assert read(CHATS["WeChat reply"], encoding) == ([(NAME, "first-win", 3, 5, RULES)], [])


def test_a_line_may_be_wrapped_anywhere_after_its_opening():
    for at in range(len("rules-tutor:"), len(LINE)):
        [(name, quiz, *rest)], damage = read(f"> {LINE[:at]}\n> {LINE[at:]}")
        assert (name.replace(" ", ""), quiz.replace(" ", "")) == ('老王&"Bo"', "first-win")
        assert (rest, damage) == ([3, 5, RULES], [])


def test_a_line_that_is_cut_short_anywhere_is_reported_and_spares_the_next():
    other = chat_line("result", "Di", "q", "1/1", "-", TIME)
    for at in range(len("rules-tutor: res"), len(LINE)):
        assert read(f"hello\nWang: {LINE[:at]}\nDi: {other}") == ([("Di", "q", 1, 1, ())], [2]), LINE[:at]


@pytest.mark.parametrize(
    "line",
    [
        LINE.replace("3/5", "5/5"),
        LINE.replace("result", "reslt"),
        LINE[8:],
        LINE[:40] + "…",
        chat_line("result", "Ann", "q", "6/5", "-", TIME),
        chat_line("result", "Ann", "q", "5/5", "sichuan.win", TIME),
        chat_line("result", "Ann", "q", "-1/5", "-", TIME),
        chat_line("result", "Ann", "q", "1/5", "=1+1", TIME),
        chat_line("result", "Ann", "q", "1/5", "-", "2027-13-05T12:00:00Z"),
        chat_line("result", "Ann", "q", "1/5", "-", "2027-01-05"),
        chat_line("result", "Ann", "q", "0/0", "-", TIME),
        chat_line("result", "A" + "\u0316" * 40, "q", "1/5", "-", TIME),
        chat_line("result", "", "q", "1/5", "-", TIME),
        chat_line("result", "Ann", "q", "1/5"),
    ],
)
def test_damage_is_placed_and_not_counted(line):
    assert read(f"rules-tutor: what is it?\n\n{line}\n") == ([], [3])


def test_damage_in_a_packed_mail_is_placed_at_the_mail():
    first = b"From a Tue Jan 5\n" + mail("base64") + b"\n"
    assert read(first + b"From b Tue Jan 5\n" + mail("base64", line=BODY))[1] == [first.count(b"\n") + 1]


@given(st.lists(st.text() | st.text("e\u0301\u200b #＃|:>&;<b"), min_size=1, max_size=3))
def test_any_fields_come_back_and_two_lines_may_share_one(fields):
    line = chat_line("kind", *fields, "rules-tutor::")
    assert [found.fields for found in chat_lines_in(line + line)] == [
        ["kind", *map(as_a_field, fields), "rules-tutor"]
    ] * 2

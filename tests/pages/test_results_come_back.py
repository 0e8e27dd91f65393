"""A result goes from a page, through a chat, into `tutor results`."""

from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.cli.test_results import QUIZ
from tests.pages.phones import Phone
from tutor.content.chat_lines import chat_line
from tutor.pages.frame import asset

AWKWARD = [
    *" \t\n\x1c\x85\xa0\u2028\u3000\ufeff\u200b\ufe0f\ud800e\u0301¨#＃|｜:：>老😀",
    "rules-",
    "Tutor",
    "rules-tutor",
]
# The browser and Python may know different editions of Unicode.
FIELDS = st.lists(st.sampled_from(AWKWARD) | st.characters(exclude_categories=["Cn"])).map("".join)


@pytest.mark.parametrize("width", [320, 390])
def test_a_page_and_the_terminal_give_the_same_result_for_the_same_answers(tutor, browser, width):
    Path("q.yaml").write_text(QUIZ, "utf-8")
    tutor("quiz", "q.yaml", "--sheet", "q.html")
    phone = Phone(browser, width)
    phone.open("q.html")
    phone.tap("6", "Next", "to pass", "Next", "pass", "Next", "discard 4-5", "Next", "Next", "Skip", "Skip")
    from_the_page = phone.line_for("老王")
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= width
    assert not phone.errors and all(request.startswith("file:") for request in phone.requests)
    phone.context.close()
    typed = tutor("quiz", "q.yaml", "--name", "Ann", typed="6\nto pass\npass\neat 1-3\ndiscard 4-5\n").out
    ran = tutor("results", "-", "--json", typed=f"[12:01] 老王: {from_the_page} 👍\n[12:02] Ann: {typed}")
    both = {"quiz": "q", "right": 2, "asked": 4, "missed": ["sichuan.must-eat"]}
    assert (ran.code, ran.objects) == (0, [{"name": "Ann", **both}, {"name": "老王", **both}])


def test_the_script_and_python_write_the_same_line(browser, sample):
    page = browser.new_page()
    page.add_script_tag(content=asset("chat_line.js"))

    @settings(max_examples=sample(200, 5000))
    @given(st.lists(FIELDS, min_size=1, max_size=4))
    @example(["e\u200b\u0301", "rules- tutor::", "a\ufeffb \u200b c"])
    def check(fields):
        codes = [list(map(ord, field)) for field in fields]
        written = page.evaluate("fields => chatLine(fields.map(codes => String.fromCodePoint(...codes)))", codes)
        assert written == chat_line(*fields)

    check()
    page.close()

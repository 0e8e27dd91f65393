"""The survey on a phone and on paper."""

import json
import re
from pathlib import Path

import pytest

from engines import GAME_NAMES
from tests.pages.legibility import assert_reads_well
from tests.pages.phones import Phone

WIDTHS = pytest.mark.parametrize("width", [320, 390])
QUESTIONS = {"bragging": 19, "sichuan": 11, "changchun": 43}


def opened(tutor, phone, game):
    assert tutor("table", "find", game, "--sheet", f"{game}.html").code == 0
    phone.open(f"{game}.html")
    return phone


def tick(phone, number, label):
    phone.page.locator(f'[data-number="{number}"] label').filter(has_text=re.compile(f"^{label}")).tap()


def blank(phone, number):
    return phone.page.locator(f'[data-number="{number}"] [type=text]')


def line_on(phone):
    return phone.page.locator("textarea").input_value()


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_sheet_has_every_question_in_both_languages(tutor, game):
    assert tutor("table", "find", game, "--sheet", "questions.html").code == 0
    page = Path("questions.html").read_text("utf-8")
    numbers = re.findall(r'<b>(\d+)</b><p lang="en">.+?</p><p lang="zh">', page)
    assert list(map(int, numbers)) == list(range(1, QUESTIONS[game] + 1))
    assert not re.search(r"src=|href=|url\(", page)


@WIDTHS
def test_it_reads_well(tutor, browser, width):
    phone = Phone(browser, width)
    for game in GAME_NAMES:
        tick(opened(tutor, phone, game), 1, "yes")
        assert_reads_well(phone)


@WIDTHS
def test_answers_outlast_the_page_and_make_the_table(tutor, browser, width):
    phone = opened(tutor, Phone(browser, width), "changchun")
    assert "The line appears here" in phone.text
    for number, label in [(1, "no"), (1, "yes"), (2, "don't know"), (22, "yes"), (23, "as usual"), (25, "yes")]:
        tick(phone, number, label)
    blank(phone, 23).fill("1 2 2 4")
    blank(phone, 27).fill("32")
    tick(phone, 27, "as usual")
    blank(phone, 43).fill("海底捞1番，last tile=2")
    line = line_on(phone)
    assert "| 1y 22y 25y 27u | 23=1+2+2+4 | 43=" in line
    assert "answers are kept" in phone.open("changchun.html") and line_on(phone) == line
    phone.page.get_by_role("button", name="Copy").tap()
    assert "Copied." in phone.text
    assert_reads_well(phone)
    ran = tutor("table", "find", "changchun", "--from", "-", "--json", typed=f"Nan 12:01\n{line}\nthere you are")
    assert ran.code == 0 and json.loads(ran.out)["house"] == {
        "minimum": "no",
        "next-dealer": "winner",
        "kong-pay": "1 2 2 4",
        "big-dragons": "yes",
        "own-fans": "海底捞=1, last tile=2",
    }


def test_what_is_typed_comes_back_as_it_was(tutor, browser):
    phone = opened(tutor, Phone(browser, 320), "sichuan")
    tick(phone, 1, "yes")
    blank(phone, 10).fill("<b> | #1+%41 rules-tutor: x")
    ran = tutor("table", "find", "sichuan", "--from", "-", "--json", typed=line_on(phone))
    assert ran.code == 1 and '"<b> | #1+%41 rules-tutor: x", cannot be read' in json.loads(ran.out)["causes"][0]


def test_it_says_when_the_browser_keeps_nothing(tutor, browser):
    phone = Phone(browser, 320)
    phone.context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    opened(tutor, phone, "sichuan")
    assert "does not let the page keep" in phone.text and "answers are kept" not in phone.text
    tick(phone, 1, "no")
    assert "| 1n |" in line_on(phone) and not phone.errors


@WIDTHS
def test_with_no_script_nothing_looks_alive(tutor, browser, width):
    tutor("table", "find", "sichuan", "--sheet", "questions.html")
    page = browser.new_page(viewport={"width": width, "height": 600}, java_script_enabled=False)
    page.goto(Path("questions.html").absolute().as_uri())
    text = page.inner_text("body")
    assert (
        "Answer in a message" in text and text.count("a number") == 3 and not re.search("Tick what|are kept|Copy", text)
    )
    assert page.locator("input:visible, button:visible, textarea:visible").count() == 0
    page.emulate_media(media="print")
    assert page.locator("input:visible").count() == 32 and "preview" not in page.inner_text("body")


def test_a_blank_that_wants_a_number_says_so_at_once(tutor, browser):
    phone = Phone(browser, 320)
    opened(tutor, phone, "sichuan")
    box = phone.page.locator("input[pattern]").first
    reminder = phone.page.locator("input[pattern] + .if-still").first
    box.fill("abc")
    assert reminder.is_visible()
    box.fill("２")
    assert reminder.is_hidden()
    phone.context.close()

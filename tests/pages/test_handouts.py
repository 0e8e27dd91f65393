"""Pages to hand out."""

import re
from pathlib import Path

import pytest

from engines import GAME_NAMES
from tests.shortcuts import share_drills

QUESTIONS = """game: changchun
title: "<img src=x onerror=alert(1)>"
story: "</section><script>document.title = 'run'</script>"
tags: [hard wait, easy]
position: {hand: 34p 99m 789s chow 123m pung 222s, tile: 5p, from: 2}
ask: wins
---
game: changchun
tags: waits easy
position: {hand: 999m 4567p 234s 678s}
ask: waits
---
game: sichuan
position: {hand: 4 9 5, offered: 6}
ask: must eat
"""


@pytest.fixture(autouse=True)
def questions():
    Path("q.yaml").write_text(QUESTIONS)


@pytest.fixture
def phone(browser):
    page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    yield page
    page.close()


def test_a_page_is_answered_on_a_phone_and_printed_with_its_key_apart(tutor, phone):
    tutor("quiz", "q.yaml", "--sheet", "q.html")
    asked_for = []
    errors = []
    phone.on("request", lambda request: asked_for.append(request.url))
    phone.on("pageerror", errors.append)
    phone.goto(Path("q.html").absolute().as_uri())

    def tap(*labels):
        for label in labels:
            phone.locator(".current button").filter(has_text=re.compile(f"^{label}$")).tap()
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360
        return phone.inner_text("body")

    assert "</section><script>" in tap() and "Answer" not in tap() and "Next" not in tap()
    assert "Not so" in tap("yes") and "2 / 3" in tap("Next")
    assert "✓ Right" in tap("4p", "5p", "5p", "7p", "Check") and "You wait on" not in tap("Next")
    assert "4 + 6 makes 10" in tap("yes") and "2 / 3" in tap("Next")
    assert "1 / 3" in tap("Start again") and "<img src=x" in tap("no")
    assert (len(asked_for), errors) == (1, []) and phone.title() != "run"

    phone.emulate_media(media="print")
    worksheet, key = phone.inner_text("body").split("Answers\n")
    assert "3 / 3" in worksheet and "Answer:" not in worksheet and key.count("Answer:") == 3
    assert phone.locator("#key").evaluate("key => getComputedStyle(key).breakBefore") == "page"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_short_sheet_is_one_side_of_a_card(tutor, phone, language):
    for game in GAME_NAMES:
        tutor("rules", game, "--sheet", "card.html", "--short", "--lang", language)
        phone.goto(Path("card.html").absolute().as_uri())
        assert len(re.findall(rb"/Type /Page\b", phone.pdf(prefer_css_page_size=True))) == 1
        assert re.search("hú|bú xìn", phone.inner_text("table"))


def test_the_short_sheet_states_only_what_the_table_plays(tutor):
    tutor("rules", "changchun", "--sheet", "card.html", "--short", "--house", "declare=no")
    steps = Path("card.html").read_text("utf-8").partition('class="house"')[0]
    assert "hard wait" in steps and "treasure" not in steps and "eclare" not in steps


def test_a_sheet_follows_the_table_and_may_have_both_languages(tutor, monkeypatch, sample):
    share_drills(monkeypatch, sample)

    def page(*more):
        assert tutor(*more, "--sheet", "page.html").code == 0
        return Path("page.html").read_text("utf-8")

    assert '<button data-right><span lang="en">no<' in page("quiz", "q.yaml", "--count", 1)
    assert '<button data-right><span lang="en">yes<' in page("quiz", "q.yaml", "--count", 1, "--table", "any-wait")
    both = page("drill", "sichuan", "--count", 3, "--seed", 1, "--both")
    assert "Start again" in both and "再做一遍" in both and both.count('class="step question"') == 3
    assert "Start again" not in page("learn", "bragging", "2", "--lang", "zh")
    assert page("learn", "bragging").count('class="step question"') > 40
    assert not re.search(r"https?:|src=\"|@import|url\(", both)
    assert {row["status"] for row in tutor("lessons", "--json").objects} == {"new"}


def test_the_sheet_is_self_contained_and_follows_house_rules_and_language(tutor):
    for game in GAME_NAMES:
        assert tutor("rules", game, "--sheet", "sheet.html").code == 0
        assert not re.search(r"src=|href=|url\(|<script", Path("sheet.html").read_text("utf-8"))
    tutor("rules", "changchun", "--sheet", "sheet.html", "--house", "kong-pay=1 2 2 4", "--lang", "zh")
    page = Path("sheet.html").read_text("utf-8")
    assert 'lang="zh"' in page and "<td>大暗杠</td><td>4</td>" in page and "对宝" in page

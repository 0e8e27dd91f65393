"""The rules and the pocket card as pages."""

import re
from pathlib import Path

import pytest

from engines import GAME_NAMES, load_game
from tests.pages.legibility import assert_reads_well
from tests.pages.phones import Phone


@pytest.fixture
def phone(browser):
    page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    yield page
    page.close()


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


def test_the_sheet_is_self_contained_and_follows_house_rules_and_language(tutor):
    for game in GAME_NAMES:
        assert tutor("rules", game, "--sheet", "sheet.html").code == 0
        assert not re.search(r"src=|href=|url\(|<script", Path("sheet.html").read_text("utf-8"))
    tutor("rules", "changchun", "--sheet", "sheet.html", "--house", "kong-pay=1 2 2 4", "--lang", "zh")
    page = Path("sheet.html").read_text("utf-8")
    assert 'lang="zh"' in page and "<td>大暗杠</td><td>4</td>" in page and "对宝" in page


@pytest.mark.parametrize("width", [320, 390])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_both_read_well_on_a_phone_and_print_on_one_page(tutor, browser, width, language):
    phone = Phone(browser, width)
    for game in GAME_NAMES:
        for short in ([], ["--short"]):
            tutor("rules", game, "--sheet", f"{game}{len(short)}.html", "--lang", language, *short)
            assert re.search("[Rr]uling|裁定", phone.open(f"{game}{len(short)}.html"))
            assert_reads_well(phone)
            assert len(re.findall(rb"/Type /Page\b", phone.page.pdf(prefer_css_page_size=True, format="A4"))) == 1


def test_a_phone_has_room_for_the_house_rules_that_a_card_has_not(tutor, browser):
    options = list(load_game("changchun").options.items())[:6]
    house = [word for name, option in options for word in ("--house", f"{name}={option.choices[-1]}")]
    tutor("rules", "changchun", "--sheet", "card.html", "--short", *house)
    phone = Phone(browser, 320)
    assert "A win may lack a suit." in phone.open("card.html") and "of its own" not in phone.text
    phone.page.emulate_media(media="print")
    assert "A win may lack a suit." not in phone.text and "house rules of its own" in phone.text


def test_a_caption_has_the_points_by_which_the_rules_speak_of_a_card(tutor):
    tutor("rules", "sichuan", "--sheet", "sheet.html")
    assert "<figcaption>5-6<br>=11<br>Axe</figcaption>" in Path("sheet.html").read_text("utf-8")

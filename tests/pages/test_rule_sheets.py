"""The rules and the pocket card as pages."""

import re
from pathlib import Path

import pytest

from engines import GAME_NAMES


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

"""The survey on paper."""

import re
from pathlib import Path

import pytest

from engines import all_games
from engines.core.survey.inquiry import queries

GAMES = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


@GAMES
def test_the_sheet_has_every_question_in_both_languages(tutor, game):
    assert tutor("table", "find", game.id, "--sheet", "questions.html").code == 0
    page = Path("questions.html").read_text("utf-8")
    assert re.findall(r'<b>(\d+)</b><p lang="en">.+?</p><p lang="zh">', page) == [
        str(query.number) for query in queries(game)
    ]
    assert not re.search(r"src=|href=|url\(|<script", page)

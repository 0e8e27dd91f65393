"""The questions of `tutor table find` on paper, in every language, to take to a relative."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from engines.core.game import Game
from engines.core.judging.house import value_word
from engines.core.judging.judge import Kind
from engines.core.survey.inquiry import Query, queries
from engines.text.catalogue import say, sentences, tell
from engines.text.languages import LANGUAGES, in_language
from tutor.content.wording.survey import price_question, query_question, query_story
from tutor.pages.page import cards_html, page_html

_STYLE = """
body { font-size: 10.5pt; line-height: 1.35; } h2 { font-size: 12pt; margin-top: 4mm; }
section { break-inside: avoid; border-top: .1mm solid #999; padding: 2mm 0 2mm 8mm; position: relative; }
section > b { position: absolute; left: 0; } .card.card { width: 7mm; } .card.card.sichuan { width: 5mm; }
 figcaption { display: none; }
.rows { display: flex; flex-wrap: wrap; column-gap: 6mm; font-size: 8pt; } .cards { margin-top: .5mm; }
.answer { margin: 1mm 0 0; word-spacing: 1mm; } .answer span { margin-right: 8mm; white-space: nowrap; }
"""
_BLANK = "_" * 12


def _in_each_language(words: Callable[[], str]) -> dict[str, str]:
    found = {}
    for name in LANGUAGES:
        with in_language(name):
            found[name] = words()
    return found


def _side_by_side(words: Callable[[], str]) -> str:
    return " / ".join(dict.fromkeys(_in_each_language(words).values()))


def _paragraphs(words: Callable[[], str]) -> str:
    return "".join(f'<p lang="{name}">{escape(text)}</p>' for name, text in _in_each_language(words).items())


def _answer_line(*choices: str) -> str:
    not_known = f"☐ {_side_by_side(lambda: say('find.not-known'))}"
    return f'<p class="answer">{"".join(f"<span>{escape(choice)}</span>" for choice in (*choices, not_known))}</p>'


def _yes_or_no_line() -> str:
    return _answer_line(*(f"☐ {_side_by_side(partial(say, key))}" for key in ("core.yes", "core.no")))


def _question(game: Game[Any], query: Query) -> str:
    claim = query.claim
    rows = []
    for row in game.layout(game.settled(claim.position), claim.ask).rows:
        label = _side_by_side(partial(tell, row.label, game))
        rows.append(f"<div>{escape(label)}{cards_html(game, [group.cards for group in row.groups])}</div>")
    text = _paragraphs(lambda: sentences([query_story(game, query), query_question(game, query)]))
    answer = _yes_or_no_line() if game.kind_of(claim.ask) is Kind.YES_NO else _answer_line(_BLANK)
    return f'<section><b>{query.number}</b>{text}<div class="rows">{"".join(rows)}</div>{answer}</section>'


def _price(game: Game[Any], name: str) -> str:
    usual = _side_by_side(lambda: say("find.sheet.usual"))
    value = _side_by_side(lambda: str(value_word(game.options[name].choices[0])))
    as_usual = f"☐ {usual}: {value}"
    answer = _yes_or_no_line() if name in game.survey.customs else _answer_line(_BLANK, as_usual)
    return f"<section>{_paragraphs(lambda: price_question(game, name))}{answer}</section>"


def survey_html(game: Game[Any]) -> str:
    survey = game.survey
    parts = [_paragraphs(lambda: say("find.sheet.how", game=game.id))]
    parts += [_question(game, query) for query in queries(game)]
    prices = survey.asked_outright
    if prices:
        parts += [f"<h2>{escape(_side_by_side(lambda: say('find.sheet.prices')))}</h2>"]
        parts += [_price(game, name) for name in prices]
    return page_html(_side_by_side(lambda: say("find.title", game=say(f"{game.id}.short-name"))), parts, _STYLE)

"""The questions of `tutor table find` as a page in every language, to send to a relative or to print."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from engines.core.game import Game
from engines.core.judging.house import value_word
from engines.core.survey.inquiry import Query
from engines.core.survey.questionnaire import Entry, edition, entries
from engines.text.catalogue import say, sentences, tell
from engines.text.languages import LANGUAGES, in_language
from tutor.content.items.survey_lines import KIND, Tick
from tutor.content.wording.survey import price_question, query_question, query_story
from tutor.pages.frame import asset
from tutor.pages.page import caption_of, cards_html, page_html, points_of

# The page's script leaves this one out of the line.
_NOT_KNOWN = "?"
_LONGEST_ANSWER = 200


def _in_each_language(words: Callable[[], str]) -> dict[str, str]:
    found = {}
    for name in LANGUAGES:
        with in_language(name):
            found[name] = words()
    return found


def _side_by_side(words: Callable[[], str]) -> str:
    return " / ".join(dict.fromkeys(_in_each_language(words).values()))


def _label(key: str) -> str:
    return escape(_side_by_side(partial(say, key)))


def _paragraphs(words: Callable[[], str]) -> str:
    return "".join(f'<p lang="{name}">{escape(text)}</p>' for name, text in _in_each_language(words).items())


def _said(key: str, attributes: str = "") -> str:
    return f"<div {attributes}>{_paragraphs(partial(say, f'find.sheet.{key}'))}</div>"


def _captions(game: Game[Any], card: str) -> list[str]:
    """The questions use no notation, such as 4p, for a card that has a name."""
    names = list(dict.fromkeys(_in_each_language(partial(caption_of, game, card)).values()))
    return [*([name for name in names if name != card] or names), points_of(game, card)]


def _position(game: Game[Any], query: Query) -> str:
    rows = []
    for row in game.layout(game.settled(query.claim.position), query.claim.ask).rows:
        label = _side_by_side(partial(tell, row.label, game))
        cards = cards_html(game, [group.cards for group in row.groups], _captions)
        rows += [f"<div>{escape(label)}{cards}</div>"] if row.groups else []
    text = _paragraphs(lambda: sentences([query_story(game, query), query_question(game, query)]))
    return f'{text}<div class="rows">{"".join(rows)}</div>'


def _answer(entry: Entry) -> str:
    blank = ""
    ticks: dict[str, str] = {}
    if entry.is_yes_or_no:
        ticks = {Tick.YES: _label("core.yes"), Tick.NO: _label("core.no")}
    else:
        is_a_number = entry.query is not None or entry.usual.isdecimal()
        keyboard = "numeric" if is_a_number else "text"
        hint = _label("find.sheet.blank")
        pattern = ' pattern=" *[0-9０-９零一二两三四五六七八九十]+ *"' if is_a_number else ""
        blank = (
            f'<input type="text" inputmode="{keyboard}"{pattern} maxlength="{_LONGEST_ANSWER}" autocomplete="off" '
            f'autocapitalize="off" autocorrect="off" aria-label="{entry.number}: {hint}" placeholder="{hint}">'
        )
        if entry.usual:
            usual = escape(_side_by_side(lambda: str(value_word(entry.usual))))
            ticks = {Tick.USUAL: f"{_label('find.sheet.usual')}: {usual}"}
        blank += f'<span class="if-still">{_label("find.sheet.a-number") if is_a_number else hint}</span>'
    boxes = "".join(
        f'<label><input type="radio" name="q{entry.number}" value="{tick}" autocomplete="off">{label}</label>'
        for tick, label in {**ticks, _NOT_KNOWN: _label("find.not-known")}.items()
    )
    return f'<div class="answer" role="group" aria-label="{entry.number}">{blank}{boxes}</div>'


def _section(game: Game[Any], entry: Entry) -> str:
    asked = _position(game, entry.query) if entry.query else _paragraphs(partial(price_question, game, entry.name))
    return f'<section data-number="{entry.number}"><b>{entry.number}</b>{asked}{_answer(entry)}</section>'


def _opening() -> list[str]:
    return [
        _said("on-paper", 'class="on-paper"'),
        _said("no-script", 'class="if-still notice"'),
        _said("how", 'class="if-live"'),
        _said("kept", 'class="if-live" id="kept"'),
        _said("not-kept", 'class="notice" id="not-kept" role="alert" hidden'),
    ]


def _ending() -> list[str]:
    return [
        _said("reply", 'class="if-still notice"'),
        f'<div class="if-live"><h2>{_label("find.sheet.send")}</h2>',
        _said("nothing-yet", 'id="nothing-yet"'),
        '<div id="ready" hidden>',
        f'<p id="passed-over">{_label("find.sheet.passed-over")}: <span id="numbers"></span></p>',
        _said("send-how"),
        f'<textarea readonly aria-label="{_label("find.sheet.send")}"></textarea>',
        f'<button id="copy" type="button">{_label("find.sheet.copy")}</button>',
        _said("copied", 'id="copied" role="status" hidden'),
        _said("not-copied", 'id="not-copied" role="status" hidden'),
        "</div></div>",
    ]


def survey_html(game: Game[Any]) -> str:
    positions = [_section(game, entry) for entry in entries(game) if entry.query]
    prices = [_section(game, entry) for entry in entries(game) if not entry.query]
    parts = [
        *_opening(),
        f'<main data-kind="{KIND}" data-game="{game.id}" data-edition="{edition(game)}">',
        *positions,
        *([f"<h2>{_label('find.sheet.prices')}</h2>", *prices] if prices else []),
        "</main>",
        *_ending(),
    ]
    title = _side_by_side(lambda: say("find.title", game=say(f"{game.id}.short-name")))
    return page_html(title, parts, "survey.css", asset("chat_line.js") + asset("sheets", "survey.js"))

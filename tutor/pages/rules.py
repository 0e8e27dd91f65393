"""The rules as one file, which reads on a phone and prints on one page."""

from html import escape
from typing import Any

from engines.core.facts import Rule
from engines.core.game import Game
from engines.core.judging.explaining import cell_text
from engines.core.judging.house import HouseRules
from engines.core.verdict import Sheet
from engines.text.catalogue import lookup, say, sentences, tell
from tutor.content.wording.phrases import differences, game_name, rule_name, rule_ruling, rule_text
from tutor.pages.page import caption_of, cards_html, page_html, points_of


def _captions(game: Game[Any], card: str) -> list[str]:
    """A sheet to look things up in also gives what a table calls the card."""
    return [caption_of(game, card), points_of(game, card), lookup(f"{game.id}.nickname.{card}") or ""]


def _table(game: Game[Any], sheet: Sheet) -> str:
    header = "".join(f"<th>{escape(tell(name, game))}</th>" for name in sheet.header)
    rows = ["".join(f"<td>{escape(cell_text(cell, game))}</td>" for cell in row) for row in sheet.rows]
    body = "".join(f"<tr>{row}</tr>" for row in (header, *rows) if row)
    return f"<h2>{escape(tell(sheet.title, game))}</h2><table>{body}</table>"


def _rule(game: Game[Any], rule: Rule, house: HouseRules) -> str:
    parts = [f"<b>{escape(rule_name(rule.id))}</b>", escape(rule_text(game, rule, house))]
    if rule.basis == "ruling":
        parts.append(f"<i>({escape(say('core.basis.ruling'))})</i>")
    ruling = rule_ruling(game, rule, house)
    if ruling:
        parts.append(f"<i>{escape(say('app.rules.ruling', text=ruling))}</i>")
    return f'<p class="rule">{" ".join(parts)}</p>'


def sheet_html(game: Game[Any], house: HouseRules) -> str:
    groups, sheets = game.reference(house)
    own_ways = sentences(list(differences(game, house).values()))
    about = say("app.rules.at-this-table", text=own_ways) if own_ways else say(f"{game.id}.about")
    parts = [
        f'<p class="{"house" if own_ways else "about"}">{escape(about)}</p>',
        f"{cards_html(game, groups, _captions)}<main>",
        *(_table(game, sheet) for sheet in sheets),
        f"<h2>{escape(say('app.rules.title'))}</h2>",
        *(_rule(game, rule, house) for rule in game.rules_played(house)),
        f"</main><footer>{escape(say('app.rules.bases'))}</footer>",
    ]
    return page_html(game_name(game.id), parts, "rules.css")

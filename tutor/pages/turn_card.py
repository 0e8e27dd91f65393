"""One side of a card, or a phone's page, to keep at the table: what to do on your turn, and what to call."""

from html import escape
from typing import Any

from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.text.catalogue import say, sentences
from tutor.content.wording.phrases import differences, game_name, rule_ruling
from tutor.pages.page import page_html

# More would not fit on paper. The full sheet has them all.
_MOST_DIFFERENCES = 4


def _lines(game: Game[Any], key: str, house: HouseRules) -> list[str]:
    """A line that a table has no use for comes out empty."""
    return list(filter(None, say(f"{game.id}.short.{key}", game, **house.in_words()).split("\n")))


def _own_ways(ways: list[str]) -> list[str]:
    in_full = escape(say("app.rules.at-this-table", text=sentences(ways)))
    if len(ways) <= _MOST_DIFFERENCES:
        return [f'<p class="house">{in_full}</p>'] if ways else []
    in_short = escape(say("app.page.more-differences", count=len(ways)))
    return [f'<p class="house on-screen">{in_full}</p>', f'<p class="house on-paper">{in_short}</p>']


def card_html(game: Game[Any], house: HouseRules) -> str:
    steps = "".join(f"<li>{escape(step)}</li>" for step in _lines(game, "turn", house))
    calls = [line.split(" : ") for line in _lines(game, "calls", house)]
    rows = "".join(f"<tr><td><b>{escape(call)}</b></td><td>{escape(when)}</td></tr>" for call, when in calls)
    parts = [
        f"<h2>{escape(say('app.page.your-turn'))}</h2><ol>{steps}</ol>",
        f"<h2>{escape(say('app.page.calls'))}</h2><table>{rows}</table>",
    ]
    parts += _own_ways(list(differences(game, house).values()))
    if any(rule.basis == "ruling" or rule_ruling(game, rule, house) for rule in game.rules_played(house)):
        parts.append(f"<footer>{escape(say('sheet.card.rulings'))}</footer>")
    return page_html(game_name(game.id), parts, "turn_card.css")

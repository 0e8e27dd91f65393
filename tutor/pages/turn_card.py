"""One side of a card to keep at the table: what to do on your turn, and what to call."""

from html import escape
from typing import Any

from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.text.catalogue import say, sentences
from tutor.content.wording.phrases import differences, game_name
from tutor.pages.page import page_html

_STYLE = """
@page { size: 105mm 148mm; margin: 5mm; }
body { font-size: 9pt; max-width: 95mm; } h1 { font-size: 11pt; } ol { margin: 0; padding-left: 5mm; }
li { margin-bottom: .6mm; } .house { font-size: 7pt; margin-top: 1.5mm; }
"""
# More would not fit. The full sheet has them all.
_MOST_DIFFERENCES = 4


def _lines(game: Game[Any], key: str, house: HouseRules) -> list[str]:
    """A line that a table has no use for comes out empty."""
    return list(filter(None, say(f"{game.id}.short.{key}", game, **house.in_words()).split("\n")))


def card_html(game: Game[Any], house: HouseRules) -> str:
    steps = "".join(f"<li>{escape(step)}</li>" for step in _lines(game, "turn", house))
    calls = [line.split(" : ") for line in _lines(game, "calls", house)]
    rows = "".join(f"<tr><td><b>{escape(call)}</b></td><td>{escape(when)}</td></tr>" for call, when in calls)
    parts = [
        f"<h2>{escape(say('app.page.your-turn'))}</h2><ol>{steps}</ol>",
        f"<h2>{escape(say('app.page.calls'))}</h2><table>{rows}</table>",
    ]
    own_ways = list(differences(game, house).values())
    if own_ways:
        more = say("app.page.more-differences", count=len(own_ways)) if len(own_ways) > _MOST_DIFFERENCES else ""
        parts.append(f'<p class="house">{escape(more or say("app.rules.at-this-table", text=sentences(own_ways)))}</p>')
    return page_html(game_name(game.id), parts, _STYLE)

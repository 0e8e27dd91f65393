"""The close of a game, whether it was played or written down."""

from typing import Any

from engines.core.facts import fact
from engines.core.play.match import Match
from engines.core.play.table import Table
from engines.text.catalogue import say, sentences, tell
from tutor.activities.views.verdicts import show_sheet
from tutor.terminal.cards import draw
from tutor.terminal.screen import STRONG, Screen


def show_ending(screen: Screen, table: Table[Any]) -> None:
    game = table.game
    ending = table.ending()
    if ending.cards:
        with screen.block():
            screen.gap()
            draw(screen, game, ending.cards, legend=False)
    if ending.facts:
        screen.write(sentences([tell(told, game) for told in ending.facts]), indent=2)
    if ending.money:
        with screen.block():
            show_sheet(screen, game, ending.money)


def show_result(screen: Screen, match: Match) -> None:
    """How the latest hand of a match ended."""
    table = match.runner.table
    screen.gap()
    if match.is_forfeited:
        paid = -min(match.forfeits[match.number - 1])
        screen.heading(say("app.exam.forfeit-paid", stakes=paid) if paid else say("app.exam.forfeit"))
    else:
        key = "app.play.you-win" if table.winner == match.runner.seat else "core.table.wins"
        screen.heading(say(key if table.winner else "core.table.drawn", seat=table.winner))
        show_ending(screen, table)
    if match.length > 1:
        scores = [fact("core.table.change", seat=seat, number=total) for seat, total in enumerate(match.totals, 1)]
        screen.gap()
        screen.write(say("app.play.score", number=match.number, count=match.length, scores=scores), STRONG)

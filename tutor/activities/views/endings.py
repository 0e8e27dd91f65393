"""The close of a game, whether it was played or written down."""

from typing import Any

from engines.core.facts import Aspect, fact
from engines.core.play.match import Match
from engines.core.play.table import Table
from engines.text.catalogue import say
from tutor.activities.views.elements import GAP, Elements, Heading, Note, Tone, cards, together
from tutor.activities.views.verdicts import in_words, show_sheet


def show_ending(table: Table[Any]) -> Elements:
    ending = table.ending()
    if ending.cards:
        yield together([GAP, cards(table.game, ending.cards, has_legend=False)])
    if ending.facts:
        yield Note(in_words(table.game, ending.facts), indent=2)
    if ending.money:
        yield together(show_sheet(table.game, ending.money))


def who_won(table: Table[Any], seat: int | None) -> str:
    """Of a finished hand, as this seat is told."""
    key = "app.play.you-win" if table.winner == seat else "core.table.wins"
    return say(key if table.winner else "core.table.drawn", seat=table.winner)


def show_result(match: Match) -> Elements:
    """How the latest hand of a match ended."""
    table = match.runner.table
    yield GAP
    if match.is_forfeited:
        paid = -min(match.forfeits[match.number - 1])
        yield Heading(say("exam.forfeit-paid", stakes=paid) if paid else say("exam.forfeit"))
    else:
        yield Heading(who_won(table, match.runner.seat))
        yield from show_ending(table)
    if match.length > 1:
        scores = [fact("core.table.change", seat=seat, number=total) for seat, total in enumerate(match.totals, 1)]
        yield GAP
        yield Note(say("app.play.score", number=match.number, count=match.length, scores=scores), Tone.STRONG)


def show_last_moves(table: Table[Any], seat: int | None, untold: Aspect = Aspect.NONE) -> Elements:
    """Without the winning hand, or the last challenge, which the ending shows."""
    if not table.finished:
        return
    seen = [event.seen_by(seat) for event in table.events[table.closing_from :]]
    ending = table.ending().facts
    news = [told for told in seen if told and not told.has(Aspect.WINNING_HAND | untold) and told not in ending]
    yield Note(in_words(table.game, news))

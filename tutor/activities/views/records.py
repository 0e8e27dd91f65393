"""A refereed record as a story: what happened, the finding, and what was at stake."""

from engines.core.facts import Fact, rules_of
from engines.core.referee.report import Report
from engines.text.catalogue import tell
from tutor.activities.views.elements import GAP, Elements, Judged, Note, Tone, cards
from tutor.activities.views.endings import show_ending
from tutor.activities.views.verdicts import in_words, show_citations
from tutor.content.checking import at_stake, left_open, record_outcome
from tutor.content.items.records import Record


def _story(report: Report) -> list[Fact]:
    """The ending tells a last challenge in full, so the story leaves it out."""
    story = report.story
    ending = () if report.foul else report.table.ending().facts
    return story[:-1] if story and story[-1] in ending else story


def show_record(record: Record, report: Report, findings: list[Fact]) -> Elements:
    game = report.table.game
    for event in _story(report):
        yield Note(tell(event, game), indent=2)
    yield GAP
    if report.foul:
        if report.foul.position:
            yield cards(game, game.layout(report.foul.position, None)._replace(notes=[]))
        yield Judged(False, in_words(game, findings + at_stake(report)), Tone.PLAIN)
        yield from show_citations(game, rules_of(findings), report.table.house)
    else:
        yield Judged(True, in_words(game, record_outcome(report)), Tone.PLAIN)
        yield from show_ending(report.table)
    for told in left_open(record, report):
        yield GAP
        yield Note(tell(told, game), indent=2)
    yield GAP

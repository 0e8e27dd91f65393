"""A refereed record as a story: what happened, the finding, and what was at stake."""

from engines.core.facts import Fact, rules_of
from engines.core.referee.report import Report
from engines.text.catalogue import sentences, tell
from tutor.activities.views.endings import show_ending
from tutor.activities.views.verdicts import show_rules
from tutor.content.checking import at_stake, left_open, record_outcome
from tutor.content.items.records import Record
from tutor.terminal.cards import draw
from tutor.terminal.screen import Screen


def show_record(screen: Screen, record: Record, report: Report, findings: list[Fact]) -> None:
    game = report.table.game
    foul = report.foul

    def in_words(facts: list[Fact]) -> str:
        return sentences([tell(told, game) for told in facts])

    story = report.story
    ending = () if foul else report.table.ending().facts
    # The ending tells a last challenge in full.
    for event in story[:-1] if story and story[-1] in ending else story:
        screen.write(tell(event, game), indent=2)
    screen.gap()
    if foul:
        if foul.position:
            draw(screen, game, game.layout(foul.position, None)._replace(notes=[]))
        screen.judged(False, in_words(findings + at_stake(report)), style="")
        show_rules(screen, game, rules_of(findings), report.table.house)
    else:
        screen.judged(True, in_words(record_outcome(report)), style="")
        show_ending(screen, report.table)
    for told in left_open(record, report):
        screen.gap()
        screen.write(tell(told, game), indent=2)
    screen.gap()

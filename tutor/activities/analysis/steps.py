"""A hand as the steps of a replay: the deal, all that could be seen to happen, and each decision."""

from typing import NamedTuple

from engines.core.referee.analysis import Weighing
from engines.core.referee.replay import Still
from tutor.activities.analysis.findings import Findings


class Step(NamedTuple):
    """It is seen from `seat`. The events from `fresh_from` on came after the step before."""

    still: Still
    seat: int
    fresh_from: int
    weighing: Weighing | None = None


def steps_of(findings: Findings) -> list[Step]:
    """Where every seat is weighed, the view is that of whoever decides next."""
    first = findings.report.stills[0]
    last = findings.report.stills[-1]
    undecided = list(findings.weighings)
    seat = findings.seat or (undecided[0].moment.seat if undecided else 1)
    steps = [Step(first, seat, 0)]
    for still in findings.report.stills:
        if undecided:
            seat = undecided[0].moment.seat
        before = steps[-1]
        told = len(before.still.table.events)
        news = still.table.events[told:]
        if undecided and still.moment is undecided[0].moment:
            # A decision takes the place of the step that shows the same table.
            if not news and not before.weighing and len(steps) > 1:
                told = steps.pop().fresh_from
            steps.append(Step(still, seat, told, undecided.pop(0)))
        elif any(event.seen_by(seat) for event in news) or (still is last and news):
            steps.append(Step(still, seat, told))
    if steps[-1].weighing:
        steps.append(Step(last._replace(moment=None), seat, len(last.table.events)))
    return steps

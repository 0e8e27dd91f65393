"""The referee's report on a written game."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from engines.core.facts import Fact, Problem, rules_of
from engines.core.game import Game
from engines.core.play.state import Line, Setup
from engines.core.play.table import Table
from engines.core.referee.expander import Expander
from engines.core.referee.fouls import Findings, Foul, foul_to_report
from engines.core.referee.replay import Replay, Still
from engines.core.verdict import PASS

_MOST_ATTEMPTS = 300


class Report(NamedTuple):
    """`sequel` is the later foul by which the table would have found `foul` out.

    `unchecked` are the moves, counted from 0, that unknown cards could make legal or not. `question` is the one
    thing that is most worth going to ask. The `stills` stop at a foul, and `stills_to_sequel` go on from there.
    """

    table: Table[Any]
    accepted: int
    foul: Foul | None = None
    sequel: Foul | None = None
    pay: list[int] | None = None
    unchecked: tuple[int, ...] = ()
    question: Fact | None = None
    stills: tuple[Still, ...] = ()
    stills_to_sequel: tuple[Still, ...] = ()
    tables_before: Mapping[int, Table[Any]] = MappingProxyType({})

    @property
    def reasons(self) -> list[Fact]:
        return [reason for foul in (self.foul, self.sequel) if foul for reason in foul.ruling.reasons]

    @property
    def story(self) -> list[Fact]:
        last = self.sequel or self.foul
        return self.table.story(last.events if last else None)

    @property
    def rules(self) -> list[str]:
        return rules_of(self.reasons)


class UnreadableLine(Exception):
    """A move that cannot be judged at all, as opposed to an illegal one."""

    def __init__(self, at: int, problem: Problem) -> None:
        self.at = at
        self.problem = problem


def referee(
    game: Game[Any], setup: Setup, lines: Sequence[Line], to_the_end: bool = True, watched: Collection[int] = ()
) -> Report:
    """With `to_the_end`, the steps that can only follow the last line are taken too."""
    if setup.dealt_after is None:
        return _furthest(game.table(setup), lines, 0, to_the_end, watched)
    remembered = lines[: setup.dealt_after]
    before = _furthest(game.table(setup), remembered, 0, False, watched)
    if before.foul:
        return before
    dealt = before.table.playable(remembered, setup.seed or 0)
    after = _furthest(dealt, lines, len(remembered), to_the_end, watched)
    tables_before = {**before.tables_before, **after.tables_before}
    return after._replace(unchecked=before.unchecked, stills=before.stills + after.stills, tables_before=tables_before)


def _furthest(
    table: Table[Any], lines: Sequence[Line], first: int, to_the_end: bool, watched: Collection[int]
) -> Report:
    """A free claim may be meant for a later card, so that is tried too. The attempt that gets furthest counts."""
    best: Report | None = None
    untried: list[dict[int, int]] = [{}]
    for _ in range(_MOST_ATTEMPTS):
        put_off = untried.pop()
        expander = Expander(Replay(table.copy(), first, watched), lines, put_off)
        try:
            report = _with_stills(_attempt(expander, to_the_end), expander.replay)
        except UnreadableLine:
            if best is None:
                raise
        else:
            if report.foul is None:
                return report
            if best is None or report.accepted > best.accepted:
                best = report
            latest = max(put_off, default=0)
            untried += [put_off | {at: put_off.get(at, 0) + 1} for at in expander.free_claims if at >= latest]
        if not untried:
            break
    assert best is not None
    return best


def _with_stills(report: Report, replay: Replay) -> Report:
    """In looking for a place for a foul, the table may have gone on to things that never happened."""
    replay.keep_still()
    foul = report.foul
    stills = [still for still in replay.stills if not foul or len(still.table.events) <= foul.events]
    sequel = report.sequel
    later = [still for still in replay.stills[len(stills) :] if sequel and len(still.table.events) <= sequel.events]
    return report._replace(stills=tuple(stills), stills_to_sequel=tuple(later), tables_before=replay.tables_before)


def _findings(expander: Expander) -> Findings:
    replay = expander.replay
    for at, line in enumerate(expander.lines[replay.at :], replay.at):
        replay.at = at
        found = expander.place(line)
        if found:
            return found._replace(suspect=expander.suspect)
    skipped = replay.unexcused(list(replay.passes))
    return Findings(suspect=expander.suspect if skipped or replay.unnoticed else None, skipped=skipped)


def _question(expander: Expander) -> Fact | None:
    """What the outcome rests on; else the latest doubt about a claim, a set or a win; else the latest of all."""
    table = expander.table
    doubts = expander.replay.doubts

    def weight(at: int) -> tuple[bool, int]:
        return expander.lines[at].move.verb not in (table.game.usual_verb, PASS.verb), at

    return table.state.open_question or (doubts[max(doubts, key=weight)] if doubts else None)


def _attempt(expander: Expander, to_the_end: bool) -> Report:
    replay = expander.replay
    table = expander.table
    try:
        findings = _findings(expander)
    except Problem as problem:
        if not (expander.suspect or replay.unnoticed):
            raise UnreadableLine(replay.at, problem) from None
        findings = Findings(suspect=expander.suspect)
    foul = foul_to_report(findings._replace(unnoticed=replay.unnoticed))
    if foul is None:
        replay.at = len(expander.lines)
        if to_the_end:
            expander.run_on()
        pay = table.pay if table.finished and table.state.pay_known else None
        return Report(table, len(expander.lines), pay=pay, unchecked=tuple(replay.doubts), question=_question(expander))
    sequel = foul_to_report(findings._replace(suspect=None)) if foul is replay.unnoticed else None
    pay = table.penalty(sequel.seat, sequel.ruling) if sequel else None
    unchecked = tuple(at for at in replay.doubts if at < foul.at)
    return Report(table, foul.at, foul, sequel if pay else None, pay, unchecked)

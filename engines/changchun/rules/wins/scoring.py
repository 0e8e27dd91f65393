"""Counting a win's fan."""

from typing import NamedTuple

from engines.changchun.rules.position import Position
from engines.changchun.rules.rulebook import FAN, MINIMUM
from engines.changchun.rules.terms import SetKind
from engines.changchun.rules.wins import winning
from engines.changchun.rules.wins.absent import absent_fans
from engines.changchun.rules.wins.fans import FANS, WAIT_FANS, Fan, is_closed
from engines.changchun.rules.wins.waits import waits_of
from engines.changchun.rules.wins.winning import Finish
from engines.core.facts import Aspect, Fact, Impossible, fact
from engines.core.verdict import Verdict, verdict


class Score(NamedTuple):
    """`many_waits` are the waits that cost the hand a wait fan, if they did."""

    finish: Finish
    fans: dict[Fan, int]
    many_waits: tuple[str, ...] = ()

    @property
    def total(self) -> int:
        return sum(self.fans.values())


def _too_many_waits(position: Position) -> tuple[str, ...]:
    """The hand's waits, counted as if there were no minimum, if they are too many for a wait fan."""
    waits = waits_of(position.thirteen, position.house, ignoring=[MINIMUM]) if position.house.sole_wait else ()
    return waits if len(waits) > 1 else ()


def _score(position: Position, finish: Finish) -> Score:
    # Only the worth of a fan that is earned is looked up, so that working out a table need try no other.
    worths = {fan: position.house.worth_of(fan.id) for fan in FANS if fan.earned(position, finish)}
    earned = {fan: worth for fan, worth in worths.items() if worth}
    for_waits = [fan for fan in earned if fan in WAIT_FANS]
    many_waits = _too_many_waits(position) if for_waits else ()
    kept = None if many_waits else max(for_waits, key=earned.__getitem__, default=None)
    counted = {fan: worth for fan, worth in earned.items() if fan not in for_waits or fan is kept}
    return Score(finish, counted, many_waits)


def _won(position: Position, found: winning.Outcome | None = None) -> winning.Outcome:
    found = found or winning.outcome(position)
    if not found.finishes:
        raise Impossible("changchun.error.no-win", why=winning.judged(found).reasons[0]).at("hand")
    return found


def best_score(position: Position, found: winning.Outcome | None = None) -> Score:
    return max((_score(position, finish) for finish in _won(position, found).finishes), key=lambda score: score.total)


def fan_reasons(score: Score) -> tuple[Fact, ...]:
    items = [fact("changchun.fan-item", name=fan.name, value=worth) for fan, worth in score.fans.items()]
    total = FAN.because("none", Aspect.TOTAL)
    if items:
        total = FAN.because("total", Aspect.TOTAL, items=items, total=score.total)
    return (total, FAN.because("many-waits", Aspect.ABSENT, cards=score.many_waits)) if score.many_waits else (total,)


def fan_working(position: Position, score: Score) -> tuple[Fact, ...]:
    """The fans, and why others are absent, in words that suit any seat."""
    return fan_reasons(score) + absent_fans(position, score.finish, score.fans)


def closed(position: Position) -> Verdict:
    if not is_closed(position):
        return verdict(False, FAN.because("open"))
    return verdict(True, FAN.because("whirlwind-closed" if position.thirteen.has_laid(SetKind.WHIRLWIND) else "closed"))


def wait_counts(position: Position) -> Verdict:
    """Does the wait qualify for a wait fan, whatever the table pays for one?"""
    if not any(fan.earned(position, finish) for finish in _won(position).finishes for fan in WAIT_FANS):
        return verdict(False, FAN.because("no-wait-fan"))
    many_waits = _too_many_waits(position)
    if many_waits:
        return verdict(False, FAN.because("many-waits", cards=many_waits))
    return verdict(True, FAN.because("sole-wait" if position.house.sole_wait else "any-wait"))


def explained_score(position: Position) -> tuple[Score, tuple[Fact, ...]]:
    found = winning.outcome(position)
    score = best_score(position, found)
    reasons = fan_reasons(score)
    if score.finish.treasure_fan:
        reasons += (found.checks[0].reason,)
    return score, reasons


def fan(position: Position) -> Verdict:
    score, reasons = explained_score(position)
    return Verdict(score.total, reasons + absent_fans(position, score.finish, score.fans))


def fans(position: Position) -> Verdict:
    score, reasons = explained_score(position)
    return Verdict([fan.id for fan in score.fans], reasons + absent_fans(position, score.finish, score.fans))

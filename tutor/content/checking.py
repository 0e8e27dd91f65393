"""Checking an item against the engine. Whatever shows the outcome starts from a `Result`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from engines.core.facts import Fact, Problem, fact, rule_named
from engines.core.judging.house import settings_in_words
from engines.core.judging.judge import Judge
from engines.core.referee.report import Report
from engines.core.survey.inference import Claim, single_changes
from engines.text.names import seated
from tutor.content.faults import Fault, Place
from tutor.content.files import Item
from tutor.content.items.choices import Choice
from tutor.content.items.evenings import Evening
from tutor.content.items.house_styles import HouseStyle
from tutor.content.items.lessons import Exercise, Lesson, Reference
from tutor.content.items.play_throughs import PlayThrough
from tutor.content.items.records import Record
from tutor.content.items.scenarios import Scenario
from tutor.content.library import Shelf
from tutor.content.staging import MoveStop, Staged, stage
from tutor.content.wording.phrases import answer_text

OK = 0
DIFFERS = 1
UNREADABLE = 2
_MOST_HOUSE_RULES_NAMED = 3


@dataclass(slots=True)
class Result:
    """`findings` are the ways in which a readable item is wrong. `notices` fail only a strict check."""

    place: Place
    item: Item
    code: int = OK
    findings: list[Fact] = field(default_factory=list)
    report: Report | None = None
    notices: Sequence[Fact] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return self.item.names if isinstance(self.item, Scenario | Record | Evening) else ()

    @property
    def game(self) -> Judge[Any] | None:
        return self.item.game


def _house_rules_that_would_agree(scenario: Scenario, claimed: Any) -> list[Fact]:
    game = scenario.game
    house = scenario.position.house
    other_houses = single_changes(game, Claim(scenario.position, scenario.ask, claimed), house)
    return [
        setting
        for other in islice(other_houses, _MOST_HOUSE_RULES_NAMED)
        for setting in settings_in_words(game.write_house(other, house))
    ]


def _wrong_answer(scenario: Scenario) -> Fact:
    game = scenario.game
    ask = scenario.ask
    [claimed] = scenario.claimed
    with seated(scenario.names):
        texts = {"claimed": answer_text(game, ask, claimed), "right": answer_text(game, ask, scenario.verdict.answer)}
    if scenario.is_advice:
        return fact("file.differs.advice", **texts)
    rules = _house_rules_that_would_agree(scenario, claimed)
    if rules:
        return fact("file.differs.by-house", rules=rules, **texts)
    return fact("file.differs.answer", **texts)


def disagreements(scenario: Scenario) -> list[Fact]:
    verdict = scenario.verdict
    found = [] if scenario.answer_holds else [_wrong_answer(scenario)]
    if scenario.rules:
        deciding = verdict.rules
        found += [
            fact("file.differs.rule", rule=rule_named(rule), rules=list(map(rule_named, deciding)))
            for rule in scenario.rules
            if rule not in deciding
        ]
    return found


class Checker:
    """With `strict`, also finds what a published collection should not have."""

    def __init__(self, strict: bool = False) -> None:
        self.strict = strict
        self._first_seen: dict[object, Place] = {}

    def check(self, item: Item) -> list[Result]:
        """One result, or for a lesson with faults, one for each."""
        if isinstance(item, Fault):
            return [Result(item.place, item, UNREADABLE)]
        if isinstance(item, Scenario):
            return [self._check_scenario(item, self._untidiness(item) if self.strict else [])]
        if isinstance(item, HouseStyle | Evening):
            return [Result(item.place, item)]
        if isinstance(item, Lesson):
            return self._check_lesson(item)
        if isinstance(item, Choice):
            repeats = self._repeated_id(item)
            return [Result(item.place, item, DIFFERS if repeats else OK, repeats)]
        try:
            if isinstance(item, PlayThrough):
                return [self._check_staged(stage(item))]
            return [_refereed(item, item.replay())]
        except Fault as fault:
            return self.check(fault)

    def _check_staged(self, staged: Staged) -> Result:
        through = staged.through
        result = _staged_result(staged)
        if self.strict and not result.code:
            untitled = [] if through.texts.get("title") else [fact("file.strict.no-title")]
            untidiness = untitled + self._repeated_id(through)
            if untidiness:
                return Result(through.place, through, DIFFERS, untidiness)
            result.notices = _doubtful_moves(staged)
        return result

    def _repeated_id(self, item: Exercise) -> list[Fact]:
        return self._repeat(("id", item.id), item.place, "file.strict.same-id") if self.strict and item.id else []

    def _check_scenario(self, scenario: Scenario, untidiness: list[Fact]) -> Result:
        differences = disagreements(scenario)
        if scenario.upgradable:
            differences.append(fact("upgrade.advice"))
        notices = list(scenario.notices)
        findings = list(untidiness)
        if scenario.is_advice:
            # Advice improves, and a file that held the advice of its day must not break for that.
            notices += differences
        else:
            findings = differences + findings
        if self.strict:
            findings += notices
            notices = []
        return Result(scenario.place, scenario, DIFFERS if findings else OK, findings, notices=notices)

    def _check_lesson(self, lesson: Lesson) -> list[Result]:
        shelf = Shelf(lesson)
        failures = []
        notices: list[Fact] = []
        for step in lesson.steps:
            if isinstance(step, Scenario):
                result = self._check_scenario(step, [])
                if result.code != OK:
                    failures.append(result)
                notices += [fact("file.notice.at", line=step.place.line, notice=notice) for notice in result.notices]
            elif isinstance(step, Reference):
                try:
                    shelf.find(step)
                except Fault as fault:
                    failures += self.check(fault)
        repeats = self._repeat(("lesson", lesson.id), lesson.place, "file.strict.same-id") if self.strict else []
        return failures or [Result(lesson.place, lesson, DIFFERS if repeats else OK, repeats, notices=notices)]

    def _repeat(self, identity: object, place: Place, key: str) -> list[Fact]:
        first = self._first_seen.setdefault(identity, place)
        return [] if first is place else [fact(key, place=str(first))]

    def _untidiness(self, scenario: Scenario) -> list[Fact]:
        found = []
        if not scenario.claimed:
            found.append(fact("file.strict.no-answer"))
        title = scenario.texts.get("title", {})
        if not any(title.values()):
            found.append(fact("file.strict.no-title"))
        found += self._repeated_id(scenario)
        return found + self._repeat(hash(_essence(scenario)), scenario.place, "file.strict.same-position")


def _refereed(record: Record, report: Report) -> Result:
    if report.foul:
        return Result(record.places[report.foul.at], record, DIFFERS, foul_findings(report, record.places), report)
    return Result(record.place, record, report=report)


def _staged_result(staged: Staged) -> Result:
    through = staged.through
    if staged.objections:
        place, facts = staged.objections[0]
        return Result(place, through, DIFFERS, facts)
    result = _refereed(through, staged.report)
    return result if staged.has_a_stray_foul else replace(result, place=through.place, code=OK)


def staged_to_play(through: PlayThrough) -> Staged:
    """Raises `Fault` for one that the engine finds wrong, since its story cannot be told."""
    staged = stage(through)
    if staged.holds:
        return staged
    result = _staged_result(staged)
    with seated(through.names):
        raise Fault(result.place, Problem("through.file.unplayable", why=result.findings[0]), through.game)


def _doubtful_moves(staged: Staged) -> list[Fact]:
    """A story may have its reasons, so these fail no check."""
    notices = []
    for stop in staged.beats:
        if isinstance(stop, MoveStop):
            with suppress(Problem):
                notices += [
                    fact("through.file.doubtful", line=stop.step.place.line, move=move, best=best)
                    for move in stop.right
                    if (best := stop.turn.better_than(move))
                ]
    return notices


def _essence(scenario: Scenario) -> str:
    """What two scenarios share when one only writes the other's cards in another order."""

    def unordered(value: Any) -> Any:
        if isinstance(value, dict):
            return sorted((key, unordered(item)) for key, item in value.items())
        if isinstance(value, list):
            return sorted(map(unordered, value))
        return sorted(value.split())

    game = scenario.game
    position = scenario.position
    return repr((game.id, scenario.ask, game.write_house(position.house), unordered(game.write_position(position))))


def foul_findings(report: Report, places: list[Place]) -> list[Fact]:
    foul = report.foul
    assert foul is not None
    key = "file.record.left-out" if foul.left_out else "file.record.illegal"
    found = [fact(key, seat=foul.seat, move=foul.ruling.move), *foul.ruling.reasons]
    if foul.legal:
        found.append(fact("file.record.legal", seat=foul.actor, moves=foul.legal))
    sequel = report.sequel
    if sequel:
        found.append(fact("file.record.sequel", line=places[sequel.at].line, move=sequel.ruling.move))
        found += sequel.ruling.reasons
    return found


def record_outcome(report: Report) -> list[Fact]:
    """How a record that was accepted came out. Nothing for one with a foul."""
    if report.foul:
        return []
    key = "file.record.accepted-some" if report.unchecked else "file.record.accepted"
    accepted = fact(key, count=report.accepted)
    table = report.table
    if not table.finished:
        return [accepted, fact("file.record.unfinished")]
    if table.winner:
        return [accepted, fact("core.table.wins", seat=table.winner)]
    return [accepted, fact("core.table.drawn")]


def left_open(record: Record, report: Report) -> list[Fact]:
    """What could not be checked, and what to ask."""
    lines = list(dict.fromkeys(record.places[at].line for at in report.unchecked))
    seats = sorted({record.lines[at].seat for at in report.unchecked})
    found = []
    if lines:
        found.append(fact("file.record.unchecked", lines=lines, seats=seats))
    if report.question:
        found.append(fact("file.record.ask", question=report.question))
    return found


def at_stake(report: Report) -> list[Fact]:
    """The ending in sentences alone."""
    pay = report.pay or []
    changes = [fact("core.table.change", seat=seat, number=change) for seat, change in enumerate(pay, 1)]
    payments = [fact("core.table.pay", changes=changes)] if any(pay) else []
    return payments if report.foul else [*report.table.ending().facts, *payments]

"""The results of checking files: in words, as JSON, or as annotations for GitHub."""

import os
import sys
from abc import ABC, abstractmethod
from collections import Counter
from pathlib import Path
from typing import Any

from engines.core.judging.explaining import explanation
from engines.text.catalogue import say, sentences, tell
from engines.text.names import seated
from engines.text.safety import harmless
from tutor.cli.checking.check_hand import verdict_json
from tutor.content.checking import DIFFERS, OK, UNREADABLE, Result, at_stake, left_open, record_outcome
from tutor.content.faults import Fault, Place
from tutor.content.items.accounts import evening_json
from tutor.content.items.choices import Choice
from tutor.content.items.evenings import Evening
from tutor.content.items.house_styles import HouseStyle
from tutor.content.items.lessons import Lesson
from tutor.content.items.play_throughs import PlayThrough
from tutor.content.items.records import Record
from tutor.content.items.scenarios import Scenario
from tutor.content.wording.phrases import answer_text, local, question
from tutor.terminal.output import json_line, write_lines


def findings(result: Result) -> str:
    """What is wrong with an item, and for a record, how it came out."""
    if isinstance(result.item, Fault):
        return result.item.cause
    facts = list(result.findings)
    if result.report and isinstance(result.item, Record):
        facts += record_outcome(result.report) + at_stake(result.report) + left_open(result.item, result.report)
    return sentences([tell(finding, result.game) for finding in facts])


def notices(result: Result) -> list[str]:
    return [tell(notice, result.game) for notice in result.notices]


def in_one_line(result: Result) -> str:
    with seated(result.names):
        item = result.item
        if isinstance(item, Scenario):
            answer = say("app.answer", answer=answer_text(item.game, item.ask, item.verdict.answer))
            said = [findings(result)] if result.code else [question(item.game, item.position, item.ask), answer]
            return sentences([*said, explanation(item.game, item.verdict)])
        if isinstance(item, Choice):
            return findings(result) or sentences([local(item.question), item.authors_word])
        if isinstance(item, Evening):
            return str(evening_json(item)["explanation"])
        if isinstance(item, HouseStyle):
            return say("app.check.table")
        return say("app.check.lesson", id=item.id) if isinstance(item, Lesson) and not result.code else findings(result)


class Report(ABC):
    def __init__(self) -> None:
        self.codes: Counter[int] = Counter()

    def add(self, result: Result) -> None:
        self.codes[result.code] += 1
        self._add(result)

    @abstractmethod
    def _add(self, result: Result) -> None: ...

    def summary(self) -> str:
        codes = self.codes
        return say("app.check.summary", count=codes.total(), ok=codes[OK], wrong=codes[DIFFERS], bad=codes[UNREADABLE])

    @abstractmethod
    def finish(self) -> None: ...


class JsonReport(Report):
    def _add(self, result: Result) -> None:
        write_lines(result_line(result))

    def finish(self) -> None:
        sys.stdout.flush()


def result_line(result: Result) -> str:
    with seated(result.names):
        return json_line(_result_json(result))


def _result_json(result: Result) -> dict[str, Any]:
    item = result.item
    place = result.place
    data: dict[str, Any] = {"file": place.file, "line": place.line}
    if isinstance(item, Fault):
        return data | {"column": place.column, "ok": False, "error": item.cause}
    if isinstance(item, Scenario):
        data |= verdict_json(item.game, item.ask, item.verdict)
        if item.id:
            data["id"] = item.id
    elif isinstance(item, Lesson):
        data |= {"game": item.game.id, "lesson": item.id}
    elif isinstance(item, Evening):
        data |= evening_json(item)
    elif isinstance(item, HouseStyle):
        data["house"] = item.house
    elif isinstance(item, Choice):
        data |= _choice_json(item)
    elif result.report:
        data |= _record_json(result)
    if isinstance(item, PlayThrough):
        data |= {"game": item.game.id, "id": item.id, "asked": item.asked, "explanation": findings(result)}
    data["ok"] = not result.code
    if result.notices:
        data["notices"] = notices(result)
    if result.findings and not result.report:
        data["problems"] = [tell(finding, item.game) for finding in result.findings]
    return data


def _choice_json(choice: Choice) -> dict[str, Any]:
    data = {
        "game": choice.game.id,
        "ask": "choice",
        "question": local(choice.question),
        "choices": list(map(local, choice.choices)),
        "answer": choice.right_answer,
        "judged": False,
        "rules": [],
        "explanation": choice.explanation,
    }
    return data | {"id": choice.id} if choice.id else data


def _record_json(result: Result) -> dict[str, Any]:
    report = result.report
    assert report is not None and isinstance(result.item, Record)
    table = report.table
    foul = report.foul
    data = {
        "game": table.game.id,
        "moves": report.accepted,
        "finished": report.pay is not None or (table.finished and not foul),
        "winner": None if foul else table.winner,
        "pay": report.pay,
        "explanation": findings(result),
        "events": [tell(event, table.game) for event in report.story],
        "unchecked": [result.item.places[at].line for at in report.unchecked],
        "question": tell(report.question, table.game) if report.question else None,
    }
    if foul:
        return data | {"rules": report.rules, "seat": foul.seat, "legal": list(map(table.game.write_move, foul.legal))}
    return data


class GithubReport(Report):
    def _add(self, result: Result) -> None:
        if result.code:
            _annotate("error", result.place, in_one_line(result))
        for notice in notices(result):
            _annotate("warning", result.place, notice)

    def finish(self) -> None:
        print(self.summary())


def _as_in_the_repository(file: str) -> str:
    """GitHub shows an annotation on a file only if the path is spelt as git spells it."""
    path = Path(os.path.abspath(file))
    top = os.environ.get("GITHUB_WORKSPACE") or os.getcwd()
    return (path.relative_to(top) if path.is_relative_to(top) else Path(file)).as_posix()


def _annotate(level: str, place: Place, text: str) -> None:
    file = _escaped(harmless(_as_in_the_repository(place.file))).replace(":", "%3A").replace(",", "%2C")
    where = {"file": file, "line": place.line, "col": place.column}
    properties = ",".join(f"{name}={value}" for name, value in where.items() if value)
    write_lines(f"::{level} {properties}::{_escaped(text)}\n")


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\n", "%0A")

"""The results of checking files: as JSON, as annotations for GitHub, or for a person to read."""

import os
import sys
from abc import ABC, abstractmethod
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engines.core.explaining import explanation
from engines.core.facts import rules_of
from engines.text.catalogue import say, sentences, tell
from engines.text.safety import harmless
from tutor.cli.check_hand import verdict_json
from tutor.content.checking import DIFFERS, OK, UNREADABLE, Result, record_outcome
from tutor.content.faults import Fault, Place
from tutor.content.lessons import Lesson
from tutor.content.scenarios import Scenario
from tutor.content.tables import NamedTable
from tutor.text.wording import answer_text, local, question
from tutor.view.terminal import complain, json_line

if TYPE_CHECKING:
    from tutor.view.screen import Screen


def findings(result: Result) -> str:
    """What is wrong with an item, and for a record, how it came out."""
    if isinstance(result.item, Fault):
        return result.item.cause
    facts = result.findings + (record_outcome(result.report) if result.report else [])
    return sentences([tell(finding, result.game) for finding in facts])


def notices(result: Result) -> list[str]:
    return [tell(notice, result.game) for notice in result.notices]


def in_one_line(result: Result) -> str:
    item = result.item
    if isinstance(item, Scenario):
        answer = say("app.answer", answer=answer_text(item.game, item.ask, item.verdict.answer))
        said = [findings(result)] if result.code else [question(item.game, item.position, item.ask), answer]
        return sentences([*said, explanation(item.game, item.verdict)])
    if isinstance(item, NamedTable):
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
        sys.stdout.write(result_line(result))

    def finish(self) -> None:
        sys.stdout.flush()


def result_line(result: Result) -> str:
    return json_line(_result_json(result))


def _result_json(result: Result) -> dict[str, Any]:
    item, place = result.item, result.place
    data: dict[str, Any] = {"file": place.file, "line": place.line}
    if isinstance(item, Fault):
        return data | {"column": place.column, "ok": False, "error": item.cause}
    if isinstance(item, Scenario):
        data |= verdict_json(item.game, item.ask, item.verdict)
        if item.id:
            data["id"] = item.id
    elif isinstance(item, Lesson):
        data |= {"game": item.game.id, "lesson": item.id}
    elif isinstance(item, NamedTable):
        data["house"] = item.house
    else:
        data |= _record_json(result)
    data["ok"] = not result.code
    if result.notices:
        data["notices"] = notices(result)
    if result.findings and not result.report:
        data["problems"] = [tell(finding, item.game) for finding in result.findings]
    return data


def _record_json(result: Result) -> dict[str, Any]:
    report = result.report
    assert report is not None
    table, foul = report.table, report.foul
    data = {
        "game": table.game.id,
        "moves": report.accepted,
        "finished": report.pay is not None,
        "winner": None if foul else table.winner,
        "pay": report.pay,
        "explanation": findings(result),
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
    print(f"::{level} {','.join(f'{name}={value}' for name, value in where.items() if value)}::{_escaped(text)}")


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\n", "%0A")


class TextReport(Report):
    """A few items are shown in full. Of many, only the failures are, and the answers that the files do not give."""

    FEW, MOST_IN_FULL, MOST_ANSWERS = 3, 10, 40

    def __init__(self, verbose: bool = False) -> None:
        super().__init__()
        self.verbose = verbose
        self.kept: list[Result | tuple[bool, str]] = []
        self.unanswered = 0
        self.notices: list[str] = []
        self.noticed = 0

    def _add(self, result: Result) -> None:
        failures = self.codes.total() - self.codes[OK]
        self.noticed += bool(result.notices)
        if self.verbose or self.noticed <= self.MOST_IN_FULL:
            self.notices += [f"{result.place}: {notice}" for notice in notices(result)]
        self.unanswered += not result.code and _is_news(result)
        if self.verbose or self.codes.total() <= self.FEW or (result.code and failures <= self.MOST_IN_FULL):
            self.kept.append(result)
        elif result.code or (_is_news(result) and self.unanswered <= self.MOST_ANSWERS):
            self.kept.append((not result.code, f"{result.place}: {in_one_line(result)}"))

    def finish(self) -> None:
        from tutor.view.screen import Screen

        screen = Screen()
        in_full = self.verbose or self.codes.total() <= self.FEW
        for result in self.kept:
            if not isinstance(result, Result):
                screen.judged(*result, style="")
            elif result.code or in_full:
                show_result(screen, result)
            elif _is_news(result):
                screen.judged(True, f"{result.place}: {in_one_line(result)}", style="")
        screen.gap()
        for notice in self.notices:
            screen.write(say("app.notice", text=notice))
        if self.noticed > self.MOST_IN_FULL and not self.verbose:
            screen.write(say("app.check.more-notices", count=self.noticed - self.MOST_IN_FULL))
        if self.unanswered > self.MOST_ANSWERS and not self.verbose:
            screen.write(say("app.check.more-answers", count=self.unanswered - self.MOST_ANSWERS))
        screen.judged(self.codes.total() == self.codes[OK], self.summary())


def _is_news(result: Result) -> bool:
    """Does the engine say something here that the file does not?"""
    return bool(result.report) or (isinstance(result.item, Scenario) and not result.item.claimed)


def show_result(screen: "Screen", result: Result) -> None:
    from tutor.view.cards import draw
    from tutor.view.verdicts import show_house, show_rules, show_verdict

    item = result.item
    if isinstance(item, Fault):
        complain(f"{result.place}: {item.cause}")
        return
    title = local(item.texts.get("title", {})) if isinstance(item, Scenario) else ""
    screen.heading(f"{result.place}: {title}" if title else str(result.place))
    if isinstance(item, Scenario):
        game = item.game
        for key in ("story", "note"):
            if text := local(item.texts.get(key, {})):
                screen.write(text, indent=2)
        draw(screen, game, game.layout(item.position, None))
        show_house(screen, game, item.position)
        screen.write(question(game, item.position, item.ask), indent=2)
        answer = say("app.answer", answer=answer_text(game, item.ask, item.verdict.answer))
        screen.judged(not result.code, findings(result) if result.code else answer)
        show_verdict(screen, game, item.verdict, item.position.house)
        return
    report = result.report
    if report and report.foul and report.foul.position:
        draw(screen, report.table.game, report.table.game.layout(report.foul.position, None)._replace(notes=[]))
    screen.judged(not result.code, in_one_line(result), style="")
    if report:
        show_rules(screen, report.table.game, rules_of(result.findings), report.table.house)

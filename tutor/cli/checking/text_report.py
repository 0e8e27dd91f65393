"""The results of checking files, for a person to read."""

from engines.text.catalogue import say
from engines.text.names import seated
from tutor.activities.views.elements import GAP, Elements, Heading, Judged, Note, Tone, Trouble, cards
from tutor.activities.views.evenings import show_evening
from tutor.activities.views.records import show_record
from tutor.activities.views.verdicts import show_setting, show_verdict
from tutor.cli.checking.reports import Report, findings, in_one_line, notices
from tutor.content.checking import OK, Result
from tutor.content.faults import Fault
from tutor.content.items.evenings import Evening
from tutor.content.items.play_throughs import PlayThrough
from tutor.content.items.records import Record
from tutor.content.items.scenarios import Scenario
from tutor.content.wording.phrases import answer_text, local, question
from tutor.terminal.drawing import show


class TextReport(Report):
    """A few items are shown in full. Of many, only the failures are, and the answers that the files do not give."""

    FEW = 3
    MOST_IN_FULL = 10
    MOST_ANSWERS = 40

    def __init__(self, verbose: bool = False) -> None:
        super().__init__()
        self.verbose = verbose
        self.kept: list[Result | Judged] = []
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
            self.kept.append(_briefly(result))

    def finish(self) -> None:
        show(self._elements())

    def _elements(self) -> Elements:
        in_full = self.verbose or self.codes.total() <= self.FEW
        for result in self.kept:
            if isinstance(result, Judged):
                yield result
            elif result.code or in_full:
                with seated(result.names):
                    shown = list(_in_full(result))
                yield from shown
            elif _is_news(result):
                yield _briefly(result)
        yield GAP
        for notice in self.notices:
            yield Note(say("app.notice", text=notice))
        if self.noticed > self.MOST_IN_FULL and not self.verbose:
            yield Note(say("app.check.more-notices", count=self.noticed - self.MOST_IN_FULL))
        if self.unanswered > self.MOST_ANSWERS and not self.verbose:
            yield Note(say("app.check.more-answers", count=self.unanswered - self.MOST_ANSWERS))
        yield Judged(self.codes.total() == self.codes[OK], self.summary())


def _is_news(result: Result) -> bool:
    """Does the engine say something here that the file does not?"""
    item = result.item
    if isinstance(item, PlayThrough):
        return False
    return bool(result.report) or isinstance(item, Evening) or (isinstance(item, Scenario) and not item.claimed)


def _briefly(result: Result) -> Judged:
    return Judged(not result.code, f"{result.place}: {in_one_line(result)}", Tone.PLAIN)


def _in_full(result: Result) -> Elements:
    item = result.item
    if isinstance(item, Fault):
        yield Trouble(f"{result.place}: {item.cause}")
        return
    title = local(item.texts.get("title", {})) if isinstance(item, Scenario | PlayThrough) else ""
    yield Heading(f"{result.place}: {title}" if title else str(result.place))
    if isinstance(item, Scenario):
        yield from _show_scenario(item, result)
    elif result.report and isinstance(item, Record):
        yield from show_record(item, result.report, result.findings)
        if isinstance(item, PlayThrough) and not result.code:
            yield Note(say("through.asked", count=item.asked, fouls=len(item.fouls)), indent=2)
    elif isinstance(item, Evening):
        yield from show_evening(item)
    else:
        yield Judged(not result.code, in_one_line(result), Tone.PLAIN)


def _show_scenario(scenario: Scenario, result: Result) -> Elements:
    game = scenario.game
    for key in ("story", "note"):
        text = local(scenario.texts.get(key, {}))
        if text:
            yield Note(text, indent=2)
    yield cards(game, game.layout(scenario.position, None))
    yield from show_setting(game, scenario.position)
    yield Note(question(game, scenario.position, scenario.ask), indent=2)
    answer = say("app.answer", answer=answer_text(game, scenario.ask, scenario.verdict.answer))
    yield Judged(not result.code, findings(result) if result.code else answer)
    yield from show_verdict(game, scenario.verdict, scenario.position.house)

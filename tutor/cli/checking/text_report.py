"""The results of checking files, for a person to read."""

from engines.text.catalogue import say
from engines.text.names import seated
from tutor.activities.views.evenings import show_evening
from tutor.activities.views.records import show_record
from tutor.activities.views.verdicts import show_house, show_verdict
from tutor.cli.checking.reports import Report, findings, in_one_line, notices
from tutor.content.checking import OK, Result
from tutor.content.faults import Fault
from tutor.content.items.evenings import Evening
from tutor.content.items.records import Record
from tutor.content.items.scenarios import Scenario
from tutor.content.wording.phrases import answer_text, local, question
from tutor.terminal.cards import draw
from tutor.terminal.output import complain
from tutor.terminal.screen import Screen


class TextReport(Report):
    """A few items are shown in full. Of many, only the failures are, and the answers that the files do not give."""

    FEW = 3
    MOST_IN_FULL = 10
    MOST_ANSWERS = 40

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
        screen = Screen()
        in_full = self.verbose or self.codes.total() <= self.FEW
        for result in self.kept:
            if not isinstance(result, Result):
                screen.judged(*result, style="")
            elif result.code or in_full:
                with seated(result.names):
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
    item = result.item
    return bool(result.report) or isinstance(item, Evening) or (isinstance(item, Scenario) and not item.claimed)


def show_result(screen: Screen, result: Result) -> None:
    item = result.item
    if isinstance(item, Fault):
        complain(f"{result.place}: {item.cause}")
        return
    title = local(item.texts.get("title", {})) if isinstance(item, Scenario) else ""
    screen.heading(f"{result.place}: {title}" if title else str(result.place))
    if isinstance(item, Scenario):
        game = item.game
        for key in ("story", "note"):
            text = local(item.texts.get(key, {}))
            if text:
                screen.write(text, indent=2)
        draw(screen, game, game.layout(item.position, None))
        show_house(screen, game, item.position)
        screen.write(question(game, item.position, item.ask), indent=2)
        answer = say("app.answer", answer=answer_text(game, item.ask, item.verdict.answer))
        screen.judged(not result.code, findings(result) if result.code else answer)
        show_verdict(screen, game, item.verdict, item.position.house)
        return
    if result.report and isinstance(item, Record):
        show_record(screen, item, result.report, result.findings)
    elif isinstance(item, Evening):
        show_evening(screen, item)
    else:
        screen.judged(not result.code, in_one_line(result), style="")

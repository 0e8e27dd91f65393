"""Showing a question, and the engine's verdict on it."""

from collections.abc import Iterable
from typing import Any

from rich.text import Text

from engines.core.facts import Fact, rules_of
from engines.core.judging.explaining import cell_text, sheet_lines, unsheeted
from engines.core.judging.house import HouseRules
from engines.core.judging.judge import Judge
from engines.core.verdict import Sheet, Verdict
from engines.text.catalogue import say, sentences, tell
from tutor.content.wording.phrases import citation, house_text
from tutor.terminal.output import is_plain
from tutor.terminal.screen import QUIET, STRONG, Screen, tick


def show_house(screen: Screen, game: Judge[Any], position: Any) -> None:
    if position.names:
        screen.write(say("core.note.names", names=position.names), indent=2)
    rules = house_text(game, position.house)
    if rules:
        screen.write(say("app.house", rules=rules), indent=2)


def show_sheet(screen: Screen, game: Judge[Any], sheet: Sheet) -> None:
    screen.gap()
    screen.write(tell(sheet.title, game), STRONG, 2)
    show_rows(screen, game, sheet)


def show_rows(screen: Screen, game: Judge[Any], sheet: Sheet) -> None:
    if is_plain():
        for line in sheet_lines(sheet, game):
            screen.write(line, indent=2)
        return
    rows: list[list[str | Text]] = [
        [tick(cell) if isinstance(cell, bool) else cell_text(cell, game) for cell in row] for row in sheet.rows
    ]
    screen.columns(rows, [tell(name, game) for name in sheet.header])


def show_rules(screen: Screen, game: Judge[Any], rules: Iterable[str], house: HouseRules) -> None:
    for rule in rules:
        screen.write(citation(game, rule, house), QUIET, 2)


def show_reasons(screen: Screen, game: Judge[Any], reasons: Iterable[Fact], house: HouseRules) -> None:
    reasons = list(reasons)
    screen.write(sentences([tell(reason, game) for reason in reasons]), indent=2)
    show_rules(screen, game, rules_of(reasons), house)


def show_verdict(screen: Screen, game: Judge[Any], verdict: Verdict, house: HouseRules) -> None:
    reasons = unsheeted(verdict)
    if reasons:
        screen.write(sentences([tell(reason, game) for reason in reasons]), indent=2)
    for sheet in verdict.sheets:
        show_sheet(screen, game, sheet)
    if verdict.sheets:
        screen.gap()
    show_rules(screen, game, verdict.rules, house)

"""An engine's verdict, and the rules behind it."""

from collections.abc import Iterable
from typing import Any

from engines.core.facts import Fact, rules_of
from engines.core.judging.explaining import unsheeted
from engines.core.judging.house import HouseRules
from engines.core.judging.judge import Judge
from engines.core.verdict import Sheet, Verdict
from engines.text.catalogue import say, sentences, tell
from engines.text.voice import voice
from tutor.activities.views.elements import GAP, Elements, Note, SheetRows, Tone
from tutor.content.wording.phrases import citation, house_text


def in_words(game: Judge[Any], facts: Iterable[Fact]) -> str:
    return sentences([tell(told, game) for told in facts])


def show_house(game: Judge[Any], house: HouseRules, indent: int = 0) -> Elements:
    rules = house_text(game, house)
    if rules:
        yield Note(say("app.house", rules=rules), indent=indent)


def show_setting(game: Judge[Any], position: Any) -> Elements:
    """Who plays, and by which house rules."""
    if position.names:
        yield Note(say("core.note.names", names=position.names), indent=2)
    yield from show_house(game, position.house, indent=2)


def show_sheet(game: Judge[Any], sheet: Sheet) -> Elements:
    yield GAP
    yield Note(tell(sheet.title, game), Tone.STRONG, indent=2)
    yield SheetRows(game, sheet, voice())


def show_citations(game: Judge[Any], rules: Iterable[str], house: HouseRules) -> Elements:
    for rule in rules:
        yield Note(citation(game, rule, house), Tone.QUIET, indent=2)


def show_reasons(game: Judge[Any], reasons: tuple[Fact, ...], house: HouseRules) -> Elements:
    yield Note(in_words(game, reasons), indent=2)
    yield from show_citations(game, rules_of(reasons), house)


def show_verdict(game: Judge[Any], verdict: Verdict, house: HouseRules) -> Elements:
    reasons = unsheeted(verdict)
    if reasons:
        yield Note(in_words(game, reasons), indent=2)
    for sheet in verdict.sheets:
        yield from show_sheet(game, sheet)
    if verdict.sheets:
        yield GAP
    yield from show_citations(game, verdict.rules, house)

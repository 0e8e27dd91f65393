"""What follows an answer. A right one gets a line or two; a wrong one the cards, the rule and the contrast."""

from typing import Any

from engines.core.answers import Comparison
from engines.core.contrast import find_contrast
from engines.core.facts import Fact
from engines.core.judge import Kind
from engines.text.catalogue import say, sentences, tell
from tutor.content.scenarios import Scenario
from tutor.teaching.reach import WHOLE, Reach
from tutor.text.wording import answer_text, find_rule, local
from tutor.view.rulebook import show_rule
from tutor.view.screen import Screen
from tutor.view.verdicts import show_verdict


def _named(scenario: Scenario, answer: Any) -> str:
    return answer_text(scenario.game, scenario.ask, answer)


def _main_reason(scenario: Scenario) -> Fact | None:
    reasons = scenario.verdict.reasons
    return next((each for each in reasons if each.rule == scenario.main_rule), next(iter(reasons), None))


def _show_contrast(screen: Screen, scenario: Scenario, reach: Reach) -> None:
    game = scenario.game
    contrast = find_contrast(game, scenario.position, scenario.ask, scenario.verdict, scenario.main_rule)
    if contrast is None or (reach.is_a_course and contrast.change.position.house != scenario.position.house):
        return
    if contrast.reason is None or reach.facts([contrast.reason]):
        answer = answer_text(game, contrast.change.ask, contrast.verdict.answer)
        line = say("app.mark.contrast", game, change=contrast.change.difference, answer=answer)
        screen.write(sentences([line, tell(contrast.reason, game) if contrast.reason else ""]), indent=2)


def _show_reasoning(screen: Screen, scenario: Scenario, reach: Reach) -> None:
    verdict = scenario.verdict
    if title := local(scenario.texts.get("title", {})):
        screen.write(title, "italic", 2)
    known = verdict._replace(reasons=reach.facts(verdict.reasons) or verdict.reasons)
    show_verdict(screen, scenario.game, known, scenario.position.house)
    _show_contrast(screen, scenario, reach)


def show_in_full(screen: Screen, scenario: Scenario) -> None:
    """For `why`."""
    screen.heading(say("app.verdict", answer=_named(scenario, scenario.verdict.answer)))
    _show_reasoning(screen, scenario, WHOLE)
    if scenario.main_rule:
        show_rule(screen, scenario.game, find_rule(scenario.game, scenario.main_rule), scenario.position.house)
    screen.gap()


def feedback(screen: Screen, scenario: Scenario, marked: Comparison, reach: Reach = WHOLE) -> None:
    answer = scenario.verdict.answer
    partly = not marked.right and (marked.missing or marked.extra) and len(marked.missing) < len(answer)
    key = "app.mark.right" if marked.right else "app.mark.partly" if partly else "app.mark.wrong"
    if marked.right and scenario.game.kind_of(scenario.ask) is Kind.BEST:
        key = "app.mark.good-move"
    screen.judged(marked.right, say(key, answer=_named(scenario, answer)))
    if partly:
        lists = (("app.mark.missing", marked.missing), ("app.mark.extra", marked.extra))
        screen.write(sentences([say(key, items=_named(scenario, items)) for key, items in lists if items]), indent=2)
    if not marked.right:
        _show_reasoning(screen, scenario, reach)
    elif reason := _main_reason(scenario):
        screen.write(tell(reason, scenario.game), indent=2)
    if note := local(scenario.texts.get("note", {})):
        screen.write(note, indent=2)

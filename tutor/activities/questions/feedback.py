"""What follows an answer. A right one gets a line or two; a wrong one the cards, the rule and the contrast."""

from typing import Any

from engines.core.exercises.contrast import find_contrast
from engines.core.facts import Fact, merged, rules_of
from engines.core.judging.answers import Comparison
from engines.core.judging.judge import Kind
from engines.core.verdict import Ask
from engines.text.catalogue import say, sentences, tell
from tutor.activities.courses.taught_so_far import WHOLE, Reach
from tutor.activities.views.rulebook import show_rule
from tutor.activities.views.verdicts import show_verdict
from tutor.content.items.scenarios import Scenario
from tutor.content.wording.phrases import answer_text, find_rule, local
from tutor.terminal.screen import Screen
from tutor.terminal.wrapping import wrap

_WIDTH = 78
_MOST_LINES = 2


def _named(scenario: Scenario, answer: Any) -> str:
    return answer_text(scenario.game, scenario.ask, answer)


def _main_reason(reasons: tuple[Fact, ...], rule: str | None) -> Fact:
    return next((reason for reason in reasons if reason.rule == rule), reasons[0])


def _parts(scenario: Scenario, main: Fact) -> tuple[Fact, ...]:
    """The fewest reasons that account for the whole answer. A fact called `total` stands for all of its rule's."""
    game = scenario.game
    reasons = scenario.verdict.reasons
    kind = game.kind_of(scenario.ask)
    totals = [reason for reason in reasons if reason.key.endswith(".total")]
    if totals:
        return (*totals, main) if main.rule != totals[0].rule else tuple(totals)
    if kind is Kind.MOVES:
        allowed = [game.judge(scenario.position, Ask("may", move)) for move in scenario.verdict.answer]
        grounds = merged(_main_reason(verdict.reasons, main.rule) for verdict in allowed)
        return grounds if main.rule in rules_of(grounds) else (*grounds, main)
    if kind is Kind.BEST:
        return (main,)
    if kind is Kind.YES_NO:
        # One move is enough for `may`, and another legal move is what decides `must`.
        fellows = [reason for reason in reasons if reason.rule == main.rule and reason.key != main.key]
        return (*(reason for reason in reasons if reason.key == "core.could-also"), main, *fellows)
    return tuple(reason for reason in reasons if reason.rule == main.rule)


def in_short(scenario: Scenario, reach: Reach = WHOLE) -> str:
    """Why the answer is right. Where all of a list will not fit, it says that there is more."""
    if not scenario.verdict.reasons:
        return ""
    game = scenario.game
    main = _main_reason(scenario.verdict.reasons, scenario.main_rule)
    parts = _parts(scenario, main)
    known = [part for part in parts if part == main or reach.facts([part])]
    text = sentences([tell(part, game) for part in known])
    if len(known) == len(parts) and (len(parts) == 1 or len(wrap(text, _WIDTH)) <= _MOST_LINES):
        return text
    if game.kind_of(scenario.ask) in (Kind.YES_NO, Kind.SEAT):
        return tell(main, game)
    return say("core.in-part", game, reason=main)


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
    title = local(scenario.texts.get("title", {}))
    if title:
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
    elif why := in_short(scenario, reach):
        screen.write(why, indent=2)
    note = local(scenario.texts.get("note", {}))
    if note:
        screen.write(note, indent=2)

"""What follows an answer. A right one gets a line or two; a wrong one the cards, the rule and the contrast."""

from typing import Any

from engines.core.exercises.contrast import find_contrast
from engines.core.judging.answers import Comparison
from engines.core.judging.judge import Kind
from engines.core.verdict import Move
from engines.text.catalogue import say, sentences, tell
from tutor.activities.courses.taught_so_far import EVERYTHING, TaughtSoFar
from tutor.activities.questions.in_short import in_short
from tutor.activities.views.advice import show_appraisal
from tutor.activities.views.elements import GAP, Elements, Heading, Judged, Note, Tone
from tutor.activities.views.rulebook import show_rule
from tutor.activities.views.verdicts import in_words, show_reasons, show_verdict
from tutor.content.items.scenarios import Scenario
from tutor.content.wording.phrases import answer_text, find_rule, local


def _named(scenario: Scenario, answer: Any) -> str:
    return answer_text(scenario.game, scenario.ask, answer)


def _show_contrast(scenario: Scenario, taught: TaughtSoFar) -> Elements:
    game = scenario.game
    contrast = find_contrast(game, scenario.position, scenario.ask, scenario.verdict, scenario.main_rule)
    if contrast is None:
        return
    if taught.is_a_course and contrast.change.position.house != scenario.position.house:
        return
    if contrast.reason and not taught.facts([contrast.reason]):
        return
    answer = answer_text(game, contrast.change.ask, contrast.verdict.answer)
    line = say("app.mark.contrast", game, change=contrast.change.difference, answer=answer)
    yield Note(sentences([line, tell(contrast.reason, game) if contrast.reason else ""]), indent=2)


def _show_reasoning(scenario: Scenario, taught: TaughtSoFar) -> Elements:
    verdict = scenario.verdict
    title = local(scenario.texts.get("title", {}))
    if title:
        yield Note(title, Tone.TITLE, indent=2)
    known = verdict._replace(reasons=taught.facts(verdict.reasons) or verdict.reasons)
    yield from show_verdict(scenario.game, known, scenario.position.house)
    yield from _show_contrast(scenario, taught)


def show_in_full(scenario: Scenario) -> Elements:
    """For `why`."""
    yield Heading(say("app.verdict", answer=_named(scenario, scenario.verdict.answer)))
    yield from _show_reasoning(scenario, EVERYTHING)
    if scenario.main_rule:
        yield from show_rule(scenario.game, find_rule(scenario.game, scenario.main_rule), scenario.position.house)
    yield GAP


def _after_a_right_answer(scenario: Scenario, taught: TaughtSoFar) -> Elements:
    key = "app.mark.good-move" if scenario.game.kind_of(scenario.ask) is Kind.BEST else "app.mark.right"
    yield Judged(True, say(key, answer=_named(scenario, scenario.verdict.answer)))
    why = in_short(scenario, taught)
    if why:
        yield Note(why, indent=2)


def _after_a_move_as_good(scenario: Scenario, move: Move) -> Elements:
    game = scenario.game
    appraisal = game.strategy().appraise(scenario.position, move)
    yield Judged(True, say("app.mark.as-good", game, move=move, best=appraisal.best.move))
    yield Note(in_words(game, appraisal.reasons), indent=2)


def _after_a_worse_move(scenario: Scenario, move: Move) -> Elements:
    """It speaks of the learner's own move, and not of the one that the question was made to warn of."""
    game = scenario.game
    position = scenario.position
    yield Judged(False, say("app.mark.wrong", answer=_named(scenario, scenario.verdict.answer)))
    ruling = game.resolve(position, move)
    if ruling.legal:
        yield from show_appraisal(game, game.strategy().appraise(position, ruling.move), position.house)
    else:
        yield Note(say("app.mark.not-legal", game, move=move), indent=2)
        yield from show_reasons(game, ruling.reasons, position.house)


def _after_a_wrong_answer(scenario: Scenario, marked: Comparison, taught: TaughtSoFar) -> Elements:
    answer = scenario.verdict.answer
    is_a_list = bool(marked.missing or marked.extra)
    if is_a_list and len(marked.missing) < len(answer):
        missing = say("app.mark.missing", items=_named(scenario, marked.missing)) if marked.missing else ""
        extra = say("app.mark.extra", items=_named(scenario, marked.extra)) if marked.extra else ""
        yield Judged(False, say("app.mark.partly", answer=_named(scenario, answer)))
        yield Note(sentences([missing, extra]), indent=2)
    else:
        yield Judged(False, say("app.mark.wrong", answer=_named(scenario, answer)))
    yield from _show_reasoning(scenario, taught)


def feedback(scenario: Scenario, marked: Comparison, taught: TaughtSoFar = EVERYTHING) -> Elements:
    if marked.right and marked.as_good:
        yield from _after_a_move_as_good(scenario, marked.as_good[0])
    elif marked.right:
        yield from _after_a_right_answer(scenario, taught)
    elif marked.extra and scenario.game.kind_of(scenario.ask) is Kind.BEST:
        yield from _after_a_worse_move(scenario, marked.extra[0])
    else:
        yield from _after_a_wrong_answer(scenario, marked, taught)
    note = local(scenario.texts.get("note", {}))
    if note:
        yield Note(note, indent=2)

"""Lessons and scenarios that were written for the defaults, as they are under the learner's usual house rules."""

from dataclasses import replace

from engines.core.facts import Problem
from engines.core.judging.answers import compare
from engines.core.judging.house import HouseRules
from tutor.activities.questions.quiz import fresh_scenario
from tutor.content.checking import staged_to_play
from tutor.content.faults import Fault
from tutor.content.items.choices import Choice
from tutor.content.items.lessons import DrillStep, Exercise, Lesson
from tutor.content.items.play_throughs import PlayThrough
from tutor.content.items.scenarios import Scenario
from tutor.content.staging import Askable, MoveStop, QuestionStop, Staged, stage
from tutor.content.wording.phrases import find_rule


def house_for(lesson: Lesson, usual: HouseRules) -> HouseRules:
    """What a lesson's own file and pack state wins over the usual rules."""
    return lesson.game.read_house(dict(lesson.context.rules(lesson.game)), usual)


def is_dropped(lesson: Lesson, rule_id: str | None, usual: HouseRules) -> bool:
    """Have the learner's house rules done away with this rule?"""
    if rule_id is None:
        return False
    rule = find_rule(lesson.game, rule_id)
    return not usual.plays(rule) and not house_for(lesson, usual).plays(rule)


def under_house(scenario: Scenario, usual: HouseRules) -> Scenario | None:
    """The same question under other rules. None if it cannot be asked then, or no longer shows its rule."""
    game = scenario.game
    rule = scenario.main_rule
    house = game.read_house(dict(scenario.stated), usual)
    if house == scenario.position.house:
        return scenario
    try:
        position = game.settled(scenario.position._replace(house=house))
        game.require_reachable(position)
        verdict = game.judge(position, scenario.ask)
    except Problem:
        return None
    if rule and rule not in verdict.rules:
        return None
    # The author's words were written for the author's answer.
    same = compare(game, scenario.ask, scenario.verdict.answer, verdict.answer).right
    texts = {key: text for key, text in scenario.texts.items() if same or key == "story"}
    return replace(scenario, position=position, verdict=verdict, claimed=(), texts=texts)


def bearing_on(lesson: Lesson, scenarios: list[Scenario], usual: HouseRules) -> list[str]:
    """The learner's own house rules that make a difference to this lesson."""
    game = lesson.game
    found = []
    for name, value in game.write_house(usual).items():
        alone = game.read_house({name: value})
        changes_a_rule = not lesson.teaches or game.options[name].rule in lesson.teaches
        drops_a_rule = any(is_dropped(lesson, rule, alone) for rule in lesson.teaches)
        if name not in lesson.context.rules(game) and (
            changes_a_rule or drops_a_rule or any(_changes(scenario, alone) for scenario in scenarios)
        ):
            found.append(name)
    return found


def _changes(scenario: Scenario, usual: HouseRules) -> bool:
    adapted = under_house(scenario, usual)
    return adapted is None or adapted.verdict.answer != scenario.verdict.answer


def is_needless(lesson: Lesson, usual: HouseRules) -> bool:
    return bool(lesson.teaches) and all(is_dropped(lesson, rule, usual) for rule in lesson.teaches)


def story_under_house(through: PlayThrough, usual: HouseRules) -> Staged:
    """A story's words were written for its own rules, so it takes others only if all in it comes out the same."""
    own = staged_to_play(through)
    house = through.game.read_house(dict(through.stated), usual)
    if house == through.setup.house:
        return own
    try:
        adapted = stage(replace(through, setup=through.setup._replace(house=house)))
    except Fault:
        return own
    return adapted if adapted.holds and _course_of(adapted) == _course_of(own) else own


def _course_of(staged: Staged) -> list[object]:
    answers = [beat.scenario.verdict.answer for beat in staged.beats if isinstance(beat, QuestionStop)]
    moves = [beat.table.legal_moves(beat.turn.seat) for beat in staged.beats if isinstance(beat, MoveStop)]
    return [answers, moves, staged.report.pay, staged.report.table.winner]


def lesson_question(lesson: Lesson, step: DrillStep | Exercise, usual: HouseRules, seed: str) -> Askable | None:
    """None for a question on a rule that the learner does not play. One that does not fit their rules is made anew."""
    if isinstance(step, Choice):
        return step
    if isinstance(step, PlayThrough):
        staged = story_under_house(step, usual)
        return None if any(is_dropped(lesson, rule, usual) for rule in staged.rules) else staged
    rule = step.rule if isinstance(step, DrillStep) else step.main_rule
    if is_dropped(lesson, rule, usual):
        return None
    adapted = under_house(step, usual) if isinstance(step, Scenario) else None
    if adapted or rule is None:
        return adapted
    return fresh_scenario(lesson.game, rule, seed, house_for(lesson, usual))

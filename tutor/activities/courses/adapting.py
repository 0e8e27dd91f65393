"""Lessons and scenarios that were written for the defaults, as they are at the learner's table."""

from dataclasses import replace

from engines.core.facts import Problem
from engines.core.judging.answers import compare
from engines.core.judging.house import HouseRules
from tutor.content.items.lessons import Lesson
from tutor.content.items.scenarios import Scenario
from tutor.content.wording.phrases import find_rule


def house_for(lesson: Lesson, table: HouseRules) -> HouseRules:
    """What a lesson's own file and pack state wins over the table."""
    return lesson.game.read_house(dict(lesson.context.rules(lesson.game)), table)


def is_dropped(lesson: Lesson, rule_id: str | None, table: HouseRules) -> bool:
    """Has the learner's table done away with this rule?"""
    if rule_id is None:
        return False
    rule = find_rule(lesson.game, rule_id)
    return not table.plays(rule) and not house_for(lesson, table).plays(rule)


def at_table(scenario: Scenario, table: HouseRules) -> Scenario | None:
    """The same question with the table's answer. None if it cannot be asked there, or no longer shows its rule."""
    game = scenario.game
    rule = scenario.main_rule
    house = game.read_house(dict(scenario.stated), table)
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


def bearing_on(lesson: Lesson, scenarios: list[Scenario], table: HouseRules) -> list[str]:
    """The table's own house rules that make a difference to this lesson."""
    game = lesson.game
    found = []
    for name, value in game.write_house(table).items():
        alone = game.read_house({name: value})
        changes_a_rule = not lesson.teaches or game.options[name].rule in lesson.teaches
        drops_a_rule = any(is_dropped(lesson, rule, alone) for rule in lesson.teaches)
        if name not in lesson.context.rules(game) and (
            changes_a_rule or drops_a_rule or any(_changes(scenario, alone) for scenario in scenarios)
        ):
            found.append(name)
    return found


def _changes(scenario: Scenario, table: HouseRules) -> bool:
    adapted = at_table(scenario, table)
    return adapted is None or adapted.verdict.answer != scenario.verdict.answer

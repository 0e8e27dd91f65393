"""The courses, scenarios and schema that come with the tutor."""

import json
from collections import defaultdict

import jsonschema
import pytest
import yaml

from engines import all_games
from engines.text.languages import LANGUAGES
from tests.helpers import ROOT, fixed_questions
from tutor.content.files import Reader
from tutor.content.items.lessons import DrillStep, Page
from tutor.content.library import course

GAMES = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


def test_everything_passes_the_strict_check(tutor):
    ran = tutor("check", "--strict", "--json", ROOT / "scenarios", ROOT / "lessons")
    assert ran.code == 0 and sum("ask" in item for item in ran.objects) >= 150


@GAMES
def test_every_rule_has_a_lesson_with_scenarios_on_both_sides(game):
    answers = defaultdict(set)
    for lesson in course(game.id):
        for scenario in filter(None, fixed_questions(lesson)):
            if scenario.main_rule in lesson.teaches:
                answers[scenario.main_rule].add(str(scenario.verdict.answer))
    assert [rule.id for rule in game.rules if len(answers[rule.id]) < 2] == []


@GAMES
def test_a_course_is_long_enough_and_has_a_mixed_test_and_then_teaches_every_tip(game):
    tips = {tip.id for tip in game.tips}
    *lessons, test = [lesson for lesson in course(game.id) if tips.isdisjoint(lesson.teaches)]
    playing_well = course(game.id)[len(lessons) + 1 :]
    assert len(playing_well) >= 3 and {tip for lesson in playing_well for tip in lesson.teaches} == tips
    assert len(lessons) >= {"bragging": 5, "sichuan": 9, "changchun": 12}[game.id]
    assert len({step.rule for step in test.steps if isinstance(step, DrillStep)}) >= 10


@GAMES
def test_all_text_is_in_both_languages(game):
    texts = [scenario.texts["title"] for scenario in Reader().items([str(ROOT / "scenarios" / game.id)])]
    for lesson in course(game.id):
        texts += [lesson.title, *(step.text for step in lesson.steps if isinstance(step, Page))]
    assert all(tuple(text) == LANGUAGES and not text["zh"].isascii() for text in texts)


def test_the_schema_tells_good_files_from_bad(tutor):
    validator = jsonschema.Draft7Validator(json.loads(tutor("schema").out))
    for file in [*ROOT.glob("scenarios/*/*.yaml"), *ROOT.glob("lessons/*/*.yaml"), *ROOT.glob("packs/*/*/*/*.yaml")]:
        for document in yaml.safe_load_all(file.read_text("utf-8")):
            assert validator.is_valid(json.loads(json.dumps(document))), file
    good = {"game": "sichuan", "position": {"offered": 6}, "ask": "partners"}
    slips = [{"game": "poker"}, {"position": {"tile": 6}}, {"ask": "waits"}, {"titel": "x"}, {"rule": "bragging.lead"}]
    assert validator.is_valid([good]) and not any(validator.is_valid(good | slip) for slip in slips)

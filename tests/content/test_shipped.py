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
from tutor.content.items.choices import Choice
from tutor.content.items.lessons import DrillStep, Page
from tutor.content.items.play_throughs import PlayThrough, Say
from tutor.content.items.scenarios import Scenario
from tutor.content.library import choices_of, course
from tutor.content.staging import stage

GAMES = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


def test_everything_passes_the_strict_check(tutor):
    ran = tutor("check", "--strict", "--json", ROOT / "scenarios", ROOT / "lessons")
    assert ran.code == 0 and sum("ask" in item for item in ran.objects) >= 150


@GAMES
def test_every_rule_has_a_lesson_with_scenarios_on_both_sides(game):
    answers = defaultdict(set)
    for lesson in course(game.id):
        for scenario in fixed_questions(lesson):
            if isinstance(scenario, Scenario) and scenario.main_rule in lesson.teaches:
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
    texts = []
    for item in Reader().items([str(ROOT / "scenarios" / game.id)]):
        texts += [item.question] if isinstance(item, Choice) else [item.texts["title"]]
        for step in item.steps if isinstance(item, PlayThrough) else []:
            texts += [step.text] if isinstance(step, Say) else step.texts.values()
    for lesson in course(game.id):
        texts += [lesson.title, *(step.text for step in lesson.steps if isinstance(step, Page))]
    assert all(tuple(text) == LANGUAGES and not text["zh"].isascii() for text in texts)


@GAMES
def test_a_course_opens_with_a_short_hand_that_the_learner_wins(game):
    first = course(game.id)[0]
    [hand] = [question for question in fixed_questions(first) if isinstance(question, PlayThrough)]
    assert first.is_prelude and hand.asked <= 8 and hand.replay().table.winner == hand.own_seat


@GAMES
def test_every_later_lesson_ends_with_turns_in_which_its_rule_decides(game):
    for lesson in course(game.id)[1:]:
        questions = fixed_questions(lesson)
        decided = {rule for hand in questions if isinstance(hand, PlayThrough) for rule in stage(hand).rules}
        assert isinstance(questions[-1], PlayThrough), lesson.id
        assert decided & set(lesson.teaches or decided), lesson.id


@GAMES
def test_lessons_ask_what_the_calls_mean(game):
    calls = {choice.id for choice in choices_of(game.id) if "calls" in choice.tags}
    asked = {question.id for lesson in course(game.id) for question in filter(None, fixed_questions(lesson))}
    assert len(calls) >= 10 and calls <= asked


def test_a_place_saved_in_a_released_lesson_is_still_at_the_same_question():
    released = json.loads((ROOT / "tests/fixtures/format-2/lesson-questions.json").read_text("utf-8"))
    lessons = {lesson.id: lesson for game in all_games() for lesson in course(game.id)}
    for name, questions in released.items():
        steps = [step for step in lessons[name].steps if not isinstance(step, Page)]
        today = [step.rule if isinstance(step, DrillStep) else step.id or "-" for step in steps]
        assert today[: len(questions.split())] == questions.split(), name


@GAMES
def test_no_lesson_sends_the_learner_to_a_command(game):
    pages = [step for lesson in course(game.id) for step in lesson.steps if isinstance(step, Page)]
    assert [text for page in pages for text in page.text.values() if "`" in text] == []


def test_the_schema_tells_good_files_from_bad(tutor):
    validator = jsonschema.Draft7Validator(json.loads(tutor("schema").out))
    for file in [*ROOT.glob("scenarios/*/*.yaml"), *ROOT.glob("lessons/*/*.yaml"), *ROOT.glob("packs/*/*/*/*.yaml")]:
        for document in yaml.safe_load_all(file.read_text("utf-8")):
            assert validator.is_valid(json.loads(json.dumps(document))), file
    good = {"game": "sichuan", "position": {"offered": 6}, "ask": "partners"}
    slips = [{"game": "poker"}, {"position": {"tile": 6}}, {"ask": "waits"}, {"titel": "x"}, {"rule": "bragging.lead"}]
    assert validator.is_valid([good]) and not any(validator.is_valid(good | slip) for slip in slips)

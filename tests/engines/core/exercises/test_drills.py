from collections import Counter
from itertools import islice
from random import Random

import pytest

from engines import all_games, load_game
from engines.core.exercises.contrast import find_contrast
from engines.core.exercises.drills import drills
from engines.core.facts import Problem
from engines.core.judging.answers import compare, json_answer
from engines.core.judging.explaining import explanation
from engines.core.seeded import SeededRandom
from engines.text.catalogue import tell
from engines.text.languages import LANGUAGES, set_language
from tests.helpers import random_house
from tutor.activities.questions.hints import hints
from tutor.activities.questions.quiz import fresh_scenarios
from tutor.content.files import Reader
from tutor.content.wording.phrases import question

RULES = [pytest.param(game, rule.id, id=rule.id) for game in all_games() for rule in game.rules]


@pytest.mark.parametrize(("game", "rule"), RULES)
def test_200_drills_of_a_rule_vary_and_cannot_be_guessed(game, rule):
    made = list(islice(drills(game, rule, SeededRandom(1, rule)), 200))
    assert all(rule in drill.verdict.rules for drill in made)
    assert max(Counter(str(json_answer(game, drill.verdict.answer)) for drill in made).values()) <= 130
    assert len({repr((drill.position, drill.ask)) for drill in made}) >= 150


@pytest.mark.parametrize(("game", "rule"), RULES)
def test_exported_drills_of_a_rule_pass_the_check_and_can_be_told(tutor, sample, game, rule):
    count = sample(12, 200)
    assert tutor("drill", game.id, "--rule", rule, "--count", count, "--seed", 1, "--export", "drills.yaml").code == 0
    checked = tutor("check", "drills.yaml", "--json")
    assert checked.code == 0 and len(checked.objects) == count
    assert all(rule in item["rules"] for item in checked.objects)
    scenarios = list(Reader().items(["drills.yaml"]))
    made = islice(drills(game, rule, SeededRandom(1, rule)), count)
    assert [(read.position, read.ask) for read in scenarios] == [(drill.position, drill.ask) for drill in made]

    contrasts = 0
    for scenario in scenarios[:12]:
        contrast = find_contrast(game, scenario.position, scenario.ask, scenario.verdict, rule)
        for language in LANGUAGES:
            set_language(language)
            assert question(game, scenario.position, scenario.ask) and explanation(game, scenario.verdict)
            assert len(hints(scenario)) == 2
            assert not contrast or tell(contrast.change.difference, game)
        if contrast:
            contrasts += 1
            assert not compare(game, scenario.ask, scenario.verdict.answer, contrast.verdict.answer).right
    assert contrasts >= 8


def test_a_seed_repeats_its_drills():
    game = load_game("sichuan")

    def first_drill(seed):
        return next(drills(game, "sichuan.must-eat", SeededRandom(seed)))

    assert first_drill(1) == first_drill(1) != first_drill(2)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_rule_that_a_table_plays_can_be_drilled_and_told(game, sample):
    random = Random(1)
    for number in range(sample(12, 300)):
        house = game.read_house(random_house(game.id, random, usual=0.2))
        set_language(LANGUAGES[number % 2])
        for scenario in islice(
            fresh_scenarios(game, [rule.id for rule in game.rules_played(house)], number, house), 50
        ):
            assert scenario.position.house == house and scenario.main_rule == scenario.rules[0]
            assert explanation(game, scenario.verdict) and "{" not in hints(scenario)[-1].text


@pytest.mark.parametrize(
    ("game", "name", "value"),
    [
        (game.id, name, value)
        for game in all_games()
        for name, option in game.options.items()
        for value in option.choices[1:2]
        if name not in game.survey.customs
    ],
)
def test_the_drills_of_a_table_turn_on_what_it_changed(game, name, value):
    game = load_game(game)
    house = game.read_house({name: value})

    def is_answered_otherwise(drill):
        try:
            usual = game.judge(game.settled(drill.position._replace(house=game.default_house)), drill.ask)
        except Problem:
            return True
        return usual.answer != drill.verdict.answer

    assert any(map(is_answered_otherwise, islice(drills(game, game.options[name].rule, SeededRandom(1), house), 120)))

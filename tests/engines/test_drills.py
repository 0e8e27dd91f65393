from collections import Counter

import pytest

from engines import all_games
from engines.core.answers import compare
from engines.core.contrast import find_contrast
from engines.core.dice import Dice
from engines.core.drills import drills
from tutor.content.files import Reader
from tutor.teaching.hints import hints
from tutor.text.catalogue import LANGUAGES, set_language, tell
from tutor.text.wording import explanation, question

RULES = [pytest.param(game, rule.id, id=rule.id) for game in all_games() for rule in game.rules]


@pytest.mark.parametrize(("game", "rule"), RULES)
def test_200_drills_of_a_rule_pass_vary_and_cannot_be_guessed(tutor, game, rule):
    assert tutor("drill", game.id, "--rule", rule, "--count", 200, "--seed", 1, "--export", "drills.yaml").code == 0
    checked = tutor("check", "drills.yaml", "--json")
    assert checked.code == 0 and len(checked.objects) == 200
    assert all(rule in item["rules"] for item in checked.objects)
    assert max(Counter(str(item["answer"]) for item in checked.objects).values()) <= 130
    scenarios = list(Reader().items(["drills.yaml"]))
    assert len({repr((scenario.position, scenario.ask)) for scenario in scenarios}) >= 150

    contrasts = 0
    for scenario in scenarios[:12]:
        contrast = find_contrast(game, scenario.position, scenario.ask, rule)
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
    game = all_games()[1]
    first, again, other = (next(drills(game, "sichuan.must-eat", Dice(seed))) for seed in (1, 1, 2))
    assert first == again != other

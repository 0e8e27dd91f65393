"""The questions that an exam is made of."""

from collections import Counter
from random import Random

import pytest

from engines import GAME_NAMES, load_game
from engines.core.exercises.exam_topics import COUNTING, Topic
from engines.core.verdict import PASS
from tests.helpers import random_house
from tests.shortcuts import exam_items

TOPICS = {
    "bragging": {"moves": 5, "cards": 7, "choice": 3},
    "sichuan": {"moves": 11, "waits": 2, "payments": 3, "choice": 3},
    "changchun": {"moves": 5, "waits": 2, "fan": 2, "payments": 6, "choice": 3},
}


@pytest.mark.parametrize("name", GAME_NAMES)
def test_an_exam_covers_its_games_topics_and_no_answer_is_just_to_pass(name, sample):
    game = load_game(name)
    for seed in sample([1], range(10)):
        items = exam_items(game, game.default_house, seed)
        assert Counter(item.topic for item in items) == TOPICS[name]
        for position, ask, topic in items:
            assert (game.judge(position, ask).answer if ask else game.legal_moves(position)) != [PASS]
            if topic is Topic.CHOICE and PASS in game.legal_moves(position):
                assert game.strategy().appraise(position, PASS).loss >= game.exam.costly


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_question_is_under_the_learners_house_rules(name, sample):
    game = load_game(name)
    for seed in range(sample(1, 12)):
        house = game.read_house(random_house(name, Random(seed)))
        items = exam_items(game, house, seed)
        assert {item.position.house for item in items} == {house}
        assert {item.topic for item in items} == set(TOPICS[name])
        assert sum(item.topic in COUNTING for item in items) >= 2


def test_each_step_of_a_changchun_payment_is_asked_about_twice():
    game = load_game("changchun")
    wins = [item.position for item in exam_items(game, game.default_house, 1) if item.ask and item.ask.name == "pay"]
    assert Counter(win.from_ready for win in wins) == {None: 1, True: 1, False: 2}
    assert sum(win.dealer == win.seat for win in wins) == sum(win.dealer == win.source for win in wins) == 1


@pytest.mark.parametrize("seed", [1, 2])
def test_each_of_sichuans_duties_is_asked_about_twice_where_doing_nothing_is_a_foul(seed):
    game = load_game("sichuan")
    broken = Counter()
    for item in exam_items(game, game.default_house, seed):
        if item.topic is Topic.MOVES and item.ask and item.ask.name == "moves":
            idle = [ruling for ruling in game.rulings(item.position) if ruling.move.verb in ("pass", "keep")]
            broken.update({reason.rule for ruling in idle if not ruling.legal for reason in ruling.reasons})
    assert min(broken[f"sichuan.{duty}"] for duty in ("must-eat", "set-duty", "check")) >= 2

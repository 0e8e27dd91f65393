"""The survey's probes, and finding house rules from verdicts."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from engines import all_games, load_game
from engines.core.survey.consulting import consulted, noting_house, settings_of
from engines.core.survey.inference import Claim, holds, infer
from engines.core.survey.inquiry import answer_under, queries
from tests.helpers import random_house
from tutor.activities.questions.quiz import fresh_scenarios

GAMES = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


def drilled(game, house, rules, count):
    drills = islice(fresh_scenarios(game, rules, 5, house), count)
    return [Claim(drill.position, drill.ask, drill.verdict.answer) for drill in drills]


@GAMES
def test_the_survey_covers_every_house_rule_once_and_a_probe_turns_on_its_topic_alone(game):
    survey = game.survey
    random = Random(2)
    covered = [name for topic in survey.topics for name in topic.options] + list(survey.asked_outright)
    assert sorted(covered) == sorted(game.options) and len(queries(game)) <= 20
    for house in (random_house(game.id, random, usual=0) for _ in range(30)):
        for query in queries(game):
            own = game.read_house({name: house[name] for name in query.topic})
            assert answer_under(game, query, game.read_house(house)) == answer_under(game, query, own), query.id


@GAMES
def test_houses_with_one_normal_form_play_alike(game, sample):
    random = Random(3)
    for seed in range(sample(5, 15)):
        house = game.read_house(random_house(game.id, random, usual=0))
        for drill in islice(fresh_scenarios(game, [rule.id for rule in game.rules_played(house)], seed, house), 48):
            assert holds(game, Claim(drill.position, drill.ask, drill.verdict.answer), house.normal())


@pytest.mark.parametrize("name", ["bragging", "sichuan", "changchun"])
def test_a_tables_own_drills_are_explained_with_no_more_changes_than_it_has(name, sample):
    game = load_game(name)
    random = Random(4)
    for seed in range(sample(2, 60)):
        house = game.read_house(random_house(name, random, usual=0.7))
        drills = islice(fresh_scenarios(game, [rule.id for rule in game.rules_played(house)], seed, house), 48)
        found = infer(game, [Claim(drill.position, drill.ask, drill.verdict.answer) for drill in drills])
        assert found.unexplained == [] and len(game.write_house(found.house)) <= len(game.write_house(house)), house


def test_many_prices_are_found_among_wrong_answers_with_a_bounded_number_of_judgings(monkeypatch):
    game = load_game("changchun")
    written = {"cap": "32", "kong-pay": "1 2 2 4", "fan-closed": "2", "fan-single-wait": "3", "fan-self-draw": "0"}
    claims = drilled(game, game.read_house(written), ["changchun.fan", "changchun.pay", "changchun.kong-pay"], 250)
    wrong = [at for at, claim in enumerate(claims) if claim.ask.name == "pay"][:3]
    for at in wrong:
        claims[at] = claims[at]._replace(answer=[7 * change for change in claims[at].answer])
    judged = []
    judge = game.judge
    shares = []
    monkeypatch.setattr(game, "judge", lambda position, ask: judged.append(ask) or judge(position, ask))
    found = infer(game, claims, shares.append)
    assert (game.write_house(found.house), found.unexplained) == (written, wrong) and len(judged) < 15_000
    assert shares == sorted(shares) and shares[0] < 0.1 and len(shares) > 10 and shares[-1] == 1


@GAMES
def test_no_house_rule_that_the_judge_did_not_consult_changes_its_verdict(game):
    random = Random(6)
    house = game.read_house(random_house(game.id, random))
    for claim in drilled(game, house, [rule.id for rule in game.rules_played(house)], 72):
        noting = noting_house(type(house), settings_of(house))
        verdict = game.judge(claim.position._replace(house=noting), claim.ask)
        kept = {attribute: getattr(house, attribute) for attribute in consulted(noting)}
        other = replace(game.read_house(random_house(game.id, random, usual=0)), **kept)
        assert game.judge(claim.position._replace(house=other), claim.ask) == verdict
        assert noting == house and house == noting and hash(noting) == hash(house)

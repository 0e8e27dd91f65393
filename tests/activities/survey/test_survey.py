"""`tutor table find`: the interview, the sheet, and inference from scenarios."""

import re
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from engines import all_games, load_game
from engines.core.judging.answers import write_answer
from engines.core.survey.consulting import consulted, noting_house, settings_of
from engines.core.survey.inference import Claim, holds, infer
from engines.core.survey.inquiry import answer_under, queries
from tests.helpers import Terminal, random_house
from tutor.activities.questions.quiz import fresh_scenarios
from tutor.content.wording.survey import price_question
from tutor.progress.settings import load_settings
from tutor.terminal.prompt import Prompt
from tutor.terminal.screen import Screen

GAMES = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


class Relative:
    """Reads the screen, and answers as someone who plays by these house rules would."""

    def __init__(self, monkeypatch, game):
        self.game = game
        self.house = None
        self.page = ""
        self.positions = 0
        monkeypatch.setattr(Screen, "put", self.see)
        monkeypatch.setattr(Prompt, "read", self.reply)

    def see(self, lines):
        self.page += "\n".join(line.plain for line in lines) + "\n"

    def reply(self, label, words=()):
        game = self.game
        page = self.page
        self.page = ""
        assert "conflict" not in page
        number = re.search(r"question (\d+)", page)
        if number:
            self.positions += 1
            return write_answer(game, answer_under(game, queries(game)[int(number[1]) - 1], self.house))
        survey = game.survey
        if "score just these" in page:
            return "no" if game.write_house(self.house).keys() & survey.rare_prices else "yes"
        asked = [name for name in survey.prices + survey.rare_prices if price_question(game, name) in page]
        return game.options[asked[0]].written(self.house) if asked else "no"


@GAMES
def test_200_random_tables_are_recovered_in_20_questions(tutor, monkeypatch, game):
    random = Random(1)
    relative = Relative(monkeypatch, game)
    for _ in range(200):
        relative.house = game.read_house(random_house(game.id, random, usual=0.2))
        relative.positions = 0
        assert tutor("table", "find", game.id, "--name", "theirs", "--ascii").code == 0
        assert game.read_house(load_settings().tables["theirs"][game.id]) == relative.house.normal()
        assert relative.positions <= 20 and "Not settled" not in relative.page
        tutor("table", "remove", "theirs")


@GAMES
def test_the_survey_covers_every_house_rule_once_and_a_probe_turns_on_its_topic_alone(game):
    survey = game.survey
    random = Random(2)
    covered = [name for topic in survey.topics for name in topic.options] + [*survey.prices, *survey.rare_prices]
    assert sorted(covered) == sorted(game.options) and len(queries(game)) <= 20
    for house in (random_house(game.id, random, usual=0) for _ in range(30)):
        for query in queries(game):
            own = game.read_house({name: house[name] for name in query.topic})
            assert answer_under(game, query, game.read_house(house)) == answer_under(game, query, own), query.id


@GAMES
def test_houses_with_one_normal_form_play_alike(game):
    random = Random(3)
    for seed in range(15):
        house = game.read_house(random_house(game.id, random, usual=0))
        for drill in islice(fresh_scenarios(game, [rule.id for rule in game.rules_played(house)], seed, house), 48):
            assert holds(game, Claim(drill.position, drill.ask, drill.verdict.answer), house.normal())


def test_it_can_be_stopped_and_keeps_what_was_said(tutor):
    out = tutor("table", "find", "changchun", typed="maybe\nyes\ndon’t know\nquit\ncheat\nNan's\nnan\n\n").out
    assert "neither yes nor no" in out and "name of a shipped table" in out and "cannot name a table" in out
    assert "Any wait wins" in out and re.search("Not settled.*declare", out)
    assert load_settings().tables == {"nan": {"changchun": {"minimum": "no"}}} and "minimum=no" in tutor("settings").out


def test_the_end_of_the_input_saves_under_a_free_name_and_changes_nothing_else(tutor):
    for _ in range(2):
        tutor("table", "find", "sichuan", typed="no\n")
    tutor("table", "find", "bragging", typed="yes\n")
    assert {name: list(games) for name, games in load_settings().tables.items()} == {
        "family": ["sichuan", "bragging"], "family-2": ["sichuan"],
    }  # fmt: skip
    assert load_settings().house == {} and "nothing was saved" in tutor("table", "find", "sichuan").out


def test_a_second_interview_starts_from_the_saved_table(tutor):
    tutor("table", "find", "sichuan", "--name", "nan", typed="no\nno\n")
    tutor("table", "find", "sichuan", "--name", "nan", "--lang", "zh", typed="不知道\n是\n是\n")
    assert load_settings().tables["nan"]["sichuan"] == {"own-discards": "no", "fives-tens": "owed"}


def test_back_takes_an_answer_back(tutor):
    out = tutor("table", "find", "bragging", "--name", "nan", typed="back\nyes\nback\nno\n").out
    assert (
        re.findall(r"question (\d+)", out) == ["1", "1", "2", "1", "3"]
        and load_settings().tables["nan"]["bragging"] == {}
    )


@pytest.mark.parametrize(
    ("reply", "house", "is_open"), [("yes", {}, False), ("no", {"own-discards": "no"}, False), ("?", {}, True)]
)
def test_answers_that_conflict_are_pointed_out(tutor, reply, house, is_open):
    out = tutor("table", "find", "sichuan", "--name", "nan", typed=f"no\nyes\nno\nyes\n2\nyes\n{reply}\n").out
    assert "These answers conflict" in out and re.search("Question 1: .* You said no", out)
    assert (
        load_settings().tables["nan"]["sichuan"] == house
        and bool(re.search("Not settled.*own-discards", out)) == is_open
    )


def test_an_answer_that_no_table_gives_is_said_to_be_left_out(tutor):
    out = tutor("table", "find", "sichuan", "--name", "nan", typed="yes\nyes\nno\nyes\n3\n").out
    assert "gives your answer: question 5" in out and re.search("Not settled.*kong-steals", out)


def test_ctrl_c_on_a_terminal_goes_to_the_findings():
    terminal = Terminal("table", "find", "changchun", rows=24)
    assert terminal.wait() and "Would this win at your table?" in terminal.text
    assert terminal.type("yes") and terminal.send("\x03") and "(minimum=no)" in terminal.text
    terminal.send("\x03")
    assert load_settings().tables == {"family": {"changchun": {"minimum": "no"}}}


@GAMES
def test_the_sheet_has_every_question_in_both_languages(tutor, game):
    assert tutor("table", "find", game.id, "--sheet", "questions.html").code == 0
    page = Path("questions.html").read_text("utf-8")
    assert re.findall(r'<b>(\d+)</b><p lang="en">.+?</p><p lang="zh">', page) == [
        str(query.number) for query in queries(game)
    ]
    assert not re.search(r"src=|href=|url\(|<script", page)


def verdicts(*items):
    texts = [
        f"game: changchun\nposition: {{{position}}}\nask: {ask}\nanswer: {answer}\n" for position, ask, answer in items
    ]
    Path("verdicts.yaml").write_text("---\n".join(texts))


TWO_SIDED = "hand: 34p 99m 789s chow 123m pung 222s, tile: 5p, from: 2"
NO_BAMBOO = "hand: 34p 99m 789p chow 123m pung 222m, tile: 5p"


def inferred(tutor):
    ran = tutor("table", "find", "changchun", "--from", "verdicts.yaml", "--json")
    return ran.code, ran.objects[0]


def test_scenarios_give_the_fewest_changes_even_where_the_defaults_cannot_judge_them(tutor):
    verdicts((NO_BAMBOO, "fan", 3), ("hand: whirlwind 9m9p9s", "kong-pay", 2), ("hand: kong 2222m", "kong-pay", 2))
    code, found = inferred(tutor)
    assert found["house"] == {"minimum": "no", "three-suits": "no", "terminal-whirlwinds": "yes", "fan-self-draw": "3"}
    assert code == 0 and found["unexplained"] == []
    assert "declare" in found["open"] and not {"minimum", "kong-pay", "fan-self-draw"} & set(found["open"])


def test_the_odd_one_out_is_unexplained(tutor):
    verdicts(
        (TWO_SIDED, "wins", "no"), (TWO_SIDED, "wins", "yes"), (TWO_SIDED, "fan", 0), ("hand: 1m", "terminals", "2m")
    )
    code, found = inferred(tutor)
    assert (code, found["house"], found["unexplained"]) == (1, {"minimum": "no"}, [1, 16])
    ran = tutor("table", "find", "changchun", "--from", "verdicts.yaml", "verdicts.yaml", "--name", "club")
    assert "verdicts.yaml:16:1: no house rules explain" in ran.out and "club" in load_settings().tables


def test_two_prices_of_one_house_rule_are_both_found(tutor):
    verdicts(("hand: kong 2222m", "kong-pay", 3), ("hand: concealed 2222m", "kong-pay", 6))
    assert inferred(tutor)[1]["house"] == {"kong-pay": "3 6 5 10"}


@pytest.mark.parametrize("name", ["bragging", "sichuan", "changchun"])
def test_a_tables_own_drills_are_explained_with_no_more_changes_than_it_has(name, sample):
    game = load_game(name)
    random = Random(4)
    for seed in range(sample(2, 60)):
        house = game.read_house(random_house(name, random, usual=0.7))
        drills = islice(fresh_scenarios(game, [rule.id for rule in game.rules_played(house)], seed, house), 48)
        found = infer(game, [Claim(drill.position, drill.ask, drill.verdict.answer) for drill in drills])
        assert found.unexplained == [] and len(game.write_house(found.house)) <= len(game.write_house(house)), house


def drilled(game, house, rules, count):
    drills = islice(fresh_scenarios(game, rules, 5, house), count)
    return [Claim(drill.position, drill.ask, drill.verdict.answer) for drill in drills]


def test_a_cap_is_found_though_only_raised_fan_reach_it(tutor):
    won = "hand: 46p 99m 789s chow 123m pung 222s, tile: 5p, dealer: 2"
    verdicts((won, "fan", 7), (won, "pay", "[300, -100, -100, -100]"))
    code, found = inferred(tutor)
    assert (code, found["house"].get("cap"), len(found["house"])) == (0, "100", 2)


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

"""What cannot occur or is too large is refused, and what earlier versions accepted still opens."""

import json
from pathlib import Path

import jsonschema
import pytest

from engines import load_game
from engines.core.facts import Impossible
from tutor.terminal.wrapping import wrap

UNREACHABLE = [
    ("changchun", "wins", {"hand": "456p 789s 222m 55p chow 123m", "first-turn": "yes", "dealer": "1"}, "first turn"),
    ("changchun", "taker", {"tile": "1z", "from": "1", "claims": "2: chow"}, "No chow has"),
    ("changchun", "taker", {"from": "1", "claims": "2: pung, 3: kong, 4: pung"}, "8 copies"),
    ("changchun", "taker", {"tile": "5p", "shown": "55p", "from": "1", "claims": "2: pung"}, "5 copies"),
    ("changchun", "wins", {"hand": "147m 258p 369s 12345z", "ready": "yes"}, "no wait"),
    ("sichuan", "taker", {"from": "1", "claims": "2: pung, 3: pung"}, "5 copies"),
    ("sichuan", "spare", {"hand": "4 4 4 6 6 6 5 5 9 9 11 11 2 8 8", "sets": "12 12 12"}, "more than 16"),
    ("sichuan", "spare", {"hand": "4 6 5 5 9 11 8", "small": "yes"}, "more than 6"),
]


@pytest.mark.parametrize(("game", "ask", "fields", "why"), UNREACHABLE)
def test_an_impossible_position_is_refused_but_a_file_of_format_1_opens_with_a_warning(tutor, game, ask, fields, why):
    with pytest.raises(Impossible, match=why):
        load_game(game).read_position(fields)
    scenario = {"game": game, "title": "t", "position": fields, "ask": ask}
    ran = tutor("check", "-", "--json", typed=json.dumps(scenario | {"format": 1}))
    assert ran.code == 0 and why in ran.objects[0]["notices"][0]
    answered = json.dumps(scenario | {"format": 1, "answer": ran.objects[0]["answer"]})
    strict = tutor("check", "-", "--strict", typed=answered)
    assert strict.code == 1 and why in strict.out
    assert tutor("check", "-", typed=json.dumps(scenario)).code == 2
    assert tutor("check", "-", typed=json.dumps(scenario | {"format": 2})).code == 2


def test_each_chow_is_named_on_its_own(tutor):
    ran = tutor("check", "changchun", "679m 1233678p 456s", "--tile=8m", "--seat=3", "--from=2", "--ask=may chow")
    assert "6m 7m 8m 9m" not in ran.out and "makes 6m 7m 8m" in ran.out and "makes 7m 8m 9m" in ran.out


def test_plain_text_does_not_call_a_tied_card_spare(tutor):
    ran = tutor("check", "sichuan", "1-3 3-3 2-4", "--ask", "spare", "--ascii")
    assert "spare: 2-4 and 3-3; tied: 1-3" in ran.out


@pytest.mark.parametrize("text", ["", "# to do\n", "---\n---\n", "[]"])
def test_an_empty_file_fails_only_a_strict_check(tutor, text):
    Path("a.yaml").write_text(text)
    Path("pack.yaml").write_text("")
    ran = tutor("check", ".", "--strict", "--json")
    assert (ran.code, len(ran.objects), tutor("check", ".").code) == (1, 1, 0)


@pytest.mark.parametrize(
    "story", ["story:\n  奶奶说：“吃！”，\n  对吗？", "story：  # 注\n  中文：\n    奶奶说：“吃！”，\n    对吗？"]
)
def test_prose_on_the_next_line_keeps_its_punctuation(tutor, story):
    ran = tutor("check", "-", typed=f"game: sichuan\n{story}\nposition：{{hand：4，6}}\nask: spare\n")
    assert "奶奶说：“吃！”， 对吗？" in ran.out


def test_the_schema_takes_a_manifest(tutor):
    schema = json.loads(tutor("schema").out)
    jsonschema.validate({"name": "a", "title": {"zh": "甲"}, "licence": "CC0", "house": {"cap": 32}}, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"name": "a", "titel": "b"}, schema)


def test_lessons_have_a_limit_of_steps(tutor):
    def lesson(aliases):
        return f"{{lesson: a, game: sichuan, steps: [&s {{drill: win deal, count: 50}}{', *s' * aliases}]}}"

    assert tutor("check", "-", typed=lesson(99)).code == 0
    assert "10000 steps at most" in tutor("check", "-", typed=lesson(100)).err
    ran = tutor("check", "-", "--json", typed=f"[&l {lesson(99)}{', *l' * 500}]")
    assert len(ran.objects) == 11 and "100000 steps in all" in ran.objects[-1]["error"]


def test_accents_have_a_limit(tutor):
    def checked(accents):
        story = "e" + "\u0301" * accents
        return tutor("check", "-", typed=f"game: sichuan\nposition: {{hand: 4}}\nask: spare\nstory: {story}")

    assert checked(30).code == 0 and "-:4:8: This text has more than 30" in checked(100_000).err
    assert len(wrap("\u200b" * 100_000, 80)) == 1


def test_a_seat_that_claims_twice_under_two_names_is_refused(tutor):
    ran = tutor("check", "changchun", "--tile", "5p", "--from", 1, "--claims", "2: pung, south: win", "--ask", "taker")
    assert ran.code == 2 and '"south"' in ran.err

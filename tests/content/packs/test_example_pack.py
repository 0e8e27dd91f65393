"""packs/jilin is what authors copy, so it shows each kind of thing that they can write."""

import yaml

from tests.helpers import ROOT

JILIN = ROOT / "packs" / "jilin"


def written(folder):
    files = sorted((JILIN / folder).rglob("*.yaml"))
    return [item for file in files for item in yaml.safe_load_all(file.read_text("utf-8"))]


def keys_of(steps):
    return {key for step in steps if isinstance(step, dict) for key in step}


def languages_of_texts(value):
    if isinstance(value, dict) and value.keys() & {"en", "zh"}:
        return [set(value)]
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [languages for each in inner for languages in languages_of_texts(each)]


def test_it_has_each_kind_of_scenario():
    items = written("scenarios")
    assert {"wins", "best"} <= {item["ask"] for item in items if "position" in item}
    assert any("choices" in item for item in items)
    hands = [item for item in items if "play-through" in item]
    assert {"start", "deal"} <= keys_of(hands)
    assert {"say", "ask", "also", "pose", "rule"} <= keys_of(step for hand in hands for step in hand["moves"])


def test_each_lesson_has_each_kind_of_step_and_together_they_ask_everything():
    lessons = written("lessons")
    assert [{"say", "typing", "quiz", "play", "drill"} - keys_of(lesson["steps"]) for lesson in lessons] == [set()] * 2
    steps = [step for lesson in lessons for step in lesson["steps"]]
    asked = {name for step in steps for name in step.get("quiz", step.get("play", "")).split()}
    assert asked == {item.get("id") or item["play-through"] for item in written("scenarios")}


def test_its_texts_are_in_both_languages():
    assert set(map(frozenset, languages_of_texts(written(".")))) == {frozenset({"en", "zh"})}


def test_a_place_saved_in_the_first_lesson_still_means_the_same_question():
    steps = [step for step in written("lessons")[0]["steps"] if "say" not in step]
    assert steps[:2] == [
        {"quiz": "jilin-nines jilin-mixed jilin-no-suit"},
        {"quiz": "jilin-bird-wind jilin-two-birds jilin-bird-extends jilin-nine-extends jilin-egg-money"},
    ]

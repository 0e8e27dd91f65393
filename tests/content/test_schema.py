"""The schema, as strictly as an editor reads it."""

import json

import jsonschema
import pytest
import yaml

from tests.helpers import ROOT
from tutor.content.schema import schema

SCENARIO = {"game": "sichuan", "position": {"offered": 6}, "ask": "partners"}
LESSON = {"game": "sichuan", "lesson": "mine"}


def enums(node):
    if isinstance(node, dict):
        yield from [node["enum"]] if "enum" in node else []
        node = list(node.values())
    for child in node if isinstance(node, list) else []:
        yield from enums(child)


def test_it_is_a_draft_7_schema_with_no_empty_or_repeating_enum():
    jsonschema.Draft7Validator.check_schema(schema())
    found = [list(map(json.dumps, enum)) for enum in enums(schema())]
    assert found and [enum for enum in found if not enum or len(set(enum)) < len(enum)] == []


@pytest.mark.parametrize(
    "write",
    [
        lambda name: SCENARIO | {"house": {name("sevens"): "free"}},
        lambda name: SCENARIO | {"house": {"sichuan": {name("sevens"): "free"}}},
        lambda name: {"house": {name("cap"): 32}},
        lambda name: {"name": "mine", "house": {"changchun": {name("cap"): 32}}},
        lambda name: LESSON | {"steps": [{name("say"): "Look."}]},
        lambda name: LESSON | {"steps": [{"say": "Look.", "show": {name("offered"): 6}}]},
        lambda name: LESSON | {"steps": [{"position": {name("offered"): 6}, "ask": "partners"}]},
    ],
)
def test_a_typo_is_found_wherever_the_name_may_stand(write):
    validator = jsonschema.Draft7Validator(schema())
    assert validator.is_valid(write(str)) and not validator.is_valid(write(lambda name: name + "x"))


def test_shipped_tables_manifests_and_pairs_on_one_line_are_accepted():
    validator = jsonschema.Draft7Validator(schema())
    for file in [*ROOT.glob("tables/*.yaml"), *ROOT.glob("packs/*/pack.yaml")]:
        validator.validate(yaml.safe_load(file.read_text("utf-8")))
    validator.validate(SCENARIO | {"house": "sevens=free", "position": "offered: 6"})

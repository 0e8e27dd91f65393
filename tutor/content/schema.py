"""A JSON Schema for editors, made from the same definitions that the readers use."""

from typing import Any

from engines import all_games
from engines.core.game import Game
from engines.core.judging.fields import Field
from engines.core.parts import Part
from engines.text.catalogue import say
from engines.text.languages import LANGUAGES, section
from engines.text.words import synonyms, vocabulary
from tutor.content.items import choices, evenings, house_styles, lessons, manifests, play_throughs, records, scenarios
from tutor.content.limits import FORMAT_VERSION

# An editor's YAML reader turns `4` and `yes` into numbers and booleans, so those are allowed for text.
_SCALAR = ["string", "number", "boolean", "null"]
_SHAPES: dict[str, dict[str, Any]] = {
    "cards": {"type": [*_SCALAR, "array"]},
    "list": {"type": [*_SCALAR, "array"]},
    "word": {"type": _SCALAR},
    "number": {"type": ["integer", "string"]},
    "flag": {"enum": ["yes", "no", True, False]},
    "mapping": {"type": ["object", "string"]},
}
_PROSE = {
    "type": [*_SCALAR, "object"],
    "properties": {name: {"type": _SCALAR} for name in LANGUAGES},
    "additionalProperties": False,
}


def _one_of(*names: str) -> dict[str, Any]:
    """An editor throws out the whole schema if a name is listed twice."""
    return {"enum": list(dict.fromkeys(names))}


def _closed(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _field(game: Game[Any], field: Field) -> dict[str, Any]:
    return {
        "description": say(f"help.field.{game.id}.{field.name}"),
        **_SHAPES["list" if field.name == "players" else field.shape],
    }


def _pairs(properties: dict[str, Any]) -> dict[str, Any]:
    """Names with values, which may also be written on one line."""
    return _closed(properties) | {"type": ["object", "string", "array", "null"]}


def _ref(name: str) -> dict[str, Any]:
    return {"$ref": f"#/definitions/{name}"}


def _house_rules(game: Game[Any]) -> dict[str, Any]:
    rules = {
        option.name: {"description": say(f"rule.house.{game.id}.{option.name}"), "examples": list(option.choices)}
        for option in game.options.values()
    }
    return {spelling: rules[name] for spelling, name in game.option_words.items()}


def _houses_by_game() -> dict[str, Any]:
    return {name: _ref(f"{game}-house") for name, game in vocabulary("game").items()}


def _rule_names(game: Game[Any]) -> list[str]:
    """Each id, with and without its game, and each name."""
    names = []
    for rule in game.rules + game.tips:
        names += [rule.id, rule.id.removeprefix(f"{game.id}.")]
        names += [section(language, "rule")[f"{rule.id}.name"].partition(" (")[0] for language in ("en", "zh")]
    return names


def _definitions(game: Game[Any]) -> dict[str, Any]:
    asks = [*game.questions, *(f"{modal} {verb}" for modal in ("may", "must") for verb in game.verbs)]
    rule = _one_of(*_rule_names(game))
    fields = {field.name: _field(game, field) for field in game.fields}
    properties = {
        "position": _ref(f"{game.id}-position"),
        "show": _ref(f"{game.id}-position"),
        "house": _pairs(_house_rules(game) | _houses_by_game()),
        "ask": {"anyOf": [_one_of(*asks, *game.question_words), {"type": "string", "pattern": r" |[^\x00-\x7f]"}]},
        "rule": {"anyOf": [rule, {"type": "array", "items": rule}]},
        "steps": {"items": _ref(game.id)},
    }
    if game.has(Part.SCOREKEEPING):
        properties["hands"] = {"items": _closed({key: {} for key in evenings.hand_keys(game)})}
    return {
        game.id: {"properties": properties},
        f"{game.id}-position": _pairs({spelling: fields[name] for spelling, name in game.field_words.items()}),
        f"{game.id}-house": _pairs(_house_rules(game)),
    }


def _for_game(game: Game[Any]) -> dict[str, Any]:
    named = {"properties": {"game": _one_of(game.id, *synonyms("game", game.id))}, "required": ["game"]}
    return {"if": named, "then": _ref(game.id)}


def _item(keys: tuple[str, ...], required: list[str]) -> dict[str, Any]:
    games = list(vocabulary("game"))
    formats = list(range(1, FORMAT_VERSION + 1))
    special = {"game": {"enum": games}, "format": {"enum": formats}, **dict.fromkeys(scenarios.TEXT_KEYS, _PROSE)}
    return _closed({key: special.get(key, {}) for key in keys}) | {"required": ["game", *required]}


def schema() -> dict[str, Any]:
    kinds = [
        _item(scenarios.KEYS, ["position", "ask"]),
        _item(lessons.KEYS, ["lesson", "steps"]),
        _item(records.KEYS, ["moves"]),
        _item(play_throughs.KEYS, ["play-through", "moves"]),
        _item(choices.KEYS, ["question", "choices", "answer"]),
        _item(evenings.KEYS, ["evening"]),
        _item(house_styles.KEYS, []) | {"required": ["house"]},
        _item(manifests.KEYS, []) | {"required": []},
    ]
    games = all_games()
    item = _ref("item")
    any_rule = {name: rule for game in games for name, rule in _house_rules(game).items()}
    step_keys = (*scenarios.KEYS, *choices.KEYS, *lessons.PAGE_KEYS, "quiz", "play", "drill", "count")
    step = _closed({key: {} for key in step_keys})
    kinds_of_move = [_closed({key: {} for key in keys}) for keys in play_throughs.STEP_KEYS.values()]
    move = {"anyOf": [{"type": _SCALAR}, {"type": "object", "maxProperties": 1}, *kinds_of_move]}
    shared = {"house": _pairs(any_rule | _houses_by_game()), "steps": {"items": step}, "moves": {"items": move}}
    definitions = {"item": {"anyOf": kinds, "properties": shared, "allOf": [_for_game(game) for game in games]}}
    for game in games:
        definitions |= _definitions(game)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "rules-tutor scenario, lesson, record, evening, table or manifest",
        "if": {"type": "array"},
        "then": {"items": item},
        "else": item,
        "definitions": definitions,
    }

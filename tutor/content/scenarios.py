"""A scenario: a position, a question, and perhaps the answer that its author expects."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from engines.core.answers import read_answer, write_answer
from engines.core.facts import Problem, Unreadable
from engines.core.game import Game
from engines.core.house import HouseRules
from engines.core.reading import Raw, pairs, slug, text_of, words
from engines.core.verdict import Ask, Verdict
from tutor.content.entries import Entries, read_prose
from tutor.content.faults import Place
from tutor.text.wording import Prose

TEXT_KEYS = ("title", "story", "hint", "note", "author")
KEYS = ("game", "id", *TEXT_KEYS, "tags", "house", "position", "ask", "answer", "rule", "format")


@dataclass(slots=True)
class Scenario:
    """`verdict` is the engine's. `claimed` holds the author's answer, if there is one, to be checked against it."""

    game: Game[Any]
    position: Any
    ask: Ask
    verdict: Verdict
    rules: tuple[str, ...] = ()
    claimed: tuple[Any, ...] = ()
    id: str | None = None
    texts: Mapping[str, Prose] = field(default_factory=dict)
    place: Place = field(default=Place(""))

    @property
    def main_rule(self) -> str | None:
        """The rule that the scenario is about."""
        deciding = self.verdict.rules
        return next((rule for rule in (*self.rules, *deciding) if rule in deciding), None)


def read_position(game: Game[Any], raw: Raw, house: HouseRules) -> Any:
    if isinstance(raw, str) and ":" not in raw.replace(" ", "")[:12].lstrip("0123456789:"):
        raise Unreadable("file.position", text=raw)
    fields = raw if isinstance(raw, dict) else pairs(raw)
    if "" in fields.values():
        # A field with nothing after its colon is as good as left out, but an empty hand is a hand.
        fields = {name: value for name, value in fields.items() if value != "" or name == "hand"}
    return game.read_position(fields, house)


def read_scenario(entries: Entries, game: Game[Any], house: HouseRules) -> Scenario:
    """Large collections spend their time here, so the keys are read in a row, and `key` says where a problem lies."""
    given, house = entries.map, entries.read_house(game, house)
    entries.require("position", "ask")
    entries.require_brief("position", "ask", "answer", "rule")
    key = "position"
    try:
        position = read_position(game, given[key], house)
        ask = _read_ask(game, text_of(given[key := "ask"]))
        claimed = (read_answer(game, ask, given[key]),) if given.get(key := "answer", "") != "" else ()
        rules = _read_rules(game, text_of(given.get(key := "rule", "")))
        name = slug(text_of(given[key])) if given.get(key := "id") else None
        texts = {}
        for key in TEXT_KEYS:
            if key in given:
                texts[key] = read_prose(given[key])
        key = "position"
        verdict = game.judge(position, ask)
    except Problem as problem:
        raise entries.fault(key, problem) from None
    return Scenario(game, position, ask, verdict, rules, claimed, name, texts, entries.place)


@lru_cache(maxsize=1024)
def _read_ask(game: Game[Any], text: str) -> Ask:
    return game.read_ask(text)


@lru_cache(maxsize=256)
def _read_rules(game: Game[Any], text: str) -> tuple[str, ...]:
    parts = text.split(",") if text.count(".") < 2 else words(text)
    return tuple([game.read_rule(part) for part in parts if part.strip()])


def scenario_data(scenario: Scenario) -> dict[str, Any]:
    """The scenario as a file holds it, with the engine's answer and rule."""
    game, position = scenario.game, scenario.position
    texts = {key: prose.get("") or dict(prose) for key, prose in scenario.texts.items()}
    data = {
        "game": game.id,
        "id": scenario.id,
        **texts,
        "house": game.write_house(position.house),
        "position": game.write_position(position),
        "ask": game.write_ask(scenario.ask),
        "answer": write_answer(game, scenario.verdict.answer),
        "rule": scenario.main_rule,
    }
    return {key: value for key, value in data.items() if value or key == "position"}

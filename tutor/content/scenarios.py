"""A scenario: a position, a question, and perhaps the answer that its author expects."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from engines.core.answers import read_answer, write_answer
from engines.core.facts import Problem, Unreadable
from engines.core.fields import House
from engines.core.game import Game
from engines.core.reading import Raw, pairs, slug, text_of, words
from engines.core.verdict import Ask, Verdict
from tutor.content.entries import Entries
from tutor.content.faults import Place
from tutor.content.limits import brief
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


def read_position(game: Game[Any], raw: Raw, house: House) -> Any:
    if isinstance(raw, str) and ":" not in raw.replace(" ", "")[:12].lstrip("0123456789:"):
        raise Unreadable("file.position", text=raw)
    fields = raw if isinstance(raw, dict) else pairs(raw)
    brief(fields)
    # A field with nothing after its colon is as good as left out, but an empty hand is a hand.
    return game.read_position({name: value for name, value in fields.items() if value != "" or name == "hand"}, house)


def read_scenario(entries: Entries, house: House) -> Scenario:
    game = entries.read_game()
    house = entries.read_house(game, house)
    position = entries.read("position", lambda raw: read_position(game, raw, house))
    ask = entries.read("ask", lambda raw: game.read_ask(brief(raw)))
    claimed = (entries.read("answer", lambda raw: read_answer(game, ask, brief(raw))),) if entries.has("answer") else ()
    rules = entries.optional("rule", lambda raw: _read_rules(game, brief(raw)))
    try:
        verdict = game.judge(position, ask)
    except Problem as problem:
        raise entries.fault("position", problem) from None
    entries.optional("tags", text_of)
    texts = {key: entries.prose(key) for key in TEXT_KEYS if key in entries.map}
    name = entries.optional("id", lambda raw: slug(text_of(raw)))
    return Scenario(game, position, ask, verdict, rules or (), claimed, name, texts, entries.place)


def _read_rules(game: Game[Any], raw: Raw) -> tuple[str, ...]:
    parts = raw.split(",") if isinstance(raw, str) and raw.count(".") < 2 else words(raw)
    return tuple([game.read_rule(part) for part in parts])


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

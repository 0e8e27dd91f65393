"""A scenario: a position, a question, and perhaps the answer that its author expects."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from engines.core.facts import Fact, Problem, Unreadable, fact
from engines.core.game import Game
from engines.core.judging.answers import read_answer, write_answer
from engines.core.judging.house import HouseRules
from engines.core.judging.judge import Kind
from engines.core.judging.marking import claim_holds
from engines.core.parsing.values import Raw, pairs, slug, text_of
from engines.core.verdict import Ask, Verdict
from engines.text.names import seated
from tutor.content.faults import Place
from tutor.content.items.houses import Context
from tutor.content.items.tags import read_tags
from tutor.content.limits import FORMAT_VERSION
from tutor.content.syntax.entries import Entries, read_prose
from tutor.content.wording.phrases import Prose

TEXT_KEYS = ("title", "story", "hint", "note", "author")
KEYS = ("game", "id", *TEXT_KEYS, "tags", "house", "position", "ask", "answer", "rule", "format")
_FIRST_COLON_WITHIN = 12


@dataclass(slots=True)
class Scenario:
    """`verdict` is the engine's. `claimed` holds the author's answer, if there is one, to be checked against it.

    `stated` are the house rules that its file and pack fix. `notices` say what a reader let pass.
    It is `upgradable` if it is wrong, names no format, and would hold under format 1.
    """

    game: Game[Any]
    position: Any
    ask: Ask
    verdict: Verdict
    rules: tuple[str, ...] = ()
    claimed: tuple[Any, ...] = ()
    id: str | None = None
    texts: Mapping[str, Prose] = field(default_factory=dict)
    place: Place = field(default=Place(""))
    stated: Mapping[str, str] = field(default_factory=dict)
    notices: tuple[Fact, ...] = ()
    written_tags: Raw = ""
    upgradable: bool = False

    @property
    def tags(self) -> set[str]:
        return read_tags(self.written_tags)

    @property
    def names(self) -> tuple[str, ...]:
        names: tuple[str, ...] = self.position.names
        return names

    @property
    def is_advice(self) -> bool:
        return self.game.kind_of(self.ask) in (Kind.BEST, Kind.CHANCES)

    @property
    def answer_holds(self) -> bool:
        right = self.verdict.answer
        return all(claim_holds(self.game, self.position, self.ask, claimed, right) for claimed in self.claimed)

    @property
    def holds(self) -> bool:
        """Are the author's answer and rule the engine's?"""
        return self.answer_holds and (not self.rules or set(self.rules) <= set(self.verdict.rules))

    @property
    def main_rule(self) -> str | None:
        """The rule that the scenario is about."""
        deciding = self.verdict.rules
        return next((rule for rule in (*self.rules, *deciding) if rule in deciding), None)


def _starts_with_a_field(text: str) -> bool:
    """The colon in a card such as `4:6` is not a field's."""
    beginning = text.replace(" ", "")[:_FIRST_COLON_WITHIN]
    return ":" in beginning.lstrip("0123456789:")


def read_position(game: Game[Any], raw: Raw, house: HouseRules) -> Any:
    if isinstance(raw, str) and not _starts_with_a_field(raw):
        raise Unreadable("file.position", text=raw)
    fields = raw if isinstance(raw, dict) else pairs(raw)
    if "" in fields.values():
        # A field with nothing after its colon is as good as left out, but an empty hand is a hand.
        fields = {name: value for name, value in fields.items() if value != "" or game.field_words.get(name) == "hand"}
    return game.position_as_written(fields, house)


class Written(NamedTuple):
    """A scenario that has been read, but not yet judged."""

    game: Game[Any]
    context: Context
    position: Any
    ask: Ask
    claimed: tuple[Any, ...]
    rules: tuple[str, ...]
    id: str | None
    texts: dict[str, Prose]
    place: Place
    tags: Raw

    def judged(self, context: Context) -> Scenario:
        game = self.game
        house = context.house(game)
        position = self.position
        if position.house is not house:
            position = position._replace(house=house)
        position = game.settled(position)
        notices: tuple[Fact, ...] = ()
        try:
            game.require_reachable(position)
        except Problem as problem:
            if context.format != 1:
                raise
            notices = (fact("file.notice.impossible", why=problem.fact),)
        verdict = game.judge(position, self.ask)
        return Scenario(
            game, position, self.ask, verdict, self.rules, self.claimed, self.id, self.texts, self.place,
            context.rules(game), notices, self.tags,
        )  # fmt: skip


def read_written(entries: Entries, outer: Context) -> Written:
    """Large collections spend their time here, so the keys are read in a row, and `key` says where a problem lies."""
    game = entries.read_game()
    given = entries.map
    context = entries.context(outer)
    entries.require("position", "ask")
    entries.require_brief("position", "ask", "answer", "rule")
    key = "position"
    try:
        position = read_position(game, given[key], context.house(game))
        key = "ask"
        ask = _read_ask(game, text_of(given[key]))
        key = "answer"
        with seated(position.names):
            claimed = (read_answer(game, ask, given[key]),) if entries.has(key) else ()
        key = "rule"
        rules = _read_rules(game, text_of(given.get(key, "")))
        key = "id"
        name = slug(text_of(given[key])) if given.get(key) else None
        texts = {}
        for key in TEXT_KEYS:
            if key in given:
                texts[key] = read_prose(given[key])
    except Problem as problem:
        raise entries.fault(key, problem) from None
    return Written(game, context, position, ask, claimed, rules, name, texts, entries.place, given.get("tags", ""))


def _is_upgradable(written: Written) -> bool:
    try:
        return not written.context.format and written.judged(written.context._replace(format=1)).holds
    except Problem:
        return False


def read_scenario(entries: Entries, outer: Context) -> Scenario:
    written = read_written(entries, outer)
    try:
        scenario = written.judged(written.context)
    except Problem as problem:
        fault = entries.fault("position", problem)
        if _is_upgradable(written):
            fault.problem = Problem("upgrade.refused", why=problem.fact, advice=fact("upgrade.advice"))
        raise fault from None
    scenario.upgradable = not scenario.holds and _is_upgradable(written)
    return scenario


@lru_cache(maxsize=1024)
def _read_ask(game: Game[Any], text: str) -> Ask:
    return game.read_ask(text)


@lru_cache(maxsize=256)
def _read_rules(game: Game[Any], text: str) -> tuple[str, ...]:
    return game.read_rules(text)


def scenario_data(scenario: Scenario, context: Context) -> dict[str, Any]:
    """The scenario as a file holds it, with the engine's answer and rule."""
    game = scenario.game
    position = scenario.position
    texts = {key: prose.get("") or dict(prose) for key, prose in scenario.texts.items()}
    data = {
        "game": game.id,
        "format": str(FORMAT_VERSION),
        "id": scenario.id,
        **texts,
        "house": context.to_write(game, position.house),
        "position": game.write_position(position),
        "ask": game.write_ask(scenario.ask),
        "answer": write_answer(game, scenario.verdict.answer),
        "rule": scenario.main_rule,
    }
    return {key: value for key, value in data.items() if value or key == "position"}

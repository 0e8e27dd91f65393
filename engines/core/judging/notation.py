"""Reading and writing what a game is made of: its cards, moves, rules, house rules and positions."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Generic, TypeVar

from engines.core.facts import Problem, Rule, Unreadable
from engines.core.judging.arguments import require_argument, require_text
from engines.core.judging.fields import Field, write_fields
from engines.core.judging.house import HouseRules, Option, house_pairs, options_of
from engines.core.parsing.seats import read_players
from engines.core.parsing.values import Raw, closest, fold, slug, text_of, word, words
from engines.core.verdict import Ask, Move, named
from engines.text.languages import LANGUAGES, section
from engines.text.names import seat_names, seated
from engines.text.words import Vocabulary, vocabulary

P = TypeVar("P")


def _as_one_word(name: str) -> str:
    return slug(fold(name).replace(",", " "))


class Notation(ABC, Generic[P]):
    """A position is a named tuple with `house` first, then an attribute with a default for each field, and `names`."""

    id: str
    rules: tuple[Rule, ...]
    # Advice on playing well. It is drilled and remembered as a rule is, but nobody is bound by it.
    tips: tuple[Rule, ...] = ()
    default_house = HouseRules()
    position_type: Any
    fields: tuple[Field, ...]
    players: range
    verbs: tuple[str, ...]
    # What is meant by cards with no verb.
    usual_verb: str
    # The verbs that may name more than one card.
    verbs_of_several: tuple[str, ...] = ()

    @abstractmethod
    def read_cards(self, raw: Raw) -> tuple[str, ...]: ...

    @staticmethod
    def write_cards(cards: Iterable[str], /) -> str:
        return " ".join(cards)

    def in_order(self, cards: Iterable[str], /) -> tuple[str, ...]:
        return tuple(sorted(cards))

    def same_card(self, written: str, card: str) -> bool:
        return written == card

    def move_with(self, verb: str, rest: str) -> Move:
        """The move whose verb is followed by this text."""
        return Move(verb, self.read_cards(rest))

    def write_move(self, move: Move) -> str:
        require_argument("move", move, Move, "move")
        known = named(move.cards)
        parts = [move.verb]
        if known:
            parts.append(self.write_cards(known))
        parts += ["?"] * (len(move.cards) - len(known))
        if move.rank:
            parts.append(f"as {move.rank}")
        if move.outcome:
            parts.append(move.outcome)
        return " ".join(parts)

    def write_ask(self, ask: Ask) -> str:
        return f"{ask.name} {self.write_move(ask.move)}" if ask.move else ask.name

    @cached_property
    def verb_words(self) -> Vocabulary:
        return vocabulary(f"{self.id}.verb", self.verbs)

    @cached_property
    def rule_words(self) -> Vocabulary:
        """They stand for a rule's id without its game."""
        return vocabulary(f"{self.id}.rule", tuple(rule.id.partition(".")[2] for rule in self.rules + self.tips))

    @cached_property
    def rule_names(self) -> dict[str, str]:
        """From each rule's name in every language, with and without what it has in brackets, to its id."""
        found: dict[str, str] = {}
        for rule in self.rules + self.tips:
            for language in LANGUAGES:
                name = section(language, "rule").get(f"{rule.id}.name", rule.id)
                found |= dict.fromkeys((_as_one_word(name), _as_one_word(name.partition(" (")[0])), rule.id)
        return found

    def _is_a_rule(self, name: str) -> bool:
        return name.removeprefix(f"{self.id}.") in self.rule_words or name in self.rule_names

    def read_rule(self, raw: Raw) -> str:
        text = text_of(raw)
        name = _as_one_word(text).rstrip(".").removeprefix(f"{self.id}.")
        if name in self.rule_words:
            return f"{self.id}.{self.rule_words[name]}"
        if name in self.rule_names:
            return self.rule_names[name]
        names = [*self.rule_words, *(rule.id for rule in self.rules + self.tips), *self.rule_names]
        raise Unreadable("core.unknown.rule", text=text).suggesting(closest(slug(text), names))

    def read_rules(self, raw: Raw) -> tuple[str, ...]:
        """Ids or names. A name may have spaces and commas of its own, so the longest that fits is taken."""
        parts = words(raw)
        rules = []
        while parts:
            sizes = range(len(parts), 1, -1)
            size = next((size for size in sizes if self._is_a_rule("-".join(parts[:size]))), 1)
            rules.append(self.read_rule(" ".join(parts[:size])))
            parts = parts[size:]
        return tuple(rules)

    @cached_property
    def options(self) -> dict[str, Option]:
        return options_of(type(self.default_house))

    @cached_property
    def option_words(self) -> Vocabulary:
        return vocabulary("house-rule", tuple(self.options))

    def option_named(self, name: str) -> Option:
        return self.options[word(name, self.option_words, "house-rule")]

    def read_house(self, raw: Raw, base: HouseRules | None = None) -> HouseRules:
        """House rules, laid over `base` or the defaults."""
        require_argument("house", raw, (str, list, dict), "house-rules")
        require_text("house", raw)
        house = base or self.default_house
        require_argument("base", house, type(self.default_house), "house")
        for name, value in house_pairs(raw).items():
            try:
                house = self.option_named(name).set(house, value)
            except Problem as problem:
                raise problem.at(name) from None
        return house

    @cached_property
    def format_1_house(self) -> dict[str, str]:
        """The defaults that have been corrected since format 1, as they were."""
        return {name: option.in_format_1 for name, option in self.options.items() if option.in_format_1}

    def write_house(self, house: HouseRules, base: HouseRules | None = None) -> dict[str, str]:
        """The house rules that differ from `base`, or from the defaults."""
        base = base or self.default_house
        if house == base:
            return {}
        written = {name: option.written(house) for name, option in self.options.items()}
        return {name: value for name, value in written.items() if value != self.options[name].written(base)}

    def rules_played(self, house: HouseRules) -> list[Rule]:
        return [rule for rule in self.rules if house.plays(rule)]

    @cached_property
    def _fields(self) -> dict[str, Field]:
        return {field.name: field for field in self.fields}

    @cached_property
    def field_words(self) -> Vocabulary:
        return vocabulary("field", tuple(self._fields))

    def in_context(self, fields: dict[str, Raw]) -> dict[str, Raw]:
        """The written fields, with whatever only another field can explain spelt out."""
        return fields

    def position_as_written(self, raw: Mapping[str, Raw], house: HouseRules | None = None) -> P:
        """Not yet settled, since whether a position can occur may depend on the house rules."""
        written = self._field_names(raw)
        fields = {name: raw[spelling] for name, spelling in written.items()}
        values: dict[str, Any] = {}
        name = "players"
        try:
            if name in fields:
                values[name], values["names"] = read_players(fields.pop(name), self.players[0], self.players[-1])
            with seated(values.get("names") or seat_names()):
                for name, value in self.in_context(fields).items():
                    values[self._fields[name].attribute] = self._fields[name].read(value)
        except Problem as problem:
            raise problem.at(written.get(name, name)) from None
        position: P = self.position_type(house or self.default_house, **values)
        return position

    def _field_names(self, written: Iterable[str]) -> dict[str, str]:
        """Each field's own name, with the name that it was written under."""
        names: dict[str, str] = {}
        for spelling in written:
            try:
                name = spelling if spelling in self._fields else word(spelling, self.field_words, "field")
                if name in names:
                    raise Unreadable("core.repeated-key", text=spelling)
            except Problem as problem:
                raise problem.at(spelling) from None
            names[name] = spelling
        return names

    def write_position(self, position: Any) -> dict[str, Raw]:
        written = write_fields(self.fields, position)
        if position.names:
            written["players"] = list(position.names)
        return written

"""The judging half of a game: positions in, verdicts out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from engines.core.facts import Ambiguous, Aspect, Fact, Problem, Rule, Unreadable, fact, merged
from engines.core.judging.arguments import require_argument, require_text, wrong_argument
from engines.core.judging.fields import Field
from engines.core.judging.house import HouseRules, Option, options_of
from engines.core.parsing.seats import read_players
from engines.core.parsing.speech import Speech
from engines.core.parsing.values import Raw, closest, pairs, slug, text_of, word
from engines.core.verdict import Ask, Change, Layout, Move, Ruling, Sheet, Summary, Verdict, named
from engines.text.names import seat_names, seated
from engines.text.words import Vocabulary, vocabulary

if TYPE_CHECKING:
    from engines.core.advice.strategy import Strategy

P = TypeVar("P")


class Kind(Enum):
    """What sort of answer a question has."""

    YES_NO = auto()
    NUMBER = auto()
    SEAT = auto()
    NUMBERS = auto()
    CARDS = auto()
    MOVES = auto()
    WORDS = auto()
    PAY = auto()
    # Any one good move will do.
    BEST = auto()
    # A percentage for each card.
    CHANCES = auto()


class Question(NamedTuple):
    name: str
    kind: Kind
    judge: Callable[[Any], Verdict]
    words: Vocabulary | None = None
    # Can the answer hold only cards that the position shows?
    is_among_shown: bool = False


class Judge(ABC, Generic[P]):
    """A position is a named tuple with `house` first, then an attribute with a default for each field, and `names`."""

    id: str
    rules: tuple[Rule, ...]
    # Advice on playing well. It is drilled and remembered as a rule is, but nobody is bound by it.
    tips: tuple[Rule, ...]
    default_house: HouseRules
    fields: tuple[Field, ...]
    verbs: tuple[str, ...]
    # What is meant by cards with no verb.
    usual_verb: str = "discard"
    # The verbs that may name more than one card.
    verbs_of_several: tuple[str, ...] = ()
    # The notes, by their ids, that say what a real table leaves to the memory.
    reminders: tuple[str, ...] = ()
    own_questions: tuple[Question, ...]
    position_type: Any
    players: range

    @abstractmethod
    def read_cards(self, raw: Raw) -> tuple[str, ...]: ...

    @abstractmethod
    def in_order(self, cards: Iterable[str], /) -> tuple[str, ...]: ...

    @abstractmethod
    def calls(self, position: P) -> list[Move]:
        """What a player might say at this sort of moment, whether or not the cards allow it."""

    @abstractmethod
    def pointed_at(self, position: P, cards: tuple[str, ...], call: Move | None) -> Move:
        """The move that is meant by holding up these cards of the hand, with one of `calls` or with no word."""

    @abstractmethod
    def move_with(self, verb: str, rest: str) -> Move:
        """The move whose verb is followed by this text."""

    @abstractmethod
    def settled(self, position: P) -> P:
        """The position in its normal form. Raises `Impossible` if it cannot occur."""

    @abstractmethod
    def rulings(self, position: P, about: Move | None = None) -> list[Ruling]:
        """A ruling on every move that the cards make conceivable, legal or not."""

    @abstractmethod
    def obstacle(self, position: P, pattern: Move) -> tuple[Fact, ...]:
        """Why no conceivable move matches the pattern."""

    @abstractmethod
    def matches(self, position: P, pattern: Move, move: Move) -> bool: ...

    @abstractmethod
    def summary(self, position: P) -> Summary: ...

    @abstractmethod
    def layout(self, position: P, asked: Ask | None) -> Layout:
        """The cards to draw, arranged so as not to give away what is asked."""

    @abstractmethod
    def reference(self, house: Any) -> tuple[list[tuple[str, ...]], list[Sheet]]:
        """Every kind of card, in groups, and the tables that players look up."""

    @abstractmethod
    def neighbours(self, position: P, ask: Ask) -> Iterator[Change]:
        """Small changes, the most instructive first. They need not be possible."""

    @abstractmethod
    def strategy(self) -> "Strategy[P]":
        """Loaded only when it is first wanted, since judging a hand has no use for it."""

    def require_reachable(self, position: P) -> None:
        """Raises `Impossible` for a settled position that could be judged, but that no play leads to."""

    def effort(self, position: P, ask: Ask) -> int:
        """Roughly how much work the judge has here, in plain questions."""
        return 1

    def in_context(self, fields: dict[str, Raw]) -> dict[str, Raw]:
        """The written fields, with whatever only another field can explain spelt out."""
        return fields

    def reader_seat(self, position: Any) -> int | None:
        """The seat that a position is told from, if it says where the others sit."""
        return position.seat if position.hand is not None else None

    def subject(self, position: P) -> tuple[str, ...]:
        """The card, if any, that a bare verb is about."""
        return ()

    def choices(self, position: P) -> list[Move]:
        """The legal moves, as a player would be told them."""
        return self.legal_moves(position)

    @staticmethod
    def write_cards(cards: Iterable[str], /) -> str:
        return " ".join(cards)

    def same_card(self, written: str, card: str) -> bool:
        return written == card

    def write_move(self, move: Move) -> str:
        require_argument("move", move, Move, "move")
        known = named(move.cards)
        parts = [move.verb, self.write_cards(known) if known else "", *"?" * (len(move.cards) - len(known))]
        return " ".join(filter(None, [*parts, move.rank and f"as {move.rank}", move.outcome]))

    def write_ask(self, ask: Ask) -> str:
        return f"{ask.name} {self.write_move(ask.move)}" if ask.move else ask.name

    @cached_property
    def questions(self) -> dict[str, Question]:
        best = Question("best", Kind.BEST, lambda position: self.strategy().best(position))
        return {question.name: question for question in (*self.own_questions, best)}

    @cached_property
    def options(self) -> dict[str, Option]:
        return options_of(type(self.default_house))

    @cached_property
    def _fields(self) -> dict[str, Field]:
        return {field.name: field for field in self.fields}

    @cached_property
    def field_words(self) -> Vocabulary:
        return vocabulary("field", tuple(self._fields))

    @cached_property
    def option_words(self) -> Vocabulary:
        return vocabulary("house-rule", tuple(self.options))

    @cached_property
    def rule_words(self) -> Vocabulary:
        """They stand for a rule's id without its game."""
        return vocabulary(f"{self.id}.rule", tuple(rule.id.partition(".")[2] for rule in self.rules + self.tips))

    @cached_property
    def verb_words(self) -> Vocabulary:
        return vocabulary(f"{self.id}.verb", self.verbs)

    @cached_property
    def question_words(self) -> Vocabulary:
        return vocabulary(f"{self.id}.question", tuple(self.questions))

    @cached_property
    def speech(self) -> Speech:
        return Speech(self.id, self.verb_words, self.question_words, self.move_with, self.usual_verb)

    def rules_played(self, house: HouseRules) -> list[Rule]:
        return [rule for rule in self.rules if house.plays(rule)]

    def kind_of(self, ask: Ask) -> Kind:
        return Kind.YES_NO if ask.move else self.questions[ask.name].kind

    def read_rule(self, raw: Raw) -> str:
        text = text_of(raw)
        name = slug(text).rstrip(".").removeprefix(f"{self.id}.")
        if name not in self.rule_words:
            names = [*self.rule_words, *(rule.id for rule in self.rules + self.tips)]
            raise Unreadable("core.unknown.rule", text=text).suggesting(closest(slug(text), names))
        return f"{self.id}.{self.rule_words[name]}"

    def option_named(self, name: str) -> Option:
        return self.options[word(name, self.option_words, "house-rule")]

    def read_house(self, raw: Raw, base: HouseRules | None = None) -> HouseRules:
        """House rules, laid over `base` or the defaults."""
        require_argument("house", raw, (str, list, dict), "house-rules")
        require_text("house", raw)
        house = base or self.default_house
        require_argument("base", house, type(self.default_house), "house")
        for name, value in pairs(raw).items():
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

    def read_position(self, raw: Mapping[str, Raw], house: HouseRules | None = None) -> P:
        require_argument("fields", raw, Mapping, "fields")
        require_text("fields", raw)
        if house is not None:
            require_argument("house", house, type(self.default_house), "house")
        position = self.settled(self.position_as_written(raw, house))
        self.require_reachable(position)
        return position

    def position_as_written(self, raw: Mapping[str, Raw], house: HouseRules | None = None) -> P:
        """Not yet settled, since whether a position can occur may depend on the house rules."""
        written = self._field_names(raw)
        fields = {name: raw[each] for name, each in written.items()}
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
        for each in written:
            try:
                name = each if each in self._fields else word(each, self.field_words, "field")
                if name in names:
                    raise Unreadable("core.repeated-key", text=each)
            except Problem as problem:
                raise problem.at(each) from None
            names[name] = each
        return names

    def write_position(self, position: Any) -> dict[str, Raw]:
        defaults = self.position_type._field_defaults
        values = [(field, getattr(position, field.attribute)) for field in self.fields]
        written = {field.name: field.write(value) for field, value in values if value != defaults[field.attribute]}
        names: list[Raw] = list(position.names)
        return written | {"players": names} if names else written

    def read_move(self, raw: Raw) -> Move:
        return self.speech.move(raw)

    def read_ask(self, raw: Raw) -> Ask:
        require_text("ask", raw)
        return self.speech.ask(raw)

    def require_question(self, position: P, ask: Ask) -> None:
        require_argument("position", position, self.position_type, "position")
        if not isinstance(ask, Ask) or not (ask.move.verb in self.verbs if ask.move else ask.name in self.questions):
            raise wrong_argument("ask", ask, "ask")

    def judge(self, position: P, ask: Ask) -> Verdict:
        self.require_question(position, ask)
        if ask.move is None:
            return self.questions[ask.name].judge(position)
        matching, others = self._split(position, ask.move)
        legal = [ruling for ruling in matching if ruling.legal]
        if not legal:
            return Verdict(False, reasons_of(matching) or self.obstacle(position, ask.move))
        if ask.name == "may":
            return Verdict(True, reasons_of(legal))
        other = next((ruling for ruling in others if ruling.legal), None)
        if other:
            return Verdict(
                False, (fact("core.could-also", Aspect.ALTERNATIVE, move=other.move), *reasons_of([*legal, other]))
            )
        return Verdict(True, reasons_of(legal + others))

    def legal_moves(self, position: P) -> list[Move]:
        require_argument("position", position, self.position_type, "position")
        return [ruling.move for ruling in self.rulings(position) if ruling.legal]

    def resolve(self, position: P, pattern: Move) -> Ruling:
        """The ruling on a move as a player says it. Raises `Ambiguous` if it could mean several."""
        matching, _ = self._split(position, pattern)
        legal = [ruling for ruling in matching if ruling.legal]
        if not legal:
            return Ruling(pattern, False, reasons_of(matching) or self.obstacle(position, pattern))
        exact = [ruling for ruling in legal if ruling.move == pattern]
        if not exact and len(legal) > 1:
            if not pattern.cards:
                raise Ambiguous("core.which-cards", move=pattern)
            raise Ambiguous("core.which-move", moves=[ruling.move for ruling in legal])
        return (exact or legal)[0]

    def _split(self, position: P, pattern: Move) -> tuple[list[Ruling], list[Ruling]]:
        matching: list[Ruling] = []
        others: list[Ruling] = []
        for ruling in self.rulings(position, pattern):
            (matching if self.matches(position, pattern, ruling.move) else others).append(ruling)
        return matching, others


def reasons_of(rulings: list[Ruling]) -> tuple[Fact, ...]:
    return merged([reason for ruling in rulings for reason in ruling.reasons])


def all_moves(rulings: list[Ruling]) -> Verdict:
    """The answer to `moves`: the legal ones, with the reasons for and against."""
    legal = [ruling for ruling in rulings if ruling.legal]
    return Verdict([ruling.move for ruling in legal], reasons_of(legal + [r for r in rulings if not r.legal]))

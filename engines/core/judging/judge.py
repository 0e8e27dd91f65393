"""All that a game must do: positions in, verdicts out."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from engines.core.facts import Ambiguous, Aspect, Fact, Impossible, Unreadable, fact, merged, not_both
from engines.core.judging.arguments import require_argument, require_text, wrong_argument
from engines.core.judging.house import HouseRules
from engines.core.judging.notation import Notation, P
from engines.core.parsing.phrases import LONGEST_LINE
from engines.core.parsing.speech import Speech
from engines.core.parsing.values import Raw
from engines.core.verdict import Ask, Layout, Move, Ruling, Sheet, Summary, Verdict
from engines.text.words import Vocabulary, vocabulary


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
    # For `CARDS`: is the answer always one card?
    names_one_card: bool = False
    # For `NUMBERS`: all that the answer could hold.
    numbers: tuple[int, ...] = ()
    # For `BEST`: is this legal move, in this position, as good as the answer?
    is_near_enough: Callable[[Any, Move], bool] = lambda position, move: False


class Judge(Notation[P]):
    """Beside `may` and `must`, which follow from `rulings`, a game answers its `own_questions`."""

    own_questions: tuple[Question, ...]

    @abstractmethod
    def rulings(self, position: P, about: Move | None = None) -> list[Ruling]:
        """A ruling on every move that the cards make conceivable, legal or not."""

    @abstractmethod
    def obstacle(self, position: P, pattern: Move) -> tuple[Fact, ...]:
        """Why no conceivable move matches the pattern."""

    @abstractmethod
    def layout(self, position: P, asked: Ask | None) -> Layout:
        """The cards to draw, arranged so as not to give away what is asked."""

    def matches(self, position: P, pattern: Move, move: Move) -> bool:
        return pattern.verb == move.verb and pattern.cards in ((), move.cards)

    def summary(self, position: P) -> Summary:
        ask = Ask(self.own_questions[0].name)
        return Summary(ask, self.judge(position, ask))

    def reference(self, house: Any) -> tuple[list[tuple[str, ...]], list[Sheet]]:
        """Every kind of card, in groups, and the sheets that players look up."""
        return [], []

    def settled(self, position: P) -> P:
        """The position in its normal form. Raises `Impossible` if it cannot occur."""
        return position

    def require_reachable(self, position: P) -> None:
        """Raises `Impossible` for a settled position that could be judged, but that no play leads to."""

    def effort(self, position: P, ask: Ask) -> int:
        """Roughly how much work the judge has here, in plain questions."""
        return 1

    def reader_seat(self, position: P) -> int | None:
        """The seat that a position is told from, if it says where the others sit."""
        return None

    def subject(self, position: P) -> tuple[str, ...]:
        """The card, if any, that a bare verb is about."""
        return ()

    def choices(self, position: P) -> list[Move]:
        """The legal moves, as a player would be told them."""
        return self.legal_moves(position)

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {question.name: question for question in self.own_questions}

    @cached_property
    def question_words(self) -> Vocabulary:
        return vocabulary(f"{self.id}.question", tuple(self.questions))

    @cached_property
    def speech(self) -> Speech:
        return Speech(self.id, self.verb_words, self.question_words, self.move_with, self.usual_verb)

    def kind_of(self, ask: Ask) -> Kind:
        return Kind.YES_NO if ask.move else self.questions[ask.name].kind

    def read_position(self, raw: Mapping[str, Raw], house: HouseRules | None = None) -> P:
        position, _ = self.read_with_question(raw, house)
        return position

    def fields_in_words(self, hand: str) -> list[dict[str, str]]:
        """What a hand that is told in a sentence could mean, as fields. One that ends in a question has `ask`."""
        return []

    def read_with_question(self, raw: Mapping[str, Raw], house: HouseRules | None = None) -> tuple[P, str | None]:
        """The notation is tried first, since it is quick, and most hands are in it."""
        require_argument("fields", raw, Mapping, "fields")
        require_text("fields", raw)
        if house is not None:
            require_argument("house", house, type(self.default_house), "house")
        try:
            return self._position_of(raw, house), None
        except (Unreadable, Impossible) as problem:
            hand = raw.get("hand")
            is_in_words = isinstance(hand, str) and problem.field == "hand" and len(hand) <= LONGEST_LINE
            meanings = self.fields_in_words(str(hand)) if is_in_words else []
            if not meanings:
                raise
        if len(meanings) > 1:
            hands = [" + ".join(filter(None, (fields["hand"], fields.get("tile")))) for fields in meanings]
            raise Ambiguous("said.which-hand", one=hands[0], other=hands[1]).at("hand")
        [fields] = meanings
        question = fields.pop("ask", None)
        for name in fields.keys() & raw.keys() - {"hand"}:
            raise not_both("hand", name).at(name)
        return self._position_of({**raw, **fields}, house), question

    def _position_of(self, raw: Mapping[str, Raw], house: HouseRules | None) -> P:
        position = self.settled(self.position_as_written(raw, house))
        self.require_reachable(position)
        return position

    def read_move(self, raw: Raw) -> Move:
        return self.speech.move(raw)

    def read_ask(self, raw: Raw) -> Ask:
        require_text("ask", raw)
        return self.speech.ask(raw)

    def require_question(self, position: P, ask: Ask) -> None:
        require_argument("position", position, self.position_type, "position")
        require_argument("ask", ask, Ask, "ask")
        is_known = ask.move.verb in self.verbs if ask.move else ask.name in self.questions
        if not is_known:
            raise wrong_argument("ask", ask, "ask")

    def judge(self, position: P, ask: Ask) -> Verdict:
        self.require_question(position, ask)
        if ask.move is None:
            return self.questions[ask.name].judge(position)
        matching, others = self._matching_and_others(position, ask.move)
        legal = [ruling for ruling in matching if ruling.legal]
        if not legal:
            return Verdict(False, reasons_of(matching) or self.obstacle(position, ask.move))
        if ask.name == "may":
            return Verdict(True, reasons_of(legal))
        other = next((ruling for ruling in others if ruling.legal), None)
        if other:
            alternative = fact("core.could-also", Aspect.ALTERNATIVE, move=other.move)
            return Verdict(False, (alternative, *reasons_of([*legal, other])))
        return Verdict(True, reasons_of(legal + others))

    def legal_moves(self, position: P) -> list[Move]:
        require_argument("position", position, self.position_type, "position")
        return [ruling.move for ruling in self.rulings(position) if ruling.legal]

    def resolve(self, position: P, pattern: Move) -> Ruling:
        """The ruling on a move as a player says it. Raises `Ambiguous` if it could mean several."""
        matching, _ = self._matching_and_others(position, pattern)
        legal = [ruling for ruling in matching if ruling.legal]
        if not legal:
            return Ruling(pattern, False, reasons_of(matching) or self.obstacle(position, pattern))
        exact = [ruling for ruling in legal if ruling.move == pattern]
        if not exact and len(legal) > 1:
            if not pattern.cards:
                raise Ambiguous("core.which-cards", move=pattern)
            raise Ambiguous("core.which-move", moves=[ruling.move for ruling in legal])
        return (exact or legal)[0]

    def _matching_and_others(self, position: P, pattern: Move) -> tuple[list[Ruling], list[Ruling]]:
        matching: list[Ruling] = []
        others: list[Ruling] = []
        for ruling in self.rulings(position, pattern):
            if self.matches(position, pattern, ruling.move):
                matching.append(ruling)
            else:
                others.append(ruling)
        return matching, others


def reasons_of(rulings: list[Ruling]) -> tuple[Fact, ...]:
    return merged([reason for ruling in rulings for reason in ruling.reasons])


def all_moves(rulings: list[Ruling]) -> Verdict:
    """The answer to `moves`: the legal ones, with the reasons for and against."""
    legal = [ruling for ruling in rulings if ruling.legal]
    illegal = [ruling for ruling in rulings if not ruling.legal]
    return Verdict([ruling.move for ruling in legal], reasons_of(legal + illegal))

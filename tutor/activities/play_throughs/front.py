"""Where a play-through is shown: in lines, or on the table's screen."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from engines.core.exercises.aids import Aids
from engines.core.facts import Fact
from engines.core.play.table import Table
from engines.text.catalogue import say
from tutor.activities.activity import Script
from tutor.activities.courses.taught_so_far import TaughtSoFar
from tutor.activities.games import hand_order
from tutor.activities.games.selection import Selection
from tutor.activities.games.table_view import Command
from tutor.activities.play_throughs.news import heard
from tutor.activities.views.elements import Element
from tutor.activities.views.log import log_of
from tutor.content.items.scenarios import Scenario

COMMANDS = ("hint", "skip", "back", "why", "help", "rules", "table", "log", "quit", *hand_order.COMMANDS)


class Cue(NamedTuple):
    """What the learner is stopped for: a move, unless there is a `scenario` to answer. `subject` is the stop."""

    table: Table[Any]
    narration: str
    label: str
    words: list[str]
    subject: Any
    scenario: Scenario | None = None


class Front(ABC):
    """`table` is the latest that has been shown. It `is_open` unless something else has had the screen."""

    def __init__(self, table: Table[Any], seat: int, aids: Aids, taught: TaughtSoFar) -> None:
        self.table = table
        self.game = table.game
        self.seat = seat
        self.aids = aids
        self.taught = taught
        self.is_open = False
        # Someone who has been taught nothing yet is offered only the moves that the story makes.
        self.only_verbs: Collection[str] | None = None
        self.order = hand_order.HandOrder(table.game, aids, repr((table.setup.seed, table.setup.hands)))

    @property
    def how_to_move(self) -> str:
        return say("through.how-in-a-first-hand" if self.only_verbs else f"{self.game.id}.how.play")

    def heard(self, table: Table[Any], since: int = 0) -> list[Fact | None]:
        return heard(table, self.seat, self.aids, self.taught, since)

    def show_log(self) -> Script[None]:
        yield log_of(self.game, self.table.events, self.seat)

    @abstractmethod
    def show_new_order(self) -> Script[None]: ...

    @abstractmethod
    def tell(self, elements: Iterable[Element]) -> Script[None]:
        """Feedback, a hint or the like."""

    @abstractmethod
    def move_on_to(self, table: Table[Any]) -> Script[None]: ...

    @abstractmethod
    def narrate(self, text: str) -> Script[None]:
        """Narration that no question follows at once."""

    @abstractmethod
    def prompt(self, cue: Cue) -> Script[Selection | Command]:
        """The same cue may be given again, after an answer that did not settle it."""

    @abstractmethod
    def linger(self) -> Script[None]:
        """Lets what was told be read beside the cards that it is about."""

    @abstractmethod
    def look_round(self) -> Script[None]: ...

    @abstractmethod
    def offer(self, question: str) -> Script[bool]:
        """Enter alone declines."""

    @abstractmethod
    def close(self, result: tuple[Element, ...]) -> Script[None]: ...

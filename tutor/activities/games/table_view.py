"""The whole table at a glance, for a front end that can show it, and the actions that it takes."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from engines.core.exercises.aids import Aids
from engines.core.facts import Fact
from engines.core.game import Game
from engines.core.play.scene import Scene
from engines.core.verdict import Move
from engines.text.names import Viewpoint
from engines.text.voice import Voice
from engines.text.words import synonyms
from tutor.activities.activity import View
from tutor.activities.commands import command_in
from tutor.activities.views.elements import Element


class Stage(Enum):
    # It takes `GO_ON`.
    OTHERS_PLAY = auto()
    # It takes a `Selection`.
    DECIDING = auto()
    # It takes a `Selection` with nothing pointed at.
    OVER = auto()
    # The same. Its `result` ends with a question, and holds the money back.
    COUNTING = auto()


class Command(NamedTuple):
    """Any stage takes one."""

    name: str
    rest: str = ""


def table_command_in(line: str, allowed: tuple[str, ...], cards: Collection[str]) -> tuple[str | None, str]:
    """As `command_in`. Chinese needs no space after its word for `move`."""
    unspaced = [word for word in synonyms("command", "move") if not word.isascii() and line.startswith(word)]
    if unspaced and "move" in allowed:
        return "move", line.removeprefix(max(unspaced, key=len)).strip()
    return command_in(line, allowed, cards)


class News(NamedTuple):
    """It `is_fresh` if it came after the learner's last move."""

    told: Fact
    is_fresh: bool


@dataclass(eq=False)
class TableView(View):
    """The scene's hand is already arranged for the aids. `cards` and `calls` are what may be pointed at.

    One that `has_news` is worth a moment's look before the game goes on. One that `is_busy` takes `GO_ON` too,
    and then does a little of the work that its `footnote` tells of. `coaching` stays in sight above the hand, and
    `keys` takes the place of the usual line of keys.
    """

    stage: Stage
    game: Game[Any]
    voice: Voice
    viewpoint: Viewpoint
    aids: Aids
    title: str
    totals: list[int]
    scene: Scene
    news: list[News]
    commands: tuple[str, ...]
    is_timed: bool
    seconds_left: Callable[[], float | None]
    label: str = ""
    has_news: bool = False
    is_busy: bool = False
    footnote: str = ""
    greeting: str = ""
    coaching: str = ""
    keys: str = ""
    # What is being asked about, as for a typed line.
    subject: Any = None
    cards: list[str] = field(default_factory=list)
    calls: list[Move] = field(default_factory=list)
    result: tuple[Element, ...] = ()

    @property
    def has_hints(self) -> bool:
        return "hint" in self.commands

    def command_in(self, typed: str) -> Command | None:
        name, rest = table_command_in(typed, self.commands, self.cards)
        return Command(name, rest) if name else None

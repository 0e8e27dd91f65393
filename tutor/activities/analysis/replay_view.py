"""One step of a replay, for a front end that shows the whole table, and the actions that it takes."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from engines.core.game import Game
from engines.core.play.scene import Scene
from engines.core.verdict import Group, Move, SeatSeen
from engines.text.names import Viewpoint
from engines.text.voice import Voice
from tutor.activities.activity import View
from tutor.activities.games.table_view import News
from tutor.activities.views.elements import Element


class Go(Enum):
    FORWARD = auto()
    BACK = auto()
    NEXT_DECISION = auto()
    LAST_DECISION = auto()
    NEXT_MISTAKE = auto()
    LAST_MISTAKE = auto()
    START = auto()
    END = auto()
    # To the next mistake or stroke of bad luck, then to the end, and then out.
    ONWARD = auto()


class Page(Enum):
    """What lies above the hand. Asking for the page that is open brings back the table."""

    TABLE = auto()
    OPTIONS = auto()
    ALL_OPTIONS = auto()
    HANDS = auto()
    HELP = auto()


class Do(Enum):
    TRY = auto()
    PLAY_ON = auto()
    # The first marks one end of a stretch, and the second keeps the stretch as a play-through.
    KEEP = auto()
    # Out of a try or a page. Never out of the replay, since in a match one press too many would deal the next hand.
    ESCAPE = auto()
    LEAVE = auto()


class OpenHand(NamedTuple):
    """Another player's cards, face up. The tag of each group `behind` them says what it is."""

    place: SeatSeen
    cards: tuple[str, ...]
    behind: list[Group]


@dataclass(eq=False)
class ReplayView(View):
    """It takes a `Go`, a `Page`, a `Do` or a `Selection`, which is a move while it `is_trying`.

    `text` and `hands` are the page. `chosen` are the cards that were played from here.
    A `notice` answers the last action.
    """

    game: Game[Any]
    voice: Voice
    viewpoint: Viewpoint
    title: str
    totals: list[int]
    scene: Scene
    news: list[News]
    remark: str
    notice: str
    label: str
    page: Page
    is_trying: bool
    text: tuple[Element, ...] = ()
    hands: list[OpenHand] = field(default_factory=list)
    chosen: tuple[str, ...] = ()
    calls: list[Move] = field(default_factory=list)

"""The elements that anything shown is made of. They are data: a front end decides how each looks."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

from engines.core.facts import fact
from engines.core.judging.judge import Judge
from engines.core.verdict import Group, Layout, Row, Sheet
from engines.text.catalogue import say
from engines.text.voice import Voice, voice


class Tone(Enum):
    PLAIN = auto()
    QUIET = auto()
    STRONG = auto()
    TITLE = auto()


class Note(NamedTuple):
    """A paragraph, or with `is_listed` an item of a list."""

    text: str
    tone: Tone = Tone.PLAIN
    indent: int = 0
    is_listed: bool = False


class Heading(NamedTuple):
    text: str
    aside: str = ""


class Judged(NamedTuple):
    """Its words say too whether it is good, since not every front end has ticks and crosses."""

    is_good: bool
    text: str
    tone: Tone = Tone.STRONG


class Trouble(NamedTuple):
    """Something went wrong that is no part of the activity, such as a file that cannot be saved."""

    text: str


class Verbatim(NamedTuple):
    """Lines to be copied, and so never wrapped."""

    text: str


class Gap(NamedTuple):
    lines: int = 1


class Columns(NamedTuple):
    rows: Sequence[Sequence[str]]
    header: Sequence[str] = ()
    indent: int = 2


class Cards(NamedTuple):
    """One that `is_only_a_picture` says nothing new where cards are told in words."""

    game: Judge[Any]
    layout: Layout
    voice: Voice
    marked: Collection[str] = ()
    has_legend: bool = True
    is_only_a_picture: bool = False


class SheetRows(NamedTuple):
    game: Judge[Any]
    sheet: Sheet
    voice: Voice


class Together(NamedTuple):
    """Elements to be seen at once. A front end that is short of room may wait for the learner before them."""

    elements: "tuple[Element, ...]"


class AlreadySeen(NamedTuple):
    """Elements that are repeated only to stay on record, and are not waited for."""

    elements: "tuple[Element, ...]"


class LookedUp(NamedTuple):
    """What was asked for in the middle of a game, such as a rule. It may cover the table for a while."""

    elements: "tuple[Element, ...]"
    is_the_log: bool = False


Element: TypeAlias = (
    Note | Heading | Judged | Trouble | Verbatim | Gap | Columns | Cards | SheetRows | Together | AlreadySeen | LookedUp
)
Elements: TypeAlias = Iterator[Element]

GAP = Gap()


def cards(game: Judge[Any], layout: Layout, has_legend: bool = True) -> Cards:
    return Cards(game, layout, voice(), has_legend=has_legend)


def groups_of_cards(game: Judge[Any], groups: list[tuple[str, ...]]) -> Cards:
    return cards(game, Layout([Row(fact("core.blank"), [Group(group) for group in groups])], []))


def warning(text: str) -> Trouble:
    return Trouble(say("app.warning", text=text))


def together(elements: Iterable[Element]) -> Together:
    return Together(tuple(elements))

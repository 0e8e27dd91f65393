"""The whole table as one seat sees it, for a front end that shows it all at once."""

from typing import NamedTuple

from engines.core.facts import Fact
from engines.core.verdict import Group

FACE_DOWN = "?"


class Place(NamedTuple):
    """What lies before one player."""

    seat: int
    marks: list[Fact]
    laid: tuple[tuple[str, ...], ...] = ()
    discards: tuple[str, ...] = ()


class Scene(NamedTuple):
    """`in_question` is tagged with how it came. It `is_yours` if it may be played like a card of the hand.

    `notes` are what any player would know. `reminders` are what a real table leaves to the memory.
    """

    status: Fact
    places: list[Place]
    hand: list[Group]
    in_question: Group | None = None
    is_yours: bool = False
    notes: tuple[Fact, ...] = ()
    reminders: tuple[Fact, ...] = ()
    # Face up in the middle, and nobody's discard.
    loose: tuple[str, ...] = ()

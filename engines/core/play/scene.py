"""The whole table as one seat sees it, for a front end that shows it all at once."""

from collections.abc import Iterable
from typing import NamedTuple

from engines.core.facts import Fact, fact
from engines.core.verdict import UNKNOWN, Group, SeatSeen

FACE_DOWN = "?"
# The mark of a player of whose hand nothing is known.
NOT_REMEMBERED = fact("replay.unremembered")


def face_down_if_unknown(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(FACE_DOWN if card == UNKNOWN else card for card in cards)


def unknown_part(hand: tuple[str, ...], is_size_known: bool) -> list[Group]:
    """The cards of a hand that nobody remembers."""
    count = hand.count(UNKNOWN) if is_size_known else 0
    return [Group((FACE_DOWN,) * count)] if count else []


class Scene(NamedTuple):
    """`in_question` is tagged with how it came. It `is_yours` if it may be played like a card of the hand.

    `notes` are what any player would know. `reminders` are what a real table leaves to the memory.
    """

    status: Fact
    places: list[SeatSeen]
    hand: list[Group]
    in_question: Group | None = None
    is_yours: bool = False
    notes: tuple[Fact, ...] = ()
    reminders: tuple[Fact, ...] = ()
    # Face up in the middle, and nobody's discard.
    loose: tuple[str, ...] = ()

    @property
    def cards_in_hand(self) -> list[str]:
        """As they lie, ending with the card in question if that may be played."""
        cards = [card for group in self.hand for card in group.cards]
        return [*cards, *self.in_question.cards] if self.in_question and self.is_yours else cards

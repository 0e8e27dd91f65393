"""What the arrows and the mouse have picked out."""

from engines.core.verdict import Move
from tutor.activities.games.selection import Selection
from tutor.terminal.full_screen.hand import Pointing


def _stepped(at: int | None, step: int, count: int) -> int | None:
    if not count:
        return None
    if at is None:
        return 0 if step > 0 else count - 1
    return (at + step) % count


class Pointer:
    """Nothing is pointed at to begin with, so that Enter alone passes."""

    def __init__(self, cards: list[str], calls: list[Move]) -> None:
        self.cards = cards
        self.calls = calls
        self.cursor: int | None = None
        self.call: int | None = None
        self.picked: set[int] = set()

    @property
    def pointing(self) -> Pointing:
        return Pointing(self.cursor, self.picked)

    def selection(self, typed: str) -> Selection:
        """Its cards are the picked ones, or else the one under the cursor."""
        places = sorted(self.picked)
        if not places and self.cursor is not None:
            places = [self.cursor]
        call = None if self.call is None else self.calls[self.call]
        return Selection(typed, tuple(self.cards[at] for at in places), call, tuple(places))

    def along_the_hand(self, step: int) -> None:
        self.cursor = _stepped(self.cursor, step, len(self.cards))

    def along_the_calls(self, step: int) -> None:
        self.call = _stepped(self.call, step, len(self.calls))

    def pick(self, place: int | None) -> None:
        if place is not None and place < len(self.cards):
            self.picked ^= {place}
            # A card that is put back by a click must not stay under the cursor, where Enter would play it.
            self.cursor = place if self.picked else None

    def swap(self, place: int, other: int) -> None:
        """The card under the cursor has changed places with another, and each stays picked if it was."""
        self.cursor = other
        self.picked = {{place: other, other: place}.get(at, at) for at in self.picked}

    def clear(self) -> None:
        self.cursor = None
        self.call = None
        self.picked = set()

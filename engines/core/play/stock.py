"""The face-down cards of a game."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from engines.core.facts import Ambiguous, Impossible
from engines.core.play.state import Line
from engines.core.seeded import SeededRandom


class Stock:
    """Face-down cards in order. A written game may know only the first of them; the rest are None."""

    def __init__(self, deck: Iterable[str], hands: Iterable[Iterable[str]], known: Iterable[str]) -> None:
        self.unplaced = Counter(deck)
        self.slots: list[str | None] = list(known)
        for card in chain(*hands, self.slots):
            self._place(str(card))
        self.slots += [None] * self.unplaced.total()

    @classmethod
    def of(cls, slots: Iterable[str | None]) -> "Stock":
        """A stock that keeps no account of the rest of the deck."""
        stock = cls((), (), ())
        stock.slots = list(slots)
        return stock

    def _place(self, card: str) -> None:
        if self.unplaced[card] <= 0:
            raise Impossible("core.record.too-many", cards=(card,)).at("deal")
        self.unplaced[card] -= 1

    def fill(self, rng: SeededRandom) -> None:
        """Put the cards that nobody has placed into the unknown slots."""
        cards = rng.shuffled(self.unplaced.elements())
        self.slots = [cards.pop() if card is None and cards else card for card in self.slots]
        self.unplaced.clear()

    def turn_up(self, index: int, step: Line, said: str | None) -> str:
        """The card in a slot; where that is unknown, the card that the record says it was."""
        card = self.slots[index]
        if card is None:
            if said is None:
                raise Ambiguous("core.record.unknown-card", seat=step.seat, verb=step.move.verb)
            self._place(said)
            card = self.slots[index] = said
        return card

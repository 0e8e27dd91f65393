"""Bragging players who follow a fixed recipe, written as any user of `engines.arena` would write one."""

import zlib
from collections import Counter
from dataclasses import dataclass
from typing import Any

COURTS = ("J", "Q", "K")
PLAIN_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")


@dataclass(frozen=True)
class Recipe:
    """`lies` is always, stuck (with no true card) or never, and lays `size` cards. Courts are kept for last.

    `challenges` is the share of claims challenged. With `guards`, last cards always are.
    """

    lies: str
    size: int = 1
    challenges: float = 0.0
    guards: bool = False

    def __call__(self, position: dict[str, Any], verbs: list[str]) -> str:
        if "wait" in verbs:
            last = position["last"]
            luck = zlib.crc32(repr(position).encode()) % 1000 / 1000
            is_due = luck < self.challenges or (self.guards and last["held"] == last["count"])
            return "challenge" if is_due and "challenge" in verbs else "wait"
        hand = [card.rstrip("cdhs") for card in position["hand"].split()]
        counts = Counter(hand)
        is_lead = "pass" not in verbs
        hand.sort(key=lambda card: (card in COURTS, counts[card]))
        # When all have passed, the old rank is still given, and may not be led again.
        allowed = [rank for rank in PLAIN_RANKS if rank != position.get("rank")] if is_lead else [position["rank"]]
        rank = max(allowed, key=counts.__getitem__)
        most = 3 if is_lead else 4
        cards = self._cards(hand, rank, most, is_lead)
        return f"play {' '.join(cards)} as {rank}" if cards else "pass"

    def _cards(self, hand: list[str], rank: str, most: int, is_lead: bool) -> list[str]:
        real = [card for card in hand if card == rank]
        wilds = [card for card in hand if card in COURTS and rank not in COURTS]
        strays = [card for card in hand if card != rank and card not in wilds]
        if not strays:
            return hand[:most]
        if self.lies == "always" or (self.lies == "stuck" and not real):
            return strays[: min(self.size, most)]
        return real[:most] or (hand[-1:] if is_lead else [])


RECIPES = {
    "always lie with 1": Recipe("always", 1),
    "always lie with 2": Recipe("always", 2),
    "always lie with 3": Recipe("always", 3),
    "always lie with 4": Recipe("always", 4),
    "always lie with 2, always challenge": Recipe("always", 2, 1.0),
    "never lie, never challenge": Recipe("never"),
    "never lie, challenge last cards": Recipe("never", guards=True),
    "never lie, always challenge": Recipe("never", challenges=1.0),
    "lie with 1 when stuck, never challenge": Recipe("stuck", 1),
    "lie with 1 when stuck, challenge a third": Recipe("stuck", 1, 1 / 3, guards=True),
    "lie with 2 when stuck, challenge last cards": Recipe("stuck", 2, guards=True),
}

"""The arithmetic of a hand: leads, spare cards and pairs."""

from collections import Counter

from engines.core.facts import Fact, fact
from engines.sichuan.rules.cards import OTHER_SIDE, SIDE, WILDS, in_order


class Holding:
    """The cards that enter the count: those in hand and those checked."""

    def __init__(self, cards: tuple[str, ...]) -> None:
        self.cards = cards
        self.counts = Counter(cards)
        self.on_side = [0] * 12
        for card in cards:
            self.on_side[SIDE[card]] += 1
        self.wilds = tuple(card for card in cards if card in WILDS)

    def lead(self, side: int) -> int:
        other = OTHER_SIDE.get(side)
        if other is None:
            return 0
        return self.on_side[side] % 2 if other == side else self.on_side[side] - self.on_side[other]

    def is_spare(self, card: str) -> bool:
        return self.lead(SIDE[card]) > 0

    def of_side(self, side: int) -> tuple[str, ...]:
        return in_order(card for card in self.cards if SIDE[card] == side)

    def spare(self) -> tuple[str, ...]:
        return in_order(filter(self.is_spare, self.cards))

    def odd_ones(self) -> tuple[str, ...]:
        """One choice of the cards that are left when all the pairs have been made."""
        sides = [side for side in OTHER_SIDE if self.lead(side) > 0]
        return tuple(card for side in sides for card in self.of_side(side)[-self.lead(side) :])

    def all_paired(self) -> bool:
        if len(self.cards) % 2 or len(self.cards) == len(self.wilds) == 2:
            return False
        return sum(max(self.lead(side), 0) for side in OTHER_SIDE) <= len(self.wilds)

    def balance(self, side: int) -> Fact:
        """How the two sides of a family stand, in words."""
        other = OTHER_SIDE[side]
        if other == side:
            return fact("sichuan.balance.own", count=self.on_side[side], side=side_name(side))
        return fact(
            "sichuan.balance.two",
            count=self.on_side[side], side=side_name(side), against=self.on_side[other], other=side_name(other),
        )  # fmt: skip


def side_name(side: int) -> Fact:
    return fact("sichuan.side.ends") if side == 2 else fact("sichuan.side.points", points=side)

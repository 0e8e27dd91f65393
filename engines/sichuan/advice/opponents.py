"""Reading the table: which cards are still out, and who is likely to take each."""

from collections import Counter
from typing import NamedTuple

from engines.core.advice.network import Estimate
from engines.core.parsing.seats import round_from
from engines.sichuan.rules.cards import BAD, COPIES, GOOD, OTHER_SIDE, SIDE, same_card
from engines.sichuan.rules.judges import FULL_SEATS
from engines.sichuan.rules.position import FULL_HAND, Conduct, Position

# For a position that does not say how far the hand has gone.
USUAL_HELD = 11
USUAL_STOCK = 15


class Appetite(NamedTuple):
    """What bears on whether one player holds a spare partner for the cards of one side."""

    good: bool
    bad: bool
    own_partner: bool
    unseen_alike: float
    unseen_partners: float
    surplus: float
    no_partners: bool
    let_pass: bool
    let_partner_pass: bool
    discarded_alike: bool
    discarded_partner: bool
    discarded_partner_last: bool
    discards: float
    held: float
    players: float


def _unseen(position: Position) -> dict[str, int]:
    """A card that is known only by its points is taken to be of the kind with most copies left."""
    left = dict(COPIES)
    for card in sorted(position.placed, key=lambda card: card not in COPIES):
        kinds = [card] if card in COPIES else [kind for kind in COPIES if same_card(card, kind)]
        kind = max(kinds, key=left.__getitem__)
        left[kind] = max(left[kind] - 1, 0)
    return left


class TableRead:
    def __init__(self, position: Position, wants: Estimate) -> None:
        self.position = position
        self.unseen = _unseen(position)
        self.on_side: Counter[int] = Counter()
        for card, count in self.unseen.items():
            self.on_side[SIDE[card]] += count
        self.total = max(self.on_side.total(), 1)
        others = round_from(position.seat, position.players)[1:]
        self.seen = {seat: position.history.get(seat, Conduct()) for seat in others}
        self.held = [USUAL_HELD if seen.held is None else seen.held for seen in self.seen.values()]
        self.stock = USUAL_STOCK if position.stock is None else position.stock
        # Small hands never eat.
        self.eaters = [seat for seat in others if seat <= FULL_SEATS]
        self.wanted = {side: [wants(self.appetite(seat, side)) for seat in self.eaters] for side in OTHER_SIDE}

    def appetite(self, seat: int, side: int) -> Appetite:
        seen = self.seen[seat]
        other = OTHER_SIDE[side]
        passed = [SIDE[card] for card in seen.passed]
        discarded = [SIDE[card] for card in seen.discarded]
        return Appetite(
            good=side in GOOD,
            bad=side in BAD,
            own_partner=side == other,
            unseen_alike=self.on_side[side] / self.total * 8,
            unseen_partners=self.on_side[other] / self.total * 8,
            surplus=(self.on_side[other] - self.on_side[side]) / 4,
            no_partners=not self.on_side[other],
            let_pass=side in passed,
            let_partner_pass=other in passed,
            discarded_alike=side in discarded,
            discarded_partner=other in discarded,
            discarded_partner_last=discarded[-1:] == [other],
            discards=len(discarded) / 3,
            held=(USUAL_HELD if seen.held is None else seen.held) / FULL_HAND,
            players=self.position.players / FULL_SEATS - 1,
        )

    def partners(self, card: str) -> int:
        """How many are unseen. A wild goes with anything."""
        return self.on_side[OTHER_SIDE[SIDE[card]]] if SIDE[card] else self.total

    def eaten(self, side: int) -> float:
        """The chance that someone eats a card of this side, if you offer it. Anyone would eat a wild."""
        left = 1.0
        for chance in self.wanted.get(side, [1.0]):
            left *= 1 - chance
        return 1 - left

    def coming(self, side: int) -> float:
        """The unseen cards of this side, each counted by its chance of getting past those before you in the order."""
        past = 1.0
        total = 1.0
        for chance in reversed(self.wanted[side]):
            past *= 1 - chance
            total += past
        return self.on_side[side] * total / (len(self.eaters) + 1)

"""What the players see of one another as a game goes on."""

from collections import Counter
from dataclasses import dataclass, field

from engines.bragging.rules.cards import in_order
from engines.bragging.rules.position import Conduct
from engines.core.verdict import named


@dataclass
class Watch:
    deeds: dict[int, Counter[str]] = field(default_factory=dict)
    # By the seat that knows, and then the seat that holds: cards that were seen to go with a pile.
    traced: dict[int, dict[int, tuple[str, ...]]] = field(default_factory=dict)

    def count(self, seat: int, deed: str, times: int = 1) -> None:
        self.deeds.setdefault(seat, Counter())[deed] += times

    def times(self, seat: int, deed: str) -> int:
        return self.deeds.get(seat, Counter())[deed]

    def total(self, *deeds: str) -> int:
        return sum(self.times(seat, deed) for seat in self.deeds for deed in deeds)

    def new_round(self) -> None:
        for counts in self.deeds.values():
            counts["claimed"] = 0
            counts["declined"] = 0

    def pile_taken(self, taker: int, pile: list[tuple[int, str]], shown: int, lookers: list[int]) -> None:
        """Each seat knows its own cards in the pile, and `lookers` its last `shown` cards too."""
        owners = {owner for owner, _ in pile}
        for knower in owners.union(lookers, self.traced):
            # Whoever laid cards in this pile may have parted with any that were traced to them.
            known = {seat: cards for seat, cards in self.traced.get(knower, {}).items() if seat not in owners - {taker}}
            first_seen = len(pile) - shown if knower in lookers else len(pile)
            gone = [str(card) for at, (owner, card) in enumerate(pile) if owner == knower or at >= first_seen]
            if knower != taker:
                earlier = () if taker in owners else known.get(taker, ())
                known[taker] = in_order(named([*earlier, *gone]))
            self.traced[knower] = known

    def fours_set_aside(self, seat: int) -> None:
        for known in self.traced.values():
            known[seat] = tuple(card for card in known.get(seat, ()) if known[seat].count(card) < 4)

    def conduct(self, seat: int, held: int | None, viewer: int) -> Conduct:
        counts = self.deeds.get(seat) or Counter()
        return Conduct(
            held=held,
            claimed=counts["claimed"],
            declined=counts["declined"] > 0,
            took=self.traced.get(viewer, {}).get(seat, ()),
            plays=counts["plays"],
            passes=counts["passes"],
            caught=counts["caught"],
            honest=counts["honest"],
            challenges=counts["challenges"],
            believed=counts["believed"],
        )

"""Where a move leaves you, as the inputs from which the chance of winning is estimated."""

from typing import NamedTuple

from engines.sichuan.advice.opponents import TableRead
from engines.sichuan.rules.cards import BAD, OTHER_SIDE, SEVEN_KINDS, SIDE, THREE, WILDS
from engines.sichuan.rules.holding import Holding
from engines.sichuan.rules.judges import FULL_SEATS
from engines.sichuan.rules.position import FULL_HAND

# Sets and steals may pair a card whose partners are all gone, so no wait is taken to be endless.
_LEAST_RATE = 0.4


class Outlook(NamedTuple):
    """`pace` is 1 for a hand that the next card offered would win, and falls as more must go by."""

    pace: float
    slowness: float
    one_eat: bool
    two_eats: bool
    eats: float
    partners: float
    partners_of_last: float
    bad_spares: float
    wilds: float
    helpful_sets: float
    even_sets: float
    other_sets: float
    held: float
    feeds: float
    feeds_early: float
    passing: bool
    stock: float
    unseen: float
    least_held: float
    mean_held: float
    most_discards: float
    players: float
    few_players: bool
    small: bool


class Race:
    """How many cards must be offered, on average, before a hand's spare cards are all eaten or discarded."""

    def __init__(self, read: TableRead) -> None:
        self.total = read.total
        self.rates = {side: read.coming(OTHER_SIDE[side]) for side in OTHER_SIDE}
        self._known: dict[tuple[tuple[int, ...], int], float] = {}

    def offers(self, spare: tuple[int, ...], wilds: int) -> float:
        """`spare` has the side of each odd card, the hardest to pair first, since that is the one to discard."""
        if len(spare) < wilds or not spare:
            return 1.0
        if (spare, wilds) not in self._known:
            rate = _LEAST_RATE
            later = 0.0
            is_last = len(spare) <= wilds + 1
            for side in dict.fromkeys(spare):
                at = spare.index(side)
                rate += self.rates[side]
                later += 0.0 if is_last else self.rates[side] * self.offers((spare[:at] + spare[at + 1 :])[1:], wilds)
            later += 0.0 if is_last else _LEAST_RATE * self.offers(spare[2:], wilds)
            self._known[spare, wilds] = (self.total + later) / rate
        return self._known[spare, wilds]


def _sets_to_come(read: TableRead, holding: Holding) -> list[float]:
    """The unseen cards that would make a set: of a side that leads by two, by one, and not at all."""
    counts = [0.0, 0.0, 0.0]
    wanted = [card for card, count in holding.counts.items() if count >= 2 and card not in (*WILDS, THREE)]
    lacking = [kind for kind in SEVEN_KINDS if not holding.counts[kind]]
    for card in dict.fromkeys(wanted + (lacking if len(lacking) == 1 else [])):
        counts[2 - min(max(holding.lead(SIDE[card]), 0), 2)] += read.unseen[card] / read.total * 10
    return counts


def outlook(read: TableRead, race: Race, holding: Holding, offering: str | None, passing: bool) -> Outlook:
    """`offering` is the card that the others now get a chance at."""
    sides = sorted(OTHER_SIDE, key=race.rates.__getitem__)
    spare = tuple([side for side in sides for _ in range(max(holding.lead(side), 0))])
    wilds = len(holding.wilds)
    position = read.position
    offers = race.offers(spare, wilds)
    eats = max((len(spare) - wilds + 1) // 2, 1)
    partners = sum(race.rates[side] for side in dict.fromkeys(spare)) / read.total * 3 if len(spare) > wilds else 3.0
    helpful, even, other = _sets_to_come(read, holding)
    feeds = read.eaten(SIDE[offering]) if offering else 0.0
    return Outlook(
        pace=6 / (offers + 5),
        slowness=min(offers, 60) / 30,
        one_eat=eats == 1,
        two_eats=eats == 2,
        eats=eats / 3,
        partners=partners,
        partners_of_last=partners * (eats == 1),
        bad_spares=sum(side in BAD for side in spare) / 3,
        wilds=wilds,
        helpful_sets=helpful,
        even_sets=even,
        other_sets=other,
        held=len(holding.cards) / FULL_HAND,
        feeds=feeds,
        feeds_early=feeds * min(read.held) / FULL_HAND,
        passing=passing,
        stock=min(read.stock, 30) / 20,
        unseen=read.total / 60,
        least_held=min(read.held) / FULL_HAND,
        mean_held=sum(read.held) / len(read.held) / FULL_HAND,
        most_discards=max(len(seen.discarded) for seen in read.seen.values()) / 3,
        players=position.players / FULL_SEATS - 1,
        few_players=position.players < FULL_SEATS,
        small=position.small,
    )

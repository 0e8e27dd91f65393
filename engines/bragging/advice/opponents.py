"""Reading the table: how likely a claim is to be a lie, and a play of yours to be challenged."""

from math import comb, prod
from typing import NamedTuple

from engines.bragging.rules.cards import COURTS, RANKS, wilds_for
from engines.bragging.rules.house import Challengers
from engines.bragging.rules.position import Conduct, Position
from engines.core.parsing.seats import round_from

# Counts are divided by about their usual size, so that every input is near 1.
HAND = 13
PLAY = 4
PILE = 20


def lie_rate(seen: Conduct) -> float:
    """Each rate starts from an ordinary player's, as if a few moves had been seen already."""
    return (seen.caught + 0.7) / (seen.caught + seen.honest + 1.5)


def challenge_rate(seen: Conduct) -> float:
    return (seen.challenges + 0.3) / (seen.challenges + seen.believed + 1.5)


def pass_rate(seen: Conduct) -> float:
    return (seen.passes + 0.7) / (seen.passes + seen.plays + 2)


def _growing(count: int) -> float:
    return count / (count + 3)


def _odds(serving: int, unplaced: int, held: int, wanted: int) -> float:
    """That a random hand has at least this many serving cards."""
    held = min(held, unplaced)
    too_few = sum(comb(serving, hits) * comb(unplaced - serving, held - hits) for hits in range(min(wanted, held + 1)))
    return 1 - too_few / comb(unplaced, held)


class Claim(NamedTuple):
    """What bears on whether another's claim is a lie."""

    size: float
    single: bool
    pair: bool
    is_lead: bool
    court: bool
    odds: float
    odds_with_earlier: float
    serving_left: float
    claimed_by_others: float
    claimed_earlier: float
    declined: bool
    held_after: float
    nearly_out: float
    last_cards: bool
    pile: float
    took_serving: float
    took_enough: bool
    took_junk: float
    caught: float
    honest: float
    lie_rate: float
    pass_rate: float
    plays: float
    own_challenge_rate: float
    table_challenge_rate: float
    claims_believed: float
    wild_share: float
    passing: bool
    players: float


class Exposure(NamedTuple):
    """What bears on whether a play of yours is challenged. Its cards are face down, and so do not."""

    size: float
    single: bool
    pair: bool
    is_lead: bool
    court: bool
    serving_left: float
    claimed_by_others: float
    claimed_earlier: float
    declined: bool
    held_after: float
    nearly_out: float
    last_cards: bool
    pile: float
    small_pile: float
    caught: float
    honest: float
    lie_rate: float
    pass_rate: float
    any_challenge_rate: float
    top_challenge_rate: float
    claims_seen: float
    least_held: float
    wild_share: float
    passing: bool
    watchers: float


class TableRead:
    """A position, with whatever it leaves unsaid filled in as at an ordinary table."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.hand = position.hand or ()
        last = position.last
        self.others = round_from(position.seat, position.players)[1:]
        self.seen = {seat: position.history.get(seat, Conduct()) for seat in (position.seat, *self.others)}
        self.pile = position.pile_size if position.pile_size is not None else last.size if last else 0
        share = max((position.deck_size - len(self.hand) - self.pile) // len(self.others), 1)
        self.sizes: dict[int, int] = {}
        for seat in self.others:
            held = self.seen[seat].held
            self.sizes[seat] = share if held is None else held
        if last and last.held and last.seat != position.seat:
            self.sizes[last.seat] = last.held - last.size
        self.wilds = wilds_for(RANKS[0], position.house.wilds)
        self.wild_share = sum(map(position.copies, self.wilds)) / position.deck_size
        self.watchers = self.others[:1] if position.house.who_challenges is Challengers.NEXT else self.others
        self.challenge_rates = [challenge_rate(self.seen[seat]) for seat in self.watchers]

    def serving(self, rank: str) -> tuple[str, ...]:
        return (rank, *wilds_for(rank, self.position.house.wilds))

    def serving_left(self, rank: str) -> int:
        """The cards that could make a claim true, and that you cannot place."""
        placed = self.hand + self.position.seen
        return sum(self.position.copies(card) - placed.count(card) for card in self.serving(rank))

    def claimed_by_others(self, seat: int) -> int:
        return sum(self.seen[other].claimed for other in self.others if other != seat)

    def chance_of_being_first(self) -> float:
        """A challenge of yours changes nothing if a seat nearer to the claimer challenges too."""
        seats = round_from(self.position.need_last().seat, self.position.players)
        return prod(1 - challenge_rate(self.seen[seat]) for seat in seats[1 : seats.index(self.position.seat)])

    def claim(self) -> Claim:
        position = self.position
        last = position.need_last()
        rank = position.need_rank()
        seen = self.seen[last.seat]
        left = self.serving_left(rank)
        held = self.sizes[last.seat]
        earlier = max(seen.claimed - last.size, 0)
        unplaced = position.deck_size - len(self.hand) - len(position.seen)
        took = sum(map(seen.took.count, self.serving(rank)))
        rest = [conduct for seat, conduct in self.seen.items() if seat != last.seat]
        return Claim(
            size=last.size / PLAY,
            single=last.size == 1,
            pair=last.size == 2,
            is_lead=sum(conduct.claimed for conduct in self.seen.values()) <= last.size,
            court=rank in COURTS and bool(self.wilds),
            odds=_odds(left, unplaced, held + last.size, last.size),
            odds_with_earlier=_odds(left, unplaced, held + last.size + earlier, last.size + earlier),
            serving_left=left / HAND,
            claimed_by_others=_growing(self.claimed_by_others(last.seat)),
            claimed_earlier=_growing(earlier),
            declined=seen.declined,
            held_after=held / HAND,
            nearly_out=2 / (held + 2),
            last_cards=held == 0,
            pile=self.pile / PILE,
            took_serving=_growing(took),
            took_enough=took >= last.size + earlier,
            took_junk=(len(seen.took) - took) / max(held + last.size, len(seen.took)),
            caught=_growing(seen.caught),
            honest=_growing(seen.honest),
            lie_rate=lie_rate(seen),
            pass_rate=pass_rate(seen),
            plays=_growing(seen.plays),
            own_challenge_rate=challenge_rate(seen),
            table_challenge_rate=sum(map(challenge_rate, rest)) / len(rest),
            claims_believed=_growing(max(seen.plays - seen.caught - seen.honest - 1, 0)),
            wild_share=self.wild_share * PLAY,
            passing=position.house.passing,
            players=position.players / PLAY - 1,
        )

    def exposure(self, rank: str, size: int) -> Exposure:
        position = self.position
        own = self.seen[self.position.seat]
        held = len(self.hand) - size
        unchallenged = 1.0
        for rate in self.challenge_rates:
            unchallenged *= 1 - rate
        watched = self.seen[self.watchers[0]]
        return Exposure(
            size=size / PLAY,
            single=size == 1,
            pair=size == 2,
            is_lead=position.leading,
            court=rank in COURTS and bool(self.wilds),
            serving_left=self.serving_left(rank) / HAND,
            claimed_by_others=_growing(self.claimed_by_others(position.seat)),
            claimed_earlier=_growing(own.claimed),
            declined=own.declined,
            held_after=held / HAND,
            nearly_out=2 / (held + 2),
            last_cards=held == 0,
            pile=self.pile / PILE,
            small_pile=2 / (self.pile + 2),
            caught=_growing(own.caught),
            honest=_growing(own.honest),
            lie_rate=lie_rate(own),
            pass_rate=pass_rate(own),
            any_challenge_rate=1 - unchallenged,
            top_challenge_rate=max(self.challenge_rates),
            claims_seen=_growing(watched.challenges + watched.believed),
            least_held=min(self.sizes.values()) / HAND,
            wild_share=self.wild_share * PLAY,
            passing=position.house.passing,
            watchers=len(self.watchers) / 3 - 1,
        )

"""Reading the table: what the others hold, and what sort of players they are."""

from functools import cached_property
from math import exp, log, log1p, prod
from typing import NamedTuple

from engines.bragging.rules.cards import RANKS, wilds_for
from engines.bragging.rules.house import Challengers, FourAside, Ranks
from engines.bragging.rules.position import Conduct, Position
from engines.core.advice.network import Network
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


def clean_record(seen: Conduct) -> float:
    """It nears 1 as a player who was never caught is challenged again and again."""
    return 0.0 if seen.caught else 1 - 0.7**seen.honest


def chance_of_a_habitual_liar(seen: Conduct) -> float:
    """One player in 250 is caught by nine challenges in ten, where an ordinary one is by a third."""
    evidence = seen.caught * log(0.9 / 0.35) + seen.honest * log(0.1 / 0.65)
    odds = exp(min(evidence, 30)) / 250
    return odds / (1 + odds)


def growing(count: float) -> float:
    return count / (count + 3)


def nearness(held: float) -> float:
    """How near a hand of this size is to going out."""
    return 3 / (held + 3)


class Setting(NamedTuple):
    """The sort of table. Every network's inputs end in this."""

    players: float
    three_players: bool
    two_decks: bool
    wild_share: float
    passing: bool
    ascending: bool
    adjacent: bool
    only_next_challenges: bool
    fours_stay: bool
    most_led: float


class Habits(NamedTuple):
    """What bears on whether a player weighs their moves, as the better bots do, or follows a simple habit."""

    challenge_rate: float
    challenges: float
    never_challenged: bool
    believed: float
    believed_per_challenge: float
    pass_rate: float
    passes: float
    plays: float
    lie_rate: float
    caught: float
    honest: float
    clean_record: float
    held: float
    held_over_yours: float


class TableRead:
    """A position, with whatever it leaves unsaid filled in as at an ordinary table."""

    def __init__(self, position: Position, skill: Network) -> None:
        self.position = position
        self.hand = tuple(map(str, position.hand or ()))
        last = position.last
        self.others = round_from(position.seat, position.players)[1:]
        self.seen = {seat: position.history.get(seat) or Conduct() for seat in (position.seat, *self.others)}
        if last and not position.all_passed:
            told = self.seen[last.seat]
            self.seen[last.seat] = told._replace(claimed=max(told.claimed, last.size), plays=max(told.plays, 1))
        self.pile = position.pile_size if position.pile_size is not None else last.size if last else 0
        self.deck_size = position.deck_size
        self.unplaced = self.deck_size - len(self.hand) - len(position.seen)
        share = max((self.deck_size - len(self.hand) - self.pile) // len(self.others), 1)
        self.sizes: dict[int, int] = {}
        for seat in self.others:
            held = self.seen[seat].held
            self.sizes[seat] = share if held is None else held
        if last and last.held and last.seat != position.seat:
            self.sizes[last.seat] = last.held - last.size
        self.wilds = wilds_for(RANKS[0], position.house.wilds)
        self.watchers = self.watchers_of(position.seat)
        self.challenge_rates = {seat: challenge_rate(self.seen[seat]) for seat in self.others}
        self.claimed = sum(seen.claimed for seen in self.seen.values())
        self.setting = self._setting()
        self.skills = dict(zip(self.others, skill.many([self.habits(seat) for seat in self.others]), strict=True))
        self._serving_left: dict[str, int] = {}

    def _setting(self) -> Setting:
        position = self.position
        house = position.house
        return Setting(
            players=position.players / PLAY - 1,
            three_players=position.players == 3,
            two_decks=position.decks > 1,
            wild_share=sum(map(position.copies, self.wilds)) / self.deck_size * PLAY,
            passing=house.passing,
            ascending=house.ranks is Ranks.ASCENDING,
            adjacent=house.ranks is Ranks.ADJACENT,
            only_next_challenges=house.who_challenges is Challengers.NEXT,
            fours_stay=house.four_aside is FourAside.NEVER,
            most_led=house.most_led(position.players) / PLAY,
        )

    def habits(self, seat: int) -> tuple[float, ...]:
        seen = self.seen[seat]
        found = Habits(
            challenge_rate=self.challenge_rates[seat],
            challenges=growing(seen.challenges),
            never_challenged=not seen.challenges,
            believed=growing(seen.believed / 3),
            believed_per_challenge=min(log1p(seen.believed / (seen.challenges + 1)), 5) / 2,
            pass_rate=pass_rate(seen),
            passes=growing(seen.passes),
            plays=growing(seen.plays / 2),
            lie_rate=lie_rate(seen),
            caught=growing(seen.caught),
            honest=growing(seen.honest),
            clean_record=clean_record(seen),
            held=self.sizes[seat] / HAND,
            held_over_yours=(self.sizes[seat] - len(self.hand)) / HAND,
        )
        return found + self.setting

    def watchers_of(self, claimer: int) -> list[int]:
        """The seats that may challenge, the nearest first."""
        seats = round_from(claimer, self.position.players)[1:]
        return seats[:1] if self.position.house.who_challenges is Challengers.NEXT else seats

    @cached_property
    def fellow_watchers(self) -> list[int]:
        """The others who may challenge the claim before you."""
        return [seat for seat in self.watchers_of(self.position.need_last().seat) if seat != self.position.seat]

    @cached_property
    def nearer_watchers(self) -> list[int]:
        """A challenge of yours changes nothing if one of these challenges too."""
        seats = self.watchers_of(self.position.need_last().seat)
        return seats[: seats.index(self.position.seat)] if self.position.seat in seats else seats

    def any_challenge_rate(self, seats: list[int]) -> float:
        return 1 - prod([1 - self.challenge_rates[seat] for seat in seats])

    def keenest(self, seats: list[int]) -> int:
        return max(seats, key=self.challenge_rates.__getitem__)

    def serving(self, rank: str) -> tuple[str, ...]:
        return (rank, *wilds_for(rank, self.position.house.wilds))

    def serving_in_all(self, rank: str) -> int:
        return sum(map(self.position.copies, self.serving(rank)))

    def serving_left(self, rank: str) -> int:
        """The cards that could make a claim true, and that you cannot place."""
        if rank not in self._serving_left:
            placed = self.hand + self.position.seen
            self._serving_left[rank] = self.serving_in_all(rank) - sum(map(placed.count, self.serving(rank)))
        return self._serving_left[rank]

    def serving_taken(self, seat: int, rank: str) -> int:
        """Those that you know this seat to have picked up."""
        took = self.seen[seat].took
        return sum(map(took.count, self.serving(rank))) if took else 0

    def claimed_by_others(self, seat: int) -> int:
        return sum(self.seen[other].claimed for other in self.others if other != seat)

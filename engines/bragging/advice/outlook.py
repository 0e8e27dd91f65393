"""Where a move leaves you, as the inputs from which the chance of winning is estimated."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from math import prod
from typing import NamedTuple, TypeAlias

from engines.bragging.advice.opponents import (
    HAND,
    PILE,
    PLAY,
    TableRead,
    challenge_rate,
    clean_record,
    growing,
    lie_rate,
    nearness,
    pass_rate,
)
from engines.bragging.advice.shapes import Shape, shape_of, shape_with_pile
from engines.bragging.rules.cards import rank_above
from engines.bragging.rules.house import Ranks
from engines.core.parsing.seats import after

# A `Shape`, a `Following`, a `Sequel`, the `Rivals`, a `Record` and a `Setting`, end to end.
Outlook: TypeAlias = tuple[float, ...]


class Following(NamedTuple):
    """How your hand fits the rank that will come to you, if the round goes on."""

    can_follow: bool = False
    of_this_rank: float = 0.0
    few_not_serving: float = 0.0
    out_on_this_rank: bool = False
    wilds_serve: bool = False
    serving_left: float = 0.0


class Sequel(NamedTuple):
    """What has just happened. `turns_to_wait` counts the seats that move before you."""

    play_stands: bool = False
    passed: bool = False
    believed: bool = False
    you_take: bool = False
    you_lead: bool = False
    another_leads: bool = False
    you_challenged: bool = False
    claimer_takes: bool = False
    taken: float = 0.0
    pile: float = 0.0
    some_pile: float = 0.0
    you_claimed: float = 0.0
    all_claimed: float = 0.0
    declined: bool = False
    first_to_pass: bool = False
    passes: float = 0.0
    last_to_pass: bool = False
    doubt: float = 0.0
    turns_to_wait: float = 0.0


class Rivals(NamedTuple):
    """A threat is a seat's nearness to going out, weighted by its skill. The mover is the next of them to move."""

    least_held: float
    nearest_out: float
    second_nearest_out: float
    mean_held: float
    threats: float
    close_threats: float
    top_threat: float
    unskilled_nearness: float
    mover_nearness: float
    mover_threat: float
    next_threat: float
    previous_threat: float
    nearest_lie_rate: float
    nearest_pass_rate: float
    nearest_clean_record: float


class Record(NamedTuple):
    """What the game so far says of the others, and of you."""

    skilled: float
    none_skilled: float
    next_skill: float
    previous_skill: float
    mean_challenge_rate: float
    top_challenge_rate: float
    their_lie_rate: float
    their_pass_rate: float
    their_plays: float
    previous_lie_rate: float
    own_lie_rate: float
    own_clean_record: float
    own_challenge_rate: float


def coming_ranks(read: TableRead, rank: str, plays: int) -> tuple[str, ...]:
    """Those that you are likeliest to be able to claim, that many plays after a claim of this rank."""
    if read.position.house.ranks is Ranks.SAME:
        return (rank,)
    steps = (plays,) if read.setting.ascending else (-1, 0, 1)
    return tuple(rank_above(rank, step) for step in steps)


class Outlooks:
    """Those of one position. They have much in common, which is worked out once."""

    def __init__(self, read: TableRead) -> None:
        self.read = read
        self.seat = read.position.seat
        self.own = read.seen[self.seat]
        self.counts = dict(Counter(read.hand))
        self.shape = shape_of(read, self.counts)
        self._most_added = read.position.house.most_added(read.position.players)
        self._tables: dict[tuple[int, int | None, int], tuple[float, ...]] = {}

    @cached_property
    def _shape_with_pile(self) -> Shape:
        return shape_with_pile(self.read)

    @cached_property
    def _record(self) -> Record:
        read = self.read
        others = [read.seen[seat] for seat in read.others]
        rates = [read.challenge_rates[seat] for seat in read.watchers]
        return Record(
            skilled=sum(read.skills.values()) / 3,
            none_skilled=prod([1 - skill for skill in read.skills.values()]),
            next_skill=read.skills[read.others[0]],
            previous_skill=read.skills[read.others[-1]],
            mean_challenge_rate=sum(rates) / len(rates),
            top_challenge_rate=max(rates),
            their_lie_rate=sum(map(lie_rate, others)) / len(others),
            their_pass_rate=sum(map(pass_rate, others)) / len(others),
            their_plays=growing(sum([seen.plays for seen in others]) / len(others) / 2),
            previous_lie_rate=lie_rate(others[-1]),
            own_lie_rate=lie_rate(self.own),
            own_clean_record=clean_record(self.own),
            own_challenge_rate=challenge_rate(self.own),
        )

    def _rivals(self, mover: int, taker: int | None, pile: int) -> Rivals:
        read = self.read
        sizes = {seat: size + pile * (seat == taker) for seat, size in read.sizes.items()}
        near = {seat: nearness(size) for seat, size in sizes.items()}
        threats = {seat: near[seat] * read.skills[seat] for seat in sizes}
        nearest, second, *_ = sorted(sizes, key=sizes.__getitem__)
        return Rivals(
            least_held=sizes[nearest] / HAND,
            nearest_out=near[nearest],
            second_nearest_out=near[second],
            mean_held=sum(sizes.values()) / len(sizes) / HAND,
            threats=sum(threats.values()),
            close_threats=2 * sum([threats[seat] * near[seat] for seat in sizes]),
            top_threat=max(threats.values()),
            unskilled_nearness=max([near[seat] - threats[seat] for seat in sizes]),
            mover_nearness=near.get(mover, 0.0),
            mover_threat=threats.get(mover, 0.0),
            next_threat=threats[read.others[0]],
            previous_threat=threats[read.others[-1]],
            nearest_lie_rate=lie_rate(read.seen[nearest]),
            nearest_pass_rate=pass_rate(read.seen[nearest]),
            nearest_clean_record=clean_record(read.seen[nearest]),
        )

    def _table(self, mover: int, taker: int | None = None, pile: int = 0) -> tuple[float, ...]:
        key = (mover, taker, pile)
        if key not in self._tables:
            self._tables[key] = self._rivals(*key) + self._record + self.read.setting
        return self._tables[key]

    def _turns_from(self, mover: int) -> int:
        return (self.seat - mover) % self.read.position.players

    def _following(self, counts: Mapping[str, int], rank: str | None, plays: int) -> Following:
        if rank is None:
            return Following()
        read = self.read
        coming = coming_ranks(read, rank, plays)
        real = max([counts.get(other, 0) for other in coming])
        serving = max([sum([counts.get(card, 0) for card in read.serving(other)]) for other in coming])
        held = sum(counts.values())
        return Following(
            can_follow=serving > 0,
            of_this_rank=real / 3,
            few_not_serving=2 / (held - serving + 2),
            out_on_this_rank=held == serving <= self._most_added,
            wilds_serve=len(read.serving(rank)) > 1,
            serving_left=read.serving_left(rank) / read.serving_in_all(rank),
        )

    def without(self, cards: tuple[str, ...]) -> dict[str, int]:
        counts = dict(self.counts)
        for card in cards:
            counts[card] -= 1
        return counts

    def _going_on(self, laid: int, turns: int) -> Sequel:
        """What every sequel has in which the round goes on, once you have laid this many more cards."""
        read = self.read
        return Sequel(
            pile=(read.pile + laid) / PILE,
            some_pile=growing(read.pile + laid),
            you_claimed=growing(self.own.claimed + laid),
            all_claimed=growing((read.claimed + laid) / 2),
            declined=self.own.declined,
            turns_to_wait=turns / PLAY,
        )

    def play_stands(self, rest: Mapping[str, int], shape: Shape, rank: str, size: int) -> Outlook:
        read = self.read
        sequel = self._going_on(size, len(read.others))._replace(play_stands=True)
        return shape + self._following(rest, rank, read.position.players) + sequel + self._table(read.others[0])

    def passed(self) -> Outlook:
        read = self.read
        passes = len(read.position.passes)
        is_last = passes == len(read.others)
        sequel = self._going_on(0, len(read.others))._replace(
            passed=True, declined=True, first_to_pass=not passes, passes=passes / len(read.others), last_to_pass=is_last
        )
        following = self._following(self.counts, None if is_last else read.position.rank, read.position.players)
        return self.shape + following + sequel + self._table(read.others[0])

    def believed(self, doubt: float) -> Outlook:
        """The turn is another's, and nobody has challenged."""
        read = self.read
        mover = read.position.turn
        turns = self._turns_from(mover)
        sequel = self._going_on(0, turns)._replace(believed=True, doubt=doubt)
        return self.shape + self._following(self.counts, read.position.rank, turns + 1) + sequel + self._table(mover)

    def after_showdown(self, shape: Shape, claimer: int, challenger: int, is_lie: bool, pile: int) -> Outlook:
        """`shape` is your hand's, if the pile is not yours."""
        taker = claimer if is_lie else challenger
        leader = challenger if is_lie else claimer
        sequel = Sequel(
            you_take=taker == self.seat,
            you_lead=leader == self.seat,
            another_leads=self.seat not in (taker, leader),
            you_challenged=challenger == self.seat,
            claimer_takes=is_lie,
            taken=pile / PILE,
            turns_to_wait=self._turns_from(leader) / PLAY,
        )
        if taker == self.seat:
            return self._shape_with_pile + Following() + sequel + self._table(leader)
        mover = after(leader, self.read.position.players) if leader == self.seat else leader
        return shape + Following() + sequel + self._table(mover, taker, pile)

"""The inputs from which it is estimated whether a claim is a lie, and whether it will be challenged."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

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
from engines.bragging.rules.cards import COURTS


@lru_cache(maxsize=2**16)
def _odds(serving: int, unplaced: int, held: int, wanted: int) -> float:
    """That a random hand has at least this many serving cards."""
    unplaced = max(unplaced, serving)
    held = min(held, unplaced)
    too_few = sum(comb(serving, hits) * comb(unplaced - serving, held - hits) for hits in range(min(wanted, held + 1)))
    return 1 - too_few / comb(unplaced, held)


class Showing(NamedTuple):
    """What the whole table sees of a claim, and how many cards that would serve it you cannot place."""

    size: float
    single: bool
    pair: bool
    size_share: float
    is_lead: bool
    court: bool
    left_share: float
    few_left: float
    claimed_by_others: float
    claimed_earlier: float
    claimed_share: float
    declined: bool
    held_after: float
    nearly_out: float
    last_cards: bool
    pile: float
    small_pile: float
    caught: float
    honest: float
    clean_record: float
    lie_rate: float
    pass_rate: float
    plays: float
    own_challenge_rate: float


class Evidence(NamedTuple):
    """What else bears on whether another's claim is a lie."""

    odds: float
    odds_with_earlier: float
    took_serving: float
    took_enough: bool
    took_junk: float
    taken_by_others: float
    skill: float
    table_challenge_rate: float
    claims_believed: float
    least_held_by_rest: float


class Audience(NamedTuple):
    """Some of the seats that may challenge a claim."""

    any_challenge_rate: float
    top_challenge_rate: float
    watchers: float
    skilled_watchers: float
    claims_seen: float
    nearest_out: float
    most_held: float
    most_taken: float


class Exposure(NamedTuple):
    """What else bears on whether a play of yours is challenged. Its cards are face down, and so do not."""

    odds_to_them: float
    chance_of_proof: float


class Truth(NamedTuple):
    """The others see cards that you do not, so they challenge a lie more often than a true claim."""

    is_lie: bool
    are_nearer: bool


def _showing(read: TableRead, seat: int, rank: str, size: int, earlier: int, held: int) -> Showing:
    seen = read.seen[seat]
    in_all = read.serving_in_all(rank)
    left = read.serving_left(rank)
    by_others = read.claimed - seen.claimed
    pile = read.pile if seat == read.position.seat else max(read.pile - size, 0)
    return Showing(
        size=size / PLAY,
        single=size == 1,
        pair=size == 2,
        size_share=size / in_all,
        is_lead=not by_others + earlier,
        court=rank in COURTS and bool(read.wilds),
        left_share=left / in_all,
        few_left=nearness(max(left - size, 0)),
        claimed_by_others=growing(by_others),
        claimed_earlier=growing(earlier),
        claimed_share=min((by_others + earlier + size) / in_all, 3),
        declined=seen.declined,
        held_after=held / HAND,
        nearly_out=nearness(held),
        last_cards=held == 0,
        pile=pile / PILE,
        small_pile=nearness(pile),
        caught=growing(seen.caught),
        honest=growing(seen.honest),
        clean_record=clean_record(seen),
        lie_rate=lie_rate(seen),
        pass_rate=pass_rate(seen),
        plays=growing(seen.plays),
        own_challenge_rate=challenge_rate(seen),
    )


def _audience(read: TableRead, seats: list[int], rank: str) -> Audience:
    sizes = [read.sizes[seat] for seat in seats]
    nearest = read.seen[seats[0]]
    return Audience(
        any_challenge_rate=read.any_challenge_rate(seats),
        top_challenge_rate=read.challenge_rates[read.keenest(seats)],
        watchers=len(seats) / 3,
        skilled_watchers=sum([read.skills[seat] for seat in seats]) / 2,
        claims_seen=growing(nearest.challenges + nearest.believed),
        nearest_out=nearness(min(sizes)),
        most_held=max(sizes) / PILE,
        most_taken=max([read.serving_taken(seat, rank) for seat in seats]) / read.serving_in_all(rank),
    )


def claim(read: TableRead) -> tuple[float, ...]:
    """The claim before you."""
    position = read.position
    last = position.need_last()
    rank = position.need_rank()
    seen = read.seen[last.seat]
    left = read.serving_left(rank)
    held = read.sizes[last.seat]
    earlier = max(seen.claimed - last.size, 0)
    took = read.serving_taken(last.seat, rank)
    rest = [seat for seat in read.others if seat != last.seat]
    rates = [challenge_rate(read.seen[position.seat]), *(read.challenge_rates[seat] for seat in rest)]
    evidence = Evidence(
        odds=_odds(left, read.unplaced, held + last.size, last.size),
        odds_with_earlier=_odds(left, read.unplaced, held + last.size + earlier, last.size + earlier),
        took_serving=growing(took),
        took_enough=took >= last.size + earlier,
        took_junk=(len(seen.took) - took) / max(held + last.size, len(seen.took)),
        taken_by_others=min(sum([read.serving_taken(seat, rank) for seat in rest]) / max(left, 1), 1),
        skill=read.skills[last.seat],
        table_challenge_rate=sum(rates) / len(rates),
        claims_believed=growing(max(seen.plays - seen.caught - seen.honest - 1, 0)),
        least_held_by_rest=nearness(min(len(read.hand), *(read.sizes[seat] for seat in rest))),
    )
    return _showing(read, last.seat, rank, last.size, earlier, held) + evidence + read.setting


def rivalry(read: TableRead, claimed: tuple[float, ...], seats: list[int]) -> list[tuple[float, ...]]:
    """For whether one of these seats challenges the claim before you: if it is true, and if it is a lie."""
    audience = _audience(read, seats, read.position.need_rank())
    return [Truth(is_lie, seats == read.nearer_watchers) + audience + claimed for is_lie in (False, True)]


def exposures(read: TableRead, rank: str, sizes: list[int]) -> list[tuple[float, ...]]:
    """A play of yours, of each of these sizes."""
    seat = read.position.seat
    audience = _audience(read, read.watchers, rank)
    in_all = read.serving_in_all(rank)
    left = read.serving_left(rank)
    most_held = max([read.sizes[other] for other in read.watchers])
    their_share = left * most_held // max(read.unplaced, most_held, 1)
    rows: list[tuple[float, ...]] = []
    for size in sizes:
        exposure = Exposure(
            odds_to_them=_odds(in_all - their_share, read.deck_size - most_held, len(read.hand), size),
            chance_of_proof=_odds(left, read.unplaced, most_held, in_all - size + 1),
        )
        showing = _showing(read, seat, rank, size, read.seen[seat].claimed, len(read.hand) - size)
        rows.append(showing + audience + exposure + read.setting)
    return rows

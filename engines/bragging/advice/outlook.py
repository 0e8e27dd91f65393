"""Where a move leaves you, as the inputs from which the chance of winning is estimated."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from engines.bragging.advice.opponents import HAND, PILE, PLAY, TableRead, lie_rate


class Sequel(Enum):
    PLAY_STANDS = auto()
    PASSED = auto()
    BELIEVED = auto()
    YOU_TAKE = auto()
    THEY_TAKE = auto()


class Outlook(NamedTuple):
    """`strays` are the cards that could not go with your last, true, play."""

    cards: float
    few_cards: float
    wilds: float
    has_wild: bool
    ranks: float
    longest: float
    second_longest: float
    strays: float
    few_strays: float
    out_on_a_lead: bool
    out_on_this_rank: bool
    of_this_rank: float
    taking: float
    takes_pile: bool
    you_lead: bool
    passed: bool
    believed: bool
    first_to_pass: bool
    is_next: bool
    doubt: float
    pile: float
    least_held: float
    nearest_out: float
    second_least_held: float
    mean_held: float
    rival_nearly_out: float
    mean_challenge_rate: float
    top_challenge_rate: float
    own_lie_rate: float
    their_lie_rate: float
    wild_share: float
    passing: bool
    players: float


def outlook(
    read: TableRead, sequel: Sequel, hand: list[str], rank: str | None, pile: int, rival: int, doubt: float = 0.0
) -> Outlook:
    """`rival` is the other seat in a challenge, or else the one that you believe or that follows you."""
    position = read.position
    sizes = dict(read.sizes)
    round_is_over = sequel in (Sequel.YOU_TAKE, Sequel.THEY_TAKE)
    if sequel is Sequel.THEY_TAKE:
        sizes[rival] += pile
    held = sorted(sizes.values())
    counts = Counter(hand)
    wilds = sum(counts.pop(card, 0) for card in read.wilds)
    longest, second_longest, *_ = [*sorted(counts.values(), reverse=True), 0, 0]
    strays = len(hand) - wilds - longest
    serving = 0 if round_is_over or rank is None else sum(map(hand.count, read.serving(rank)))
    return Outlook(
        cards=len(hand) / HAND,
        few_cards=3 / (len(hand) + 3),
        wilds=wilds / PLAY,
        has_wild=wilds > 0,
        ranks=len(counts) / 7,
        longest=longest / 3,
        second_longest=second_longest / 3,
        strays=strays / HAND,
        few_strays=2 / (strays + 2),
        out_on_a_lead=not strays and len(hand) <= position.house.most_led(position.players),
        out_on_this_rank=len(hand) == serving <= position.house.most_added(position.players),
        of_this_rank=0 if round_is_over else counts[rank or ""] / 3,
        taking=pile / PILE if sequel is Sequel.YOU_TAKE else 0,
        takes_pile=sequel is Sequel.YOU_TAKE,
        you_lead=sequel is Sequel.THEY_TAKE,
        passed=sequel is Sequel.PASSED,
        believed=sequel is Sequel.BELIEVED,
        first_to_pass=sequel is Sequel.PASSED and not position.passes,
        is_next=sequel is Sequel.BELIEVED and position.turn == position.seat,
        doubt=doubt,
        pile=0 if round_is_over else pile / PILE,
        least_held=held[0] / HAND,
        nearest_out=3 / (held[0] + 3),
        second_least_held=held[1] / HAND,
        mean_held=sum(held) / len(held) / HAND,
        rival_nearly_out=3 / (sizes[rival] + 3),
        mean_challenge_rate=sum(read.challenge_rates) / len(read.challenge_rates),
        top_challenge_rate=max(read.challenge_rates),
        own_lie_rate=lie_rate(read.seen[position.seat]),
        their_lie_rate=sum(lie_rate(read.seen[seat]) for seat in read.others) / len(read.others),
        wild_share=read.wild_share * PLAY,
        passing=position.house.passing,
        players=position.players / PLAY - 1,
    )

"""How near a hand is to going out: as it is, or as it may be after picking up a pile."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from math import comb
from typing import NamedTuple

from engines.bragging.advice.opponents import HAND, PLAY, TableRead, growing, nearness
from engines.bragging.rules.cards import JOKER, RANKS

_FOUR = 4


class Shape(NamedTuple):
    """`strays` are the cards that could not go with your last, true, play."""

    cards: float
    few_cards: float
    one_card: bool
    wilds: float
    some_wilds: float
    wilds_per_rank: float
    ranks: float
    few_ranks: float
    singles: float
    longest: float
    second_longest: float
    strays: float
    few_strays: float
    one_rank: bool
    only_wilds: bool
    out_on_a_lead: bool


def _shape(read: TableRead, lengths: list[float], wilds: float, ranks: float, singles: float, is_known: bool) -> Shape:
    longest, second_longest, *_ = [*sorted(lengths, reverse=True), 0, 0]
    plain = sum(lengths)
    cards = plain + wilds
    strays = plain - longest
    return Shape(
        cards=cards / HAND,
        few_cards=nearness(cards),
        one_card=is_known and cards == 1,
        wilds=wilds / PLAY,
        some_wilds=growing(3 * wilds),
        wilds_per_rank=wilds / (wilds + ranks + 1),
        ranks=ranks / 7,
        few_ranks=nearness(2 * ranks),
        singles=singles / PLAY,
        longest=longest / 3,
        second_longest=second_longest / 3,
        strays=strays / HAND,
        few_strays=2 / (strays + 2),
        one_rank=is_known and not strays,
        only_wilds=is_known and not plain,
        out_on_a_lead=is_known and not strays and cards <= read.setting.most_led * PLAY,
    )


def shape_of(read: TableRead, counts: Mapping[str, int]) -> Shape:
    lengths: list[float] = [count for card, count in counts.items() if count and card not in read.wilds]
    wilds = sum(counts.values()) - sum(lengths)
    return _shape(read, lengths, wilds, len(lengths), lengths.count(1), is_known=True)


@lru_cache(maxsize=2**14)
def _after_taking(held: int, unplaced: int, percent: int, fours_go: bool) -> tuple[float, float, float]:
    """Of one rank, where each unplaced card is this likely to come: how many, the chance of any, and of just one."""
    share = percent / 100
    chances = [0.0] * (held + unplaced + 2)
    for coming in range(unplaced + 1):
        count = (held + coming) % _FOUR if fours_go else held + coming
        chances[count] += comb(unplaced, coming) * share**coming * (1 - share) ** (unplaced - coming)
    return sum(count * chance for count, chance in enumerate(chances)), 1 - chances[0], chances[1]


def shape_with_pile(read: TableRead) -> Shape:
    """On average. You know your own cards in the pile, and the rest are taken to be any that you cannot place."""
    position = read.position
    held = Counter(read.hand)
    seen = Counter(map(str, position.seen))
    # Whole fours among the cards that you have seen were set aside, and are not in the pile.
    laid = seen if read.setting.fours_stay else Counter({card: count % _FOUR for card, count in seen.items()})
    if laid.total() > read.pile:
        laid = Counter()
    unplaced = max(read.unplaced, 1)
    percent = min(100 * (read.pile - laid.total()) // unplaced, 100)
    lengths = []
    wilds = ranks = singles = 0.0
    for card in (*RANKS, JOKER):
        left = max(position.copies(card) - held.get(card, 0) - seen.get(card, 0), 0)
        fours_go = card != JOKER and not read.setting.fours_stay
        count, some, single = _after_taking(held.get(card, 0) + laid.get(card, 0), left, percent, fours_go)
        if card in read.wilds:
            wilds += count
        else:
            lengths.append(count)
            ranks += some
            singles += single
    return _shape(read, lengths, wilds, ranks, singles, is_known=False)

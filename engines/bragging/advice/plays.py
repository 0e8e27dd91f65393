"""The plays to weigh: every one, one of each sort, or only the likeliest sorts."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from itertools import islice
from typing import TypeAlias

from engines.bragging.advice.opponents import TableRead
from engines.bragging.advice.outlook import coming_ranks
from engines.bragging.rules.cards import COURTS, ORDER, in_order
from engines.bragging.rules.moves import ranks_allowed
from engines.bragging.rules.terms import Verb
from engines.core.verdict import Move

Listing: TypeAlias = Callable[[TableRead], list[Move]]
# So many can be weighed and laid out within the time of a hint.
MOST_LISTED = 3000
# Sorts are weighed at every decision of an analysis, and at every position that a drill looks at.
_MOST_SORTS = 400


def _play(cards: list[str] | tuple[str, ...], rank: str) -> Move:
    return Move(Verb.PLAY, in_order(cards), rank)


def _unlike_ranks(read: TableRead) -> list[str]:
    """Ranks are alike if all that you know of them, and of those that would come to you next, is alike."""
    sorts: dict[Hashable, str] = {}
    for rank in ranks_allowed(read.position):
        coming = coming_ranks(read, rank, read.position.players)
        near = sorted((read.hand.count(other), other in COURTS and bool(read.wilds)) for other in coming)
        taken = max(read.serving_taken(seat, rank) for seat in read.watchers)
        is_court = rank in COURTS and bool(read.wilds)
        sorts.setdefault((read.hand.count(rank), read.serving_left(rank), is_court, taken, *near), rank)
    return list(sorts.values())


def _likeliest(read: TableRead, rank: str, hand: list[str], most: int) -> list[list[str]]:
    serving = read.serving(rank)
    real = [card for card in hand if card == rank][:most]
    wilds = [card for card in hand if card != rank and card in serving]
    strays = [card for card in hand if card not in serving]
    found = [real + wilds[:count] for count in range(most - len(real) + 1)]
    found += [strays[:count] for count in range(1, most + 1)]
    found += [real + strays[:count] for count in range(1, most - len(real) + 1)]
    found.append(real[:1])
    if len(hand) <= most:
        found.append(hand)
    return [cards for cards in found if cards]


def shortlist(read: TableRead) -> list[Move]:
    """For each length of rank, its true cards with wilds or strays, and strays alone."""
    counts = Counter(read.hand)
    # The strays that are least use go first: lone cards, and wilds last.
    hand = sorted(read.hand, key=lambda card: (card in read.wilds, counts[card], ORDER[card]))
    ranks: dict[tuple[int, int], str] = {}
    for rank in ranks_allowed(read.position):
        ranks.setdefault((counts[rank], len(read.serving(rank))), rank)
    most = read.position.most_laid
    return list(
        dict.fromkeys(_play(cards, rank) for rank in ranks.values() for cards in _likeliest(read, rank, hand, most))
    )


def _selections(kinds: list[tuple[Hashable, str, int]], room: int, limit: int) -> Iterator[tuple[str, ...]]:
    """Each kind is a sort, a card and its count. Of kinds of one sort, a later gives no more cards than an earlier."""
    if not kinds or not room:
        yield ()
        return
    (sort, card, count), *later = kinds
    is_sort_repeated = bool(later) and later[0][0] == sort
    for taken in range(min(count, room, limit), -1, -1):
        for rest in _selections(later, room - taken, taken if is_sort_repeated else room):
            yield (card,) * taken + rest


def _plays(read: TableRead, rank: str, sort_of: Callable[[str], Hashable]) -> Iterator[Move]:
    by_sort: dict[Hashable, list[tuple[Hashable, str, int]]] = {}
    for card, count in Counter(in_order(read.hand)).items():
        by_sort.setdefault(sort_of(card), []).append((sort_of(card), card, count))
    kinds = [kind for alike in by_sort.values() for kind in alike]
    most = read.position.most_laid
    return (_play(cards, rank) for cards in _selections(kinds, most, most) if cards)


def _sorts_for(read: TableRead, rank: str) -> Iterator[Move]:
    coming = coming_ranks(read, rank, read.position.players)
    return _plays(
        read, rank, lambda card: card if card in (rank, *coming) else (read.hand.count(card), card in read.wilds)
    )


def one_of_each_sort(read: TableRead) -> list[Move]:
    """Any other play is worth just what one of these is. Where even they are too many, it is the shortlist."""
    found = list(islice((move for rank in _unlike_ranks(read) for move in _sorts_for(read, rank)), _MOST_SORTS + 1))
    return found if len(found) <= _MOST_SORTS else shortlist(read)


def every_play(read: TableRead) -> list[Move] | None:
    """None if they are too many."""
    every = (move for rank in ranks_allowed(read.position) for move in _plays(read, rank, str))
    found = list(islice(every, MOST_LISTED + 1))
    return found if len(found) <= MOST_LISTED else None

"""The plays that are worth weighing. Each stands for all that lay the same numbers of true, wild and stray cards."""

from collections import Counter

from engines.bragging.advice.opponents import TableRead
from engines.bragging.rules.cards import ORDER, in_order
from engines.bragging.rules.moves import ranks_allowed
from engines.bragging.rules.terms import Verb
from engines.core.verdict import Move


def _ranks(read: TableRead) -> list[str]:
    """One of each sort, since two ranks of which you hold as many are alike."""
    sorts: dict[tuple[int, int], str] = {}
    for rank in ranks_allowed(read.position):
        sorts.setdefault((read.hand.count(rank), len(read.serving(rank))), rank)
    return list(sorts.values())


def _selections(read: TableRead, rank: str) -> list[list[str]]:
    most = read.position.most_laid
    counts = Counter(map(str, read.hand))
    serving = read.serving(rank)
    # The strays that are least use go first: lone cards, and wilds last.
    hand = sorted(counts.elements(), key=lambda card: (card in read.wilds, counts[card], ORDER[card]))
    real = [card for card in hand if card == rank][:most]
    wilds = [card for card in hand if card != rank and card in serving]
    strays = [card for card in hand if card not in serving]
    found = [real + wilds[:count] for count in range(most - len(real) + 1)]
    found += [strays[:count] for count in range(1, most + 1)]
    found += [real + strays[:count] for count in range(1, most - len(real) + 1)]
    if len(hand) <= most:
        found.append(hand)
    return [cards for cards in found if cards]


def plays(read: TableRead) -> list[Move]:
    every = (Move(Verb.PLAY, in_order(cards), rank) for rank in _ranks(read) for cards in _selections(read, rank))
    return list(dict.fromkeys(every))

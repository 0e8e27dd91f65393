"""What holds whatever the unseen cards are."""

from engines.core.advice.outcomes import Weighed
from engines.sichuan.rules.cards import SIDE
from engines.sichuan.rules.terms import Verb


def is_sure_win(weighed: Weighed) -> bool:
    return weighed.outcome("win").chance == 1


def sheds_a_dead_card(one: Weighed, other: Weighed) -> bool:
    """Does the one discard a card that only a wild could pair, where the other keeps it for one that has partners?"""
    if one.move.verb != Verb.DISCARD or other.move.verb != Verb.DISCARD:
        return False
    read = one.figures.read
    [dead] = one.move.cards
    [live] = other.move.cards
    may_join_a_set = any(SIDE[card] == SIDE[dead] for card in one.figures.kept)
    return not may_join_a_set and read.partners(dead) == 0 < read.partners(live)

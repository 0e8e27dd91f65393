"""What a player says aloud at a real table."""

from typing import NamedTuple

from engines.core.facts import Fact, fact


class Call(NamedTuple):
    """`words` are what is heard. `meaning` tells no more than the whole table may know."""

    seat: int
    words: Fact
    meaning: Fact
    # The card that is named comes off the stock, and not out of the caller's hand.
    is_of_a_flip: bool = False


def laying(seat: int, words: Fact, verb: str, cards: tuple[str, ...]) -> Call:
    """With no `cards`, they lie face down."""
    meaning = fact("calls.means.laid", verb=verb, cards=cards) if cards else fact("calls.means.verb", verb=verb)
    return Call(seat, words, meaning)

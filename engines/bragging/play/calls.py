"""What is called at a table of Bragging. A claim is the number of cards, and then the rank."""

from engines.core.facts import fact
from engines.core.play.calls import Call
from engines.core.verdict import Move


def of_a_claim(seat: int, move: Move) -> Call:
    count = len(move.cards)
    words = fact("calls.bragging.claim", count=count, rank=move.rank)
    return Call(seat, words, fact("calls.means.claims", count=count, rank=move.rank))


def of_a_pass(seat: int) -> Call:
    return Call(seat, fact("calls.bragging.pass"), fact("calls.means.passes"))


def of_a_challenge(seat: int) -> Call:
    return Call(seat, fact("calls.bragging.challenge"), fact("calls.means.challenges"))

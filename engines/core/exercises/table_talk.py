"""As aids come down, the others' moves are heard as a real table calls them."""

from engines.core.exercises.aids import Aids
from engines.core.facts import Fact, fact
from engines.core.play.state import Event


def as_heard(event: Event, seat: int | None, aids: Aids) -> Fact | None:
    """What this seat is told of an event, if anything. Its own moves, and a watcher's game, are told plainly."""
    call = event.call
    if call is None or aids is Aids.ALL or seat in (None, call.seat):
        return event.seen_by(seat)
    if aids is Aids.SOME:
        return fact("calls.explained", seat=call.seat, flips=call.is_of_a_flip, words=call.words, meaning=call.meaning)
    return fact("calls.alone", seat=call.seat, flips=call.is_of_a_flip, words=call.words)

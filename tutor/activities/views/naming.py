"""What the others are called at the learner's table."""

from collections.abc import Iterator
from contextlib import contextmanager

from engines.core.play.state import Setup
from engines.text.catalogue import names_by_place, say
from engines.text.names import Viewpoint, seated, seen_from


@contextmanager
def as_seen_from(seat: int | None, setup: Setup, is_at_a_glance: bool) -> Iterator[None]:
    """At a glance the others have names, unless the language calls them by their places."""
    names = setup.names
    goes_by_places = names_by_place() and not names
    viewpoint = None
    if seat and (is_at_a_glance or goes_by_places):
        viewpoint = Viewpoint(seat, setup.players)
        if not names and not goes_by_places:
            names = _usual_names(viewpoint)
    with seated(names), seen_from(viewpoint):
        yield


def _usual_names(viewpoint: Viewpoint) -> tuple[str, ...]:
    """The learner needs none."""
    from_the_learner = ["", *say("screen.names").split()]
    seats = range(1, viewpoint.players + 1)
    return tuple(from_the_learner[(seat - viewpoint.seat) % viewpoint.players] for seat in seats)

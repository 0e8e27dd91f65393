"""All that a seat has seen happen."""

from collections.abc import Iterable
from typing import Any

from engines.core.game import Game
from engines.core.play.state import Event
from engines.text.catalogue import tell
from tutor.activities.views.elements import LookedUp, Note


def log_of(game: Game[Any], events: Iterable[Event], seat: int | None) -> LookedUp:
    """In plain words, whatever the aids."""
    seen = (event.seen_by(seat) for event in events)
    return LookedUp(tuple(Note(tell(told, game)) for told in seen if told), is_the_log=True)

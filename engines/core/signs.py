"""What a game tells the search for deals in which a rule comes up."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from engines.core.seeded import SeededRandom
from engines.core.state import Setup


class Focusing(NamedTuple):
    """A rule has come up once one of its `signs`, a fact's id, is told to the learner or bears on their move.

    A rule with no signs listed is known by any fact of its own. A rule with a `stack` gets deals that are made for
    it, from a drill's position. `most_games` is how many trial games a learner can be kept waiting for.
    """

    in_every_hand: tuple[str, ...]
    signs: Mapping[str, tuple[str, ...]]
    most_games: int
    # No deal makes these likely, since they turn on how a whole hand is played.
    too_rare: tuple[str, ...] = ()
    stacks: Mapping[str, Callable[[Setup, int, Any, SeededRandom], Setup]] = {}
    fewest_players: Mapping[str, int] = {}


def ids(game: str, names: str) -> tuple[str, ...]:
    return tuple(name if name.startswith("core.") else f"{game}.{name}" for name in names.split())

"""How readily each kind of tile comes: from the wall, and as another player's discard."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engines.changchun.advice.danger import opponents, unseen_counts
from engines.changchun.rules.hands.tiles import DRAGONS, FULL_WALL, INDEX, KINDS
from engines.changchun.rules.position import PLAYERS, Position
from engines.core.advice.network import Estimate

# `is_thrown` is the chance that one unseen tile is discarded by somebody else within this many rounds.
ROUNDS_WATCHED = 4


class Clues(NamedTuple):
    """What bears on where an unseen copy of one kind is. Hands keep tiles that have company, and middle ones."""

    wind: bool
    dragon: bool
    terminal: bool
    two_or_eight: bool
    three_or_seven: bool
    unseen: float
    last_one: bool
    shown: float
    none_shown: bool
    next_unseen: float
    next_shown: float
    near_shown: float
    ready: float
    played: float


class Supply(NamedTuple):
    """By kind: the copies that are `unseen`, and the chance that one draw brings one, or one discard does."""

    unseen: dict[str, int]
    drawn: dict[str, float]
    thrown: dict[str, float]

    @property
    def one_copy(self) -> float:
        """The chance that a draw brings one given unseen tile, on average."""
        return 1 / max(sum(self.unseen.values()), 1)

    def by_draw(self, tiles: Iterable[str]) -> float:
        return sum(map(self.drawn.__getitem__, tiles))

    def by_discard(self, tiles: Iterable[str]) -> float:
        return sum(map(self.thrown.__getitem__, tiles))

    def company(self, tiles: Iterable[str]) -> float:
        """The chance that a draw could be in a set with one of these."""
        places = {place for tile in tiles for place in (INDEX[tile], *_NEXT[INDEX[tile]], *_NEAR[INDEX[tile]])}
        return self.by_draw(KINDS[place] for place in sorted(places))


def _neighbours(tile: str, gap: int) -> list[int]:
    if tile[1] == "z":
        return [INDEX[other] for other in DRAGONS if other != tile] if tile in DRAGONS and gap == 1 else []
    return [INDEX[tile] + step for step in (-gap, gap) if 1 <= int(tile[0]) + step <= 9]


_NEXT = [_neighbours(tile, 1) for tile in KINDS]
_NEAR = [_neighbours(tile, 2) for tile in KINDS]


def clues(position: Position) -> list[Clues]:
    """For each kind. The position must have its `wall`."""
    assert position.wall is not None
    unseen = unseen_counts(position)
    shown = [position.shown.count(tile) for tile in KINDS]
    ready = sum(seen.ready for seen in opponents(position).values())
    found = []
    for at, tile in enumerate(KINDS):
        from_the_end = 0 if tile[1] == "z" else min(int(tile[0]), 10 - int(tile[0]))
        found.append(
            Clues(
                wind=not from_the_end and tile not in DRAGONS,
                dragon=tile in DRAGONS,
                terminal=from_the_end == 1,
                two_or_eight=from_the_end == 2,
                three_or_seven=from_the_end == 3,
                unseen=unseen[at] / 4,
                last_one=unseen[at] == 1,
                shown=shown[at] / 3,
                none_shown=not shown[at],
                next_unseen=sum(unseen[other] for other in _NEXT[at]) / 8,
                next_shown=sum(shown[other] for other in _NEXT[at]) / 4,
                near_shown=sum(shown[other] for other in _NEAR[at]) / 4,
                ready=ready / (PLAYERS - 1),
                played=1 - position.wall / FULL_WALL,
            )
        )
    return found


def supply_in(position: Position, networks: Mapping[str, Estimate]) -> Supply:
    """The networks only share the chances out. A draw is always some tile, and so is a discard."""
    unseen = dict(zip(KINDS, unseen_counts(position), strict=True))
    read = dict(zip(KINDS, clues(position), strict=True))

    def shared_out(name: str) -> dict[str, float]:
        weights = {tile: count and count * networks[name](read[tile]) for tile, count in unseen.items()}
        total = sum(weights.values()) or 1.0
        return {tile: weight / total for tile, weight in weights.items()}

    return Supply(unseen, shared_out("in_wall"), shared_out("is_thrown"))

"""The chance that a tile is one that another player waits on."""

from typing import NamedTuple

from engines.changchun.advice.stakes import Loss, dealing_in
from engines.changchun.rules.hands.tiles import DEAD_WALL, DRAGONS, FULL_WALL, INDEX, KINDS, TERMINALS, Hand
from engines.changchun.rules.position import PLAYERS, Conduct, Position
from engines.changchun.rules.terms import SetKind
from engines.core.advice.network import Estimate
from engines.core.parsing.seats import round_from

# Where a position does not say how far the hand has gone, it is taken to be about half over.
USUAL_WALL = 50
HAND_SIZE = 13


class Signs(NamedTuple):
    """What bears on whether one player waits on one tile. The first four are the ways left to wait on it."""

    single: float
    middle: float
    edge: float
    two_sided: float
    pairs: bool
    none_left: bool
    honour: bool
    dragon: bool
    terminal: bool
    discarded_it: bool
    discarded_near: float
    let_go_near: float
    let_go: float
    laid: float
    closed: bool
    no_chow: bool
    lacks_its_suit: bool
    lacks_terminal: bool
    wall: float
    minimum: bool
    declared: bool


class Risk(NamedTuple):
    """`cost` is what you would pay. The ready seats have either let the tile go by, or are `open_to` it."""

    chance: float = 0.0
    cost: float = 0.0
    let_go_by: tuple[int, ...] = ()
    open_to: tuple[int, ...] = ()


def unseen_counts(position: Position) -> list[int]:
    return [4 - count for count in position.seen()]


def opponents(position: Position) -> dict[int, Conduct]:
    """In turn order, from the next player."""
    return {seat: position.history.get(seat, Conduct()) for seat in round_from(position.seat, PLAYERS)[1:]}


def wall_of(position: Position) -> int:
    """Where it is not told, it follows from the discards that are."""
    if position.wall:
        return position.wall
    others = opponents(position).values()
    rounds = [len(seen.discarded) for seen in others]
    if not any(rounds) and not position.first_turn:
        return USUAL_WALL
    in_hands = sum(HAND_SIZE - 3 * len(seen.laid) for seen in others)
    not_placed = sum(unseen_counts(position)) - in_hands
    # Discards may have been told for some players only.
    is_all_told = all(rounds) or max(rounds) <= 1
    wall = not_placed if is_all_told else min(not_placed, FULL_WALL - PLAYERS * max(rounds))
    return max(wall, DEAD_WALL)


def threats(position: Position) -> dict[int, Conduct]:
    """Those who could win on a discard. Where nobody declares, that is everybody."""
    others = opponents(position)
    return {seat: seen for seat, seen in others.items() if seen.ready or not position.house.declare}


def signs(position: Position, seen: Conduct, tile: str, unseen: list[int]) -> Signs:
    at = INDEX[tile]
    number = int(tile[0])
    is_honour = tile[1] == "z"
    near = {step: at + step for step in (-2, -1, 1, 2) if not is_honour and 1 <= number + step <= 9}

    def ways(one: int, other: int) -> float:
        return unseen[near[one]] * unseen[near[other]] / 9 if one in near and other in near else 0.0

    below = ways(-2, -1)
    above = ways(1, 2)
    laid = Hand((), seen.laid)
    edge = below if number == 3 else above if number == 7 else 0.0
    other_dragons = [unseen[INDEX[other]] for other in DRAGONS if other != tile]
    is_dragon_chow = tile in DRAGONS and position.house.dragon_chow
    neighbours = [KINDS[index] for step, index in near.items() if abs(step) == 1]
    return Signs(
        single=unseen[at] / 3,
        middle=other_dragons[0] * other_dragons[1] / 9 if is_dragon_chow else ways(-1, 1),
        edge=edge,
        two_sided=below + above - edge,
        pairs=unseen[at] >= 2,
        none_left=not unseen[at],
        honour=is_honour,
        dragon=tile in DRAGONS,
        terminal=tile in TERMINALS,
        discarded_it=tile in seen.discarded,
        discarded_near=sum(other in seen.discarded for other in neighbours),
        let_go_near=sum(other in seen.let_go for other in neighbours),
        let_go=len(seen.let_go) / 10,
        laid=len(seen.laid) / 4,
        closed=not seen.laid,
        no_chow=not laid.has_laid(SetKind.CHOW),
        lacks_its_suit=not is_honour and all(other[1] != tile[1] for other in laid.laid_tiles),
        lacks_terminal=TERMINALS.isdisjoint(laid.laid_tiles),
        wall=wall_of(position) / 80,
        minimum=position.house.minimum,
        declared=position.house.declare,
    )


def _cannot_be_waited_on(found: Signs) -> bool:
    return not (found.single or found.middle or found.edge or found.two_sided)


def risks(position: Position, tiles: tuple[str, ...], waits_on: Estimate) -> dict[str, Risk]:
    watching = threats(position)
    position = position._replace(wall=wall_of(position))
    unseen = unseen_counts(position)
    costs = {seat: dealing_in(Loss.to(seat, position), position.locked) for seat in watching}
    found = {}
    for tile in tiles:
        let_go_by = tuple([seat for seat, seen in watching.items() if tile in seen.let_go])
        open_to = tuple([seat for seat in watching if seat not in let_go_by])
        safe = 1.0
        loss = 0.0
        for seat in open_to:
            read = signs(position, watching[seat], tile, unseen)
            chance = 0.0 if _cannot_be_waited_on(read) else waits_on(read)
            loss += safe * chance * costs[seat]
            safe *= 1 - chance
        found[tile] = Risk(1 - safe, loss / (1 - safe) if safe < 1 else 0.0, let_go_by, open_to)
    return found

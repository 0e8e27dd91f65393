"""Positions that could be judged, but that no play leads to."""

from engines.bragging.rules.position import Conduct, Position, require_copies
from engines.core.facts import Impossible, Problem
from engines.core.judging.history import require_deck, require_held


def require_reachable(position: Position) -> None:
    if not position.history:
        return
    try:
        for seat, seen in position.history.items():
            _require_counts(position, seat, seen)
        _require_sizes(position)
        _require_traced(position)
    except Problem as problem:
        raise problem.at("history") from None


def _require_counts(position: Position, seat: int, seen: Conduct) -> None:
    """A count of 0 may only have been left out, so it contradicts nothing."""
    if position.opening and seen != Conduct(seen.held):
        raise Impossible("bragging.error.before-the-lead", seat=seat)
    if (seen.passes or seen.declined) and not position.house.passing:
        raise Impossible("bragging.error.no-passing")
    if (seen.claimed or seen.declined) and position.rank is None and position.last is None:
        raise Impossible("bragging.error.round-not-begun", seat=seat)
    if not seen.plays:
        return
    # A game that starts from the middle may open on a challenge to a play that was never counted.
    if seen.caught + seen.honest > seen.plays + 1:
        raise Impossible("bragging.error.shown-too-often", seat=seat, count=seen.caught + seen.honest, plays=seen.plays)
    most = seen.plays * position.house.most_added(position.players)
    if seen.claimed > most:
        raise Impossible("bragging.error.claimed-too-many", seat=seat, count=seen.claimed, plays=seen.plays, most=most)


def _hand_sizes(position: Position) -> dict[int, int]:
    sizes = {seat: seen.held for seat, seen in position.history.items() if seen.held is not None}
    if position.hand is not None:
        held = len(position.hand)
        require_held(position.seat, sizes.setdefault(position.seat, held), held, "hand")
    last = position.last
    if last and last.held:
        left = last.held - last.size
        require_held(last.seat, sizes.setdefault(last.seat, left), left, "last")
    return sizes


def _least_pile(position: Position) -> int:
    claimed = {seat: seen.claimed for seat, seen in position.history.items()}
    last = position.last
    if last and not position.all_passed:
        if 0 < claimed.get(last.seat, 0) < last.size:
            raise Impossible("bragging.error.claimed-too-few", seat=last.seat, count=claimed[last.seat], laid=last.size)
        claimed[last.seat] = max(claimed.get(last.seat, 0), last.size)
    in_all = sum(claimed.values())
    is_cleared = position.all_passed and position.house.clear_pile
    if position.pile_size is not None and in_all > position.pile_size and not is_cleared:
        raise Impossible("bragging.error.pile-too-small", count=in_all, size=position.pile_size)
    return max(in_all, position.pile_size or 0, len(position.pile))


def _require_sizes(position: Position) -> None:
    sizes = _hand_sizes(position)
    empty = [seat for seat, size in sizes.items() if not size]
    if len(empty) > 1:
        raise Impossible("bragging.error.two-out", seats=empty)
    unsized = [seat for seat in range(1, position.players + 1) if seat not in sizes]
    # Each of those holds a card at least, unless it has just laid its last.
    holding = [seat for seat in unsized if position.last is None or seat != position.last.seat]
    require_deck(sum(sizes.values()) + len(holding) + _least_pile(position), position.deck_size)
    last = position.last
    if last and last.seat != position.seat and last.seat in sizes:
        elsewhere = sizes.get(position.seat, 0) + len(position.seen)
        require_deck(sizes[last.seat] + last.size + elsewhere, position.deck_size)


def _require_traced(position: Position) -> None:
    """A card that a seat took may since have been laid or set aside, but it is nobody else's."""
    hand = position.hand or ()
    took = {seat: seen.took for seat, seen in position.history.items() if seat != position.seat}
    require_copies(position, "history", sum(took.values(), hand))
    if position.last:
        require_copies(position, "history", hand + position.seen + took.get(position.last.seat, ()))
    if position.seat in position.history:
        require_copies(position, "history", position.history[position.seat].took)

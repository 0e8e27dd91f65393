"""Positions that could be judged, but that no play leads to.

One card may be discarded by one seat, pass two more and end in `shown`, so a history's counts are the fewest cards that
could account for all that is written.
"""

from collections.abc import Collection, Iterable

from engines.core.facts import Impossible, Problem
from engines.core.judging.claims import require_copies_for
from engines.core.judging.history import require_deck, require_held
from engines.sichuan.rules.cards import COPIES, DECK, KINDS_OF, WILDS
from engines.sichuan.rules.holding import Holding
from engines.sichuan.rules.judges import FULL_SEATS
from engines.sichuan.rules.position import FULL_HAND, Position

# The largest small hand, and the card that it has just taken.
_MOST_IN_A_SMALL_HAND = 6
# Every way of writing a card, grouped by the bare points, or the word, that may stand for it.
_FAMILIES = {str(points): (str(points), *kinds) for points, kinds in KINDS_OF.items()} | {"wild": WILDS}


def require_reachable(position: Position) -> None:
    """A set takes three cards and brings one steal, so it stands for two cards of the hand."""
    most = _MOST_IN_A_SMALL_HAND if position.small else FULL_HAND
    count = len(position.held + position.arriving) + 2 * len(position.sets)
    if count > most:
        raise Impossible("sichuan.error.too-many-held", count=count, most=most, small=position.small).at("hand")
    require_copies_for((position.claims or {}).values(), 1)
    if position.history:
        try:
            _require_sizes(position)
            _require_copies(position)
            _require_total(position)
        except Problem as problem:
            raise problem.at("history") from None


def _hand_sizes(position: Position) -> dict[int, int]:
    return {seat: seen.held for seat, seen in position.history.items() if seen.held is not None}


def _require_sizes(position: Position) -> None:
    sizes = _hand_sizes(position)
    if position.hand is not None and position.seat in sizes:
        require_held(position.seat, sizes[position.seat], len(position.held), "hand")
    for seat, size in sizes.items():
        if seat > FULL_SEATS and size > _MOST_IN_A_SMALL_HAND:
            raise Impossible("sichuan.error.small-seat", seat=seat, count=size, most=_MOST_IN_A_SMALL_HAND)
    longest = [seat for seat, size in sizes.items() if size == FULL_HAND]
    if len(longest) > 1:
        raise Impossible("sichuan.error.two-on-turn", seats=longest, count=FULL_HAND)


def _fewest(position: Position, spellings: Collection[str]) -> int:
    """The fewest cards of these spellings that the position needs."""

    def count(cards: Iterable[str]) -> int:
        return sum(card in spellings for card in cards)

    discards = {seat: count(seen.discarded) for seat, seen in position.history.items()}
    discards[position.seat] = max(discards.get(position.seat, 0), count(position.discarded))
    # No card is discarded twice, passes a seat twice, or passes the seat that discarded it.
    gone_by = [count(seen.passed) + discards[seat] for seat, seen in position.history.items()]
    offered = max(sum(discards.values()), *gone_by)
    # Two cards of a set, at least, came from the hand.
    in_sets = sum(min(count(laid), len(laid) - 2) for laid in position.sets)
    placed = count(position.placed)
    face_up = placed - count(position.in_play) + count([position.offered or ""]) + in_sets
    return placed + max(offered - face_up, 0)


def _require_copies(position: Position) -> None:
    # A hand that has won may hold the discard that it won on.
    has_won = not position.arriving and bool(position.held) and Holding(position.held).all_paired()
    won_on = position.held if has_won else ()
    for name, spellings in ({kind: (kind,) for kind in COPIES} | _FAMILIES).items():
        count = _fewest(position, spellings)
        most = sum(COPIES.get(card, 0) for card in set(spellings))
        if count - any(card in spellings for card in won_on) > most:
            raise Impossible("core.too-many", count=count, cards=(name,), most=most)


def _require_total(position: Position) -> None:
    sizes = _hand_sizes(position)
    others = sum(size for seat, size in sizes.items() if seat != position.seat or position.hand is None)
    if position.stock is None:
        rest = sum(_fewest(position, spellings) for spellings in _FAMILIES.values())
    else:
        # A game that goes on from a `start` has in its stock any card that was not remembered in full as `shown`.
        rest = len(position.in_play) + sum(card in COPIES for card in position.shown) + position.stock
    require_deck(others + rest, len(DECK))

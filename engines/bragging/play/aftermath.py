"""What a move came to, by the ids that the advice gives its outcomes."""

from collections.abc import Sequence

from engines.bragging.play.state import BraggingState, Phase
from engines.bragging.rules.moves import CHALLENGE_MOVE
from engines.core.verdict import Move


def _once_settled(before: BraggingState, move: Move, later: Sequence[BraggingState]) -> BraggingState | None:
    """The first state in which the claim at stake has been looked at, or can no longer be."""
    turns = before.watch.total("plays", "passes") + bool(move.cards)
    for state in later:
        is_looked_at = state.watch.total("challenges") > before.watch.total("challenges")
        if is_looked_at or state.phase is Phase.OVER or state.watch.total("plays", "passes") > turns:
            return state
    return None


def outcome_of(before: BraggingState, seat: int, move: Move, later: Sequence[BraggingState]) -> str | None:
    last = before.last
    is_on_last_cards = last is not None and last.held == last.size
    if not (move.cards or move == CHALLENGE_MOVE or is_on_last_cards):
        return "goes-on"
    after = _once_settled(before, move, later)
    if after is None:
        return None
    if move == CHALLENGE_MOVE:
        is_lie = after.watch.total("caught") > before.watch.total("caught")
        if after.watch.times(seat, "challenges") > before.watch.times(seat, "challenges"):
            return "lie" if is_lie else "true"
        return "true" if is_on_last_cards and not is_lie else "another-first"
    if is_on_last_cards:
        return "they-win" if after.winner else "another-catches"
    return "challenged" if after.watch.total("challenges") > before.watch.total("challenges") else "stands"

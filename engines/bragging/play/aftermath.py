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


def outcomes_met(before: BraggingState, seat: int, move: Move, later: Sequence[BraggingState]) -> list[str]:
    after = _once_settled(before, move, later)
    if after is None:
        return []
    is_challenged = after.watch.total("challenges") > before.watch.total("challenges")
    is_lie = after.watch.total("caught") > before.watch.total("caught")
    is_own_challenge = after.watch.times(seat, "challenges") > before.watch.times(seat, "challenges")
    by_another = ["another-catches" if is_lie else "another-errs"] if is_challenged and not is_own_challenge else []
    is_on_last_cards = before.last is not None and before.last.held == before.last.size
    if move == CHALLENGE_MOVE:
        if is_own_challenge:
            return ["lie" if is_lie else "true"]
        return [*by_another, "true"] if is_on_last_cards and not is_lie else by_another
    if is_on_last_cards:
        return ["they-win"] if after.winner else by_another
    if move.cards:
        return ["challenged" if is_challenged else "stands"]
    return [*by_another, "goes-on"]

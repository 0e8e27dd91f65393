"""The moments of a game at which a newcomer could foul, for an exam."""

from engines.core.facts import rules_of
from engines.core.verdict import PASS, Ask
from engines.sichuan import moves
from engines.sichuan.position import Position


def test_at(position: Position) -> tuple[str, Ask | None] | None:
    """Wherever the cards suggest a move that is illegal."""
    refused = [reason for ruling in moves.rulings(position) if not ruling.legal for reason in ruling.reasons]
    if not refused:
        return None
    # Passing is always possible where nothing is owed, so there the learner is asked for every move.
    is_free = position.offered and PASS in [ruling.move for ruling in moves.rulings(position) if ruling.legal]
    return f"{rules_of(refused)[-1]} {bool(position.offered)}", Ask("moves") if is_free else None

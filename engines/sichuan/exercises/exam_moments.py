"""The moments of a game at which a newcomer could foul, for an exam."""

from engines.core.facts import rules_of
from engines.core.verdict import Ask
from engines.sichuan.rules import moves
from engines.sichuan.rules.position import Position


def test_at(position: Position) -> tuple[str, Ask | None] | None:
    """Wherever the cards suggest a move that is illegal."""
    refused = [reason for ruling in moves.rulings(position) if not ruling.legal for reason in ruling.reasons]
    if not refused:
        return None
    # Passing is so often legal that it would be a safe guess, so for an offered card every move is asked for.
    ask = Ask("moves") if position.offered else None
    last_rule = rules_of(refused)[-1]
    return f"{last_rule} {bool(position.offered)}", ask

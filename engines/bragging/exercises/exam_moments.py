"""The moments of a game at which a newcomer could foul, for an exam."""

from engines.bragging.rules.position import Position
from engines.core.verdict import Ask


def test_at(position: Position) -> tuple[str, Ask | None] | None:
    last = position.last
    if position.turn != position.seat:
        return None
    if position.leading:
        return ("after-passes" if position.all_passed else "lead"), None
    if last and last.seat == position.seat:
        return "own-play", None
    return ("too-late" if position.passes else "follow"), None

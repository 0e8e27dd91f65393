"""The moments of a game at which a newcomer could foul, for an exam."""

from engines.changchun.rules import moves
from engines.changchun.rules.judges import declarations
from engines.changchun.rules.position import DRAWS, OFFERS, Position
from engines.changchun.rules.wins import shortfall
from engines.core.verdict import Ask


def test_at(position: Position) -> tuple[str, Ask | None] | None:
    if position.tile is None:
        return None
    rulings = moves.rulings(position)
    if position.way in OFFERS:
        sort = " ".join(sorted({f"{ruling.move.verb} {ruling.legal}" for ruling in rulings}))
        return (sort, Ask("moves")) if len(rulings) > 1 else None
    if position.locked:
        return "locked", None
    looks_ready = shortfall.shape_distance(position.fourteen, position.house) <= 0
    if looks_ready and position.house.declare and position.way in DRAWS and not position.sharing_out:
        return f"declare {bool(declarations(position).answer)}", Ask("declarations")
    return None

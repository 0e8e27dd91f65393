"""Playing on from the middle of a written game."""

from collections.abc import Sequence
from typing import Any

from engines.core.facts import Problem
from engines.core.play.state import Line
from engines.core.play.table import Table
from engines.core.referee.replay import Still
from engines.core.referee.report import referee


def table_from(still: Still, lines: Sequence[Line], seed: int) -> Table[Any]:
    """A table of its own, on which `seed` has dealt whatever is unknown. Raises `Problem` if that cannot be done."""
    table = still.table
    if not table.has_unknown_cards:
        return table.copy().playable(table.lines, seed)
    # The new record will be dealt again as it is read, straight after its last remembered line. So it must be now.
    remembered = lines[: still.at]
    report = referee(table.game, table.setup._replace(dealt_after=None), remembered, to_the_end=False)
    if report.foul:
        raise Problem("replay.mid-claim")
    return report.table.playable(remembered, seed)

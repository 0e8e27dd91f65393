"""What a line said at the table may mean."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engines.core.facts import Problem
from engines.core.game import Game
from engines.core.scoring.score_lines import read_result
from engines.core.scoring.tally import Entry
from engines.text.names import seated


class Heard(NamedTuple):
    """With no reading, `certain` is what is sure so far, and `trouble` is what stood in the way."""

    readings: list[Entry]
    certain: Entry
    trouble: Problem | None


def hear(game: Game[Any], line: str, names: Sequence[str], dealer: str, own_fans: Sequence[str] = ()) -> Heard:
    """`names` are those seated. A reading is an entry as the file has it, but for these:

    An empty `from` was said to be self-drawn, and a missing one was not said. An empty `fans` is "no fan".
    `swap` is who leaves a seat and who takes it, and `rename` is the old name and the new.
    """
    try:
        with seated(tuple(names)):
            return Heard([read_result(game.tally, line)], {}, None)
    except Problem as problem:
        return Heard([], {}, problem)

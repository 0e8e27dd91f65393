"""The numbers behind a move's value."""

from typing import NamedTuple

from engines.sichuan.strategy.reading import TableRead
from engines.sichuan.strategy.standing import Standing


class Figures(NamedTuple):
    """`kept` is the hand once the move and any `discard` after it are made, but before a steal."""

    read: TableRead
    kept: tuple[str, ...] = ()
    discard: str | None = None
    standing: Standing | None = None

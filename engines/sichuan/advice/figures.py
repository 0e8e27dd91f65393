"""The numbers behind a move's value."""

from typing import NamedTuple

from engines.sichuan.advice.opponents import TableRead
from engines.sichuan.advice.outlook import Outlook


class Figures(NamedTuple):
    """`kept` is the hand once the move and any `discard` after it are made, but before a steal."""

    read: TableRead
    kept: tuple[str, ...] = ()
    discard: str | None = None
    outlook: Outlook | None = None

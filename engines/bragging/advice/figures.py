"""The numbers behind a move's value."""

from typing import NamedTuple

from engines.bragging.advice.opponents import TableRead
from engines.bragging.advice.outlook import Outlook


class Figures(NamedTuple):
    """`chance` is that the claim before you is a lie, or that your own play is challenged."""

    read: TableRead
    chance: float = 0.0
    is_lie: bool = False
    if_so: Outlook | None = None
    if_not: Outlook | None = None

"""The numbers behind a move's value."""

from typing import NamedTuple

from engines.changchun.advice.danger import Risk
from engines.changchun.advice.prospects import Prospect
from engines.core.verdict import Move


class Figures(NamedTuple):
    """`then` is the discard that would follow a claim."""

    prospect: Prospect
    risk: Risk
    then: Move | None = None

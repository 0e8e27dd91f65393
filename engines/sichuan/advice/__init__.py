"""Playing well. docs/strategy.md explains the method."""

from functools import cache

from engines.core.advice.network import networks_beside
from engines.sichuan.advice.weighing import SichuanStrategy


@cache
def fitted() -> SichuanStrategy:
    return SichuanStrategy(**networks_beside(__file__))

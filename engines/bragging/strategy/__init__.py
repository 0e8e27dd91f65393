"""Playing well. docs/strategy.md explains the method."""

from functools import cache

from engines.bragging.strategy.weighing import BraggingStrategy
from engines.core.network import networks_beside


@cache
def fitted() -> BraggingStrategy:
    return BraggingStrategy(**networks_beside(__file__))

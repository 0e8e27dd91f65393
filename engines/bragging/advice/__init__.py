"""Playing well. docs/strategy.md explains the method."""

from functools import cache

from engines.bragging.advice.decision import Networks
from engines.bragging.advice.weighing import BraggingStrategy
from engines.core.advice.network import networks_beside


@cache
def fitted() -> BraggingStrategy:
    return BraggingStrategy(Networks(**networks_beside(__file__)))

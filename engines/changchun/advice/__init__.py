"""Playing well. docs/strategy.md explains the method."""

from functools import cache

from engines.changchun.advice.weighing import ChangchunStrategy
from engines.core.advice.network import networks_beside


@cache
def fitted() -> ChangchunStrategy:
    return ChangchunStrategy(networks_beside(__file__))

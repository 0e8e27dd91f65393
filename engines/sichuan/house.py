"""The ways in which Sichuan tables differ."""

from dataclasses import dataclass

from engines.core.house import HouseRules


@dataclass(frozen=True)
class House(HouseRules):
    pass

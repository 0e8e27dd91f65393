"""A fitted chance: a logistic regression, or a network with one hidden layer. scripts/fit makes the weights."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import exp
from operator import mul
from typing import Any, TypeAlias

Estimate: TypeAlias = Callable[[Sequence[float]], float]
WEIGHTS_FILE = "weights.json"
_SUREST = 30.0


@dataclass(frozen=True)
class Network:
    """Each row of weights ends in its bias. `last` weighs the inputs themselves, and then the hidden units."""

    inputs: list[str]
    hidden: list[list[float]]
    last: list[float]

    def __call__(self, features: Sequence[float]) -> float:
        units = [max(sum(map(mul, row, features)) + row[-1], 0.0) for row in self.hidden]
        total: float = sum(map(mul, self.last, [*features, *units])) + self.last[-1]
        return 1 / (1 + exp(-max(total, -_SUREST)))

    @cached_property
    def _arrays(self) -> tuple[Any, Any, Any, Any]:
        import numpy as np

        hidden = np.array(self.hidden).reshape(-1, len(self.inputs) + 1)
        last = np.array(self.last)
        return hidden[:, :-1].T.copy(), hidden[:, -1], last[: len(self.inputs)], last[len(self.inputs) : -1]

    def many(self, rows: Sequence[Sequence[float]]) -> list[float]:
        """The chance for each row, far sooner than one by one. numpy is slow to load, so it waits until now."""
        import numpy as np

        weights, biases, of_inputs, of_units = self._arrays
        features = np.array(rows, float).reshape(-1, len(self.inputs))
        totals = features @ of_inputs + np.maximum(features @ weights + biases, 0) @ of_units + self.last[-1]
        return [1 / (1 + exp(-max(min(total, _SUREST), -_SUREST))) for total in totals.tolist()]


def networks_beside(module_file: str) -> dict[str, Network]:
    with open(os.path.join(os.path.dirname(module_file), WEIGHTS_FILE), encoding="utf-8") as file:
        return {name: Network(**parts) for name, parts in json.load(file).items()}

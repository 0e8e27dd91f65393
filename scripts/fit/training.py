"""Fitting a `Network` to examples, with numpy."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from engines.core.advice.network import WEIGHTS_FILE, Network

Array: TypeAlias = np.ndarray[Any, Any]
ENGINES = Path(__file__).parent.parent.parent / "engines"
# The benchmarks use seeds below this, so that nothing is measured on a deal that it was fitted to.
FIRST_SEED = 10**7
_BATCH = 512
_DIGITS = 4


def adam_change(slope: Array, mean: Array, square: Array, rate: float, step: int) -> Array:
    """What to take from the weights at this step, counted from 1. The running `mean` and `square` are updated."""
    mean += 0.1 * (slope - mean)
    square += 0.001 * (slope**2 - square)
    size = rate * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
    change: Array = size * mean / (np.sqrt(square) + 1e-8)
    return change


def _rounded(weights: Array) -> Array:
    return weights.astype(float).round(_DIGITS)


class Model:
    """A network as arrays. Called on one example, it is quicker than the network itself."""

    def __init__(self, inputs: Sequence[str], units: int) -> None:
        self.inputs = list(inputs)
        self.random = np.random.default_rng(0)
        self.hidden = self.random.normal(0, len(inputs) ** -0.5, (units, len(inputs) + 1)).astype(np.float32)
        self.last = np.zeros(len(inputs) + units + 1, np.float32)

    def __call__(self, features: Sequence[float]) -> float:
        row = np.array((*features, 1.0))
        size = len(features)
        units = np.maximum(self.hidden @ row, 0)
        total = self.last[:size] @ row[:size] + self.last[size:-1] @ units + self.last[-1]
        return float(1 / (1 + np.exp(-total)))

    def _forward(self, rows: Array) -> tuple[Array, Array, Array]:
        ones = np.ones((len(rows), 1), np.float32)
        inputs = np.hstack([rows, ones])
        layer = np.hstack([rows, np.maximum(inputs @ self.hidden.T, 0), ones])
        return inputs, layer, 1 / (1 + np.exp(-(layer @ self.last)))

    def predict(self, rows: Array) -> Array:
        return np.concatenate([self._forward(part)[2] for part in np.array_split(rows, len(rows) // 10**4 + 1)])

    def train(self, rows: Array, targets: Array, steps: int, rate: float = 0.01, decay: float = 1e-5) -> None:
        """Adam on the log loss, at a rate that falls to nothing."""
        weights = (self.hidden, self.last)
        means = [np.zeros_like(weight) for weight in weights]
        squares = [np.zeros_like(weight) for weight in weights]
        for step in range(1, steps + 1):
            batch = self.random.integers(len(rows), size=_BATCH)
            inputs, layer, chances = self._forward(rows[batch])
            errors = (chances - targets[batch]).astype(np.float32) / _BATCH
            units = slice(len(self.inputs), -1)
            unit_errors = np.outer(errors, self.last[units]) * (layer[:, units] > 0)
            slopes = (unit_errors.T @ inputs, errors @ layer)
            for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
                slope += decay * weight
                weight -= adam_change(slope, mean, square, rate * (1 - step / steps), step)

    def loss(self, rows: Array, targets: Array) -> float:
        chances = self.predict(rows).astype(float).clip(1e-9, 1 - 1e-9)
        return float(-(targets * np.log(chances) + (1 - targets) * np.log(1 - chances)).mean())

    def network(self) -> Network:
        return Network(self.inputs, _rounded(self.hidden).tolist(), _rounded(self.last).tolist())


def save(game: str, models: Mapping[str, Model]) -> None:
    """One row of weights a line."""
    text = json.dumps({name: asdict(model.network()) for name, model in models.items()})
    (ENGINES / game / "advice" / WEIGHTS_FILE).write_text(text.replace("], ", "],\n") + "\n", encoding="utf-8")

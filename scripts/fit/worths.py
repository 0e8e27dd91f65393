"""Fitting a network whose outputs are a hand's worth: winnings, then the chance of winning, then other money."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from scripts.fit.training import Array, adam_change

_BATCH = 512
# Columns of the outputs. The other money is the last.
_WINNINGS = slice(None, -2)
_CHANCE = -2
_MOST_LOG_WINNINGS = 6
# An error in the other money counts for less, since that is noisy and depends little on the tiles.
_REST_WEIGHT = 0.15
_CHANCE_WEIGHT = 2.0
# Rivals met the same luck, so the differences between them are known far better than any one worth.
_RIVAL_WEIGHT = 4.0


class WorthModel:
    """Each layer has a row for every input, and then a row of biases. `settled` is a running mean of the layers."""

    def __init__(self, sizes: Sequence[int]) -> None:
        self.random = np.random.default_rng(0)
        self.steps = 0
        self.layers = [
            self.random.normal(0, inputs**-0.5, (inputs + 1, units)).astype(np.float32)
            for inputs, units in pairwise(sizes)
        ]
        self.layers[-1] *= 0.1
        self.settled = [layer.copy() for layer in self.layers]
        self._means = [np.zeros_like(layer) for layer in self.layers]
        self._squares = [np.zeros_like(layer) for layer in self.layers]

    def _slopes(self, rows: Array, rivals: Array | None) -> list[Array]:
        alone = len(rows)
        if rivals is not None:
            rows = np.vstack([rows, rivals.reshape(-1, rows.shape[1])])
        size = len(self.layers[0]) - 1
        passed = [rows[:, :size]]
        targets = rows[:, size:]
        for layer in self.layers[:-1]:
            passed.append(np.maximum(passed[-1] @ layer[:-1] + layer[-1], 0))
        errors = passed[-1] @ self.layers[-1][:-1] + self.layers[-1][-1]
        errors[:, _WINNINGS] = np.exp(np.minimum(errors[:, _WINNINGS], _MOST_LOG_WINNINGS))
        errors[:, _CHANCE] = 1 / (1 + np.exp(-errors[:, _CHANCE]))
        errors -= targets
        errors[:, _CHANCE:] *= np.array((_CHANCE_WEIGHT, _REST_WEIGHT), np.float32)
        if rivals is not None:
            together = errors[alone:].reshape(*rivals.shape[:2], -1)
            together -= together.mean(axis=1, keepdims=True)
            together *= _RIVAL_WEIGHT
        slopes = []
        for at in reversed(range(len(self.layers))):
            slopes.append(np.vstack([passed[at].T @ errors, errors.sum(axis=0)]) / len(rows))
            if at:
                errors = errors @ self.layers[at][:-1].T * (passed[at] > 0)
        return slopes[::-1]

    def _sample(self, batches: Sequence[Array], size: int) -> Array:
        rows = batches[int(self.random.integers(len(batches)))]
        sample: Array = rows[self.random.integers(len(rows), size=size)]
        return sample

    def train(
        self, batches: Sequence[Array], steps: int, rate: float, decay: float, memory: int, rivals: Sequence[Array] = ()
    ) -> None:
        """Adam, with weight decay, going on from where it last stopped. `settled` spans `memory` steps."""
        for _ in range(steps):
            rows = self._sample(batches, _BATCH)
            rival_rows = self._sample(rivals, _BATCH // 2) if rivals else None
            slopes = self._slopes(rows, rival_rows)
            self.steps += 1
            for layer, slope, mean, square, settled in zip(
                self.layers, slopes, self._means, self._squares, self.settled, strict=True
            ):
                layer -= adam_change(slope, mean, square, rate, self.steps) + rate * decay * layer
                settled += (layer - settled) / min(memory, 1 + self.steps / 10)

"""Changchun: what a hand is worth, learnt from some millions of hands among easy bots."""

import json
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from engines.changchun.advice.learnt import WORTHS_PATH
from engines.changchun.advice.wall import SIGNS
from scripts.fit.practice import playing
from scripts.fit.practice.playing import Manner
from scripts.fit.training import FIRST_SEED, Array
from scripts.fit.worths import WorthModel

_BATCHES_A_ROUND = 2
_HANDS_A_BATCH = 3000
_DIGITS = 4
_GUIDED_ROUNDS = 6
_WALL_ROUNDS = 12


class Pupil:
    def __init__(self) -> None:
        self.building = WorthModel((playing.BUILDING_INPUTS, 128, 32, playing.BUILDING_OUTPUTS))
        self.ready = WorthModel((playing.READY_INPUTS, 24, 12, playing.READY_OUTPUTS))
        self.wall = np.zeros(SIGNS, np.float32)
        self.next_seed = FIRST_SEED
        self._building_rows: deque[Array] = deque(maxlen=80)
        self._rival_rows: deque[Array] = deque(maxlen=80)
        # A ready hand's worth hardly depends on how well the learner plays, so those rows are kept for longer.
        self._ready_rows: deque[Array] = deque(maxlen=800)

    def play(self, manner: Manner) -> None:
        """Threads will do, since the table runs outside Python. The wall's weights are learnt in place, by one."""
        starts = [self.next_seed + batch * _HANDS_A_BATCH for batch in range(_BATCHES_A_ROUND)]
        self.next_seed += _BATCHES_A_ROUND * _HANDS_A_BATCH
        practise = partial(playing.practise, self.building.settled, self.ready.settled, self.wall, manner)
        with ThreadPoolExecutor(1 if manner.wall_rate else None) as pool:
            played = list(pool.map(practise, [range(start, start + _HANDS_A_BATCH) for start in starts]))
        self._building_rows += [practice.building for practice in played]
        self._ready_rows += [practice.ready for practice in played]
        if manner.comparing:
            self._rival_rows += [practice.rivals for practice in played]
        foreseen = np.mean([practice.foreseen for practice in played])
        print(f"{self.next_seed - FIRST_SEED} hands: {foreseen:+.2f}", flush=True)

    def study(self, rate: float, memory: int) -> None:
        self.building.train(
            self._building_rows, steps=300, rate=rate, decay=0.02, memory=memory, rivals=self._rival_rows
        )
        self.ready.train(self._ready_rows, steps=60, rate=rate, decay=0.1, memory=memory // 4)

    def begin(self, rounds: int) -> None:
        """It knows nothing at first, so it is led by the distance, and chooses loosely."""
        for number in range(rounds):
            guidance = 3 * max(1 - number / _GUIDED_ROUNDS, 0)
            wall_rate = 0.002 * 0.75**number if number < _WALL_ROUNDS else 0
            trace = 0.8 if number < _WALL_ROUNDS else 0.5
            self.play(Manner(guidance, looseness=0.06, trace=trace, wall_rate=wall_rate, comparing=0))
            self.study(2e-3 * (1 - number / rounds) + 1e-4, memory=400)

    def refine(self, rounds: int) -> None:
        for number in range(rounds):
            self.play(Manner(guidance=0, looseness=0.03, trace=0.6, wall_rate=0, comparing=0.4))
            self.study(6e-4 * (1 - number / rounds) + 3e-5, memory=300 + 40 * number)

    def save(self) -> None:
        """One row of weights a line."""
        rows = {
            name: [layer.T.astype(float).round(_DIGITS).tolist() for layer in model.settled]
            for name, model in (("building", self.building), ("ready", self.ready))
        }
        text = json.dumps({"wall": self.wall.astype(float).round(_DIGITS).tolist(), **rows}, separators=(",", ":"))
        Path(WORTHS_PATH).write_text(text.replace("],", "],\n") + "\n", encoding="utf-8")


def fit() -> None:
    pupil = Pupil()
    pupil.begin(rounds=50)
    pupil.refine(rounds=300)
    pupil.save()

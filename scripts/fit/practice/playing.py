"""Building table.c, and playing hands with it."""

import ctypes
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from scripts.fit.practice.lookups import Lookups, lookups
from scripts.fit.training import Array

BUILDING_INPUTS = 145
BUILDING_OUTPUTS = 6
READY_INPUTS = 41
READY_OUTPUTS = 3
RIVALS = 4
_LAYERS = 3
_ROWS_A_HAND = 25


class _Network(ctypes.Structure):
    _fields_ = (("sizes", ctypes.c_int32 * (_LAYERS + 1)), ("weights", ctypes.c_void_p * _LAYERS))


class _Lesson(ctypes.Structure):
    _fields_ = (
        *((name, _Network) for name in ("building", "ready")),
        *((name, ctypes.c_float) for name in ("guidance", "looseness", "trace", "wall_rate", "comparing")),
        *((name, ctypes.c_void_p) for name in ("wall_weights", "building_rows", "ready_rows", "rival_rows")),
        *((name, ctypes.c_int32) for name in ("room", "building_count", "ready_count", "rival_count")),
        ("foreseen", ctypes.c_double),
    )


class Manner(NamedTuple):
    """See `Lesson` in learner.h."""

    guidance: float
    looseness: float
    trace: float
    wall_rate: float
    comparing: float


class Practice(NamedTuple):
    """Each row is a network's inputs, and then what its outputs should have been. `foreseen` is stakes a hand.

    `rivals` are rows for the building network too, in groups that met the same luck.
    """

    building: Array
    ready: Array
    rivals: Array
    foreseen: float


@cache
def _built() -> tuple[ctypes.CDLL, Lookups]:
    """The lookups are returned too, so that they outlive the pointers to them."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.so")
        source = Path(__file__).with_name("table.c")
        subprocess.run(["cc", "-O3", "-march=native", "-shared", "-fPIC", source, "-o", path, "-lm"], check=True)
        built = ctypes.CDLL(str(path))
        arrays = lookups()
    addresses = [array.ctypes.data for array in arrays]
    pointer_array = ctypes.c_void_p * len(addresses)
    built.use_lookups(pointer_array(*addresses))
    return built, arrays


def library() -> ctypes.CDLL:
    return _built()[0]


def _network(layers: Sequence[Array]) -> _Network:
    sizes = (len(layers[0]) - 1, *(layer.shape[1] for layer in layers))
    return _Network(sizes, tuple(layer.ctypes.data for layer in layers))


def practise(building: Sequence[Array], ready: Sequence[Array], wall: Array, manner: Manner, seeds: range) -> Practice:
    hands = len(seeds)
    building_rows = np.empty((_ROWS_A_HAND * hands, BUILDING_INPUTS + BUILDING_OUTPUTS), np.float32)
    ready_rows = np.empty((hands, READY_INPUTS + READY_OUTPUTS), np.float32)
    rival_rows = np.empty_like(building_rows)
    rows = building_rows.ctypes.data, ready_rows.ctypes.data, rival_rows.ctypes.data, len(building_rows)
    lesson = _Lesson(_network(building), _network(ready), *manner, wall.ctypes.data, *rows)
    library().practise(ctypes.byref(lesson), ctypes.c_int64(seeds.start), hands)
    return Practice(
        building_rows[: lesson.building_count],
        ready_rows[: lesson.ready_count],
        rival_rows[: lesson.rival_count].reshape(-1, RIVALS, rival_rows.shape[1]),
        lesson.foreseen / hands,
    )

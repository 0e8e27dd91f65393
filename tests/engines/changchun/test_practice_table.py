"""The networks learn at a table written in C, so it must see a hand as the engine does."""

import ctypes
import shutil

import numpy as np
import pytest

from engines import load_game
from engines.changchun.advice.features import View
from engines.changchun.advice.learnt import is_familiar
from engines.changchun.advice.stakes import fans_by_wait
from engines.changchun.advice.wall import SIGNS, live_counts
from engines.changchun.rules.hands.tiles import INDEX, KINDS, Hand, counts_of, in_order
from engines.changchun.rules.position import Conduct
from engines.core.play.bots import step
from engines.core.play.state import Setup
from scripts.fit.practice import playing
from scripts.fit.worths import WorthModel

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
GAME = load_game("changchun")
WALL_WEIGHTS = np.random.default_rng(0).normal(0, 0.2, SIGNS).astype(np.float32)
VERBS = {"chow": 3, "pung": 4, "kong": 5, "concealed": 6, "whirlwind": 8}


class Shown(ctypes.Structure):
    _fields_ = (
        ("is_ready", ctypes.c_int32),
        ("set_count", ctypes.c_int32),
        ("sets", ctypes.c_int32 * 2 * 4),
        ("discarded", ctypes.c_uint64),
        ("let_go", ctypes.c_uint64),
    )


def as_bits(tiles):
    return sum(1 << INDEX[tile] for tile in set(tiles))


def shown(seen):
    sets = tuple((VERBS[meld.kind], INDEX[meld.tiles[0]]) for meld in seen.laid)
    return Shown(seen.ready, len(sets), sets, as_bits(seen.discarded), as_bits(seen.let_go))


def as_the_table_sees_it(position, hand):
    others = [position.history.get((position.seat + step) % 4 + 1, Conduct()) for step in range(3)]
    seats = (Shown * 4)(*map(shown, [Conduct(laid=hand.laid), *others]))
    held = counts_of(position.fourteen.tiles)
    face_up = bytes(seen - count for seen, count in zip(position.seen(), held, strict=True))
    leaving = INDEX[next(tile for tile in position.fourteen.tiles if hand.tiles.count(tile) < held[INDEX[tile]])]
    building = np.zeros(playing.BUILDING_INPUTS, np.float32)
    ready = np.zeros(playing.READY_INPUTS, np.float32)
    dealer = (position.dealer - position.seat) % 4
    arrays = [ctypes.c_void_p(array.ctypes.data) for array in (WALL_WEIGHTS, building, ready)]
    playing.library().features_of(seats, bytes(held), face_up, position.wall, dealer, leaving, *arrays)
    return building, ready


def hands_left(seeds):
    for seed in seeds:
        table = GAME.table(Setup(GAME.default_house, 4, seed))
        while not table.finished:
            position = table.position(table.waiting[0]) if table.waiting else None
            if position and position.tile and not table.claiming and not position.locked:
                for tile in in_order(set(position.fourteen.tiles))[seed % 3 :: 3]:
                    rest = position.fourteen.minus(tile)
                    yield position, Hand(in_order(rest.tiles), rest.laid)
            step(table)


def test_the_features_are_the_engines():
    compared = 0
    differing = 0
    declarable = 0
    for position, hand in hands_left(range(8)):
        view = View(position, 3, WALL_WEIGHTS.tolist())
        building, ready = as_the_table_sees_it(position, hand)
        assert is_familiar(position)
        compared += 1
        differing += not np.allclose(building, view.building(hand, has_discarded=True), atol=1e-4)
        if fans_by_wait(hand, position.house):
            declarable += 1
            assert np.allclose(ready, view.ready(hand), atol=1e-4), hand
    # The table does not rule out a fifth copy of a laid tile, which now and then shortens a distance.
    assert compared > 800 and declarable > 3 and differing < compared / 100


def test_a_little_practice_improves_the_estimates():
    building = WorthModel((playing.BUILDING_INPUTS, 16, 8, playing.BUILDING_OUTPUTS))
    ready = WorthModel((playing.READY_INPUTS, 8, 4, playing.READY_OUTPUTS))
    wall = np.zeros(SIGNS, np.float32)
    manner = playing.Manner(3, 0.06, 0.8, wall_rate=0.002, comparing=0.1)
    played = playing.practise(building.settled, ready.settled, wall, manner, range(400))
    assert 0.3 < played.ready[:, -2].mean() < 0.7

    # Nobody keeps a lone wind, so the last copy of one is in the wall.
    live = live_counts({**dict.fromkeys(KINDS, 2), "1z": 1, "5m": 1}, (), (), 40, wall.tolist())
    assert live["1z"] > 1.1 * live["5m"]

    def error(model, rows, part):
        units = rows[:, : len(model.layers[0]) - 1]
        for layer in model.layers:
            totals = units @ layer[:-1] + layer[-1]
            units = np.maximum(totals, 0)
        return np.abs(np.exp(totals[:, part]).mean() - rows[:, part - totals.shape[1]].mean())

    for model, rows, part, rivals in ((ready, played.ready, 0, ()), (building, played.building, 1, [played.rivals])):
        before = error(model, rows, part)
        model.train([rows], 300, 0.01, 0.1, 50, rivals)
        assert error(model, rows, part) < before / 2

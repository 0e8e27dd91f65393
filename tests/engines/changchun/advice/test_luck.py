"""The benchmark's correction for luck must not move an average."""

from collections import Counter

import numpy as np
import pytest

from bench.luck import Reckoner, _luck_of_turning_up, reshuffled
from engines import load_game
from engines.core.advice.strategy import Level
from engines.core.play.bots import bot, step
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom

GAME = load_game("changchun")
EASY = bot(GAME, Level.EASY)


def with_a_treasure_known():
    table = GAME.table(Setup(GAME.default_house, 4, 1))
    while not (table.treasure and table.state.phase.word == "draw"):
        step(table)
    return table


def test_over_every_tile_that_could_be_drawn_the_luck_adds_up_to_nothing():
    table = with_a_treasure_known()
    known = {table.state.wall.treasure_slot}
    hidden = [slot for slot in table.state.wall.left if slot not in known]
    pool = Counter(map(table.state.wall.tile_in, hidden))
    lucks = []
    for slot in hidden:
        twin = table.copy()
        slots = twin.state.wall.stock.slots
        slots[hidden[0]], slots[slot] = slots[slot], slots[hidden[0]]
        lucks.append(_luck_of_turning_up(Reckoner(twin, pool, EASY), known))
    assert np.mean(lucks, axis=0) == pytest.approx([0] * 4, abs=1e-9) and np.max(lucks) > 5


def test_another_order_of_the_wall_has_the_same_tiles_and_the_same_treasure():
    table = with_a_treasure_known()
    before = table.state.wall.tiles()
    twin = reshuffled(table, SeededRandom(1))
    assert twin.state.wall.tiles() != before == table.state.wall.tiles()
    assert (sorted(twin.state.wall.tiles()), twin.treasure) == (sorted(before), table.treasure)

"""Whole games between easy bots, played once for all the tests that read them."""

from functools import cache

from bench.games import setup_for
from engines import load_game
from engines.core.play.bots import step


@cache
def played(name, seed):
    """The finished table. It is shared, so it must not be changed."""
    game = load_game(name)
    table = game.table(setup_for(game, seed))
    while not table.finished:
        step(table)
    return table

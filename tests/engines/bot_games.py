"""Whole games between easy bots."""

from bench.games import setup_for
from engines import load_game
from engines.core.play.bots import step


def played(name, seed):
    game = load_game(name)
    table = game.table(setup_for(game, seed))
    while not table.finished:
        step(table)
    return game, table

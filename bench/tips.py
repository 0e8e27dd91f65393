"""Is each tip worth following? python -m bench.tips [GAME…] [--examples N]

From positions like a drill's, the game is played out twice on the same cards: once after the move that the tip
advises, and once after the move that it warns of. The others play on as they had been playing, and the seat
as `strong`. In Bragging, where `strong` would beat `easy` whatever it had done, the seat plays on as the others do.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from bench.strength import interval
from engines import GAME_NAMES, load_game
from engines.arena import play_out
from engines.core.advice.strategy import Level, Unit
from engines.core.exercises.tip_drills import searching
from engines.core.facts import Rule
from engines.core.play.bots import bot, step
from engines.core.play.table import Table
from engines.core.seeded import SeededRandom
from engines.core.verdict import Move

EXAMPLES = {"bragging": 600, "sichuan": 600, "changchun": 300}
EXAMPLES |= {"bragging.doubt": 2000, "changchun.stay-wide": 3000, "changchun.safe-tile": 900}
# A few huge hands drown a small gain, so stakes are also given with each hand's result held within this.
CAP = 32


def _outcome(start: Table[Any], move: Move, others: Level) -> float:
    table = start.copy()
    game = start.game
    seat = start.waiting[0]
    own = others if game.id == "bragging" else Level.STRONG
    step(table, lambda position, verbs, rng: move)
    play_out(table, [bot(game, own if player == seat else others) for player in range(1, table.players + 1)])
    if game.strategy().unit is Unit.STAKES:
        return table.pay[seat - 1]
    return 100.0 if table.winner == seat else 0.0


def outcomes(name: str, tip: Rule, seed: int) -> tuple[float, float]:
    game = load_game(name)
    example = next(filter(None, searching(game, tip, SeededRandom(seed, "bench"), game.default_house)))
    others = game.strategy().bot_level_for(tip)
    return _outcome(example.table, example.best, others), _outcome(example.table, example.tempting, others)


def _capped(stakes: float) -> float:
    return min(max(stakes, -CAP), CAP)


def _report(tip: Rule, unit: Unit, pairs: list[tuple[float, float]]) -> None:
    line = f"{tip.id}, {len(pairs)} positions: {interval([best - other for best, other in pairs], '+.1f')} {unit}"
    if unit is Unit.STAKES:
        line += f"; capped, {interval([_capped(best) - _capped(other) for best, other in pairs], '+.1f')}"
    print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAME_NAMES), help="games, or tip ids")
    parser.add_argument("--examples", type=int)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in options.names:
            game = load_game(name.partition(".")[0])
            for tip in (tip for tip in game.tips if name in (game.id, tip.id)):
                seeds = range(options.examples or EXAMPLES.get(tip.id) or EXAMPLES[game.id])
                _report(tip, game.strategy().unit, list(pool.map(partial(outcomes, game.id, tip), seeds, chunksize=10)))


if __name__ == "__main__":
    main()

"""Is each tip worth following? python -m bench.tips [GAME…] [--examples N]

From positions like a drill's, the game is played out twice on the same cards: once after the move that the tip
advises, and once after the move that it warns of. The others play on as they had been playing, and the seat
as `strong`. In Bragging, where `strong` would beat `easy` whatever it had done, the seat plays on as the others do.
"""

import argparse
from functools import partial
from typing import Any

from bench.playing_on import result_after
from bench.sampling import ratio, workers
from engines import GAME_NAMES, load_game
from engines.core.advice.strategy import Level, Unit
from engines.core.exercises.tip_drills import searching
from engines.core.facts import Rule
from engines.core.play.bots import bot
from engines.core.play.table import Table
from engines.core.seeded import SeededRandom
from engines.core.verdict import Move

EXAMPLES = {"bragging": 600, "sichuan": 600, "changchun": 300}
EXAMPLES |= {"bragging.doubt": 2000, "changchun.stay-wide": 500, "changchun.safe-tile": 500}


def _outcome(start: Table[Any], move: Move, others: Level) -> float:
    table = start.copy()
    game = start.game
    seat = start.waiting[0]
    own = others if game.id == "bragging" else Level.STRONG
    players = [bot(game, own if player == seat else others) for player in range(1, table.players + 1)]
    return result_after(table, move, players)


def outcomes(name: str, tip: Rule, seed: int) -> tuple[float, float]:
    game = load_game(name)
    example = next(filter(None, searching(game, tip, SeededRandom(seed, "bench"), game.default_house)))
    others = game.strategy().bot_level_for(tip)
    return _outcome(example.table, example.best, others), _outcome(example.table, example.tempting, others)


def _report(tip: Rule, unit: Unit, pairs: list[tuple[float, float]]) -> None:
    gain = ratio([(best - other, 1) for best, other in pairs])
    print(f"{tip.id}, {len(pairs)} positions: {gain:+.1f} {unit}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAME_NAMES), help="games, or tip ids")
    parser.add_argument("--examples", type=int)
    options = parser.parse_args()
    with workers() as pool:
        for name in options.names:
            game = load_game(name.partition(".")[0])
            for tip in (tip for tip in game.tips if name in (game.id, tip.id)):
                seeds = range(options.examples or EXAMPLES.get(tip.id) or EXAMPLES[game.id])
                _report(tip, game.strategy().unit, list(pool.map(partial(outcomes, game.id, tip), seeds, chunksize=10)))


if __name__ == "__main__":
    main()

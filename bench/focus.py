"""How often a focused deal brings its rule up: python -m bench.focus [GAME…] [--hands N]

The learner is played by the normal bot, which the search does not use.
"""

import argparse
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from engines import GAME_NAMES, load_game
from engines.core.advice.strategy import Level
from engines.core.exercises.focus import comes_up, focused
from engines.core.play.bots import bot
from engines.core.play.state import Setup


def trial(name: str, rule: str, seed: int) -> tuple[bool, float]:
    game = load_game(name)
    seat = seed % 4 + 1
    start = time.process_time()
    usual = Setup(game.default_house, game.focusing.fewest_players.get(rule, 4), seed)
    setup = focused(game, usual, rule, seat, Level.NORMAL) or usual
    seconds = time.process_time() - start
    normal = bot(game, Level.NORMAL)
    return comes_up(game, setup, rule, seat, (normal, normal)), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAME_NAMES), help="games, or rule ids")
    parser.add_argument("--hands", type=int, default=50)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in options.names:
            game = load_game(name.partition(".")[0])
            unsought = game.focusing.in_every_hand + game.focusing.too_rare
            searched = [rule.id for rule in game.rules if rule.id not in unsought]
            for rule in searched if name == game.id else [name]:
                met, seconds = zip(*pool.map(partial(trial, game.id, rule), range(options.hands)), strict=True)
                print(f"{rule:28}{statistics.fmean(met):5.0%}, found in {statistics.fmean(seconds):.1f} s", flush=True)


if __name__ == "__main__":
    main()

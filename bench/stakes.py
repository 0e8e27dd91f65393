"""Changchun's stakes a hand, for one player among three `easy`: python -m bench.stakes [LEVEL] [--table T] [--deals N]

Each deal is played from every seat on the same wall, and bench/luck.py takes out the luck of the draws.
"""

import argparse
import statistics
from functools import partial

from bench.luck import stakes_without_luck
from bench.sampling import ratio, workers
from engines import load_game
from engines.core.advice.strategy import Level
from engines.core.play.bots import bot
from engines.core.play.state import Setup
from tutor.progress.house_styles import find_house_style
from tutor.progress.settings import Settings

SEATS = range(1, 5)


def from_every_seat(level: Level, style: str, seed: int) -> tuple[float, float]:
    """The stakes a hand: without luck, and as they fell."""
    game = load_game("changchun")
    house = game.read_house(dict(find_house_style(style, Settings()).house.get(game.id, {})))
    fair = []
    fell = []
    for own in SEATS:
        table = game.table(Setup(house, len(SEATS), seed))
        players = [bot(game, level if seat == own else Level.EASY) for seat in SEATS]
        fair.append(stakes_without_luck(table, players)[own - 1])
        fell.append(table.pay[own - 1])
    return statistics.fmean(fair), statistics.fmean(fell)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", type=Level, default=Level.STRONG)
    parser.add_argument("--table", default="default")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0, help="tune on seeds from a million up")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)
    with workers() as pool:
        deals = list(pool.map(partial(from_every_seat, options.level, options.table), seeds, chunksize=5))
    without_luck = ratio([(fair, 1) for fair, _ in deals])
    as_they_fell = ratio([(fell, 1) for _, fell in deals])
    hands = len(SEATS) * len(deals)
    print(f"{options.level} among easy, {options.table}, {hands} hands: {without_luck:+.2f} stakes a hand")
    print(f"  with the luck left in: {as_they_fell:+.2f}")


if __name__ == "__main__":
    main()

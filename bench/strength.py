"""One player against three, on the same deals from every seat: python -m bench.strength [PART…] [--deals N]

Changchun is played for stakes, and is measured by bench/stakes.py.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from typing import Any

from bench.sampling import ratio, workers
from engines import GAME_NAMES, load_game
from engines.arena import Entrant, play, play_out
from engines.core.advice.strategy import Level
from engines.core.play.bots import bot
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from engines.core.verdict import Move

SEATS = 4
# The constants were tuned on seeds from a million up, and the weights fitted on seeds from ten million up.
DEALS = {"bragging": 150, "sichuan": 1500, "timing": 40}


def from_every_seat(game: str, one: Entrant, others: str, seed: int) -> float:
    """The share of wins. A deal's four games count as one sample, since they are alike."""
    seats = range(1, SEATS + 1)
    winners = {own: play(game, [one if seat == own else others for seat in seats], seed).winner for own in seats}
    return statistics.fmean(winner == seat for seat, winner in winners.items())


def levels(game: str, pool: Executor, deals: int) -> None:
    for level, count in (("strong", deals), ("normal", deals // 6)):
        shares = pool.map(partial(from_every_seat, game, level, "easy"), range(count), chunksize=5)
        wins = ratio([(share, 1) for share in shares])
        print(f"{game}, {level} among easy, {count * SEATS} games: wins {wins:.1%}", flush=True)


def _decision_times(game: str, seed: int) -> list[float]:
    rules = load_game(game)
    times = []
    strong = bot(rules, Level.STRONG)

    def timed(position: Any, verbs: list[str], rng: SeededRandom) -> Move:
        start = time.process_time()
        move = strong(position, verbs, rng)
        if len(rules.legal_moves(position)) > 1:
            times.append(1000 * (time.process_time() - start))
        return move

    play_out(rules.table(Setup(rules.default_house, SEATS, seed)), [timed] * SEATS)
    return times


def timing(pool: Executor, deals: int) -> None:
    for game in GAME_NAMES:
        times = [taken for seed in range(deals) for taken in _decision_times(game, seed)]
        print(f"{game}: {len(times)} decisions, mean {statistics.fmean(times):.1f} ms, worst {max(times):.0f} ms")


PARTS: dict[str, Callable[[Executor, int], None]] = {game: partial(levels, game) for game in ("bragging", "sichuan")}
PARTS |= {"timing": timing}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--deals", type=int)
    options = parser.parse_args()
    with workers() as pool:
        for part in options.parts:
            PARTS[part](pool, options.deals or DEALS[part])


if __name__ == "__main__":
    main()

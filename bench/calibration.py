"""Stated chances against what happens: python -m bench.calibration [--games N]

Each seat's level is drawn at random. A tenth is well filled with 300 cases or more.
"""

import argparse
import statistics
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from typing import Any

from engines import load_game
from engines.bragging import advice as bragging
from engines.bragging.advice.opponents import TableRead
from engines.bragging.rules import judges
from engines.changchun import advice as changchun
from engines.changchun.advice.danger import threats
from engines.changchun.advice.stakes import fans_by_wait
from engines.changchun.play.state import Phase
from engines.core.advice.strategy import Level
from engines.core.play.bots import bot, step
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom

WELL_FILLED = 300
Case = tuple[float, bool]


def _moments(name: str, seed: int) -> Iterator[Any]:
    game = load_game(name)
    rng = SeededRandom(seed, "levels")
    table = game.table(Setup(game.default_house, 4, seed))
    players = [bot(game, rng.pick(list(Level))) for _ in range(4)]
    while not table.finished:
        yield table
        step(table, players[(table.waiting or [1])[0] - 1])


def lies(seed: int) -> list[Case]:
    """Each claim, as the next player sees it."""
    cases = []
    for table in _moments("bragging", seed):
        if table.claiming and len(table.waiting) == table.players - 1:
            position = table.position(table.waiting[0])
            is_lie = judges.lie(position._replace(last=table.state.last)).answer
            cases.append((bragging.fitted().lie_chance(TableRead(position)), is_lie))
    return cases


def deals_in(seed: int) -> list[Case]:
    """Each tile in the hand of a player who is to discard, once someone else is ready."""
    cases = []
    for table in _moments("changchun", seed):
        if table.state.phase is not Phase.TURN:
            continue
        position = table.position(table.waiting[0])
        ready = threats(position)
        if ready:
            waits = {tile for seat in ready for tile in fans_by_wait(table.state.seats[seat].hand, table.house)}
            cases += [(risk.chance, tile in waits) for tile, risk in changchun.fitted().risks(position).items()]
    return cases


def report(title: str, cases: list[Case]) -> None:
    base = statistics.fmean(happened for _, happened in cases)
    brier = statistics.fmean((chance - happened) ** 2 for chance, happened in cases)
    print(f"{title}: {len(cases)} cases, Brier score {brier:.4f}; the base rate's is {base * (1 - base):.4f}")
    tenths = defaultdict(list)
    for chance, outcome in cases:
        tenth = min(int(chance * 10), 9)
        tenths[tenth].append((chance, outcome))
    for _, found in sorted(tenths.items()):
        stated = statistics.fmean(chance for chance, _ in found)
        happened = statistics.fmean(outcome for _, outcome in found)
        thin = "" if len(found) >= WELL_FILLED else " (thin)"
        print(f"  stated {stated:6.1%}, happened {happened:6.1%}, in {len(found)}{thin}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    seeds = range(parser.parse_args().games)
    with ProcessPoolExecutor() as pool:
        for title, cases in (("a lie", lies), ("dealing in", deals_in)):
            report(title, list(chain.from_iterable(pool.map(cases, seeds, chunksize=10))))


if __name__ == "__main__":
    main()

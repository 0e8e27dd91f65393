"""Stated chances against what happens: python -m bench.calibration [PART…] [--games N]

Each seat's level is drawn at random. A tenth is well filled with 300 cases or more.
"""

import argparse
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from engines import GAME_NAMES, load_game
from engines.arena import play_out
from engines.bragging import advice as bragging
from engines.bragging.advice.decision import Decision
from engines.bragging.advice.opponents import TableRead
from engines.bragging.rules import judges
from engines.changchun import advice as changchun
from engines.changchun.advice.danger import threats
from engines.changchun.advice.stakes import fans_by_wait
from engines.changchun.play.state import Phase
from engines.core.advice.outcomes import Weighed
from engines.core.advice.strategy import Level, Unit
from engines.core.play.bots import bot, step
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from engines.core.verdict import WIN, Move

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
            cases.append((Decision(TableRead(position), bragging.fitted().networks).lie_chance(), is_lie))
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


class Forecast(NamedTuple):
    """What a `strong` seat was told of its move, and how the game then went for it."""

    chosen: Weighed
    has_won: bool
    is_drawn: bool
    stakes: int


def forecasts(name: str, seed: int) -> list[Forecast]:
    """One seat is `strong` for sure."""
    game = load_game(name)
    strategy = game.strategy()
    rng = SeededRandom(seed, "levels")
    table = game.table(Setup(game.default_house, 4, seed))
    told: list[tuple[int, Weighed]] = []

    def strong(position: Any, verbs: list[str], luck: SeededRandom) -> Move:
        ranked = strategy.rank(position, verbs)
        if len(ranked) > 1:
            told.append((position.seat, ranked[0]))
        return ranked[0].move

    levels = rng.shuffled([Level.STRONG, *(rng.pick(list(Level)) for _ in range(3))])
    play_out(table, [strong if level is Level.STRONG else bot(game, level) for level in levels])
    # Figures are not needed, and cannot be sent between processes.
    return [
        Forecast(replace(chosen, figures=None), table.winner == seat, table.winner is None, table.pay[seat - 1])
        for seat, chosen in told
    ]


def report_wins(name: str, found: list[Forecast]) -> None:
    if load_game(name).strategy().unit is Unit.PERCENT:
        report(f"winning, in {name}", [(case.chosen.value / 100, case.has_won) for case in found])
        return
    undecided = [case for case in found if case.chosen.move != WIN]
    report(f"winning, in {name}", [(case.chosen.outcome("win").chance, case.has_won) for case in undecided])
    report("a drawn hand", [(case.chosen.outcome("draw").chance, case.is_drawn) for case in undecided])
    wins = sorted((case.chosen.outcome("win").worth, case.stakes) for case in undecided if case.has_won)
    print(f"the prize, in {len(wins)} cases")
    for fifth in range(5):
        part = wins[fifth * len(wins) // 5 : (fifth + 1) * len(wins) // 5]
        stated = statistics.fmean(worth for worth, _ in part)
        print(f"  stated {stated:6.1f}, won {statistics.fmean(stakes for _, stakes in part):6.1f}", flush=True)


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
    parser.add_argument("parts", nargs="*", default=["lies", "deals-in", *GAME_NAMES])
    parser.add_argument("--games", type=int, default=300)
    options = parser.parse_args()
    seeds = range(options.games)
    with ProcessPoolExecutor() as pool:

        def gathered(cases: Callable[[int], list[Any]]) -> list[Any]:
            return list(chain.from_iterable(pool.map(cases, seeds, chunksize=10)))

        for part in options.parts:
            if part == "lies":
                report("a lie", gathered(lies))
            elif part == "deals-in":
                report("dealing in", gathered(deals_in))
            else:
                report_wins(part, gathered(partial(forecasts, part)))


if __name__ == "__main__":
    main()

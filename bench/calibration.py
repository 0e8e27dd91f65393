"""Stated chances against what happens: python -m bench.calibration [PART…] [--games N]

Each seat's level is drawn at random. A tenth is well filled with 300 cases or more.
"""

import argparse
import statistics
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from bench.sampling import ratio, workers
from engines import GAME_NAMES, load_game
from engines.arena import play_out
from engines.bragging import advice as bragging
from engines.bragging.advice.decision import Decision
from engines.bragging.rules import judges
from engines.bragging.rules.moves import CHALLENGE_MOVE
from engines.changchun import advice as changchun
from engines.changchun.advice.danger import threats
from engines.changchun.advice.stakes import fans_by_wait
from engines.changchun.play.state import Phase
from engines.core.advice.outcomes import Weighed
from engines.core.advice.strategy import Level
from engines.core.play.bots import bot, step
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from engines.core.verdict import WIN, Move

WELL_FILLED = 300
BRAGGING_PARTS = {"lies": "a lie", "challenges": "being challenged", "bragging": "winning, in bragging"}
Case = tuple[float, bool]


def _moments(name: str, seed: int) -> Iterator[Any]:
    game = load_game(name)
    rng = SeededRandom(seed, "levels")
    table = game.table(Setup(game.default_house, 4, seed))
    players = [bot(game, rng.pick(list(Level))) for _ in range(4)]
    while not table.finished:
        yield table
        step(table, players[(table.waiting or [1])[0] - 1])


def bragging_cases(seed: int) -> dict[str, list[Case]]:
    """By part. One seat is `strong` for sure, and on a third of its moves is told its chance, and follows the advice.

    A claim's chance of being a lie is as the next player sees it, and of being challenged as its maker did.
    """
    game = load_game("bragging")
    strategy = bragging.fitted()
    rng = SeededRandom(seed, "levels")
    table: Any = game.table(Setup(game.default_house, 4, seed))
    levels = rng.shuffled([Level.STRONG, *(rng.pick(list(Level)) for _ in range(3))])
    told: list[tuple[int, float]] = []
    risks: list[float] = []
    challenged: set[int] = set()
    lies: list[Case] = []

    def player(position: Any, verbs: list[str], luck: SeededRandom) -> Move:
        level = levels[position.seat - 1]
        if level is Level.STRONG and rng.chance(1 / 3):
            best = strategy.rank(position, verbs)[0]
            told.append((position.seat, best.value / 100))
            move = best.move
        else:
            move = strategy.choose(level, position, verbs, luck)
        if move == CHALLENGE_MOVE:
            challenged.add(len(risks) - 1)
        if table.claiming and position.turn == position.seat:
            is_lie = judges.lie(position._replace(last=table.state.last)).answer
            lies.append((Decision(position, strategy.networks).lie_chance, is_lie))
        elif move.cards and not table.claiming:
            risks.extend(Decision(position, strategy.networks).risks([move]).values())
        return move

    play_out(table, [player] * 4)
    return {
        "lies": lies,
        "challenges": [(risk, at in challenged) for at, risk in enumerate(risks)],
        "bragging": [(chance, table.winner == seat) for seat, chance in told],
    }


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


def sichuan_cases(seed: int) -> list[Case]:
    return [(case.chosen.value / 100, case.has_won) for case in forecasts("sichuan", seed)]


def report_wins(name: str, games: list[list[Forecast]]) -> None:
    games = [[case for case in found if case.chosen.move != WIN] for found in games]
    winning = [[(case.chosen.outcome("win").chance, case.has_won) for case in found] for found in games]
    report_by_game(f"winning, in {name}", winning)
    drawing = [[(case.chosen.outcome("draw").chance, case.is_drawn) for case in found] for found in games]
    report_by_game("a drawn hand", drawing)
    undecided = chain.from_iterable(games)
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


def report_by_game(title: str, games: list[list[Case]]) -> None:
    """With the 95% interval of each tenth's miss."""
    report(title, list(chain.from_iterable(games)))
    misses = []
    for tenth in range(10):
        parts = [[case for case in cases if min(int(case[0] * 10), 9) == tenth] for cases in games]
        if sum(map(len, parts)) >= WELL_FILLED:
            miss = ratio([(100 * sum(chance - happened for chance, happened in part), len(part)) for part in parts])
            misses.append(f"{miss:+.1f}")
    print(f"  stated less happened, by well-filled tenth: {', '.join(misses)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["lies", "challenges", "deals-in", *GAME_NAMES])
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--first-seed", type=int, default=0, help="tune on seeds from a million up")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.games)
    bragging_games: list[dict[str, list[Case]]] = []
    with workers() as pool:
        for part in options.parts:
            if part in BRAGGING_PARTS:
                bragging_games = bragging_games or list(pool.map(bragging_cases, seeds, chunksize=10))
                report_by_game(BRAGGING_PARTS[part], [cases[part] for cases in bragging_games])
            elif part == "sichuan":
                report_by_game("winning, in sichuan", list(pool.map(sichuan_cases, seeds, chunksize=10)))
            elif part == "deals-in":
                report_by_game("dealing in", list(pool.map(deals_in, seeds, chunksize=10)))
            else:
                report_wins(part, list(pool.map(partial(forecasts, part), seeds, chunksize=10)))


if __name__ == "__main__":
    main()

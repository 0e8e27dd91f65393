"""Seeded whole games: do they all end soundly, meet every rule, and favour the bot? python -m bench.games"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, NamedTuple

from engines import GAME_NAMES, load_game
from engines.core.game import Game
from engines.core.play.bots import step
from engines.core.play.state import Setup
from engines.core.play.table import Table
from engines.core.referee.report import referee
from engines.core.seeded import SeededRandom
from engines.core.verdict import Ask, Move


class Audit(NamedTuple):
    rules: set[str]
    slowest_reply: float


def setup_for(game: Game[Any], seed: int) -> Setup:
    """Seeds go through every size of table, with random house rules for three in four."""
    rng = SeededRandom(seed, "house")
    house = {option.name: rng.pick(option.choices) for option in game.options.values() if seed % 4}
    players = game.players[seed // 4 % len(game.players)]
    return Setup(game.read_house(dict(house)), players, seed)


def _rules_in_view(table: Table[Any], rng: SeededRandom) -> list[str]:
    """The rules that would answer a learner who tried some verb at this moment."""
    game = table.game
    move = Move(rng.pick(list(game.verbs)))
    return game.judge(table.position(table.waiting[0]), Ask("must", move)).rules


def audit(name: str, seed: int) -> Audit:
    """Play one game with bots, who raise if they choose an illegal move. Raises AssertionError at any fault."""
    game = load_game(name)
    rng = SeededRandom(seed, "probe")
    setup = setup_for(game, seed)
    table = game.table(setup)
    cards = Counter(table.all_cards())
    rules = set()
    slowest = 0.0
    while not table.finished:
        if table.waiting:
            rules.update(_rules_in_view(table, rng))
        start = time.process_time()
        step(table)
        slowest = max(slowest, time.process_time() - start)
        assert Counter(table.all_cards()) == cards, f"{name} seed {seed}: a card was lost or doubled"
        assert len(table.lines) < 20_000, f"{name} seed {seed}: no end"
    assert sum(table.pay) == 0, f"{name} seed {seed}: payments do not sum to zero"
    report = referee(game, setup, table.lines)
    assert (report.foul, report.table.winner, report.pay) == (None, table.winner, table.pay), f"{name} seed {seed}"
    # Bots never forget a check, so the foul for that is met by striking the checks from the record.
    forgetful = [line for line in table.lines if line.move.verb != "check"]
    if forgetful != table.lines:
        rules.update(referee(game, setup, forgetful).rules)
    return Audit(rules | table.rules_met, slowest)


def against_random(name: str, seed: int) -> bool | None:
    """Does one bot beat three players who pick any legal move? None for a drawn hand. The bot's seat rotates."""
    game = load_game(name)
    table = game.table(Setup(game.default_house, 4, seed))
    bot = seed % 4 + 1
    while not table.finished:
        is_bot = table.waiting[:1] == [bot]
        step(table, None if is_bot else lambda position, verbs, rng: rng.pick(game.legal_moves(position)))
    return None if table.winner is None else table.winner == bot


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("names", nargs="*", default=list(GAME_NAMES))
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in options.names:
            seeds = range(options.games)
            audits = list(pool.map(partial(audit, name), seeds, chunksize=20))
            met = set().union(*(played.rules for played in audits))
            unmet = [rule.id for rule in load_game(name).rules if rule.id not in met]
            slowest = max(played.slowest_reply for played in audits) * 1000
            print(f"{name}: {len(audits)} sound; rules not met: {unmet or 'none'}; slowest reply {slowest:.0f} ms")
            results = Counter(pool.map(partial(against_random, name), range(options.games), chunksize=20))
            print(f"  among random players the bot wins {results[True] / results.total():.1%}; {results[None]} drawn")


if __name__ == "__main__":
    main()

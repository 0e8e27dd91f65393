"""Can a fixed recipe beat Bragging's `strong`? python -m bench.recipes [TABLE…] [--screen N] [--games N] [--best N]

One recipe plays among `strong`, on the same deals from every seat. Every recipe plays a few games at each table, and
the best few then play many more, on other deals. A deal's games count as one sample, since they are alike.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import yaml

from bench.sampling import Figure, ratio, workers
from engines import load_game
from engines.arena import play_out
from engines.bragging.rules.cards import RANKS, in_order, wilds_for
from engines.bragging.rules.moves import CHALLENGE_MOVE, WAIT, ranks_allowed
from engines.bragging.rules.position import Position
from engines.bragging.rules.terms import Verb
from engines.core.advice.strategy import Level
from engines.core.judging.house import HouseRules
from engines.core.play.bots import bot
from engines.core.play.state import Setup
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, Move

# The seats, and the house style.
TABLES = {"3": (3, None), "4": (4, None), "6": (6, None), "cheat": (4, "cheat")}
_STYLES = Path(__file__).parent.parent / "tables"
_FIRST_SCREENING_SEED = 500_000


@dataclass(frozen=True)
class Recipe:
    """`lies` is always, stuck (with no true card) or never, and lays `size` cards. Who may not pass must lie with one.

    `challenges` is the share of claims challenged. With `guards`, last cards always are, and with `pounces` any claim
    is while the whole hand could be led. Wilds are kept for last, unless it `follows_with_wilds`, one at a time.
    """

    lies: str
    size: int = 1
    challenges: float = 0.0
    guards: bool = False
    pounces: bool = False
    leads_short: bool = False
    follows_with_wilds: bool = False

    def __call__(self, position: Position, verbs: Sequence[str], rng: SeededRandom) -> Move:
        if Verb.WAIT in verbs:
            return CHALLENGE_MOVE if Verb.CHALLENGE in verbs and self._doubts(position, rng) else WAIT
        counts = Counter(map(str, position.need_hand()))
        wilds = wilds_for(RANKS[0], position.house.wilds)
        hand = sorted(counts.elements(), key=lambda card: (card in wilds, counts[card]))
        allowed = [rank for rank in ranks_allowed(position) if rank not in wilds] or ranks_allowed(position)
        held = [rank for rank in allowed if counts[rank]] or allowed
        rank = (min if self.leads_short else max)(held, key=counts.__getitem__)
        cards = self._cards(position, hand, rank, Verb.PASS in verbs)
        return Move(Verb.PLAY, in_order(cards), rank) if cards else PASS

    def _doubts(self, position: Position, rng: SeededRandom) -> bool:
        last = position.need_last()
        if self.guards and last.held == last.size:
            return True
        hand = position.need_hand()
        ranks = set(hand) - set(wilds_for(RANKS[0], position.house.wilds))
        could_lead_all = len(ranks) <= 1 and len(hand) <= position.house.most_led(position.players)
        return (self.pounces and could_lead_all) or rng.chance(self.challenges)

    def _cards(self, position: Position, hand: list[str], rank: str, may_pass: bool) -> list[str]:
        most = position.most_laid
        real = [card for card in hand if card == rank]
        wilds = [card for card in hand if card in wilds_for(rank, position.house.wilds)]
        strays = [card for card in hand if card != rank and card not in wilds]
        if not strays:
            return hand[:most]
        if self.lies == "always":
            return strays[: min(self.size, most)]
        if real:
            return real[:most]
        if wilds and self.follows_with_wilds:
            return wilds[:1]
        if self.lies == "stuck":
            return strays[: min(self.size, most)]
        return [] if may_pass else (wilds or strays)[:1]


_SHORT = partial(Recipe, leads_short=True, follows_with_wilds=True)
RECIPES = {
    "always lie with 1": Recipe("always", 1),
    "always lie with 2": Recipe("always", 2),
    "always lie with 3": Recipe("always", 3),
    "always lie with 4": Recipe("always", 4),
    "always lie with 2, always challenge": Recipe("always", 2, 1.0),
    "never lie, never challenge": Recipe("never"),
    "never lie, challenge last cards": Recipe("never", guards=True),
    "never lie, always challenge": Recipe("never", challenges=1.0),
    "lie with 1 when stuck, never challenge": Recipe("stuck", 1),
    "lie with 1 when stuck, challenge a third": Recipe("stuck", 1, 1 / 3, guards=True),
    "lie with 2 when stuck, challenge last cards": Recipe("stuck", 2, guards=True),
    "never lie, lead short, follow with a wild": _SHORT("never"),
    "never lie, lead short, follow with a wild, challenge last cards": _SHORT("never", guards=True),
    "never lie, lead short, follow with a wild, challenge to go out": _SHORT("never", guards=True, pounces=True),
    "lie with 1 when stuck, lead short, follow with a wild": _SHORT("stuck", guards=True),
}


def house_of(style: str | None) -> HouseRules:
    game = load_game("bragging")
    if style is None:
        return game.default_house
    written = yaml.load((_STYLES / f"{style}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    return game.read_house(written["house"]["bragging"])


def from_every_seat(recipe: Recipe, house: HouseRules, seats: int, seed: int) -> tuple[int, int]:
    """The recipe's wins on one deal, and its games."""
    game = load_game("bragging")
    wins = 0
    for own_seat in range(1, seats + 1):
        table = game.table(Setup(house, seats, seed))
        play_out(table, [recipe if seat == own_seat else bot(game, Level.STRONG) for seat in range(1, seats + 1)])
        wins += table.winner == own_seat
    return wins, seats


def share_of_wins(pool: Executor, name: str, table: str, games: int, first_seed: int) -> Figure:
    seats, style = TABLES[table]
    seeds = range(first_seed, first_seed + games // seats)
    return ratio(list(pool.map(partial(from_every_seat, RECIPES[name], house_of(style), seats), seeds)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES), help=", ".join(TABLES))
    parser.add_argument("--screen", type=int, default=48, help="games for every recipe")
    parser.add_argument("--games", type=int, default=600, help="games for each of the best")
    parser.add_argument("--best", type=int, default=3)
    options = parser.parse_args()
    with workers() as pool:
        for table in options.tables:
            print(f"table {table}, where a fair share is {1 / TABLES[table][0]:.1%}; {options.screen} games each:")
            screened = {}
            for name in RECIPES:
                screened[name] = share_of_wins(pool, name, table, options.screen, _FIRST_SCREENING_SEED).mean
                print(f"  {name}: {screened[name]:.0%}", flush=True)
            print(f"the best, in {options.games} more games each:")
            for name in sorted(screened, key=screened.__getitem__, reverse=True)[: options.best]:
                print(f"  {name}: {share_of_wins(pool, name, table, options.games, 0):.1%}", flush=True)


if __name__ == "__main__":
    main()

"""Positions from bots' games in which one move is clearly the best, for the reason that a tip gives."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from engines.core.facts import Impossible, Rule, rule_named
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.play.bots import bot, step
from engines.core.play.state import Setup
from engines.core.play.table import Table
from engines.core.seeded import SeededRandom
from engines.core.verdict import Move

# The move that is warned of must cost this many margins.
_CLEAR = 1.5
# A question is not worth asking if more than this share of the moves are right.
_MOST_RIGHT = 0.6
_SEEDS = 10**7
_MOST_GAMES = 200
# How many more positions are weighed in search of the other kind of answer, once one would do.
_PATIENCE = 12


class Example(NamedTuple):
    table: Table[Any]
    position: Any
    best: Move
    tempting: Move

    @property
    def is_to_do_nothing(self) -> bool:
        return self.best == self.table.idle_move(self.table.waiting[0])


def example_at(table: Table[Any], tip: Rule) -> Example | None:
    strategy = table.game.strategy()
    position = table.position(table.waiting[0])
    ranked = strategy.rank(position)
    best = ranked[0]
    tempting = strategy.tempting(position, ranked)
    if tempting is None or best.value - tempting.value < _CLEAR * strategy.margin:
        return None
    if not (table.expects(best.move) and table.expects(tempting.move) and strategy.is_plain_case(best, tempting)):
        return None
    good = sum(best.value - weighed.value <= strategy.margin for weighed in ranked)
    if good > _MOST_RIGHT * len(ranked) or strategy.difference(position, best, tempting)[0].rule != tip.id:
        return None
    return Example(table.copy(), position, best.move, tempting.move)


def searching(game: Game[Any], tip: Rule, rng: SeededRandom, house: HouseRules) -> Iterator[Example | None]:
    """Yields for every position that it weighs. A game gives one example at most, since its positions are alike."""
    player = bot(game, game.strategy().bot_level_for(tip))
    barren = 0 if house.plays(tip) else _MOST_GAMES
    while barren < _MOST_GAMES:
        table = game.table(Setup(house, game.usual_players, rng.between(0, _SEEDS - 1)))
        barren += 1
        # Taking every game's first example would give nothing but openings.
        skipped = rng.between(0, 24)
        while not table.finished:
            seat = table.waiting[0] if table.waiting and len(table.events) >= skipped else None
            if seat and game.strategy().may_show(table.position(seat), tip) and len(table.legal_moves(seat)) > 1:
                example = example_at(table, tip)
                yield example
                if example:
                    barren = 0
                    break
            step(table, player)
    raise Impossible("core.no-drill", rule=rule_named(tip.id))


def examples(game: Game[Any], tip: Rule, rng: SeededRandom, house: HouseRules) -> Iterator[Example]:
    """Where a tip may say to act or to let the card go, a coin decides which comes next."""
    search = searching(game, tip, rng, house)
    waiting: list[Example] = []
    while True:
        is_to_do_nothing = rng.chance()
        patience = _PATIENCE
        while not waiting or (patience and waiting[0].table.claiming):
            if any(example.is_to_do_nothing == is_to_do_nothing for example in waiting):
                break
            if waiting:
                patience -= 1
            found = next(search)
            if found:
                waiting.append(found)
        waiting.sort(key=lambda example: example.is_to_do_nothing != is_to_do_nothing)
        yield waiting.pop(0)

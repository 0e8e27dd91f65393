"""An exam's hands. Each is taken over at a moment when passing would cost, with more real decisions to come."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, Self

from engines.core.advice.outcomes import Weighed
from engines.core.exercises.exam_play import Habit, costly_moves, traps_at
from engines.core.facts import Aspect
from engines.core.game import Game
from engines.core.judging.house import HouseRules
from engines.core.play.bots import step
from engines.core.play.match import Match
from engines.core.play.runner import Runner
from engines.core.play.state import Setup
from engines.core.play.table import Table
from engines.core.seeded import SeededRandom
from engines.core.verdict import WIN

SEAT = 1
# At a real table nobody tells you which cards to look at, so more are asked about than in a practice game.
_DECOYS = 0.25
_SEEDS = 10**6
# A hand will do if any legal move, each time, would make this many costly mistakes in it.
_RICH = 3.0
# The search for a hand is bounded by the steps that its tables take.
_MOST_STEPS = 8000
_MOST_COMPARED = 3


class Opening(NamedTuple):
    """A deal, and how many steps the easy bots take before the learner sits down."""

    setup: Setup
    steps: int = 0

    def played_on(self, table: Table[Any]) -> Table[Any]:
        for _ in range(self.steps):
            step(table)
        return table


def _is_to_choose(table: Table[Any]) -> bool:
    return table.waiting[:1] == [SEAT] and len(table.legal_moves(SEAT)) > 1


def _ranked(table: Table[Any]) -> list[Weighed]:
    return table.game.strategy().rank(table.position(SEAT), table.verbs(table.legal_moves(SEAT)))


def _is_a_start(table: Table[Any]) -> bool:
    if table.idle_move(SEAT) is None:
        return False
    ranked = _ranked(table)
    if Habit.PASSING not in traps_at(table, ranked) or ranked[0].move == WIN:
        return False
    return table.game.strategy().is_plain_case(ranked[0], ranked[-1])


def _room(start: Table[Any], rng: SeededRandom) -> float:
    """The costly mistakes to be expected of one who makes any legal move from here, counted until there are enough."""
    table = start.copy()
    room = 0.0
    while not table.finished and room < _RICH:
        if _is_to_choose(table):
            ranked = _ranked(table)
            room += len(costly_moves(ranked, table.game.exam.costly)) / len(ranked)
            table.play(SEAT, table.judge(SEAT, rng.pick(ranked).move))
        else:
            step(table)
    return min(room, _RICH)


def _candidates(game: Game[Any], house: HouseRules, rng: SeededRandom) -> Iterator[tuple[float, Opening]]:
    """Each comes with its room for mistakes, by the poorer of two ways that it might go."""
    for _ in range(_MOST_STEPS // game.exam.latest_start):
        setup = Setup(house, game.usual_players, rng.between(0, _SEEDS - 1))
        table = game.table(setup)
        for steps in range(game.exam.latest_start):
            if _is_to_choose(table) and _is_a_start(table):
                yield min(_room(table, rng), _room(table, rng)), Opening(setup, steps)
                break
            step(table)
            if table.finished:
                break


def opening(game: Game[Any], house: HouseRules, seed: int, number: int) -> Opening:
    """It does not depend on how earlier hands went, so a seed gives everyone the same exam."""
    rng = SeededRandom(seed, "exam hand", number)
    richest = (-1.0, Opening(Setup(house, game.usual_players, rng.between(0, _SEEDS - 1))))
    for room, found in islice(_candidates(game, house, rng), _MOST_COMPARED):
        if room >= _RICH:
            return found
        if room > richest[0]:
            richest = (room, found)
    return richest[1]


@dataclass(kw_only=True)
class ExamMatch(Match):
    # The deal does not pass on, since each hand is chosen by itself.
    untold = Aspect.NEXT_HAND

    seed: int
    latest: Opening

    @classmethod
    def begun(cls, game: Game[Any], house: HouseRules, seed: int, length: int) -> Self:
        first = opening(game, house, seed, 1)
        runner = Runner(first.played_on(game.table(first.setup)), SEAT, game.exam.opponents, _DECOYS)
        return cls(length, runner, seed=seed, latest=first)

    def next_setup(self) -> Setup:
        table = self.runner.table
        self.latest = opening(table.game, table.house, self.seed, self.number + 1)
        return self.latest.setup

    def go_on_to(self, table: Table[Any]) -> None:
        super().go_on_to(self.latest.played_on(table))

"""Several hands in a row, with the deal moving on and a running score."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from engines.core.facts import Aspect
from engines.core.play.runner import Runner
from engines.core.play.state import Setup
from engines.core.play.table import Table
from engines.core.scoring.tally import added
from engines.core.seeded import SeededRandom

_SEEDS = 10**6


@dataclass
class Match:
    """`forfeits` has the points of each hand, counted from 0, that a foul has ended."""

    # What a table says that is not true of this kind of match.
    untold: ClassVar[Aspect] = Aspect.NONE

    length: int
    runner: Runner
    earlier: list[Table[Any]] = field(default_factory=list)
    forfeits: dict[int, list[int]] = field(default_factory=dict)

    @property
    def tables(self) -> list[Table[Any]]:
        return [*self.earlier, self.runner.table]

    @property
    def number(self) -> int:
        return len(self.earlier) + 1

    @property
    def is_forfeited(self) -> bool:
        return len(self.earlier) in self.forfeits

    @property
    def hand_is_over(self) -> bool:
        return self.runner.table.finished or self.is_forfeited

    @property
    def is_over(self) -> bool:
        return self.hand_is_over and self.number >= self.length

    @property
    def totals(self) -> list[int]:
        finished = [table.points for table in self.tables if table.finished]
        return added(self.runner.table.players, [*self.forfeits.values(), *finished])

    def forfeit(self, seat: int) -> None:
        self.forfeits[len(self.earlier)] = self.runner.table.forfeit(seat)

    def next_setup(self) -> Setup:
        """It follows from the hand before, so that a resumed match goes on as it would have."""
        table = self.runner.table
        setup = table.setup
        seed = SeededRandom(repr((setup.seed, setup.hands)), self.number).between(0, _SEEDS - 1)
        return Setup(setup.house, setup.players, seed, starter=table.next_starter or setup.starter, names=setup.names)

    def go_on_to(self, table: Table[Any]) -> None:
        before = self.runner
        self.earlier.append(before.table)
        self.runner = Runner(table, before.seat, before.level, before.decoys)

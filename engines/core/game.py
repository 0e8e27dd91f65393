"""The whole of what a game implements: its judge, and what is built on that."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from engines.core.exercises.drafts import Maker
from engines.core.facts import Problem
from engines.core.judging.judge import Judge, P
from engines.core.parsing.seats import require_players
from engines.core.play.signs import Focusing
from engines.core.play.state import Setup
from engines.core.play.table import Table
from engines.core.referee.remembered import Remembered
from engines.core.scoring.tally import Tally
from engines.core.survey.probes import Survey
from engines.core.verdict import Ask
from engines.text.names import seated


class Game(Judge[P]):
    survey: Survey
    focusing: Focusing
    tally = Tally()
    table_type: type[Table[P]]
    remembered_type: type[Remembered[P]]

    @abstractmethod
    def drill_makers(self, house: Any) -> Mapping[str, Maker]:
        """A maker for each rule that the table plays."""

    @abstractmethod
    def test_at(self, position: P) -> tuple[str, Ask | None] | None:
        """If a newcomer could foul here: what sort of moment it is, and what to ask. No question means "move"."""

    def table(self, setup: Setup) -> Table[P]:
        try:
            require_players(setup.players, self.players[0], self.players[-1])
        except Problem as problem:
            raise problem.at("players") from None
        with seated(setup.names):
            return (self.table_type if setup.start is None else self.remembered_type).begun(self, setup)

"""The whole of what a game implements: its judge, and what is built on that."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from engines.core.drafts import Maker
from engines.core.facts import Unreadable
from engines.core.judge import Judge, P
from engines.core.probes import Survey
from engines.core.state import Setup
from engines.core.table import Table


class Game(Judge[P]):
    survey: Survey
    table_type: type[Table[P]]

    @abstractmethod
    def drill_makers(self, house: Any) -> Mapping[str, Maker]:
        """A maker for each rule that the table plays."""

    def table(self, setup: Setup) -> Table[P]:
        if setup.players not in self.players:
            key = "core.players" if len(self.players) > 1 else "core.player-count"
            raise Unreadable(key, low=self.players[0], high=self.players[-1], count=self.players[0]).at("players")
        return self.table_type.begun(self, setup)

"""Counting a hand in the learner's progress: once for a deal, and only the decisions that were theirs."""

import json
from collections.abc import Iterable
from typing import Any

from engines.core.play.table import Table
from engines.core.referee.analysis import Weighing
from tutor.progress.games import Games


def _deal_of(table: Table[Any], seat: int) -> str:
    """The same however often the hand is saved, resumed or played on from."""
    setup = table.setup
    # Beside a start, the seed only deals what nobody remembered.
    seed = setup.seed if setup.start is None else None
    hands = [sorted(hand) for hand in setup.hands or ()]
    return json.dumps([table.game.id, seat, setup.players, seed, hands, setup.starter, setup.start], sort_keys=True)


class HandCount:
    """It is made as the learner sits down to the hand."""

    def __init__(self, games: Games, table: Table[Any], seat: int, is_taken_up_again: bool) -> None:
        self.games = games
        self.game = table.game.id
        self.deal = _deal_of(table, seat)
        self._own_from: int | None = None
        games.begin_hand(self.game, self.deal, len(table.lines), is_taken_up_again)

    def keep_result(self, won: bool) -> None:
        self._own_from = self.games.keep_hand(self.game, self.deal, won)

    def keep_loss(self, weighings: Iterable[Weighing]) -> None:
        if self._own_from is None:
            return
        losses = [weighing.appraisal.loss for weighing in weighings if weighing.moment.at >= self._own_from]
        self.games.keep_loss(self.deal, len(losses), sum(losses))

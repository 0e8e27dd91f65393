"""A game's tally, with its players named."""

import pytest

from engines import load_game
from engines.core.facts import Problem
from engines.core.scoring.hearing import Listener
from engines.core.scoring.tally import Seating
from engines.text.catalogue import complaint, tell
from engines.text.names import seated

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")


class Scoresheet:
    def __init__(self, game, house=None, names=NAMES[:4], dealer=1):
        self.game = load_game(game)
        self.names = names
        self.seating = Seating(game, self.game.read_house(house or {}), len(names), dealer)

    def settle(self, entry):
        with seated(self.names):
            return self.game.tally.settle(self.seating, entry)

    def working(self, entry):
        with seated(self.names):
            return [tell(told, self.game) for told in self.settle(entry).working]

    def lacking(self, entry):
        with seated(self.names):
            return self.game.tally.lacking(self.seating, entry)

    def hear(self, line, **table):
        return Listener(self.game.tally.ear, self.names, self.names[self.seating.dealer - 1], **table).hear(line)

    def read(self, line, **table):
        [reading] = self.hear(line, **table).readings
        return reading

    def refusal(self, entry):
        """The key at fault, and the complaint."""
        with seated(self.names):
            with pytest.raises(Problem) as refused:
                self.settle(entry)
            return refused.value.field, complaint(refused.value, self.game)

    def misreading(self, line):
        heard = self.hear(line)
        assert not heard.readings
        return complaint(heard.trouble, self.game)

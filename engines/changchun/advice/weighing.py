"""Changchun's strategy. A move's value is the stakes that you may expect from this hand."""

from collections.abc import Collection, Mapping

from engines.changchun.advice import easy_bot, explaining, sheet
from engines.changchun.advice.danger import Risk, risks, threats
from engines.changchun.advice.decision import Decision
from engines.changchun.advice.figures import Ending
from engines.changchun.rules import moves
from engines.changchun.rules.hands.tiles import in_order
from engines.changchun.rules.position import OFFERS, Position
from engines.changchun.rules.terms import Verb, Way
from engines.changchun.rules.tips import DECLARE_NOW, PLAY_FOR_FAN, SAFE_TILE, TAKE_OR_LEAVE
from engines.core.advice.network import Estimate
from engines.core.advice.outcomes import Weighed
from engines.core.advice.strategy import Level, Strategy, Unit
from engines.core.facts import Rule
from engines.core.seeded import SeededRandom
from engines.core.verdict import WIN, Move, Verdict

_MANY_PAIRS = 4
_ALL_BUT_SAFE = 0.01


class ChangchunStrategy(Strategy[Position]):
    unit = Unit.STAKES
    margin = 0.6
    looseness = {Level.NORMAL: 0.12, Level.STRONG: 0.0}  # noqa: RUF012
    reasons = staticmethod(explaining.reasons)
    difference = staticmethod(explaining.difference)
    columns = sheet.COLUMNS
    cells = staticmethod(sheet.cells)
    counts = staticmethod(sheet.counts)

    def __init__(self, networks: Mapping[str, Estimate]) -> None:
        self._networks = networks

    def easy(self, position: Position, rng: SeededRandom) -> Move:
        return easy_bot.choose(position, rng)

    def as_a_relative_sees_it(self, position: Position) -> Position:
        return position._replace(history={seat: seen._replace(let_go=()) for seat, seen in position.history.items()})

    def may_show(self, position: Position, tip: Rule) -> bool:
        if position.locked or position.way == Way.TREASURE or (position.way in OFFERS) != (tip == TAKE_OR_LEAVE):
            return False
        if tip == PLAY_FOR_FAN:
            tiles = position.whole.tiles
            return sum(tiles.count(tile) > 1 for tile in set(tiles)) >= _MANY_PAIRS
        if tip == DECLARE_NOW:
            return any(move.verb == Verb.READY for move in self._legal(position))
        return bool(threats(position)) if tip == SAFE_TILE else True

    def is_plain_case(self, best: Weighed, tempting: Weighed) -> bool:
        """A case for safety is plain when the best tile is all but safe, and not merely the lesser risk."""
        is_for_safety = explaining.main_cause(best, tempting) is explaining.Cause.SAFER
        return not is_for_safety or best.figures.risk.chance <= _ALL_BUT_SAFE

    def allure(self, weighed: Weighed) -> float:
        return weighed.outcome(Ending.WIN).chance

    @staticmethod
    def _legal(position: Position) -> list[Move]:
        return [ruling.move for ruling in moves.rulings(position) if ruling.legal]

    def weigh(
        self, position: Position, verbs: Collection[str] | None = None, also: Move | None = None
    ) -> list[Weighed]:
        decision = Decision(position, self._networks)
        return [decision.weigh(move) for move in self._legal(position)]

    def choose(self, level: Level, position: Position, verbs: Collection[str], rng: SeededRandom) -> Move:
        legal = self._legal(position)
        if len(legal) == 1 or WIN in legal:
            return legal[0]
        return super().choose(level, position, verbs, rng)

    def risks(self, position: Position) -> dict[str, Risk]:
        return risks(position, in_order(set(position.whole.tiles)), self._networks["waits_on"])

    def danger(self, position: Position) -> Verdict:
        return explaining.danger(position, self.risks(position))

"""A move's value is the stakes that you may expect from this hand: the tiles that it leaves, less the risk it runs."""

from collections.abc import Collection
from functools import cache, partial

from engines.changchun.advice import easy_bot, explaining, sheet
from engines.changchun.advice.danger import Risk, risks, threats, wall_of
from engines.changchun.advice.fate import won
from engines.changchun.advice.figures import Ending, Figures
from engines.changchun.advice.learnt import LearntProspects, is_familiar
from engines.changchun.advice.prospects import Prospect, Prospects, Route
from engines.changchun.advice.race import Race
from engines.changchun.advice.stakes import fans_by_wait, kong_money
from engines.changchun.rules import moves
from engines.changchun.rules.hands.tiles import Hand, in_order
from engines.changchun.rules.position import OFFERS, PLAYERS, Position
from engines.changchun.rules.terms import Verb, Way
from engines.changchun.rules.tips import DECLARE_NOW, PLAY_FOR_FAN, SAFE_TILE, TAKE_OR_LEAVE
from engines.changchun.rules.wins import money, scoring
from engines.core.advice.network import Estimate
from engines.core.advice.outcomes import Outcome, Weighed
from engines.core.advice.strategy import Level, Strategy, Unit
from engines.core.facts import Rule
from engines.core.parsing.seats import after
from engines.core.seeded import SeededRandom
from engines.core.verdict import WIN, Move, Verdict

# The estimates are too rough to justify letting a win go, so anything else is worth at least this much less.
_BIRD_IN_THE_HAND = 3.0
_MANY_PAIRS = 4


def _sorted(hand: Hand) -> Hand:
    return Hand(in_order(hand.tiles), hand.laid)


def _prospects(position: Position, looks_ahead: bool, ahead: int) -> Prospects | LearntProspects:
    """The race follows any rules and any position, and is how a relative reckons."""
    position = position._replace(wall=wall_of(position))
    if looks_ahead and is_familiar(position):
        return LearntProspects(position, ahead)
    return Prospects(Race(position, ahead), looks_ahead)


def _weighed(move: Move, figures: Figures, laid_kongs: float = 0.0) -> Weighed:
    """If you deal in at once, only the kongs that are laid already are paid for."""
    fate = figures.prospect.fate
    risk = figures.risk
    safe = 1 - risk.chance
    other_money = fate.value - fate.winnings
    # With the wall about to run out, nobody else may be able to win, and what is left over is the draw's.
    if_lost = other_money / fate.loses if fate.loses else 0.0
    if_drawn = other_money / fate.drawn if fate.drawn and not fate.loses else 0.0
    outcomes = (
        Outcome(Ending.WIN, safe * fate.wins, figures.kongs + fate.prize),
        Outcome(Ending.DEAL_IN, risk.chance, laid_kongs - risk.cost),
        Outcome(Ending.LOSE, safe * fate.loses, figures.kongs + if_lost),
        Outcome(Ending.DRAW, safe * (1 - fate.wins - fate.loses), figures.kongs + if_drawn),
    )
    return Weighed(move, outcomes, figures)


def _held_to(most: float, weighed: Weighed) -> Weighed:
    """With as much of its chance of winning moved to losing as brings it down to this value."""
    win, deal_in, lose, draw = weighed.outcomes
    if weighed.value <= most or win.worth <= lose.worth:
        return weighed
    doubted = min((weighed.value - most) / (win.worth - lose.worth), win.chance)
    outcomes = (win._replace(chance=win.chance - doubted), deal_in, lose._replace(chance=lose.chance + doubted), draw)
    return Weighed(weighed.move, outcomes, weighed.figures)


class Decision:
    """The moves of one position, with what they share."""

    def __init__(self, position: Position, waits_on: Estimate, looks_ahead: bool) -> None:
        self.position = position
        self.prospects = cache(partial(_prospects, position, looks_ahead))
        self.risks = risks(position, in_order(set(position.whole.tiles)), waits_on)

    def _kept(self, hand: Hand, ahead: int, declaring: bool = False, before: Hand | None = None) -> Prospect:
        position = self.position
        hand = _sorted(hand)
        prospects = self.prospects(ahead)
        if position.locked or declaring:
            return prospects.ready(hand, has_looked=position.treasure is not None)
        if not position.house.declare and fans_by_wait(hand, position.house):
            return prospects.ready(hand)
        return prospects.undeclared(hand, before)

    def _discarding(self, hand: Hand, move: Move) -> Weighed:
        rest = hand.minus(move.cards[0])
        risk = self.risks[move.cards[0]]
        prospect = self._kept(rest, PLAYERS - 1, move.verb == Verb.READY, hand)
        figures = Figures(prospect, risk, self.prospects(PLAYERS - 1).kongs(rest))
        return _weighed(move, figures, kong_money(rest, self.position.house) if risk.chance else 0.0)

    def _then_discarding(self, hand: Hand, move: Move) -> Weighed:
        house = self.position.house
        tiles = in_order(set(hand.tiles))
        declaring = [tile for tile in tiles if house.declare and fans_by_wait(_sorted(hand.minus(tile)), house)]
        sequels = [Move(Verb.READY, (tile,)) for tile in declaring] + [Move(Verb.DISCARD, (tile,)) for tile in tiles]
        best = max((self._discarding(hand, sequel) for sequel in sequels), key=lambda weighed: weighed.value)
        return Weighed(move, best.outcomes, best.figures._replace(then=best.move))

    def _winning(self) -> Weighed:
        position = self.position
        known = position._replace(
            dealer=position.dealer or after(position.seat, PLAYERS),
            source=position.source or (after(position.seat, PLAYERS, 2) if position.way in OFFERS else None),
        )
        stakes = money.payments(known, scoring.best_score(known).total).answer[position.seat - 1]
        kongs = kong_money(position.thirteen, position.house)
        return _weighed(WIN, Figures(Prospect(won(stakes), Route.READY, -1), Risk(), kongs))

    def weigh(self, move: Move) -> Weighed:
        position = self.position
        if move == WIN:
            return self._winning()
        if move.verb in (Verb.DISCARD, Verb.READY):
            return self._discarding(position.fourteen, move)
        hand = moves.laid_by(position, move)
        if hand and hand.size == 14:
            return self._then_discarding(hand, move)
        # After a kong you draw at once. After a pass, those between the discarder and you move first.
        ahead = (position.seat - position.source - 1) % PLAYERS if position.source and not hand else 0
        kept = hand or position.thirteen
        return _weighed(move, Figures(self._kept(kept, ahead), Risk(), self.prospects(ahead).kongs(kept)))


class ChangchunStrategy(Strategy[Position]):
    unit = Unit.STAKES
    margin = 0.6
    looseness = {Level.NORMAL: 0.12, Level.STRONG: 0.0}  # noqa: RUF012
    reasons = staticmethod(explaining.reasons)
    difference = staticmethod(explaining.difference)
    columns = sheet.COLUMNS
    cells = staticmethod(sheet.cells)
    counts = staticmethod(sheet.counts)

    def __init__(self, waits_on: Estimate, looks_ahead: bool = True) -> None:
        self._waits_on = waits_on
        self._looks_ahead = looks_ahead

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

    def allure(self, weighed: Weighed) -> float:
        return weighed.outcome(Ending.WIN).chance

    @staticmethod
    def _legal(position: Position) -> list[Move]:
        return [ruling.move for ruling in moves.rulings(position) if ruling.legal]

    def weigh(
        self, position: Position, verbs: Collection[str] | None = None, also: Move | None = None
    ) -> list[Weighed]:
        decision = Decision(position, self._waits_on, self._looks_ahead)
        first, *others = [decision.weigh(move) for move in self._legal(position)]
        if first.move == WIN:
            others = [_held_to(first.value - _BIRD_IN_THE_HAND, other) for other in others]
        return [first, *others]

    def choose(self, level: Level, position: Position, verbs: Collection[str], rng: SeededRandom) -> Move:
        legal = self._legal(position)
        if len(legal) == 1 or WIN in legal:
            return legal[0]
        if level is Level.NORMAL and self._looks_ahead:
            return ChangchunStrategy(self._waits_on, looks_ahead=False).choose(level, position, verbs, rng)
        return super().choose(level, position, verbs, rng)

    def risks(self, position: Position) -> dict[str, Risk]:
        return risks(position, in_order(set(position.whole.tiles)), self._waits_on)

    def danger(self, position: Position) -> Verdict:
        return explaining.danger(position, self.risks(position))

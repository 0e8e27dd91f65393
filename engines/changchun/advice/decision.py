"""A move's outcomes: the prospects of the tiles that it leaves, and the risk that it runs."""

from collections.abc import Iterable, Mapping

from engines.changchun.advice.ahead.fate import Fate
from engines.changchun.advice.ahead.kongs import kongs_to_come, owed_already, owed_later
from engines.changchun.advice.ahead.prospects import Prospect, Prospects
from engines.changchun.advice.ahead.race import Race
from engines.changchun.advice.ahead.routes import Route
from engines.changchun.advice.ahead.supply import supply_in
from engines.changchun.advice.danger import Risk, risks, wall_of
from engines.changchun.advice.figures import Ending, Figures
from engines.changchun.advice.stakes import fans_by_wait, kong_money
from engines.changchun.rules import moves
from engines.changchun.rules.hands import whirlwinds
from engines.changchun.rules.hands.tiles import FULL_WALL, Hand, in_order
from engines.changchun.rules.house import House, WhirlwindTime
from engines.changchun.rules.position import OFFERS, PLAYERS, Conduct, Position
from engines.changchun.rules.terms import SetKind, Verb
from engines.changchun.rules.wins import money, scoring
from engines.core.advice.network import Estimate
from engines.core.advice.outcomes import Outcome, Weighed
from engines.core.parsing.seats import after
from engines.core.verdict import PASS, WIN, Move


def _weighed(move: Move, figures: Figures, house: House) -> Weighed:
    """If you deal in at once, only the kongs that are laid already are paid for."""
    fate = figures.prospect.fate
    risk = figures.risk
    safe = 1 - risk.chance
    if_lost = -fate.cost / fate.loses if fate.loses else 0.0
    if_drawn = figures.kongs if house.pays_kongs_in_a_draw else 0.0
    outcomes = (
        Outcome(Ending.WIN, safe * fate.wins, figures.kongs + fate.prize),
        Outcome(Ending.DEAL_IN, risk.chance, figures.kongs_laid - risk.cost),
        Outcome(Ending.LOSE, safe * fate.loses, figures.kongs + if_lost),
        Outcome(Ending.DRAW, safe * (1 - fate.wins - fate.loses), if_drawn),
    )
    return Weighed(move, outcomes, figures)


def _if_nobody_wins(position: Position) -> Position:
    """Then a declaration that is made with the offered tile counts, and every ready player has let that tile go by."""
    if position.way not in OFFERS or position.tile is None:
        return position
    history = {
        seat: seen._replace(let_go=(*seen.let_go, position.tile)) if seen.ready else seen
        for seat, seen in position.history.items()
    }
    if position.source and position.from_declares:
        history[position.source] = history.get(position.source, Conduct())._replace(ready=True)
    return position._replace(history=history)


def _best(choices: Iterable[Weighed]) -> Weighed:
    return max(choices, key=lambda weighed: weighed.value)


class Decision:
    """The moves of one position, with what they share."""

    def __init__(self, position: Position, networks: Mapping[str, Estimate]) -> None:
        self.wall = wall_of(position)
        self.position = _if_nobody_wins(position)._replace(wall=self.wall)
        self.house = position.house
        self.supply = supply_in(self.position, networks)
        self.risks = risks(self.position, in_order(set(position.whole.tiles)), networks["waits_on"])
        self.owed = owed_already(position)
        self._prospects: dict[int, Prospects] = {}

    def prospects(self, ahead: int) -> Prospects:
        """`ahead` is how many players move before you next draw."""
        if ahead not in self._prospects:
            self._prospects[ahead] = Prospects(Race(self.position, self.supply, ahead))
        return self._prospects[ahead]

    def _figures(self, hand: Hand, ahead: int, risk: Risk, is_declaring: bool = False) -> Figures:
        hand = Hand(in_order(hand.tiles), hand.laid)
        prospects = self.prospects(ahead)
        is_locked = self.position.locked or is_declaring
        if is_locked or (not self.house.declare and fans_by_wait(hand, self.house)):
            prospect = prospects.ready(hand, has_looked=self.position.treasure is not None)
        else:
            prospect = prospects.undeclared(hand)
        to_come = kongs_to_come(prospects.race, hand, is_locked) - owed_later(prospects.race)
        return Figures(prospect, risk, kong_money(hand, self.house) - self.owed, to_come)

    def _discarding(self, hand: Hand, move: Move) -> Weighed:
        [tile] = move.cards
        figures = self._figures(hand.minus(tile), PLAYERS - 1, self.risks[tile], move.verb == Verb.READY)
        return _weighed(move, figures, self.house)

    def _then_discarding(self, hand: Hand, move: Move) -> Weighed:
        hand = Hand(in_order(hand.tiles), hand.laid)
        tiles = list(dict.fromkeys(hand.tiles))
        declaring = [tile for tile in tiles if self.house.declare and fans_by_wait(hand.minus(tile), self.house)]
        sequels = [Move(Verb.READY, (tile,)) for tile in declaring] + [Move(Verb.DISCARD, (tile,)) for tile in tiles]
        best = _best(self._discarding(hand, sequel) for sequel in sequels)
        return Weighed(move, best.outcomes, best.figures._replace(then=best.move))

    def _winning(self) -> Weighed:
        position = self.position
        known = position._replace(
            dealer=position.dealer or after(position.seat, PLAYERS),
            source=position.source or (after(position.seat, PLAYERS, 2) if position.way in OFFERS else None),
        )
        stakes = money.payments(known, scoring.best_score(known).total).answer[position.seat - 1]
        kongs = kong_money(position.thirteen, position.house) - self.owed
        figures = Figures(Prospect(Fate(winnings=stakes, wins=1.0), Route.READY, -1), Risk(), kongs)
        return _weighed(WIN, figures, self.house)

    def weigh(self, move: Move) -> Weighed:
        position = self.position
        if move == WIN:
            return self._winning()
        if move.verb in (Verb.DISCARD, Verb.READY):
            return self._discarding(position.fourteen, move)
        hand = moves.laid_by(position, move) or position.thirteen
        hands = [hand, *self._with_a_whirlwind(hand, move)]
        return _best(self._leaving(kept, move) for kept in hands)

    def _with_a_whirlwind(self, hand: Hand, move: Move) -> list[Hand]:
        """What the hand may yet become, if a whirlwind can still be laid before the next discard."""
        position = self.position
        if position.way in OFFERS:
            has_discarded = bool(position.history.get(position.seat, Conduct()).discarded)
            is_first = self.wall > FULL_WALL - PLAYERS and not has_discarded and position.dealer != position.seat
        else:
            is_first = position.first_turn
        is_in_time = is_first or position.house.whirlwind_time is WhirlwindTime.ANY
        if not is_in_time or position.locked or move.verb in (Verb.CHOW, Verb.PUNG):
            return []
        layable = whirlwinds.layable(hand.tiles, position.house) if len(hand.laid) < 3 else []
        return [hand.laying(SetKind.WHIRLWIND, tiles) for tiles in layable if len(tiles) == 3]

    def _leaving(self, hand: Hand, move: Move) -> Weighed:
        position = self.position
        if hand.size == 14:
            return self._then_discarding(hand, move)
        # After a kong you draw at once. After a pass, those between the discarder and you move first.
        ahead = (position.seat - position.source - 1) % PLAYERS if position.source and move == PASS else 0
        return _weighed(move, self._figures(hand, ahead, Risk()), self.house)

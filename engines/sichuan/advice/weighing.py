"""A move's value is your chance of winning, after the best discard, and averaged over any cards that you steal."""

from collections.abc import Collection

from engines.core.advice.network import Estimate
from engines.core.advice.outcomes import Outcome, Weighed
from engines.core.advice.strategy import Level, Strategy, Unit
from engines.core.facts import Ambiguous, Rule
from engines.core.judging.piles import lacking
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, WIN, Move
from engines.sichuan.advice import easy_bot, explaining, sheet
from engines.sichuan.advice.certainties import is_sure_win, sheds_a_dead_card
from engines.sichuan.advice.figures import Figures
from engines.sichuan.advice.opponents import TableRead
from engines.sichuan.advice.outlook import Race, outlook
from engines.sichuan.rules import judges, moves, sets
from engines.sichuan.rules.cards import BARE, KINDS_OF, POINTS, SIDE, WILDS, in_order
from engines.sichuan.rules.holding import Holding
from engines.sichuan.rules.position import Position
from engines.sichuan.rules.terms import Verb
from engines.sichuan.rules.tips import FREE_SETS, SPEND_WILDS

_LAYING = (Verb.PUNG, Verb.KONG, Verb.SWALLOW, Verb.CONCEAL)
# Each card stolen makes about five times as many hands to weigh.
_MOST_STEALS = 2


def _weighed(move: Move, chance: float, figures: Figures) -> Weighed:
    return Weighed(move, (Outcome("win", chance, 100.0), Outcome("no-win", 1 - chance, 0.0)), figures)


class Decision:
    """The moves of one position, with what they share."""

    def __init__(self, position: Position, wants: Estimate, win: Estimate) -> None:
        self.position = position
        self._win = win
        self.read = TableRead(position, wants)
        self.race = Race(self.read)
        self._stolen: dict[tuple[tuple[str, ...], int], float] = {}

    def _left_with(self, kept: tuple[str, ...], offering: str | None, passing: bool) -> tuple[float, Figures]:
        found = outlook(self.read, self.race, Holding(kept), offering, passing)
        return self._win(found), Figures(self.read, kept, None if passing else offering, found)

    def _going_on(self, cards: tuple[str, ...]) -> tuple[float, Figures]:
        """An even hand wins or discards. An odd one waits."""
        holding = Holding(cards)
        if holding.all_paired():
            return 1.0, Figures(self.read, cards)
        if len(cards) % 2:
            return self._left_with(cards, None, passing=True)
        spare = holding.spare() or cards
        free = lacking(self.position.checked, spare) or spare
        choices = [self._left_with(lacking((card,), cards), card, passing=False) for card in dict.fromkeys(free)]
        return max(choices, key=lambda choice: choice[0])

    def _stealing(self, cards: tuple[str, ...], steals: int) -> float:
        """One kind stands for each side."""
        if not steals:
            return self._going_on(cards)[0]
        if not self.read.stock:
            return 0.0
        if (cards, steals) not in self._stolen:
            kinds = {SIDE[card]: card for card in sorted(self.read.unseen, key=self.read.unseen.__getitem__)}
            after = [(count, in_order((*cards, kinds[side]))) for side, count in self.read.on_side.items() if count]
            total = sum(count * self._stealing(hand, steals - 1) for count, hand in after)
            self._stolen[cards, steals] = total / self.read.total
        return self._stolen[cards, steals]

    def _with_further_sets(
        self, position: Position, cards: tuple[str, ...], steals: int
    ) -> tuple[float, tuple[str, ...]]:
        """The chance of winning and the cards kept, once any other sets in the hand that are owed or help are laid."""
        chances = sets.from_hand(position, Holding(cards)) if steals < min(_MOST_STEALS, self.read.stock) else []
        choices = [] if any(chance.owed for chance in chances) else [(self._stealing(cards, steals), cards)]
        for chance in chances:
            later = position._replace(sets=(*position.sets, chance.cards))
            more = judges.cards_stolen(position.house, len(chance.cards), offered=False)
            choices.append(self._with_further_sets(later, in_order(lacking(chance.cards, cards)), steals + more))
        return max(choices)

    def _laying(self, move: Move) -> tuple[float, Figures]:
        position = self.position
        holding = Holding(position.held)
        offered = position.offered
        chances = sets.with_offered(position, holding, offered) if offered else sets.from_hand(position, holding)
        laid = next(chance.cards for chance in chances if chance.move == move)
        kept = in_order(lacking(laid, position.held))
        steals = judges.cards_stolen(position.house, len(laid), bool(offered))
        chance, kept = self._with_further_sets(position._replace(sets=(*position.sets, laid)), kept, steals)
        return chance, Figures(self.read, kept)

    def weigh(self, move: Move) -> Weighed:
        position = self.position
        rest = lacking(move.cards, position.held)
        if move == WIN:
            chance = 1.0
            figures = Figures(self.read)
        elif move.verb in _LAYING:
            chance, figures = self._laying(move)
        elif move.verb == Verb.DISCARD:
            chance, figures = self._left_with(rest, move.cards[0], passing=False)
        elif move == PASS and position.offered:
            chance, figures = self._left_with(rest, None, passing=True)
        else:
            chance, figures = self._going_on(rest + ((position.stolen,) if position.stolen else ()))
        return _weighed(move, chance, figures)


def _legal(position: Position) -> list[Move]:
    return [ruling.move for ruling in moves.rulings(position) if ruling.legal]


class SichuanStrategy(Strategy[Position]):
    unit = Unit.PERCENT
    margin = 1.5
    looseness = {Level.NORMAL: 0.7, Level.STRONG: 0.0}  # noqa: RUF012
    reasons = staticmethod(explaining.reasons)
    difference = staticmethod(explaining.difference)
    columns = sheet.COLUMNS
    cells = staticmethod(sheet.cells)
    counts = staticmethod(sheet.counts)

    def __init__(self, wants: Estimate, win: Estimate) -> None:
        self._wants = wants
        self._win = win

    def easy(self, position: Position, rng: SeededRandom) -> Move:
        return easy_bot.choose(position, rng)

    def as_a_relative_sees_it(self, position: Position) -> Position:
        return position._replace(history={seat: seen._replace(passed=()) for seat, seen in position.history.items()})

    def may_show(self, position: Position, tip: Rule) -> bool:
        legal = _legal(position)
        if tip == FREE_SETS:
            return any(move.verb in _LAYING for move in legal)
        if tip == SPEND_WILDS:
            return any(move.verb == Verb.EAT and move.cards[0] in WILDS for move in legal)
        return all(move.verb == Verb.DISCARD for move in legal)

    def weigh(
        self, position: Position, verbs: Collection[str] | None = None, also: Move | None = None
    ) -> list[Weighed]:
        # Which card bare points stand for matters only if it might be part of a set.
        points = [POINTS[card] for card in position.in_play]
        vague = next((card for card in position.in_play if card in BARE and points.count(BARE[card]) > 1), None)
        if vague:
            raise Ambiguous("sichuan.error.which", points=BARE[vague], kinds=KINDS_OF[BARE[vague]]).at("hand")
        decision = Decision(position, self._wants, self._win)
        found = [decision.weigh(move) for move in _legal(position)]
        return [self._no_better_than_what_beats_it(weighed, found) for weighed in found]

    def beats(self, one: Weighed, other: Weighed) -> bool:
        return (is_sure_win(one) and not is_sure_win(other)) or sheds_a_dead_card(one, other)

    def _no_better_than_what_beats_it(self, weighed: Weighed, rivals: list[Weighed]) -> Weighed:
        """An estimate gives way to a certainty."""
        ceilings = [rival.value for rival in rivals if rival.value < weighed.value and self.beats(rival, weighed)]
        return _weighed(weighed.move, min(ceilings) / 100, weighed.figures) if ceilings else weighed

    def choose(self, level: Level, position: Position, verbs: Collection[str], rng: SeededRandom) -> Move:
        legal = _legal(position)
        return legal[0] if len(legal) == 1 else super().choose(level, position, verbs, rng)

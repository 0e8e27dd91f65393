"""A move's value is your chance of winning, averaged over whether the cards turn out true, or are challenged."""

from collections.abc import Collection

from engines.bragging.advice import easy_bot, explaining
from engines.bragging.advice.figures import Figures
from engines.bragging.advice.opponents import TableRead, challenge_rate
from engines.bragging.advice.outlook import Sequel, outlook
from engines.bragging.advice.plays import plays
from engines.bragging.rules import moves
from engines.bragging.rules.cards import RANKS, wilds_for
from engines.bragging.rules.house import Challengers
from engines.bragging.rules.moves import CHALLENGE_MOVE, WAIT
from engines.bragging.rules.position import Position
from engines.bragging.rules.terms import Verb
from engines.bragging.rules.tips import DOUBT, KEEP_WILDS, SHED
from engines.core.advice.network import Estimate
from engines.core.advice.strategy import Level, Strategy, Unit, Weighed
from engines.core.facts import Rule
from engines.core.judging.piles import lacking
from engines.core.seeded import SeededRandom
from engines.core.verdict import PASS, Move

# Letting someone's last cards go by saves the game only if another player challenges.
_ANOTHER_CHALLENGES = 0.6
_ALLURE_OF_A_TRUE_CARD = 5
_UNLIKELY_LIE = 0.2
_LIKELY_LIE = 0.4
_UNLIKELY_CHALLENGE = 0.3


class BraggingStrategy(Strategy[Position]):
    unit = Unit.PERCENT
    margin = 2.5
    looseness = {Level.NORMAL: 2.5, Level.STRONG: 0.3}  # noqa: RUF012
    reasons = staticmethod(explaining.reasons)
    difference = staticmethod(explaining.difference)

    def __init__(self, lie: Estimate, challenge: Estimate, win: Estimate) -> None:
        self._lie = lie
        self._challenge = challenge
        self._win = win

    def easy(self, position: Position, rng: SeededRandom) -> Move:
        return easy_bot.choose(position, rng)

    def as_a_relative_sees_it(self, position: Position) -> Position:
        return position._replace(
            history={seat: seen._replace(took=(), declined=False) for seat, seen in position.history.items()}
        )

    def may_show(self, position: Position, tip: Rule) -> bool:
        if tip == DOUBT:
            is_plain_choice = position.turn != position.seat or position.house.who_challenges is Challengers.NEXT
            return is_plain_choice and moves.challenge_ruling(position).legal
        has_a_wild = not set(wilds_for(RANKS[0], position.house.wilds)).isdisjoint(position.need_hand())
        return position.turn == position.seat and (has_a_wild or tip != KEEP_WILDS)

    def bot_level_for(self, tip: Rule) -> Level:
        """Shedding is for a trusting table. At one, though, the rest hardly matters."""
        return Level.EASY if tip == SHED else Level.NORMAL

    def is_plain_case(self, best: Weighed, tempting: Weighed) -> bool:
        if best.move == CHALLENGE_MOVE:
            return bool(best.figures.chance >= _LIKELY_LIE)
        if tempting.move == CHALLENGE_MOVE:
            return bool(tempting.figures.chance <= _UNLIKELY_LIE)
        return bool(not best.figures.is_lie or best.figures.chance <= _UNLIKELY_CHALLENGE)

    def allure(self, weighed: Weighed) -> float:
        return weighed.value + (0 if weighed.figures.is_lie else _ALLURE_OF_A_TRUE_CARD * len(weighed.move.cards))

    def lie_chance(self, read: TableRead) -> float:
        is_provable = read.serving_left(read.position.need_rank()) < read.position.need_last().size
        return 1.0 if is_provable else self._lie(read.claim())

    def weigh(
        self, position: Position, verbs: Collection[str] | None = None, also: Move | None = None
    ) -> list[Weighed]:
        position.need_hand()
        read = TableRead(position)
        verbs = verbs or tuple(Verb)
        doubting = self._doubting(read) if Verb.CHALLENGE in verbs and moves.challenge_ruling(position).legal else []
        if position.turn != position.seat or Verb.PLAY not in verbs:
            return doubting or [Weighed(WAIT, 0.0, Figures(read))]
        turn = self._turn(read, also)
        if not doubting or not turn:
            return turn or doubting[:1]
        # The next player believes a claim by taking their turn, so the best turn is what believing is worth.
        challenging, believing = doubting
        if not read.sizes[position.need_last().seat]:
            # Believing someone's last cards ends the game, whatever you meant to play.
            return [challenging, *(weighed._replace(value=believing.value) for weighed in turn)]
        gain = challenging.value - believing.value
        return [challenging._replace(value=max(weighed.value for weighed in turn) + gain), *turn]

    def _doubting(self, read: TableRead) -> list[Weighed]:
        claimer = read.position.need_last().seat
        rank = read.position.need_rank()
        hand = list(read.hand)
        lie = self.lie_chance(read)
        is_going_out = not read.sizes[claimer]
        right = outlook(read, Sequel.THEY_TAKE, hand, rank, read.pile, claimer)
        wrong = outlook(read, Sequel.YOU_TAKE, hand, rank, read.pile, claimer)
        believed = outlook(read, Sequel.BELIEVED, hand, rank, read.pile, claimer, doubt=lie)
        challenging = lie * self._win(right) + (0.0 if is_going_out else (1 - lie) * self._win(wrong))
        believing = _ANOTHER_CHALLENGES * challenging if is_going_out else self._win(believed)
        challenging = believing + read.chance_of_being_first() * (challenging - believing)
        return [
            Weighed(CHALLENGE_MOVE, 100 * challenging, Figures(read, lie, if_so=right, if_not=wrong)),
            Weighed(WAIT, 100 * believing, Figures(read, lie, if_not=believed)),
        ]

    def _turn(self, read: TableRead, also: Move | None) -> list[Weighed]:
        position = read.position
        found = []
        if position.house.passing and not position.leading:
            passed = outlook(read, Sequel.PASSED, list(read.hand), position.rank, read.pile, read.others[0])
            found.append(Weighed(PASS, 100 * self._win(passed), Figures(read, if_not=passed)))
        risks: dict[tuple[str, int], float] = {}
        for move in dict.fromkeys(plays(read) + ([also] if also and also.cards else [])):
            claim = str(move.rank), len(move.cards)
            if claim not in risks:
                risks[claim] = self._challenge(read.exposure(*claim))
            found.append(self._play(read, move, risks[claim]))
        return found

    def _play(self, read: TableRead, move: Move, risk: float) -> Weighed:
        rest = list(lacking(move.cards, read.hand))
        pile = read.pile + len(move.cards)
        challenger = max(read.watchers, key=lambda seat: challenge_rate(read.seen[seat]))
        is_lie = not set(move.cards) <= set(read.serving(str(move.rank)))
        stands = outlook(read, Sequel.PLAY_STANDS, rest, move.rank, pile, read.others[0])
        if is_lie:
            challenged = outlook(read, Sequel.YOU_TAKE, list(read.hand), move.rank, read.pile, challenger)
        else:
            challenged = outlook(read, Sequel.THEY_TAKE, rest, move.rank, pile, challenger)
        if_challenged = self._win(challenged) if rest or is_lie else 1.0
        value = risk * if_challenged + (1 - risk) * (self._win(stands) if rest else 1.0)
        return Weighed(move, 100 * value, Figures(read, risk, is_lie, challenged, stands))

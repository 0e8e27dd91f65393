"""Bragging's strategy. A move's value is your chance of winning."""

from collections.abc import Collection, Sequence

from engines.bragging.advice import easy_bot, explaining, sheet
from engines.bragging.advice.decision import Decision, Networks
from engines.bragging.advice.figures import gives_the_game_away, is_sure_win
from engines.bragging.advice.opponents import TableRead
from engines.bragging.advice.plays import Listing, every_play, one_of_each_sort, shortlist
from engines.bragging.advice.tempering import tempered
from engines.bragging.rules import moves
from engines.bragging.rules.cards import RANKS, wilds_for
from engines.bragging.rules.house import Challengers
from engines.bragging.rules.moves import CHALLENGE_MOVE, WAIT
from engines.bragging.rules.position import Position
from engines.bragging.rules.terms import Verb
from engines.bragging.rules.tips import DOUBT, KEEP_WILDS, SHED
from engines.core.advice.outcomes import Weighed
from engines.core.advice.strategy import Level, Strategy, Unit
from engines.core.facts import Rule, fact
from engines.core.seeded import SeededRandom
from engines.core.verdict import Move, Verdict

# A beginner likes to be rid of cards, by a bluff too.
_ALLURE_OF_A_CARD = 5
_UNLIKELY_LIE = 0.2
# Whether to challenge is often close, and playing on does not bear out a smaller loss than this.
_PLAIN_LOSS = 5


class BraggingStrategy(Strategy[Position]):
    unit = Unit.PERCENT
    margin = 1.5
    looseness = {Level.NORMAL: 2.5, Level.STRONG: 0.5}  # noqa: RUF012
    reasons = staticmethod(explaining.reasons)
    difference = staticmethod(explaining.difference)
    columns = sheet.COLUMNS
    cells = staticmethod(sheet.cells)
    counts = staticmethod(sheet.counts)

    def __init__(self, networks: Networks, listing: Listing = one_of_each_sort) -> None:
        self.networks = networks
        self._listing = listing

    def choose(self, level: Level, position: Position, verbs: Collection[str], rng: SeededRandom) -> Move:
        """Bots weigh only the shortlist, untempered. Among all the sorts, near ties would outnumber the best."""
        return Strategy.choose(BraggingStrategy(self.networks, shortlist), level, position, verbs, rng)

    def options(self, position: Position) -> Verdict:
        """It is `best`, with every play laid out, and not just one of each sort, unless they are too many."""
        found = super().options(position)
        if position.turn != position.seat:
            return found
        plays = every_play(TableRead(position, self.networks.skill))
        if plays is None:
            return found._replace(sheets=(found.sheets[0]._replace(title=fact("bragging.sheet.some-plays")),))
        # Of plays that are worth the same, the one that `best` names comes first.
        named = [move for move in found.answer if move.cards]
        ranked = BraggingStrategy(self.networks, lambda read: named + plays).rank(position)
        found.answer.options = self.laid_out(ranked)
        return found._replace(sheets=(self.sheet(ranked, most=None),))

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
        if CHALLENGE_MOVE in (best.move, tempting.move) and best.value - tempting.value < _PLAIN_LOSS:
            return False
        if best.move == CHALLENGE_MOVE:
            return bool(best.figures.chance >= explaining.LIKELY_LIE)
        if tempting.move == CHALLENGE_MOVE:
            return bool(tempting.figures.chance <= _UNLIKELY_LIE)
        return bool(not best.figures.is_lie or best.figures.chance <= explaining.UNLIKELY_CHALLENGE)

    def allure(self, weighed: Weighed) -> float:
        return weighed.value + _ALLURE_OF_A_CARD * len(weighed.move.cards)

    def beats(self, one: Weighed, other: Weighed) -> bool:
        if gives_the_game_away(other):
            return one.move == CHALLENGE_MOVE
        return is_sure_win(one) and not is_sure_win(other)

    def is_good(self, weighed: Weighed, ranked: Sequence[Weighed]) -> bool:
        """If any move beats it, the best does, so thousands of plays need not each be set against the rest."""
        return ranked[0].value - weighed.value <= self.margin and not self.beats(ranked[0], weighed)

    def weigh(
        self, position: Position, verbs: Collection[str] | None = None, also: Move | None = None
    ) -> list[Weighed]:
        found = self._estimated(position, verbs, also)
        return found if self._listing is shortlist else tempered(found)

    def _estimated(self, position: Position, verbs: Collection[str] | None, also: Move | None) -> list[Weighed]:
        position.need_hand()
        decision = Decision(position, self.networks)
        verbs = verbs or tuple(Verb)
        may_challenge = Verb.CHALLENGE in verbs and moves.challenge_ruling(position).legal
        if position.turn != position.seat or Verb.PLAY not in verbs:
            if not may_challenge:
                return decision.waiting()
            return decision.on_last_cards([WAIT]) if decision.is_on_last_cards else decision.challenging_or_not()
        plays = list(dict.fromkeys(self._listing(decision.read) + ([also] if also and also.cards else [])))
        if not may_challenge:
            return decision.turns(plays)
        if decision.is_on_last_cards:
            return decision.on_last_cards(decision.passing + plays)
        return [*decision.turns(plays), decision.challenging()]

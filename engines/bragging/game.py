"""Bragging behind the game protocol."""

from engines.bragging.parts import PARTS
from engines.bragging.rules import cards, display, judges, moves, rulebook
from engines.bragging.rules.house import FEWEST_PLAYERS, MOST_PLAYERS, House
from engines.bragging.rules.position import FIELDS, Position, settled
from engines.bragging.rules.reachable import require_reachable
from engines.bragging.rules.terms import Verb
from engines.bragging.rules.tips import TIPS
from engines.core.facts import Ambiguous
from engines.core.game import Game
from engines.core.verdict import Ask, Move, Ruling, Verdict, verdict

_MOST_RANKS_LISTED = 3


class Bragging(Game[Position]):
    id = "bragging"
    rules = rulebook.RULES
    tips = TIPS
    fields = FIELDS
    verbs = moves.VERBS
    own_questions = judges.QUESTIONS
    usual_verb = Verb.PLAY
    verbs_of_several = (Verb.PLAY, Verb.LEAD)
    default_house = House()
    position_type = Position
    players = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    usual_players = 4
    parts = PARTS

    read_cards = staticmethod(cards.read_cards)
    write_cards = staticmethod(cards.write_cards)
    in_order = staticmethod(display.shown_in_order)
    move_with = staticmethod(moves.move_with)
    require_reachable = staticmethod(require_reachable)
    settled = staticmethod(settled)
    rulings = staticmethod(moves.rulings)
    obstacle = staticmethod(moves.obstacle)
    matches = staticmethod(moves.matches)
    summary = staticmethod(display.summary)
    layout = staticmethod(display.layout)
    reference = staticmethod(display.reference)

    def reader_seat(self, position: Position) -> int | None:
        return position.seat if position.hand is not None else None

    def judge(self, position: Position, ask: Ask) -> Verdict:
        if ask == Ask("must", moves.CHALLENGE_MOVE) and moves.CHALLENGE_MOVE in self.legal_moves(position):
            return verdict(False, rulebook.COUNTING.because("never-forced"))
        return super().judge(position, ask)

    def choices(self, position: Position) -> list[Move]:
        legal = self.legal_moves(position)
        others = [move for move in legal if move.verb != Verb.PLAY]
        if others == legal:
            return legal
        ranks = moves.ranks_allowed(position)
        if len(ranks) > _MOST_RANKS_LISTED:
            return [Move(Verb.PLAY), *others]
        return [Move(Verb.PLAY, rank=rank) for rank in ranks] + others

    def resolve(self, position: Position, pattern: Move) -> Ruling:
        if pattern.verb in (Verb.PLAY, Verb.LEAD) and not pattern.cards:
            if len(position.hand or ()) != 1:
                raise Ambiguous("core.which-cards", move=pattern)
            pattern = pattern._replace(cards=(str(position.need_hand()[0]),))
        if pattern.cards and pattern.rank is None:
            ranks = moves.ranks_allowed(position)
            is_plain_truth = len(set(pattern.cards)) == 1 and pattern.cards[0] in ranks
            if len(ranks) > 1 and not is_plain_truth:
                raise Ambiguous("bragging.error.which-rank", cards=pattern.cards, rank=ranks[0])
        return super().resolve(position, pattern)


GAME = Bragging()

"""Bragging behind the game protocol."""

from engines.bragging import cards, display, judges, moves, rules
from engines.bragging.house import House
from engines.bragging.position import FIELDS, MOST_PLAYERS, Position, settled
from engines.core.facts import Ambiguous
from engines.core.game import Game
from engines.core.verdict import Ask, Move, Ruling, Verdict, verdict


class Bragging(Game[Position]):
    id = "bragging"
    rules, fields = rules.RULES, FIELDS
    verbs, own_questions = moves.VERBS, judges.QUESTIONS
    default_house = House()
    position_type = Position
    players = range(3, MOST_PLAYERS + 1)

    read_cards = staticmethod(cards.read_cards)
    write_cards = staticmethod(cards.write_cards)
    move_with = staticmethod(moves.move_with)
    settled = staticmethod(settled)
    rulings = staticmethod(moves.rulings)
    obstacle = staticmethod(moves.obstacle)
    matches = staticmethod(moves.matches)
    summary = staticmethod(display.summary)
    layout = staticmethod(display.layout)
    reference = staticmethod(display.reference)

    def judge(self, position: Position, ask: Ask) -> Verdict:
        if ask == Ask("must", moves.CHALLENGE_MOVE) and moves.CHALLENGE_MOVE in self.legal_moves(position):
            return verdict(False, rules.COUNTING.because("never-forced"))
        return super().judge(position, ask)

    def choices(self, position: Position) -> list[Move]:
        any_play = Move("play", rank=None if position.leading else position.rank)
        return list(dict.fromkeys(any_play if move.verb == "play" else move for move in self.legal_moves(position)))

    def resolve(self, position: Position, pattern: Move) -> Ruling:
        if pattern.verb in ("play", "lead") and not pattern.cards:
            raise Ambiguous("core.which-cards", move=pattern)
        if position.leading and pattern.rank is None and (len(set(pattern.cards)) > 1 or cards.JOKER in pattern.cards):
            raise Ambiguous("bragging.error.which-rank", cards=pattern.cards)
        return super().resolve(position, pattern)


GAME = Bragging()

"""Sichuan long cards behind the game protocol."""

from functools import partial

from engines.core.facts import merged
from engines.core.game import Game
from engines.core.verdict import WIN, Ask, Summary, Verdict
from engines.sichuan.parts import PARTS
from engines.sichuan.rules import bare_points, cards, display, judges, moves, obstacles, rulebook
from engines.sichuan.rules.house import House
from engines.sichuan.rules.position import FIELDS, FULL_HAND, MOST_PLAYERS, VERBS, Position, settled
from engines.sichuan.rules.reachable import require_reachable
from engines.sichuan.rules.terms import Verb
from engines.sichuan.rules.tips import TIPS


def _question_without_a_hand(position: Position) -> Ask:
    if position.claims is not None:
        return Ask("taker")
    return Ask("first" if position.cut else "partners")


class Sichuan(Game[Position]):
    id = "sichuan"
    rules = rulebook.RULES
    tips = TIPS
    fields = FIELDS
    verbs = VERBS
    own_questions = judges.QUESTIONS
    usual_verb = Verb.DISCARD
    default_house = House()
    position_type = Position
    players = range(2, MOST_PLAYERS + 1)
    usual_players = 4
    parts = PARTS

    read_cards = staticmethod(cards.read_cards)
    same_card = staticmethod(cards.same_card)
    in_order = staticmethod(cards.in_order)
    move_with = staticmethod(moves.move_with)
    require_reachable = staticmethod(require_reachable)
    settled = staticmethod(settled)
    rulings = staticmethod(moves.rulings)
    obstacle = staticmethod(obstacles.obstacle)
    matches = staticmethod(moves.matches)
    layout = staticmethod(display.layout)
    reference = staticmethod(display.reference)

    def reader_seat(self, position: Position) -> int | None:
        return position.seat if position.history else None

    def subject(self, position: Position) -> tuple[str, ...]:
        return position.arriving

    def effort(self, position: Position, ask: Ask) -> int:
        return 2 * bare_points.count_possibilities(position, ask.move) if bare_points.has_bare(position) else 1

    def judge(self, position: Position, ask: Ask) -> Verdict:
        self.require_question(position, ask)
        if bare_points.has_bare(position) and ask.name != "best":
            return bare_points.for_every_possibility(position, ask.move, partial(super().judge, ask=ask))
        return super().judge(position, ask)

    def summary(self, position: Position) -> Summary:
        if position.hand is None and not position.checked:
            ask = _question_without_a_hand(position)
            return Summary(ask, self.judge(position, ask))
        legal = self.judge(position, Ask("moves"))
        spare = self.judge(position, Ask("spare"))
        full = len(position.held + position.arriving) + 2 * len(position.sets) >= FULL_HAND
        won = self.judge(position, Ask("wins"))
        reasons = legal.reasons
        if WIN not in legal.answer:
            reasons = spare.reasons + legal.reasons + (won.reasons if full else ())
        return Summary(Ask("moves"), Verdict(legal.answer, merged(reasons)), losing=full and not won.answer)


GAME = Sichuan()

"""Changchun mahjong behind the game protocol."""

from engines.changchun.parts import PARTS, advice
from engines.changchun.rules import display, judges, moves, obstacles, rulebook
from engines.changchun.rules.hands import notation
from engines.changchun.rules.hands.spoken import hands_in_words
from engines.changchun.rules.hands.tiles import in_order
from engines.changchun.rules.house import House
from engines.changchun.rules.position import FIELDS, OFFERS, PLAYERS, VERBS, Position, in_context, settled
from engines.changchun.rules.reachable import require_reachable
from engines.changchun.rules.summary import summary
from engines.changchun.rules.terms import Verb
from engines.changchun.rules.tips import TIPS
from engines.core.game import Game
from engines.core.judging.judge import Kind, Question
from engines.core.verdict import Ask, Verdict

_EFFORTS = {
    "best": 300,
    "danger": 30,
    "discards": 100,
    "distance": 30,
    "shape-distance": 5,
    "moves": 10,
    "must": 10,
    "may": 5,
}


def _danger(position: Position) -> Verdict:
    return advice().danger(position)


class Changchun(Game[Position]):
    id = "changchun"
    rules = rulebook.RULES
    tips = TIPS
    fields = FIELDS
    verbs = VERBS
    own_questions = (*judges.QUESTIONS, Question("danger", Kind.CHANCES, _danger))
    usual_verb = Verb.DISCARD
    verbs_of_several = (Verb.CHOW, Verb.WHIRLWIND)
    default_house = House()
    position_type = Position
    players = range(PLAYERS, PLAYERS + 1)
    usual_players = PLAYERS
    parts = PARTS

    read_cards = staticmethod(notation.read_tiles)
    write_cards = staticmethod(notation.write_tiles)
    in_order = staticmethod(in_order)
    move_with = staticmethod(moves.move_with)
    fields_in_words = staticmethod(hands_in_words)
    in_context = staticmethod(in_context)
    require_reachable = staticmethod(require_reachable)
    settled = staticmethod(settled)
    rulings = staticmethod(moves.rulings)
    obstacle = staticmethod(obstacles.obstacle)
    matches = staticmethod(moves.matches)
    summary = staticmethod(summary)
    layout = staticmethod(display.layout)
    reference = staticmethod(display.reference)

    def effort(self, position: Position, ask: Ask) -> int:
        return _EFFORTS.get(ask.name, 3)

    def reader_seat(self, position: Position) -> int | None:
        return position.seat if position.hand is not None else None

    def subject(self, position: Position) -> tuple[str, ...]:
        return (position.tile,) if position.tile and position.way in OFFERS else ()


GAME = Changchun()

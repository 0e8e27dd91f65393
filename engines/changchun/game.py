"""Changchun mahjong behind the game protocol."""

from engines.changchun import display, judges, moves, notation, rules
from engines.changchun.bot import advise
from engines.changchun.drills import makers
from engines.changchun.house import House
from engines.changchun.neighbours import neighbours
from engines.changchun.position import FIELDS, OFFERS, PLAYERS, VERBS, Position, in_context, settled
from engines.changchun.reachable import require_reachable
from engines.changchun.remembered import RememberedChangchun
from engines.changchun.summary import summary
from engines.changchun.survey import SURVEY
from engines.changchun.table import ChangchunTable
from engines.changchun.terms import Verb
from engines.core.game import Game
from engines.core.verdict import Ask

_EFFORTS = {"discards": 100, "distance": 30, "shape-distance": 5, "moves": 10, "must": 10, "may": 5}


class Changchun(Game[Position]):
    id = "changchun"
    rules, fields = rules.RULES, FIELDS
    verbs, own_questions = VERBS, judges.QUESTIONS
    verbs_of_several = (Verb.CHOW, Verb.WHIRLWIND)
    default_house = House()
    position_type = Position
    survey = SURVEY
    remembered_type = RememberedChangchun
    table_type = ChangchunTable
    players = range(PLAYERS, PLAYERS + 1)

    read_cards = staticmethod(notation.read_tiles)
    write_cards = staticmethod(notation.write_tiles)
    move_with = staticmethod(moves.move_with)
    in_context = staticmethod(in_context)
    require_reachable = staticmethod(require_reachable)
    settled = staticmethod(settled)
    rulings = staticmethod(moves.rulings)
    obstacle = staticmethod(moves.obstacle)
    matches = staticmethod(moves.matches)
    summary = staticmethod(summary)
    layout = staticmethod(display.layout)
    reference = staticmethod(display.reference)
    neighbours = staticmethod(neighbours)
    advise = staticmethod(advise)
    drill_makers = staticmethod(makers)

    def effort(self, position: Position, ask: Ask) -> int:
        return _EFFORTS.get(ask.name, 3)

    def subject(self, position: Position) -> tuple[str, ...]:
        return (position.tile,) if position.tile and position.way in OFFERS else ()


GAME = Changchun()

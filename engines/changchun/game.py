"""Changchun mahjong behind the game protocol."""

from typing import TYPE_CHECKING

from engines.changchun import display, gestures, judges, moves, notation, pitfalls, rules
from engines.changchun.drills import makers
from engines.changchun.focusing import FOCUSING
from engines.changchun.house import House
from engines.changchun.neighbours import neighbours
from engines.changchun.position import FIELDS, OFFERS, PLAYERS, VERBS, Position, in_context, settled
from engines.changchun.reachable import require_reachable
from engines.changchun.remembered import RememberedChangchun
from engines.changchun.summary import summary
from engines.changchun.survey import SURVEY
from engines.changchun.table import ChangchunTable
from engines.changchun.tally import ChangchunTally
from engines.changchun.terms import Verb
from engines.changchun.tiles import in_order
from engines.changchun.tips import TIPS
from engines.core.game import Game
from engines.core.judge import Kind, Question
from engines.core.verdict import Ask

if TYPE_CHECKING:
    from engines.changchun.strategy.weighing import ChangchunStrategy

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


def _fitted() -> "ChangchunStrategy":
    from engines.changchun.strategy import fitted

    return fitted()


class Changchun(Game[Position]):
    id = "changchun"
    rules, tips, fields = rules.RULES, TIPS, FIELDS
    verbs = VERBS
    own_questions = (*judges.QUESTIONS, Question("danger", Kind.CHANCES, lambda position: _fitted().danger(position)))
    verbs_of_several = (Verb.CHOW, Verb.WHIRLWIND)
    default_house = House()
    position_type = Position
    survey = SURVEY
    focusing = FOCUSING
    tally = ChangchunTally()
    remembered_type = RememberedChangchun
    table_type = ChangchunTable
    players = range(PLAYERS, PLAYERS + 1)

    read_cards = staticmethod(notation.read_tiles)
    write_cards = staticmethod(notation.write_tiles)
    in_order = staticmethod(in_order)
    calls = staticmethod(gestures.calls)
    pointed_at = staticmethod(gestures.pointed_at)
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
    drill_makers = staticmethod(makers)
    test_at = staticmethod(pitfalls.test_at)
    strategy = staticmethod(_fitted)

    def effort(self, position: Position, ask: Ask) -> int:
        return _EFFORTS.get(ask.name, 3)

    def subject(self, position: Position) -> tuple[str, ...]:
        return (position.tile,) if position.tile and position.way in OFFERS else ()


GAME = Changchun()

"""Changchun mahjong behind the game protocol."""

from typing import TYPE_CHECKING

from engines.changchun.disputes.remembered import RememberedChangchun
from engines.changchun.exercises import exam_moments
from engines.changchun.exercises.drills import makers
from engines.changchun.exercises.neighbours import neighbours
from engines.changchun.exercises.survey import SURVEY
from engines.changchun.play import selection
from engines.changchun.play.focusing import FOCUSING
from engines.changchun.play.table import ChangchunTable
from engines.changchun.play.tally import ChangchunTally
from engines.changchun.rules import display, judges, moves, rulebook
from engines.changchun.rules.hands import notation
from engines.changchun.rules.hands.tiles import in_order
from engines.changchun.rules.house import House
from engines.changchun.rules.position import FIELDS, OFFERS, PLAYERS, VERBS, Position, in_context, settled
from engines.changchun.rules.reachable import require_reachable
from engines.changchun.rules.summary import summary
from engines.changchun.rules.terms import Verb
from engines.changchun.rules.tips import TIPS
from engines.core.game import Game
from engines.core.judging.judge import Kind, Question
from engines.core.verdict import Ask

if TYPE_CHECKING:
    from engines.changchun.advice.weighing import ChangchunStrategy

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
    from engines.changchun.advice import fitted

    return fitted()


class Changchun(Game[Position]):
    id = "changchun"
    rules = rulebook.RULES
    tips = TIPS
    fields = FIELDS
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
    calls = staticmethod(selection.calls)
    pointed_at = staticmethod(selection.pointed_at)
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
    test_at = staticmethod(exam_moments.test_at)
    strategy = staticmethod(_fitted)

    def effort(self, position: Position, ask: Ask) -> int:
        return _EFFORTS.get(ask.name, 3)

    def subject(self, position: Position) -> tuple[str, ...]:
        return (position.tile,) if position.tile and position.way in OFFERS else ()


GAME = Changchun()

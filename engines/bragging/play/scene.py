"""The table as one seat sees it."""

from engines.bragging.play.state import BraggingState
from engines.bragging.rules.display import by_rank
from engines.bragging.rules.position import Position
from engines.core.facts import Aspect, Fact, fact
from engines.core.play.scene import FACE_DOWN, Place, Scene
from engines.core.verdict import Group


def _marks(position: Position, seat: int) -> list[Fact]:
    seen = position.history[seat]
    marks = [fact("core.scene.cards", count=seen.held)]
    if seen.claimed:
        marks.append(fact("bragging.scene.claimed", count=seen.claimed))
    if seat in position.passes:
        marks.append(fact("bragging.scene.passed"))
    return marks


def scene(state: BraggingState, position: Position) -> Scene:
    last = position.last
    status = fact("bragging.scene.new")
    if position.rank:
        status = fact("bragging.scene.round", rank=position.rank, pile=len(state.pile))
    claim = None
    notes = []
    if last and not position.all_passed:
        claim = Group((FACE_DOWN,), fact("bragging.scene.claim", count=last.size, rank=position.rank))
        notes.append(fact("bragging.note.claim", seat=last.seat, count=last.size, rank=position.rank))
    reminders = (fact("bragging.note.seen", Aspect.REMINDER, cards=position.seen),) if position.seen else ()
    places = [Place(seat, _marks(position, seat)) for seat in state.hands]
    return Scene(status, places, by_rank(position.need_hand()), claim, notes=tuple(notes), reminders=reminders)

"""The table as one seat sees it."""

from engines.bragging.play.state import BraggingState
from engines.bragging.rules.display import by_rank
from engines.bragging.rules.position import Position
from engines.core.facts import Aspect, Fact, fact
from engines.core.play.scene import FACE_DOWN, NOT_REMEMBERED, Scene, unknown_part
from engines.core.verdict import Group, SeatSeen, named


def _marks(position: Position, seat: int, is_remembered: bool) -> list[Fact]:
    seen = position.history[seat]
    marks = [fact("core.scene.cards", count=seen.held) if is_remembered else NOT_REMEMBERED]
    if seen.claimed:
        marks.append(fact("bragging.scene.claimed", count=seen.claimed))
    if seat in position.passes:
        marks.append(fact("bragging.scene.passed"))
    return marks


def scene(state: BraggingState, position: Position) -> Scene:
    last = position.last
    status = fact("bragging.scene.new")
    if position.rank:
        pile = len(state.pile) if state.pile_known else FACE_DOWN
        status = fact("bragging.scene.round", rank=position.rank, pile=pile)
    claim = None
    notes = []
    if last and not position.all_passed:
        claim = Group((FACE_DOWN,), fact("bragging.scene.claim", count=last.size, rank=position.rank))
        notes.append(fact("bragging.note.claim", seat=last.seat, count=last.size, rank=position.rank))
    seen = named(position.seen)
    reminders = (fact("bragging.note.seen", Aspect.REMINDER, cards=seen),) if seen else ()
    places = [SeatSeen(seat, _marks(position, seat, seat not in state.unremembered)) for seat in state.hands]
    hand = by_rank(named(position.need_hand()))
    hand += unknown_part(position.need_hand(), position.seat not in state.unremembered)
    return Scene(status, places, hand, claim, notes=tuple(notes), reminders=reminders)

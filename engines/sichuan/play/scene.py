"""The table as one seat sees it."""

from engines.core.facts import fact
from engines.core.judging.piles import lacking
from engines.core.play.scene import FACE_DOWN, NOT_REMEMBERED, Scene, face_down_if_unknown, unknown_part
from engines.core.verdict import Group, SeatSeen, named
from engines.sichuan.play.state import Phase, Player, SichuanState
from engines.sichuan.rules.cards import POINTS
from engines.sichuan.rules.display import in_pairs
from engines.sichuan.rules.position import Position


def _place(seat: int, player: Player, is_yours: bool, is_remembered: bool) -> SeatSeen:
    marks = [fact("core.scene.cards", count=len(player.hand)) if is_remembered else NOT_REMEMBERED]
    marks += [fact("sichuan.scene.checked", count=len(player.checked))] if player.checked else []
    hidden = [is_down and not is_yours for is_down in player.concealed]
    sets = [(FACE_DOWN,) * len(laid) if down else laid for laid, down in zip(player.laid, hidden, strict=True)]
    pairs = player.eaten_pairs()
    return SeatSeen(
        seat, marks, tuple(map(face_down_if_unknown, (*sets, *pairs))), face_down_if_unknown(player.discarded)
    )


def scene(state: SichuanState, position: Position) -> Scene:
    card = Group(face_down_if_unknown([position.stolen]), fact("sichuan.row.stolen")) if position.stolen else None
    if state.phase is Phase.OFFER and state.card:
        card = Group(face_down_if_unknown([state.card]), fact("sichuan.row.offered"))
    checked = named(position.checked)
    notes = [fact("sichuan.note.checked", cards=checked)] if checked else []
    notes += [fact("sichuan.scene.opening")] if position.opening else []
    gone_by = sorted({POINTS[gone] for gone in position.gone_by})
    reminders = (fact("sichuan.scene.passed", points=[points or "*" for points in gone_by]),) if gone_by else ()
    places = [
        _place(seat, player, seat == position.seat, seat not in state.unremembered)
        for seat, player in state.seats.items()
    ]
    flipped = face_down_if_unknown(lacking(tuple(state.dead_discards), tuple(state.dead)))
    status = fact("sichuan.scene.stock", count=len(state.stock.slots)) if state.stock_known else fact("core.blank")
    hand = in_pairs(position._replace(hand=named(position.hand or ()), checked=checked))
    hand += unknown_part(position.held, position.seat not in state.unremembered)
    return Scene(status, places, hand, card, notes=tuple(notes), reminders=reminders, loose=flipped)

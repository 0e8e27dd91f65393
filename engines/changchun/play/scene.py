"""The table as one seat sees it."""

from engines.changchun.play.lacks import still_lacking
from engines.changchun.play.state import ChangchunState, Player
from engines.changchun.rules.display import as_shown, by_suit
from engines.changchun.rules.hands.tiles import Hand
from engines.changchun.rules.house import House
from engines.changchun.rules.position import DRAWS, OFFERS, Position
from engines.changchun.rules.terms import SetKind, Way
from engines.changchun.rules.wins.waits import waits_of
from engines.core.facts import Aspect, Fact, fact
from engines.core.play.scene import FACE_DOWN, NOT_REMEMBERED, Scene, face_down_if_unknown, unknown_part
from engines.core.verdict import UNKNOWN, Group, SeatSeen, named


def _place(state: ChangchunState, seat: int, player: Player, is_yours: bool) -> SeatSeen:
    marks = [fact("changchun.scene.dealer")] if seat == state.dealer else []
    marks += [fact("changchun.scene.ready")] if player.ready else []
    marks += [NOT_REMEMBERED] if seat in state.unremembered else []
    laid = [
        (FACE_DOWN,) * 4 if meld.kind == SetKind.CONCEALED and not is_yours else as_shown(meld.tiles)
        for meld in player.hand.laid
    ]
    return SeatSeen(seat, marks, tuple(map(face_down_if_unknown, laid)), face_down_if_unknown(player.discards))


def _can_wait(hand: Hand) -> bool:
    return hand.size == 13 and UNKNOWN not in hand.tiles + hand.laid_tiles


def waits_shown(player: Player, house: House) -> list[Group]:
    waits = waits_of(player.hand, house) if _can_wait(player.hand) else ()
    return [Group(waits, fact("replay.tag.waits" if player.ready else "replay.tag.undeclared"))] if waits else []


def _notes(position: Position) -> list[Fact]:
    notes = []
    if position.locked and position.hand and _can_wait(position.hand):
        notes.append(fact("changchun.scene.waits", Aspect.REMINDER, cards=waits_of(position.hand, position.house)))
    if position.treasure and position.ready:
        notes.append(fact("changchun.scene.treasure", cards=(position.treasure,)))
    if position.sharing_out:
        notes.append(fact("changchun.scene.share-out"))
    return notes


def scene(state: ChangchunState, position: Position) -> Scene:
    tiles = position.hand.tiles if position.hand else ()
    card = None
    is_drawn = bool(position.tile) and position.way in DRAWS
    if position.tile and (is_drawn or position.way in OFFERS):
        tag = fact(f"changchun.scene.{'drawn' if is_drawn else position.way}")
        card = Group(face_down_if_unknown([position.tile]), tag)
    elif position.tile:
        tiles += (position.tile,)
    elif position.way == Way.TREASURE and position.treasure:
        card = Group((position.treasure,), fact("changchun.row.treasure"))
    places = [_place(state, seat, player, seat == position.seat) for seat, player in state.seats.items()]
    reminders = [
        fact("changchun.scene.let-go", seat=seat, cards=seen.let_go)
        for seat, seen in position.history.items()
        if seen.let_go and seat != position.seat and not position.locked
    ]
    status = fact("changchun.scene.wall", count=len(state.wall)) if state.wall_known else fact("core.blank")
    hand = by_suit(named(tiles)) + unknown_part(tiles, position.seat not in state.unremembered)
    return Scene(status, places, hand, card, is_drawn, tuple(_notes(position)), (*still_lacking(position), *reminders))

"""What is called at a Changchun table. A discard is called by its name."""

from engines.changchun.rules.hands.tiles import INDEX
from engines.changchun.rules.position import OFFERS, Position
from engines.changchun.rules.terms import SetKind, Verb
from engines.core.facts import fact
from engines.core.play.calls import Call, laying
from engines.core.verdict import Move


def of_a_discard(seat: int, move: Move) -> Call | None:
    """None for a tile that nobody remembers."""
    if move.cards[0] not in INDEX:
        return None
    name = fact(f"calls.changchun.{move.cards[0]}")
    if move.verb == Verb.READY:
        return Call(seat, fact("calls.changchun.ready", tile=name), fact("calls.means.declares", cards=move.cards))
    return Call(seat, name, fact("calls.means.discards", cards=move.cards))


def of_a_set(seat: int, move: Move, is_concealed: bool) -> Call:
    words = fact(f"calls.changchun.{move.verb}")
    return laying(seat, words, SetKind.CONCEALED, ()) if is_concealed else laying(seat, words, move.verb, move.cards)


def of_a_change_of_treasure(seat: int) -> Call:
    return Call(seat, fact("calls.changchun.change-treasure"), fact("calls.means.changes-treasure"))


def of_a_win(position: Position) -> Call:
    if position.way in OFFERS:
        return Call(position.seat, fact("calls.changchun.win"), fact("calls.means.wins"))
    return Call(position.seat, fact("calls.changchun.self-draw"), fact("calls.means.self-draw"))

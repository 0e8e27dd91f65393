"""Moves that are made by pointing at cards. None of this knows what is legal."""

from engines.changchun.rules.hands.tiles import in_order
from engines.changchun.rules.moves import verbs_now
from engines.changchun.rules.position import OFFERS, Position
from engines.changchun.rules.terms import Verb
from engines.core.verdict import Move


def calls(position: Position) -> list[Move]:
    return [Move(verb) for verb in verbs_now(position) if verb != Verb.READY or position.house.declare]


def _verb_meant(position: Position, cards: tuple[str, ...]) -> Verb:
    is_offered = position.way in OFFERS
    if len(set(cards)) > 1:
        return Verb.CHOW if is_offered else Verb.WHIRLWIND
    if is_offered and cards[0] != position.tile:
        return Verb.CHOW
    if is_offered:
        return Verb.KONG if len(cards) > 2 else Verb.PUNG
    return Verb.KONG if len(cards) > 1 else Verb.DISCARD


def pointed_at(position: Position, cards: tuple[str, ...], call: Move | None) -> Move:
    verb = call.verb if call else _verb_meant(position, cards)
    if verb in (Verb.WIN, Verb.PASS, Verb.CHANGE_TREASURE):
        return Move(verb)
    return Move(verb, in_order(cards) if verb in (Verb.CHOW, Verb.WHIRLWIND) else cards[:1])

"""Moves that are made by pointing at cards. None of this knows what is legal."""

from engines.core.verdict import Move
from engines.sichuan.rules.cards import SEVEN_KINDS, in_quartet
from engines.sichuan.rules.moves import verbs_now
from engines.sichuan.rules.position import Position
from engines.sichuan.rules.terms import Verb


def calls(position: Position) -> list[Move]:
    return list(map(Move, verbs_now(position)))


def _verb_meant(position: Position, cards: tuple[str, ...]) -> Verb:
    if position.stolen:
        return Verb.KEEP
    if len(set(cards)) > 1 and set(cards) <= set(SEVEN_KINDS):
        return Verb.SWALLOW
    if position.offered:
        return {1: Verb.EAT, 2: Verb.PUNG}.get(len(cards), Verb.KONG)
    if len(cards) == 4 and all(map(in_quartet, cards)):
        return Verb.KONG
    return Verb.CONCEAL if len(cards) > 1 or position.opening else Verb.DISCARD


def pointed_at(position: Position, cards: tuple[str, ...], call: Move | None) -> Move:
    verb = call.verb if call else _verb_meant(position, cards)
    return Move(verb) if verb in (Verb.WIN, Verb.PASS, Verb.CHECK, Verb.KEEP, Verb.SWALLOW) else Move(verb, cards[:1])

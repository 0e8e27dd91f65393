"""Moves that are made by pointing at cards. None of this knows what is legal."""

from engines.bragging.rules.cards import RANKS, in_order
from engines.bragging.rules.house import Ranks
from engines.bragging.rules.moves import CHALLENGE_MOVE, WAIT
from engines.bragging.rules.position import Position
from engines.bragging.rules.terms import Verb
from engines.core.verdict import PASS, Move


def calls(position: Position) -> list[Move]:
    if position.turn != position.seat:
        return [CHALLENGE_MOVE, WAIT]
    names_a_rank = position.leading or position.house.ranks is Ranks.ADJACENT
    plays = [Move(Verb.PLAY, rank=rank) for rank in RANKS] if names_a_rank else [Move(Verb.PLAY)]
    if position.leading:
        return plays
    return [*plays, CHALLENGE_MOVE, PASS] if position.house.passing else [*plays, CHALLENGE_MOVE]


def pointed_at(position: Position, cards: tuple[str, ...], call: Move | None) -> Move:
    call = call or Move(Verb.PLAY)
    return call._replace(cards=in_order(map(str, cards))) if call.verb == Verb.PLAY else call

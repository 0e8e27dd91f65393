"""Positions one small change away."""

from collections.abc import Iterator
from itertools import chain

from engines.bragging.rules.cards import RANKS, Suited, in_order, is_starter
from engines.bragging.rules.moves import ranks_allowed
from engines.bragging.rules.position import Play, Position
from engines.core.facts import Fact, fact
from engines.core.judging.piles import lacking, without
from engines.core.parsing.seats import after, round_from
from engines.core.verdict import Ask, Change, Move


def neighbours(position: Position, ask: Ask) -> Iterator[Change]:
    plays = _other_plays(position, ask.move) if ask.move and ask.move.cards else ()
    by_move = (Change(fact("core.change.move", move=move), position, ask._replace(move=move)) for move in plays)
    by_position = (Change(difference, changed, ask) for difference, changed in _other_positions(position, ask))
    # Where there have been passes, they are most likely the point.
    return chain(by_position, by_move) if position.passes else chain(by_move, by_position)


def _other_plays(position: Position, move: Move) -> Iterator[Move]:
    hand = position.hand or ()
    unused = lacking(move.cards, hand)
    if position.rank and move.rank != position.rank:
        yield move._replace(rank=position.rank)
    allowed = ranks_allowed(position)
    if move.rank not in allowed:
        yield move._replace(rank=allowed[0])
    if len(move.cards) > 1:
        yield move._replace(cards=move.cards[:-1])
    if unused:
        yield move._replace(cards=in_order((*move.cards, unused[0])))
    if position.rank:
        yield move._replace(rank=next(rank for rank in RANKS if rank != position.rank))
    yield move._replace(cards=in_order(hand[: len(move.cards)]))
    yield from (move._replace(cards=(rank,)) for rank in RANKS if rank not in hand)


def _other_positions(position: Position, ask: Ask) -> Iterator[tuple[Fact, Position]]:
    last = position.last
    hand = position.hand or ()
    if ask.name == "starts":
        starter = next(filter(is_starter, hand), None)
        if starter:
            others = tuple(card for card in hand if card is not starter and card != "3")
            yield fact("core.change.without", cards=("3d",)), position._replace(hand=others)
        yield fact("core.change.with", cards=("3d",)), position._replace(hand=(*hand, Suited("3", "d")))
    if ask.name == "decks":
        for players in (5, 6):
            yield fact("core.change.players", players=players), position._replace(players=players)
    if last and ask.name != "challenger":
        for difference, play in _other_claims(position, last):
            yield difference, position._replace(last=play)
    yield from _other_turns(position, ask)
    yield from _other_challengers(position)
    yield from _other_hands(position, hand)
    if position.rank:
        for rank in reversed(RANKS):
            yield fact("bragging.change.rank", rank=rank), position._replace(rank=rank)


def _other_turns(position: Position, ask: Ask) -> Iterator[tuple[Fact, Position]]:
    """Who made the last play, and who has passed since."""
    last = position.last
    if position.all_passed and ask.move:
        yield fact("bragging.change.following", rank=position.rank or RANKS[0]), position._replace(last=None, passes=())
    if position.passes:
        seat = position.passes[-1]
        yield fact("bragging.change.not-passed", seat=seat), position._replace(passes=position.passes[:-1])
    if last:
        passes = (*position.passes, position.turn)
        if position.turn != position.seat or not ask.move:
            yield fact("bragging.change.passed", seat=position.turn), position._replace(passes=passes)
        for seat in round_from(after(position.seat, position.players, -1), position.players):
            passes = tuple(after(seat, position.players, step + 1) for step in range(len(position.passes)))
            moved = position._replace(last=last._replace(seat=seat), passes=passes)
            yield fact("bragging.change.claimer", seat=seat), moved
    elif position.leading and position.hand:
        following = position._replace(rank=(ask.move and ask.move.rank) or RANKS[0])
        yield fact("bragging.change.following", rank=following.rank), following


def _other_challengers(position: Position) -> Iterator[tuple[Fact, Position]]:
    challengers = position.challengers or ()
    for seat in challengers:
        willing = tuple(other for other in challengers if other != seat)
        yield fact("bragging.change.not-challenging", seat=seat), position._replace(challengers=willing)
    if position.challengers == ():
        yield fact("bragging.change.challenged"), position._replace(challengers=None)


def _other_hands(position: Position, hand: tuple[str, ...]) -> Iterator[tuple[Fact, Position]]:
    for card in dict.fromkeys(hand):
        yield fact("core.change.without", cards=(card,)), position._replace(hand=without(hand, card))
    for card in RANKS:
        yield fact("core.change.with", cards=(card,)), position._replace(hand=(*hand, card))
    if position.rank:
        for count in (2, 3):
            more = (position.rank,) * count
            yield fact("core.change.with", cards=more), position._replace(hand=hand + more)


def _other_claims(position: Position, last: Play) -> Iterator[tuple[Fact, Play]]:
    if last.cards:
        for index, card in enumerate(last.cards):
            for other in filter(None, (position.rank, *RANKS)):
                cards = (*last.cards[:index], other, *last.cards[index + 1 :])
                yield fact("core.change.swap", old=(card,), new=(other,)), last._replace(cards=cards)
    else:
        for size in (last.size - 1, last.size + 1):
            if 1 <= size <= (last.held or size):
                yield fact("bragging.change.count", count=size), last._replace(size=size)
    if last.held:
        for held in (last.size, last.held + 1):
            yield fact("bragging.change.held", held=held), last._replace(held=held)
